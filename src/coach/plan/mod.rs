//! A way to win that a person can check on the board. It counts on discs that stay where they are,
//! so there is none while the rules have other moves than drops.

pub mod continuation;
mod exceptions;
mod finish;
mod follow_up;
mod forcing;
mod forecast;

pub use finish::Finish;
pub use follow_up::FollowUp;
pub use forecast::Forecast;

use fastrand::Rng;

use self::continuation::{near_best, waiting_out};
use self::forcing::forcing_win;
use super::tactics::{safe_columns, winning_drop};
use super::value::{perfect_play, proving_budget};
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Player};

/// A threat is named as the cause only if it decides all but `MOST_MISSES` of these continuations.
const CONTINUATIONS: usize = 24;
const MOST_MISSES: usize = 2;
/// For each search. What takes the solver longer is not in plain sight.
const NODES: u64 = 200_000;
/// Likewise for a plan that is not in plain sight.
const DEEP_NODES: u64 = 3_000_000;
/// No puzzle has a longer way to its idea.
const MOST_EXAMPLE_MOVES: usize = 13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The winner is to move.
    pub start: Board,
    /// Both sides' moves, from the winner's first to the one that sets up the finish.
    pub moves: Vec<Cell>,
    /// Whether the loser's replies among those moves are the only ones, and not just the best.
    pub is_forced: bool,
    pub finish: Finish,
    /// One way in which the game then ends.
    pub rest: Vec<Column>,
}

impl Plan {
    /// A plan of the player to move that needs no solver.
    pub fn forcing(board: &Board) -> Option<Self> {
        Self::forcing_from(board, &safe_columns(board))
    }

    pub fn forcing_from(board: &Board, first: &[Column]) -> Option<Self> {
        let (moves, fork) = forcing_win(board, first)?;
        let (finish, rest) = (Finish::Fork(fork), fork.cells().map(Cell::column).into());
        Some(Self { start: board.clone(), moves, is_forced: true, finish, rest })
    }

    /// Any plan of the player to move.
    pub fn find(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        if !board.rules().has_only_drops() {
            return None;
        }
        Self::forcing(board).or_else(|| {
            let budget = &budget.with_nodes(NODES);
            let columns = safe_columns(board);
            let is_fastest =
                |&column: &Column| solver.first_within(board, [column], 0, budget).is_some();
            let fastest: Vec<_> = columns.iter().copied().filter(is_fastest).collect();
            Self::with_threats(board, &fastest, solver, budget)
                .or_else(|| Self::following(board, &columns))
        })
    }

    /// The plan that a move begins.
    pub fn behind(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        if !board.rules().has_only_drops() {
            return None;
        }
        Self::forcing_from(board, &[column])
            .or_else(|| Self::with_threats(board, &[column], solver, &budget.with_nodes(NODES)))
            .or_else(|| Self::following(board, &[column]))
    }

    /// For a win or a draw that no plain plan explains: a map with exceptions, or else the surest
    /// forecast of a win. It begins with one of `first`, which all keep that result.
    pub fn deep(board: &Board, first: &[Column], solver: &Solver, budget: &Budget) -> Option<Self> {
        let budget = &proving_budget(board, budget);
        let forecast = |&column: &Column| {
            let next = board.after(column).ok()?;
            (solver.prospect(&next, budget)? == Prospect::Loss).then_some(())?;
            let (forecast, game) = Forecast::of(&next, solver, &budget.with_nodes(DEEP_NODES))?;
            Some(Self::of_one_move(board, next.top(column)?, Finish::Forecast(forecast), game))
        };
        first.iter().find_map(|&it| Self::proven(board, it, solver, budget)).or_else(|| {
            let mut guesses = first.iter().filter_map(forecast);
            let fastest = guesses.next()?;
            let other = (!fastest.is_reliable()).then(|| guesses.find(Self::is_reliable));
            other.flatten().or(Some(fastest))
        })
    }

    /// The plan of a move, if it is sure to work: forcing moves, or a map.
    pub fn proven(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        Self::forcing_from(board, &[column]).or_else(|| {
            let next = board.after(column).ok()?;
            let finish = Finish::FollowUp(FollowUp::search(&next, solver, budget)?);
            Some(Self::of_one_move(board, next.top(column)?, finish, Vec::new()))
        })
    }

    fn of_one_move(start: &Board, cell: Cell, finish: Finish, rest: Vec<Column>) -> Self {
        Self { start: start.clone(), moves: vec![cell], is_forced: true, finish, rest }
    }

    /// Whether it takes more than a look to see.
    pub fn is_deep(&self) -> bool {
        matches!(
            self.finish,
            Finish::Forecast(_) | Finish::FollowUp(FollowUp { spares: Some(_), .. })
        )
    }

    pub fn only_draws(&self) -> bool {
        matches!(self.finish, Finish::FollowUp(FollowUp { four: None, .. }))
    }

    /// Whether it is a cause, and more than an example.
    pub fn is_reliable(&self) -> bool {
        !matches!(&self.finish, Finish::Forecast(it) if !it.is_reliable())
    }

    /// As [`Plan::find`], or else the first plan that comes into sight in one line of perfect play.
    /// That is an example and no cause.
    pub fn find_example(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        let (first, score) = solver.best_move(board, &budget.with_nodes(NODES))?;
        if score.prospect() != Prospect::Win {
            return None;
        }
        let (mut next, mut lead) = (board.clone(), Vec::new());
        for round in perfect_play(board, first, solver, budget).chunks(2) {
            let is_plain =
                |plan: &Self| lead.is_empty() || !matches!(plan.finish, Finish::FollowUp(_));
            let found = Self::find(&next, solver, budget).filter(is_plain);
            if let Some(plan) = found.or_else(|| Self::stacking(&next, round[0], solver, budget)) {
                let is_forced = lead.is_empty();
                lead.extend(&plan.moves);
                return (lead.len() <= MOST_EXAMPLE_MOVES).then(|| Self {
                    start: board.clone(),
                    moves: lead,
                    is_forced,
                    ..plan
                });
            }
            lead.extend(round.iter().filter_map(|&column| next.drop_disc(column).ok()));
        }
        None
    }

    /// Threats that stand after the first move, and that decide nearly every continuation.
    fn with_threats(
        board: &Board,
        first: &[Column],
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let winner = board.to_move();
        let starts: Vec<_> = first.iter().filter_map(|&it| board.after(it).ok()).collect();
        let threats: Vec<Cell> = starts.iter().flat_map(distant_threats).collect();
        if threats.is_empty()
            || winning_drop(board).is_some()
            || solver.score(starts.first()?, budget)?.prospect() != Prospect::Loss
        {
            return None;
        }

        let (rng, mut lines, mut misses) = (&mut Rng::with_seed(0), Vec::new(), 0);
        for (index, next) in starts.iter().enumerate().cycle().take(CONTINUATIONS) {
            let line = near_best(next, winner, rng, solver, budget)?;
            let end = *line.last()?;
            misses += usize::from(!threats.contains(&end));
            if misses > MOST_MISSES {
                return None;
            }
            lines.push((index, end, line));
        }

        let decides = |cells: &[Cell]| {
            lines.iter().filter(|(_, end, _)| !cells.contains(end)).count() <= MOST_MISSES
        };
        starts.iter().enumerate().find_map(|(index, next)| {
            let finish = Finish::by(next, &distant_threats(next), decides)?;
            let rest = if let Finish::Stack(cells) = finish {
                let hits = lines.iter().filter(|it| it.0 == index && cells.contains(&it.1));
                let (.., line) = hits.max_by_key(|(.., line)| line.len())?;
                line.iter().map(|cell| cell.column()).collect()
            } else {
                waiting_out(next, &finish.cells(), solver, budget)?
            };
            Some(Self::of_one_move(board, next.top(first[index])?, finish, rest))
        })
    }

    /// A move that wins and leaves a stack, whether or not a faster win then comes up.
    fn stacking(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        let next = board.after(column).ok()?;

        let finish = Finish::by(&next, &distant_threats(&next), |_| true)
            .filter(|it| matches!(it, Finish::Stack(_)))?;
        let rest = perfect_play(board, column, solver, budget).split_off(1);
        Some(Self::of_one_move(board, next.top(column)?, finish, rest))
    }

    fn following(board: &Board, first: &[Column]) -> Option<Self> {
        first.iter().find_map(|&column| {
            let next = board.after(column).ok()?;
            let finish = Finish::FollowUp(FollowUp::of(&next)?);
            Some(Self::of_one_move(board, next.top(column)?, finish, Vec::new()))
        })
    }

    pub fn wins_fastest(&self, solver: &Solver, budget: &Budget) -> bool {
        let first = [self.first().column()];
        solver.first_within(&self.start, first, 0, &budget.with_nodes(NODES)).is_some()
    }

    pub fn winner(&self) -> Player {
        self.start.to_move()
    }

    pub fn first(&self) -> Cell {
        self.moves[0]
    }

    /// The position in which the finish stands.
    pub fn set_up(&self) -> Board {
        let mut board = self.start.clone();
        self.moves.iter().for_each(|cell| _ = board.play(cell.column()));
        board
    }

    /// Whether its moves add to the lines that the finish needs.
    pub fn makes_its_threats(&self) -> bool {
        match &self.finish {
            Finish::FollowUp(_) => self.finish.cells().contains(&self.first()),
            finish => {
                finish.cells().iter().any(|&it| !self.start.completes_line(it, self.winner()))
            }
        }
    }

    /// The cell that the loser must in the end open, if the winning four lacks only that one.
    pub fn awaited_cell(&self) -> Option<Cell> {
        let board = self.set_up();
        let empty: Vec<_> =
            self.finish.cells().into_iter().filter(|&it| board.at(it).is_none()).collect();
        if let ([cell], false) = (&empty[..], self.is_deep()) { Some(*cell) } else { None }
    }

    /// The cells that can still be played without opening a threat, where a plain count of them
    /// shows that the winner gets the last.
    pub fn spare_cells(&self) -> Option<Vec<Cell>> {
        const MOST: usize = 14;
        let (board, winner) = (self.set_up(), self.winner());
        let threats: Vec<_> = board.threats(winner).collect();
        let is_closed = |cell: Cell| {
            threats
                .iter()
                .any(|it| it.column() == cell.column() && it.height() <= cell.height() + 1)
        };
        let empty = board.size().each_cell().filter(|&cell| board.at(cell).is_none());
        let spare: Vec<_> = empty.filter(|&cell| !is_closed(cell)).collect();
        let named = self.finish.cells();
        let is_named =
            |threat: &Cell| named.iter().any(|it| it.column() == threat.column() && it <= threat);
        let is_plain = self.is_waiting()
            && self.is_forced
            && !self.awaited_cells().is_empty()
            && threats.iter().all(is_named)
            && board.threats(winner.opponent()).all(|cell| is_named(&cell));
        (is_plain && spare.len() <= MOST && spare.len().is_multiple_of(2)).then_some(spare)
    }

    /// The threats that the loser must in the end open one of.
    pub fn awaited_cells(&self) -> Vec<Cell> {
        match self.finish {
            Finish::WaitingForEither(cells) => cells.into(),
            Finish::Waiting(_) | Finish::FollowUp(_) => self.awaited_cell().into_iter().collect(),
            Finish::Fork(_) | Finish::Stack(_) | Finish::Forecast(_) => Vec::new(),
        }
    }

    /// Whether it follows up in a way that no count of cells can tell.
    pub fn needs_a_map(&self) -> bool {
        matches!(self.finish, Finish::FollowUp(_)) && self.spare_cells().is_none()
    }

    /// Whether its first move neither blocks nor threatens.
    pub fn begins_quietly(&self) -> bool {
        !self.start.completes_line(self.first(), self.winner().opponent())
            && self.set_up().winning_drops(self.winner()).next().is_none()
    }

    /// Whether the loser is left to run out of moves, rather than overrun.
    pub fn is_waiting(&self) -> bool {
        !matches!(self.finish, Finish::Fork(_) | Finish::Stack(_))
    }

    /// The cells that it is about, those of the finish first.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = self.finish.cells();
        cells.retain(|&cell| self.start.at(cell).is_none() && !self.moves.contains(&cell));
        cells.extend(&self.moves);
        cells
    }
}

/// The threats of the player who has just moved that cannot be reached yet.
fn distant_threats(board: &Board) -> Vec<Cell> {
    board.threats(board.to_move().opponent()).filter(|&cell| !board.is_playable(cell)).collect()
}

//! How good a move was.

use std::time::Duration;

use crate::coach::tactics::safe_columns;
use crate::engine::{Analysis, Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Column, Move, Rules, Size};

/// How long to try for a proof that is likely to be found.
const PROVING_TIME: Duration = Duration::from_millis(1500);
const ESTIMATING_TIME: Duration = Duration::from_millis(100);
/// For each move of a line that was proved once already.
const LINE_TIME: Duration = Duration::from_millis(300);
/// How far the chances fall from a win to a draw, or from a draw to a loss.
const PROVEN_MISTAKE: f32 = 0.5;
/// How far estimated chances must fall for well over nine such errors in ten to be real.
const ESTIMATED_MISTAKE: f32 = 0.4;
const BLUNDER: f32 = 0.8;
/// With these chances, losing on the spot is an error.
const FIGHTING_CHANCE: f32 = 0.25;
/// In a game that is lost anyway, a move is better only if it lasts this many moves longer. In one
/// that is won anyway, a move misses a chance only if it takes this many longer.
const CLEAR_DIFFERENCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No move scores higher.
    Best,
    /// The outcome stays the same.
    Good,
    /// From a win to a draw, or from a draw to a loss.
    Mistake,
    /// From a win to a loss.
    Blunder,
}

impl Verdict {
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

/// What a move that is not the best has cost, as far as that is proven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    Win,
    Draw,
    /// Every move loses.
    LostAnyway,
    /// It wins too.
    WonAnyway,
    #[default]
    Unproven,
}

/// A move beside the best one. Both evaluations are for the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub chosen: Move,
    pub played: Evaluation,
    pub best_move: Move,
    pub best: Evaluation,
    /// Whether it is certain what the move did to the result.
    pub is_proven: bool,
    /// It allowed a four or a fork in an open game. With pops, estimates are rough, so any such move is, and so is missing one.
    is_plain_error: bool,
}

impl Assessment {
    /// `None` if the move is illegal or `budget` was cancelled.
    pub fn of(board: &Board, chosen: Move, solver: &Solver, budget: &Budget) -> Option<Self> {
        Self::proven(board, chosen, solver, budget)
            .or_else(|| Self::estimated(board, chosen, None, solver, budget))
    }

    pub fn proven(board: &Board, chosen: Move, solver: &Solver, budget: &Budget) -> Option<Self> {
        let budget = is_solvable(board).then(|| proving_budget(board, budget))?;
        let played = -solver.score(&board.after(chosen).ok()?, &budget)?;
        let is_best = solver.score(board, &budget)? == played;
        let (best_move, best) = if is_best {
            (chosen, played)
        } else {
            solver.best_move(board, &budget).map(|(it, score)| (it.into(), score))?
        };
        let [played, best] = [played, best].map(Evaluation::Proven);
        Some(Self::between(board, (chosen, played), (best_move, best), true))
    }

    /// A move that seems to be an error gets a longer look before it is blamed. `hindsight` is its
    /// value by the position that it led to, so that one position never has two values.
    pub fn estimated(
        board: &Board,
        chosen: Move,
        hindsight: Option<Evaluation>,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let within = |time| {
            let analysis = Analysis::of(board, time, solver, budget, &mut |_| {})?;
            Some(hindsight.into_iter().fold(analysis, |it, value| it.knowing(chosen, value)))
        };
        let assess = |analysis: &Analysis| {
            let (played, best) = (analysis.of_move(chosen)?, analysis.best(board)?);
            Some(Self::between(board, (chosen, played), best, analysis.is_proven()))
        };
        let mut analysis = within(ESTIMATING_TIME)?;
        // What came after it is proven, so this may be the very move that decided the game.
        if hindsight.and_then(Evaluation::result).is_some() {
            analysis = analysis.settled(board, solver, &budget.within(PROVING_TIME));
        }
        let first = assess(&analysis)?;
        if first.is_proven || !first.verdict().is_error() {
            return Some(first);
        }
        let proofs = analysis.moves().iter().filter(|(_, value)| value.result().is_some());
        let longer = within(3 * ESTIMATING_TIME)?;
        assess(&proofs.fold(longer, |it, &(proven, value)| it.knowing(proven, value)))
    }

    /// From the values of the two moves, and whether every move's value is proven.
    pub fn between(
        board: &Board,
        (chosen, played): (Move, Evaluation),
        (best_move, best): (Move, Evaluation),
        is_all_proven: bool,
    ) -> Self {
        // No unproven move can have a better result than a win.
        let keeps_or_loses_a_win =
            best.result() == Some(Prospect::Win) && played.result().is_some();
        Self {
            chosen,
            played,
            best_move,
            best,
            is_plain_error: board.rules().has_pops() && changes_a_quick_end(board, played, best)
                || loses_at_once(board, played) && best.chances() >= FIGHTING_CHANCE,
            is_proven: is_all_proven || keeps_or_loses_a_win,
        }
    }

    /// The columns of the move and of the best one, if `board` has no other moves than drops.
    pub fn drops(&self, board: &Board) -> Option<[Column; 2]> {
        let columns = [self.chosen.dropped()?, self.best_move.dropped()?];
        board.rules().has_only_drops().then_some(columns)
    }

    pub fn stakes(&self) -> Stakes {
        match [self.best, self.played].map(Evaluation::result) {
            [Some(Prospect::Loss), _] => Stakes::LostAnyway,
            [_, Some(Prospect::Win)] => Stakes::WonAnyway,
            [Some(Prospect::Win), Some(_)] => Stakes::Win,
            [Some(Prospect::Draw), Some(Prospect::Loss)] if self.is_proven => Stakes::Draw,
            _ => Stakes::Unproven,
        }
    }

    pub fn changes_the_result(&self) -> bool {
        matches!(self.stakes(), Stakes::Win | Stakes::Draw)
    }

    /// Whether a move that keeps the result still loses much sooner, or wins much later.
    pub fn changes_the_pace(&self, board: &Board) -> bool {
        let moves = |it: Evaluation| it.score().map(|score| score.winners_moves(board));
        match (moves(self.played), moves(self.best)) {
            (Some(played), Some(best)) => played.abs_diff(best) >= CLEAR_DIFFERENCE,
            // In a game that looks lost, any other move may lose as soon.
            (Some(_), None) => self.best.prospect() != Prospect::Loss,
            (None, best) => best.is_some(),
        }
    }

    /// Of the mover's chances, beside the best move.
    pub fn fall(&self) -> f32 {
        self.best.chances() - self.played.chances()
    }

    /// Where a guess is involved, only a great fall of the chances is called an error.
    pub fn verdict(&self) -> Verdict {
        let fall = self.fall();
        let mistake = match (self.best.result(), self.played.result()) {
            (Some(_), Some(_)) => PROVEN_MISTAKE,
            _ => ESTIMATED_MISTAKE,
        };
        let is_pace_unknown = matches!(self.played, Evaluation::Decided { .. });
        if self.played.rank() >= self.best.rank() && !is_pace_unknown {
            Verdict::Best
        } else if fall >= BLUNDER {
            Verdict::Blunder
        } else if fall >= mistake || self.is_plain_error {
            Verdict::Mistake
        } else {
            Verdict::Good
        }
    }
}

/// By a four or a fork on the opponent's next move.
fn loses_at_once(board: &Board, played: Evaluation) -> bool {
    played.score().is_some_and(|it| it.prospect() == Prospect::Loss && it.winners_moves(board) <= 2)
}

fn changes_a_quick_end(board: &Board, played: Evaluation, best: Evaluation) -> bool {
    let is = |value: Evaluation, prospect| value.score().filter(|it| it.prospect() == prospect);
    let misses_a_win = is(best, Prospect::Win).is_some_and(|it| it.winners_moves(board) <= 2);
    loses_at_once(board, played) && is(best, Prospect::Loss).is_none()
        || misses_a_win && is(played, Prospect::Win).is_none()
}

/// Whether it is no emptier than the standard board.
fn is_solvable(board: &Board) -> bool {
    board.empty_cells() <= Size::STANDARD.cells() && board.rules().has_only_drops()
}

/// The standard board gets all the time it needs, and a much emptier one little.
pub fn proving_budget(board: &Board, budget: &Budget) -> Budget {
    match board.rules() {
        Rules::CLASSIC => budget.clone(),
        _ => budget.within(if is_solvable(board) { PROVING_TIME } else { LINE_TIME }),
    }
}

/// The best move that can be found without keeping anyone waiting.
pub fn best_move(board: &Board, solver: &Solver, budget: &Budget) -> Option<(Move, Evaluation)> {
    let proven =
        is_solvable(board).then(|| solver.best_move(board, &proving_budget(board, budget)));
    let proven = proven.flatten();
    proven.map(|(column, score)| (column.into(), Evaluation::Proven(score))).or_else(|| {
        Analysis::of(board, 6 * ESTIMATING_TIME, solver, budget, &mut |_| {})?.best(board)
    })
}

/// The moves that lead to `result` or better with perfect play, from the middle outwards. Each is proved
/// when it is asked for, and is `None` if that takes too long.
pub fn moves_for<'a>(
    result: Prospect,
    board: &'a Board,
    solver: &'a Solver,
    budget: &'a Budget,
) -> impl Iterator<Item = Option<Column>> + 'a {
    safe_columns(board).into_iter().filter_map(move |column| {
        let reply = solver.prospect(&board.after(column).ok()?, &proving_budget(board, budget));
        reply.map_or(Some(None), |it| (-it >= result).then_some(Some(column)))
    })
}

/// `first`, and then perfect play by both sides, to the end or as far as it can be proved.
pub fn perfect_play(board: &Board, first: Column, solver: &Solver, budget: &Budget) -> Vec<Column> {
    let mut line = Vec::new();
    let (mut board, mut next) = (board.clone(), Some(first));
    while let Some(column) = next.filter(|&column| board.play(column).is_ok()) {
        line.push(column);
        let budget =
            if board.rules() == Rules::CLASSIC { budget } else { &budget.within(LINE_TIME) };
        next = solver.best_move(&board, budget).map(|(column, _)| column);
    }
    line
}

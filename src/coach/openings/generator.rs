//! Chooses what the opening course teaches, and in which order.
//!
//! A learner is modelled as a level of the computer that knows the entries so far. The next entry is
//! where that learner most often goes wrong, and its move is the one after which they err least.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;

use super::chapter::Chapter;
use super::course::{Side, suited};
use crate::coach::plan::Plan;
use crate::coach::tactics::winning_drop;
use crate::coach::value::moves_for;
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::notation;
use crate::rules::{Board, Column, Game, Stacks};

const PLAYOUTS: u64 = 16;
/// Later errors are a matter of tactics, whichever opening came before.
const PLAYOUT_DISCS: usize = 22;
/// Hard is slow, and makes most of its errors early.
const HARDS_DISCS: usize = 10;
/// A line goes on while its next entry gains this share of what the best other would.
const WORTH_GOING_ON: f32 = 0.65;
/// Even a move that is seldom missed steers towards what is known.
const LEAST_RISK: f32 = 0.08;
/// How people begin, from the middle outwards, for each column.
const FIRST_MOVES: [f32; 4] = [0.4, 0.14, 0.09, 0.07];
/// Of a first reply that is not stubborn, which the course must still answer.
const WEAK_REPLY: f32 = 0.04;
/// Divided by a line's moves, how many ways to a plan are tried for the shortest.
const ENDINGS: usize = 200;
/// The second player's lines begin after this share of the first player's.
const SECOND_BEGINS: f32 = 0.14;

/// The course's text, with about so many entries for the first player and for the second.
pub fn generate(entries: [usize; 2], solver: &Solver, progress: &mut dyn FnMut(&str)) -> String {
    let mut lines = Vec::new();
    for (side, count) in Side::BOTH.into_iter().zip(entries) {
        let mut planner = Planner::new(side, solver);
        let mut heads: Vec<(f32, Game)> = Vec::new();
        while let Some(head) = (planner.moves.len() < count).then(|| planner.next_line()).flatten()
        {
            progress(&notation::letters(&head));
            // Master's main defences are all met before any of them again.
            let reply = |game: &Game| game.board_after(2).likeness();
            let is_main = side == Side::First
                && Chapter::main_defences().iter().any(|it| reply(it) == reply(&head));
            let is_first =
                is_main && heads.iter().all(|(_, earlier)| reply(earlier) != reply(&head));
            heads.push((
                if is_first { 0.0 } else { planner.moves.len() as f32 / count as f32 },
                head,
            ));
        }
        for (share, head) in heads {
            let whole = notation::letters(&planner.finish(&head));
            let (head, tail) = whole.split_at(head.cursor());
            progress(&whole);
            let start = if side == Side::First { 0.0 } else { SECOND_BEGINS };
            lines.push((start + (1.0 - start) * share, format!("{head}\t{tail}\n")));
        }
    }
    lines.sort_by(|one, two| one.0.total_cmp(&two.0));
    lines.into_iter().map(|(_, line)| line).collect()
}

struct Planner<'a> {
    side: Side,
    solver: &'a Solver,
    budget: Budget,
    /// Each entry's position, and its move.
    moves: HashMap<Stacks, (Board, Column)>,
    risks: HashMap<Stacks, f32>,
    replies: HashMap<Board, Vec<(Column, f32)>>,
}

impl<'a> Planner<'a> {
    fn new(side: Side, solver: &'a Solver) -> Self {
        let (budget, moves, risks, replies) = Default::default();
        Self { side, solver, budget, moves, risks, replies }
    }

    fn known(&self, board: &Board) -> Option<Column> {
        self.moves.get(&board.likeness()).map(|(known, column)| suited(*column, known, board))
    }

    fn prospect(&self, board: &Board) -> Prospect {
        self.solver.prospect(board, &self.budget).expect("no limit is set")
    }

    fn keeps(&self, board: &Board, column: Column) -> bool {
        board.after(column).is_ok_and(|next| -self.prospect(&next) == self.prospect(board))
    }

    fn move_of(&self, level: Level, board: &Board, seed: u64) -> Option<Column> {
        level.choose(board, seed, Duration::MAX, self.solver, &self.budget)?.dropped()
    }

    /// The first player meets Master's stubborn defences, and the second meets people.
    fn reply(&self, board: &Board, rng: &mut Rng) -> Option<Column> {
        if self.side == Side::Second {
            return self.move_of(rng.choice([Level::Easy, Level::Medium])?, board, rng.u64(..));
        }
        let mut columns: Vec<_> = board.open_columns().collect();
        rng.shuffle(&mut columns);
        self.solver.first_within(board, columns, 1, &self.budget)
    }

    /// Each with how likely it is.
    fn replies(&mut self, board: &Board) -> Vec<(Column, f32)> {
        const SAMPLES: usize = 80;
        if !self.replies.contains_key(board) {
            let rng = &mut Rng::with_seed(0);
            let drawn: Vec<_> = (0..SAMPLES).filter_map(|_| self.reply(board, rng)).collect();
            let share = |column| drawn.iter().filter(|&&it| it == column).count() as f32;
            let weight = |column| match (board.discs(), self.side) {
                (0, _) => FIRST_MOVES[board.size().off_centre(column) / 2],
                (1, _) => (share(column) / SAMPLES as f32).max(WEAK_REPLY),
                (_, Side::Second) => share(column) / SAMPLES as f32,
                (_, Side::First) => {
                    let stubborn = board.open_columns().filter(|it| drawn.contains(it)).count();
                    share(column).min(1.0) / stubborn as f32
                }
            };
            let weighed = board.open_columns().map(|it| (it, weight(it))).filter(|it| it.1 > 0.0);
            self.replies.insert(board.clone(), weighed.collect());
        }
        self.replies[board].clone()
    }

    /// How often the learner would go wrong here.
    fn risk(&mut self, board: &Board) -> f32 {
        if !self.risks.contains_key(&board.likeness()) {
            let errs = |level, tries: u64| {
                let moves = (0..tries).filter_map(|seed| self.move_of(level, board, seed));
                moves.filter(|&it| !self.keeps(board, it)).count() as f32 / tries as f32
            };
            let risk = match board.discs() {
                _ if winning_drop(board).is_some() => 0.0,
                // There is nothing to keep, but there are traps to set.
                0..6 if self.prospect(board) == Prospect::Loss => 0.5,
                _ if self.prospect(board) == Prospect::Loss => 0.0,
                ..=HARDS_DISCS => LEAST_RISK + errs(Level::Hard, 8) + 0.4 * errs(Level::Medium, 16),
                _ => LEAST_RISK + 0.7 * errs(Level::Medium, 16),
            };
            self.risks.insert(board.likeness(), risk);
        }
        self.risks[&board.likeness()]
    }

    /// The positions one reply beyond what is known, each with what an entry would gain.
    fn frontier(&mut self) -> Vec<(Game, f32)> {
        let (mut frontier, mut reached) = (Vec::new(), vec![(self.side.start(), 1.0)]);
        while !reached.is_empty() {
            let mut next: Vec<(Game, f32)> = Vec::new();
            let mut add = |game: Game, reach| {
                let likeness = game.board().likeness();
                match next.iter_mut().find(|(it, _)| it.board().likeness() == likeness) {
                    Some((_, sum)) => *sum += reach,
                    None => next.push((game, reach)),
                }
            };
            for (game, reach) in reached {
                if !self.side.is_to_move(game.board()) {
                    let replies = self.replies(game.board()).into_iter();
                    replies.for_each(|(it, share)| add(game.followed_by([it]), reach * share));
                } else if let Some(column) = self.known(game.board()) {
                    add(game.followed_by([column]), reach);
                } else {
                    let gain = reach * self.risk(game.board());
                    frontier.push((game, gain));
                }
            }
            reached = next;
        }
        frontier
    }

    /// Adds entries, and gives the moves up to the last of them.
    fn next_line(&mut self) -> Option<Game> {
        let by_gain = |one: &(Game, f32), two: &(Game, f32)| one.1.total_cmp(&two.1);
        let mut line: Option<Game> = None;
        loop {
            let frontier = self.frontier();
            let best = frontier.iter().cloned().max_by(by_gain)?;
            let position = match &line {
                None => best.0,
                Some(head) => {
                    let follows = |(game, gain): (Game, f32)| {
                        let is_it = |(_, it): &(_, Board)| it.likeness() == game.board().likeness();
                        Some((head.followed_by([head.board().successors().find(is_it)?.0]), gain))
                    };
                    match frontier.into_iter().filter_map(follows).max_by(by_gain) {
                        Some((game, gain)) if gain >= WORTH_GOING_ON * best.1 => game,
                        _ => return line,
                    }
                }
            };
            let (board, column) = (position.board(), self.easiest(position.board())?);
            self.moves.insert(board.likeness(), (board.clone(), column));
            line = Some(position.followed_by([column]));
        }
    }

    /// Of the moves that keep the result. In a lost position, the one that people most often misanswer.
    fn easiest(&mut self, board: &Board) -> Option<Column> {
        let result = self.prospect(board);
        let keepers: Vec<_> =
            moves_for(result, board, self.solver, &self.budget).flatten().collect();
        if let [only] = keepers[..] {
            return Some(only);
        }
        let mut trouble = |next: Board| match result {
            Prospect::Loss => {
                let replies = self.replies(&next).into_iter();
                replies.filter(|&(it, _)| self.keeps(&next, it)).map(|(_, share)| share).sum()
            }
            _ => (0..PLAYOUTS).filter_map(|seed| self.errors(&next, seed)).sum::<usize>() as f32,
        };
        let weighed =
            keepers.into_iter().filter_map(|it| Some((it, trouble(board.after(it).ok()?))));
        weighed.min_by(|one, two| one.1.total_cmp(&two.1)).map(|(column, _)| column)
    }

    /// How often the learner has to be put right in one game, with the opponent to move.
    fn errors(&self, start: &Board, seed: u64) -> Option<usize> {
        let (mut board, rng, mut errors) = (start.clone(), &mut Rng::with_seed(seed), 0);
        while board.discs() < PLAYOUT_DISCS {
            board.play(self.reply(&board, rng)?).ok()?;
            if winning_drop(&board).is_some() {
                break;
            }
            let column = self.known(&board).or_else(|| {
                let is_early = start.discs() <= 5 && board.discs() <= HARDS_DISCS;
                let hards = is_early.then(|| self.move_of(Level::Hard, &board, seed)).flatten();
                errors += usize::from(hards.is_some_and(|it| !self.keeps(&board, it)));
                let own =
                    self.move_of(Level::Medium, &board, seed).filter(|&it| self.keeps(&board, it));
                errors += usize::from(own.is_none());
                own.or_else(|| Some(self.solver.best_move(&board, &self.budget)?.0))
            });
            board.play(column?).ok()?;
        }
        Some(errors)
    }

    /// The line, and a short way on to a move with a proven plan.
    fn finish(&self, head: &Game) -> Game {
        let mut shortest: Option<Game> = None;
        for seed in 0.. {
            let most = shortest.as_ref().map_or(head.size().cells(), Game::cursor);
            shortest = self.way_to_a_plan(head, most, &mut Rng::with_seed(seed)).or(shortest);
            if let Some(found) =
                shortest.take_if(|_| (seed as usize + 1) * head.cursor() >= ENDINGS)
            {
                return found;
            }
        }
        unreachable!("some seed wins")
    }

    /// In fewer than `most` moves.
    fn way_to_a_plan(&self, head: &Game, most: usize, rng: &mut Rng) -> Option<Game> {
        let has_plan =
            |board: &Board, it| Plan::proven(board, it, self.solver, &self.budget).is_some();
        let mut game = head.clone();
        if has_plan(&head.board_after(head.cursor() - 1), head.last_move()?.column()) {
            return Some(game);
        }
        while game.cursor() + 2 < most {
            game.play(self.reply(game.board(), rng)?).ok()?;
            let board = &game.outcome().is_none().then(|| game.board().clone())?;
            let (best, score) = self.solver.best_move(board, &self.budget)?;
            let keepers = moves_for(score.prospect(), board, self.solver, &self.budget).flatten();
            let known = self.known(board);
            let mut choices = keepers.filter(|&it| known.is_none_or(|known| known == it));
            if score.prospect() != Prospect::Loss
                && let Some(last) = choices.find(|&it| has_plan(board, it))
            {
                return Some(game.followed_by([last]));
            }
            game.play(known.unwrap_or(best)).ok()?;
        }
        None
    }
}

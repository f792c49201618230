//! A whole game, move by move, and what several games have in common.

mod last_chance;
mod reviewed_move;
mod story;
mod turning_point;
mod weakness;

pub use reviewed_move::{ReviewedMove, Yardstick};
pub use weakness::{ErrorKind, Weakness};

use self::last_chance::LastChance;
use super::comment::{Fault, Merit};
use super::value::{Assessment, Chances, seen_by};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Game, Player};

/// With lower chances than these, a game that is lost in theory is lost in practice.
const HOPELESS: f32 = 0.1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// How many moves come before the first that is reviewed, since they were reconstructed.
    pub skipped: usize,
    pub moves: Vec<ReviewedMove>,
    /// The places in `moves` of at most three moves worth looking at, the most telling first.
    pub moments: Vec<usize>,
}

impl Review {
    /// Reviews the moves up to the game's cursor, for players of `level`. `progress` gets how many
    /// are done. `None` if `budget` was cancelled.
    pub fn of(
        game: &Game,
        level: Level,
        solver: &Solver,
        budget: &Budget,
        progress: &mut dyn FnMut(usize),
    ) -> Option<Self> {
        let (mut moves, skipped) = (Vec::new(), game.reconstructed().min(game.cursor()));
        let mut is_provable = true;
        // From the end: each proof helps with the one before, and once one fails the rest would too.
        for (played, &chosen) in game.moves().iter().enumerate().skip(skipped).rev() {
            let board = game.board_after(played);
            let proven =
                is_provable.then(|| Assessment::proven(&board, chosen, solver, budget)).flatten();
            is_provable = proven.is_some();
            let assessment =
                proven.or_else(|| Assessment::estimated(&board, chosen, solver, budget))?;
            moves.push(ReviewedMove {
                player: board.to_move(),
                assessment,
                fault: Fault::of(&board, &assessment, solver, budget),
                merit: Merit::of(&board, (chosen, assessment.played), solver, budget)?,
                chance: 0.0,
                cost: 0.0,
            });
            progress(moves.len());
        }
        moves.reverse();
        if moves.is_empty() {
            return Some(Self { skipped, ..Self::default() });
        }

        let boards: Vec<_> =
            (skipped..=game.cursor()).map(|played| game.board_after(played)).collect();
        let start = moves.first().map(|first| first.assessment.best);
        let later = moves.iter().map(|reviewed| -reviewed.assessment.played);
        let values: Vec<_> = start.into_iter().chain(later).collect();
        let chances = Chances { level, solver, budget };
        let graph = chances.along(&boards, &game.moves()[skipped..], &values)?;
        for (reviewed, &[before, after]) in moves.iter_mut().zip(graph.array_windows()) {
            reviewed.chance = after;
            reviewed.cost = seen_by(reviewed.player, before) - seen_by(reviewed.player, after);
            if let Some(fault) = &mut reviewed.fault {
                fault.is_hopeless = seen_by(reviewed.player, before) < HOPELESS
                    && reviewed.assessment.best.prospect() == Prospect::Loss;
            }
        }
        if let Some(found) = LastChance::in_game(game, &moves, chances) {
            let reviewed = &mut moves[found.index - skipped];
            (reviewed.fault, reviewed.cost) = (Some(found.fault), found.gain);
        }
        turning_point::mark(game, &mut moves);
        let moments = story::moments(game, &moves);
        (!budget.is_cancelled()).then_some(Self { skipped, moves, moments })
    }

    /// Each move with its number in the game, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        (self.skipped + 1..).zip(&self.moves)
    }

    pub fn of_move(&self, number: usize) -> Option<&ReviewedMove> {
        self.moves.get(number.checked_sub(self.skipped + 1)?)
    }

    /// The numbers of the moments' moves.
    pub fn moment_numbers(&self) -> impl Iterator<Item = usize> {
        self.moments.iter().map(|index| self.skipped + index + 1)
    }

    /// The mean of a player's points, in percent.
    pub fn accuracy(&self, player: Player, yardstick: Yardstick) -> Option<usize> {
        let own = self.moves.iter().filter(|reviewed| reviewed.player == player);
        let points: f32 = own.clone().map(|reviewed| reviewed.points(yardstick)).sum();
        Some(own.count()).filter(|&count| count > 0).map(|it| (points / it as f32).round() as usize)
    }
}

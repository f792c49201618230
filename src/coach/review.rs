//! A whole game, move by move.

use super::chances::{Chances, NOISE, exact_chance, seen_by};
use super::last_chance::LastChance;
use super::{Assessment, Cause, Fault, Merit, Note, Slip, Verdict, story, turning_point};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Board, Game, Player};

/// What a move must cost, of the mover's expected result, to be an error with no reason to show.
const MISTAKE: f32 = 0.25;
const BLUNDER: f32 = 0.45;
const HOPELESS: f32 = 0.1;

/// What a review measures a move by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    /// The chances between players of the review's level.
    Practical,
    /// The result of perfect play.
    Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub player: Player,
    pub assessment: Assessment,
    pub fault: Option<Fault>,
    pub merit: Merit,
    /// In place of those two, where there are more moves than drops.
    pub note: Option<Note>,
    /// Player 1's expected result after the move, in practice.
    pub chance: f32,
    /// How much of the mover's expected result it gave away.
    pub cost: f32,
}

impl ReviewedMove {
    pub fn visible_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| fault.is_visible())
    }

    fn slip(&self) -> Option<&Slip> {
        self.note.as_ref()?.slip()
    }

    pub fn has_visible_error(&self) -> bool {
        self.visible_fault().is_some() || self.slip().is_some_and(Slip::is_visible)
    }

    pub fn is_turning_point(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| matches!(fault.cause, Cause::Turn { .. }))
            || matches!(self.slip(), Some(Slip::Turn { .. }))
    }

    pub fn verdict(&self, yardstick: Yardstick) -> Verdict {
        let exact = self.assessment.verdict();
        let is_costly = |cost| self.cost >= cost;
        match (yardstick, &self.fault) {
            (Yardstick::Exact, _) => exact,
            (_, Some(fault)) if fault.is_visible() => {
                let ends_the_game = fault.is_slip() && !matches!(fault.cause, Cause::MissedWin(_));
                if ends_the_game || is_costly(BLUNDER) {
                    Verdict::Blunder
                } else {
                    Verdict::Mistake
                }
            }
            _ if matches!(
                self.slip(),
                Some(Slip::AllowedWin(_) | Slip::MissedBlock(_) | Slip::MadeTheirLine)
            ) =>
            {
                Verdict::Blunder
            }
            _ if self.has_visible_error() => exact.max(Verdict::Mistake),
            _ if self.is_turning_point() => exact.min(Verdict::Mistake),
            (_, fault) if (fault.is_some() || self.slip().is_some()) && is_costly(MISTAKE) => {
                Verdict::Mistake
            }
            _ => exact.min(Verdict::Good),
        }
    }

    /// Player 1's expected result after the move.
    pub fn chance(&self, yardstick: Yardstick) -> f32 {
        match yardstick {
            Yardstick::Practical => self.chance,
            Yardstick::Exact => exact_chance(self.assessment.played, self.player),
        }
    }

    /// Out of 100.
    fn points(&self, yardstick: Yardstick) -> f32 {
        let kept = 100.0 * (1.0 - 2.0 * (self.cost - NOISE)).clamp(0.0, 1.0);
        match (self.verdict(yardstick), yardstick) {
            (Verdict::Best, _) => 100.0,
            (Verdict::Good, Yardstick::Practical) => kept.clamp(50.0, 95.0),
            (Verdict::Good, Yardstick::Exact) => 80.0,
            (Verdict::Mistake, _) => 30.0,
            (Verdict::Blunder, _) => 0.0,
        }
    }
}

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
                merit: merit(&board, &assessment, solver, budget)?,
                note: Note::of(&board, &assessment, budget),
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

/// The solver is asked for the plan behind a move only where that is proven to win.
fn merit(
    board: &Board,
    assessment: &Assessment,
    solver: &Solver,
    budget: &Budget,
) -> Option<Merit> {
    match assessment.chosen.dropped().filter(|_| board.rules().has_only_drops()) {
        Some(column) if assessment.played.proven().is_some_and(|score| score.value() > 0) => {
            Merit::of(board, column, solver, budget)
        }
        Some(column) => Merit::at_a_glance(board, column),
        None => Some(Merit::Unseen),
    }
}

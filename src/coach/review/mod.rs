//! A whole game, move by move, and what several games have in common.

mod moments;
mod reviewed_move;
mod story;
mod weakness;

pub use moments::{Moment, MomentKind};
pub use reviewed_move::ReviewedMove;
pub use story::Story;
pub use weakness::{ErrorKind, Weakness};

use super::value::{Assessment, Audience, Chances, seen_by, value_for};
use crate::engine::{Budget, Solver};
use crate::rules::{Game, Player};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// How many moves come before the first that is reviewed, since they were reconstructed.
    pub skipped: usize,
    pub moves: Vec<ReviewedMove>,
    pub story: Story,
    /// At most three, the most telling first.
    pub moments: Vec<Moment>,
}

impl Review {
    /// Reviews the moves up to the game's cursor. `progress` gets how many are done.
    /// `None` if `budget` was cancelled.
    pub fn of(
        game: &Game,
        audience: Audience,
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
            let hindsight = moves.last().map(|next: &ReviewedMove| next.best_for(board.mover()));
            let assessment = proven
                .or_else(|| Assessment::estimated(&board, chosen, hindsight, solver, budget))?;
            moves.push(ReviewedMove::of(&board, assessment, solver, budget)?);
            progress(moves.len());
        }
        moves.reverse();
        if moves.is_empty() {
            return Some(Self { skipped, ..Self::default() });
        }

        let boards: Vec<_> =
            (skipped..=game.cursor()).map(|played| game.board_after(played)).collect();
        let later = moves.iter().map(|it| value_for(Player::One, it.player, it.assessment.played));
        let values: Vec<_> = [moves[0].best_for(Player::One)].into_iter().chain(later).collect();
        let chances = Chances { audience, solver, budget };
        let graph = chances.along(&boards, &game.moves()[skipped..], &values)?;
        for (reviewed, &[before, after]) in moves.iter_mut().zip(graph.array_windows()) {
            reviewed.chance = after;
            reviewed.cost = seen_by(reviewed.player, before) - seen_by(reviewed.player, after);
        }
        let story = Story::of(game, &moves);
        if let Story::Likely { number, is_gradual: true, .. } = story {
            moves[number - skipped - 1].show_its_fall();
        }
        let moments = moments::moments(game, &moves, story, audience);
        (!budget.is_cancelled()).then_some(Self { skipped, moves, story, moments })
    }

    /// Each move with its number in the game, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        (self.skipped + 1..).zip(&self.moves)
    }

    pub fn of_move(&self, number: usize) -> Option<&ReviewedMove> {
        self.moves.get(number.checked_sub(self.skipped + 1)?)
    }

    /// The mean of a player's points, in percent. `None` if they never had a real choice.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let own = self.moves.iter().filter(|reviewed| reviewed.player == player);
        let points: Vec<f32> = own.filter_map(ReviewedMove::points).collect();
        let mean = points.iter().sum::<f32>() / points.len() as f32;
        (!points.is_empty()).then(|| mean.round() as usize)
    }
}

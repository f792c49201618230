//! Looking through a game's review.

use std::sync::Arc;

use super::{Pending, Play, Services};
use crate::coach::{Review, ReviewedMove};
use crate::engine::Job;
use crate::rules::Game;
use crate::store::{OwnPuzzle, SavedGame};

/// A line that branches off at an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Better,
    Punishment,
}

enum Work {
    Reviewed(usize),
    Done(Review),
}

pub struct Reviewing {
    /// The game, with its cursor after the selected move.
    saved: SavedGame,
    /// Where the cursor was before the review moved it.
    stored_cursor: usize,
    work: Pending<Work>,
    variation: Option<(Variation, Game)>,
    /// The board to go back to. Without one, the way back is the list of games.
    pub(super) origin: Option<Box<Play>>,
}

impl Reviewing {
    pub(super) fn start(
        saved: &SavedGame,
        origin: Option<Box<Play>>,
        services: &Services,
    ) -> Box<Self> {
        let (game, solver) = (saved.game.at_end(), Arc::clone(&services.solver));
        let (stored_cursor, saved) = (saved.game.cursor(), saved.at_end());
        let job = Job::start(&services.wake, move |budget, answer| {
            if let Some(review) =
                Review::of(&game, &solver, budget, &mut |done| answer(Work::Reviewed(done)))
            {
                answer(Work::Done(review));
            }
        });
        Box::new(Self { saved, stored_cursor, work: Pending::of(job), variation: None, origin })
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub(super) fn as_stored(&self) -> SavedGame {
        let mut saved = self.saved.clone();
        saved.game.go_to(self.stored_cursor);
        saved
    }

    pub fn review(&self) -> Option<&Review> {
        if let Some(Work::Done(review)) = self.work.value() { Some(review) } else { None }
    }

    /// How many moves are reviewed, while that is not all of them.
    pub fn progress(&self) -> Option<usize> {
        match self.work.value() {
            None => Some(0),
            Some(Work::Reviewed(done)) => Some(*done),
            Some(Work::Done(_)) => None,
        }
    }

    pub fn shown(&self) -> &Game {
        self.variation.as_ref().map_or(&self.saved.game, |(_, game)| game)
    }

    pub fn variation(&self) -> Option<Variation> {
        self.variation.as_ref().map(|(variation, _)| *variation)
    }

    pub fn selected(&self) -> Option<&ReviewedMove> {
        self.review()?.moves.get(self.saved.game.cursor().checked_sub(1)?)
    }

    /// For each error of a person, how many moves came before it.
    pub fn own_errors(&self) -> impl Iterator<Item = usize> + Clone {
        let moves = self.review().map_or(&[][..], |review| &review.moves);
        (0..moves.len()).filter(|&index| {
            moves[index].explanation.is_some() && !self.saved.is_computer(moves[index].player)
        })
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.variation = None;
        self.saved.game.go_to(cursor);
    }

    pub(super) fn step(&mut self, by: isize) {
        let branch = self.saved.game.cursor();
        match &mut self.variation {
            Some((_, game)) => game.go_to(game.cursor().saturating_add_signed(by).max(branch)),
            None => self.go_to(branch.saturating_add_signed(by)),
        }
    }

    /// Goes to the next error by either side, and from the last to the first.
    pub(super) fn next_error(&mut self) {
        let Some(review) = self.review() else { return };
        let mut errors =
            (1..=review.moves.len()).filter(|&number| review.moves[number - 1].fault().is_some());
        if let Some(number) = errors
            .clone()
            .find(|&number| number > self.saved.game.cursor())
            .or_else(|| errors.next())
        {
            self.go_to(number);
        }
    }

    /// Shows a variation, or hides it if it is showing.
    pub(super) fn toggle(&mut self, variation: Variation) {
        let Some(explanation) = self.selected().and_then(ReviewedMove::fault) else {
            return;
        };
        let branch = self.saved.game.cursor();
        let mut game = self.saved.game.up_to(branch - 1);
        for &column in if variation == Variation::Better {
            &explanation.better
        } else {
            &explanation.punishment
        } {
            game.play(column).expect("the solver's lines are legal");
        }
        game.go_to(branch + usize::from(variation == Variation::Punishment));
        self.variation = (self.variation() != Some(variation)).then_some((variation, game));
    }

    /// Whether there was a variation to leave.
    pub(super) fn leave_variation(&mut self) -> bool {
        self.variation.take().is_some()
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        if !self.work.collect() {
            return;
        }
        let Some(review) = self.review() else { return };
        let proven = self.own_errors().filter(|&index| review.moves[index].assessment.is_proven);
        let puzzles: Vec<_> =
            proven.map(|index| OwnPuzzle::new(&self.saved.game.up_to(index))).collect();
        if let Some(index) = review.deciding_move().or(review.hastening_move()) {
            self.go_to(index + 1);
        }
        if !puzzles.is_empty() {
            services.change_progress(move |progress| progress.add_own(&puzzles));
        }
    }
}

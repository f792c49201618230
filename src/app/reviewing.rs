//! Looking through a game's review.

use super::searches::Searches;
use crate::coach::{Review, ReviewedMove};
use crate::rules::Game;
use crate::session::Record;
use crate::task::{Polled, Task};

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
    record: Record,
    work: Task<Work>,
    variation: Option<(Variation, Game)>,
}

impl Reviewing {
    pub(super) fn start(record: &Record, searches: &Searches) -> Self {
        let game = record.game.at_end();
        let work = searches.start(move |solver, budget, report| {
            Review::of(&game, solver, budget, &mut |done| report(Work::Reviewed(done)))
                .map(Work::Done)
        });
        Self { record: record.at_end(), work, variation: None }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn review(&self) -> Option<&Review> {
        if let Some(Work::Done(review)) = self.work.answer() { Some(review) } else { None }
    }

    /// How many moves are reviewed, while that goes on.
    pub fn progress(&self) -> Option<usize> {
        let done = if let Some(Work::Reviewed(done)) = self.work.answer() { *done } else { 0 };
        self.work.is_working().then_some(done)
    }

    pub fn has_failed(&self) -> bool {
        self.work.has_failed()
    }

    pub fn shown(&self) -> &Game {
        self.variation.as_ref().map_or(&self.record.game, |(_, game)| game)
    }

    pub fn variation(&self) -> Option<Variation> {
        self.variation.as_ref().map(|(variation, _)| *variation)
    }

    pub fn selected(&self) -> Option<&ReviewedMove> {
        self.review()?.moves.get(self.record.game.cursor().checked_sub(1)?)
    }

    /// For each error of a person, how many moves came before it.
    pub fn own_errors(&self) -> impl Iterator<Item = usize> + Clone {
        let moves = self.review().map_or(&[][..], |review| &review.moves);
        (0..moves.len()).filter(|&index| {
            moves[index].explanation.is_some() && self.record.seats[moves[index].player].is_person()
        })
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.variation = None;
        self.record.game.go_to(cursor);
    }

    pub(super) fn step(&mut self, by: isize) {
        let branch = self.record.game.cursor();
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
            .find(|&number| number > self.record.game.cursor())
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
        let branch = self.record.game.cursor();
        let mut game = self.record.game.up_to(branch - 1);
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

    /// The position before the selected error of a person, or else their first, and then those after it.
    pub(super) fn errors_to_retry(&self) -> Vec<Game> {
        let selected = self.own_errors().position(|before| before + 1 == self.record.game.cursor());
        self.own_errors()
            .skip(selected.unwrap_or(0))
            .map(|before| self.record.game.up_to(before))
            .collect()
    }

    /// When the review arrives, opens it on its main move and returns the puzzles that it gives.
    pub(super) fn tick(&mut self) -> Vec<Game> {
        let has_arrived = self.work.poll() == Polled::Answered;
        let Some(review) = self.review().filter(|_| has_arrived) else { return Vec::new() };
        let proven = self.own_errors().filter(|&index| review.moves[index].assessment.is_proven);
        let puzzles = proven.map(|index| self.record.game.up_to(index)).collect();
        if let Some(index) = review.deciding_move().or(review.hastening_move()) {
            self.go_to(index + 1);
        }
        puzzles
    }
}

//! Going back and forth through the moves, and what becomes of those that are replaced.

use super::state::Purpose;
use super::{Amendment, Effect, Record, Session};
use crate::rules::Game;

impl Session {
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().has_later_moves()
    }

    /// The whole game, if a change at the cursor would replace part of it.
    pub(super) fn later_moves(&self) -> Option<Game> {
        self.game().has_later_moves().then(|| self.game().at_end())
    }

    /// Replaced moves stay as a game of their own, unless they were taken back from an unfinished one.
    pub(super) fn branch_from(&mut self, old: Game) {
        let Purpose::Game(saving) = &mut self.purpose else { return };
        let old = Record { game: old, ..self.record.clone() };
        self.record.is_helped = true;
        if old.is_given_up() {
            saving.go_on_with_copy(&mut self.record);
            self.record.earlier_wins = old.wins();
            self.effects.push(Effect::LeftBehind);
        } else if (old.is_finished() || !self.has_taken_back) && old.game != self.record.game {
            self.effects.push(Effect::KeepCopy(saving.copy_of(&old).into()));
        }
    }

    /// The last turn of a person.
    fn undo_target(&self) -> Option<usize> {
        let game = self.game();
        match self.purpose {
            Purpose::Practice => None,
            Purpose::Exploring => (game.reconstructed()..game.cursor()).next_back(),
            Purpose::Game(_) => {
                (0..game.cursor()).rfind(|&cursor| self.is_at_keyboard(game.mover(cursor)))
            }
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(cursor) = self.undo_target() {
            self.record.amend(Amendment::Help);
            self.has_taken_back |= !self.game().has_later_moves();
            self.go_to(cursor);
        }
    }

    pub(super) fn redo(&mut self) {
        let (game, end) = (self.game(), self.game().history().len());
        let is_stop = |&cursor: &usize| self.is_at_keyboard(game.mover(cursor));
        if game.has_later_moves() {
            self.go_to((game.cursor() + 1..end).find(is_stop).unwrap_or(end));
        }
    }

    pub(super) fn browse(&mut self, cursor: usize) {
        if !matches!(self.purpose, Purpose::Practice) {
            // The clocks stand still in an earlier position, which gives time to think.
            if self.game().clocks().are_set() && cursor < self.game().history().len() {
                self.record.amend(Amendment::Help);
            }
            self.has_taken_back = false;
            self.go_to(cursor);
        }
    }

    pub(super) fn show(&mut self, game: Game) {
        if self.is_exploring() {
            self.record.game = game;
            self.begin_turn();
        }
    }

    fn go_to(&mut self, cursor: usize) {
        self.stop_clock();
        self.queued.clear();
        self.record.game.go_to(cursor);
        self.begin_turn();
    }
}

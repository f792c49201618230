//! What can be done to a game in the list of saved ones.

use super::{App, Screen};
use crate::session::{Amendment, GameId, Name};
use crate::text::msg;

impl App {
    pub(super) fn reopen(&mut self, id: &GameId) {
        if let Some(record) = self.listed(id).cloned() {
            self.resume(record);
        }
    }

    pub(super) fn review_listed(&mut self, id: &GameId) {
        if let Some(record) = self.listed(id).cloned() {
            self.review(&record);
        }
    }

    pub(super) fn rename(&mut self, id: &GameId, title: &str) {
        match (Name::new(title), self.listed(id).cloned()) {
            (Ok(title), Some(record)) => {
                self.amend(&record, Amendment::Title(title));
                self.feedback.tell(msg!("renamed"));
            }
            (Ok(_), None) => {}
            (Err(cause), _) => self.feedback.refuse(msg!("rename-refused", cause)),
        }
    }

    pub(super) fn delete(&mut self, id: GameId) {
        if let Screen::Games(games) = self.screens.top_mut()
            && let Some(games) = games.answer_mut()
        {
            games.retain(|record| record.id != id);
        }
        self.game.take_if(|game| game.record().id == id);
        self.library.delete_game(id);
        self.feedback.tell(msg!("deleted"));
    }
}

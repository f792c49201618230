//! Games that come and go: copying, importing, exporting, and the list of saved ones.

use std::path::Path;

use super::{CopyAs, Effect, Play, Reviewing, Screen, State};
use crate::notation;
use crate::store::{self, GameId, ImportError, Name, SavedGame, text};

impl State {
    /// The game being played, or the whole of the one being reviewed.
    pub fn current(&self) -> Option<SavedGame> {
        match &self.screen {
            Screen::Play(play) => Some(play.saved().clone()),
            Screen::Review(reviewing) => Some(reviewing.saved().at_end()),
            _ => None,
        }
    }

    pub fn listed(&self, id: &GameId) -> Option<&SavedGame> {
        let Screen::Games(games) = &self.screen else { return None };
        games.value()?.iter().find(|saved| saved.id == *id)
    }

    pub(super) fn copy(&mut self, form: CopyAs) {
        let current = self.current();
        let Some(game) = current.as_ref().map(|saved| &saved.game).or(self.shown_game()) else {
            return;
        };
        let settings = &self.services.settings;
        let (text, what) = match form {
            CopyAs::Moves => (notation::moves_text(game, settings.size), "The moves are copied."),
            CopyAs::Board => (
                notation::shared_board_text(game, settings.symbols.texts()),
                "The board is copied.",
            ),
        };
        self.services.effects.push(Effect::Copy(text));
        self.services.tell(what);
    }

    pub(super) fn import_text(&mut self, text: &str) {
        self.import(
            "Cannot read that as a game",
            SavedGame::import(text, self.services.settings.size),
        );
    }

    pub(super) fn import_file(&mut self, path: &Path) {
        self.import(
            &format!("Cannot open {}", file_name(path)),
            SavedGame::import_file(path, self.services.settings.size),
        );
    }

    fn import(&mut self, failure: &str, imported: Result<SavedGame, ImportError>) {
        match imported {
            Ok(saved) => {
                let moves = saved.game.history().len();
                self.services.tell(format!(
                    "Opened a game of {moves} move{} on {}.",
                    if moves == 1 { "" } else { "s" },
                    saved.game.size()
                ));
                self.screen = Screen::Play(Play::resume(saved, &mut self.services));
            }
            Err(error) => self.services.refuse(format!("{failure}: {error}.")),
        }
    }

    pub(super) fn export(&mut self, path: &Path) {
        match self.current().map(|saved| store::export_game(&saved, path)) {
            Some(Ok(())) => self.services.tell(format!("Exported to {}.", file_name(path))),
            Some(Err(error)) => self.services.refuse(format!(
                "Cannot write {}: {}.",
                file_name(path),
                text::describe(&error)
            )),
            None => {}
        }
    }

    pub(super) fn reopen(&mut self, id: &GameId) {
        if let Some(saved) = self.listed(id).cloned() {
            self.screen = Screen::Play(Play::resume(saved, &mut self.services));
        }
    }

    pub(super) fn review_saved(&mut self, id: &GameId) {
        let Some(mut saved) = self.listed(id).cloned() else { return };
        if saved.ranked && saved.game.at_end().outcome().is_none() {
            saved.helped = true;
            self.services.store.save_game(&saved);
        }
        self.screen = Screen::Review(Reviewing::start(&saved, None, &self.services));
    }

    pub(super) fn rename(&mut self, id: &GameId, title: &str) {
        let services = &mut self.services;
        let title = match Name::new(title) {
            Ok(title) => title,
            Err(error) => return services.refuse(format!("Cannot rename the game: {error}.")),
        };
        let Screen::Games(games) = &mut self.screen else { return };
        let Some(saved) =
            games.value_mut().and_then(|games| games.iter_mut().find(|saved| saved.id == *id))
        else {
            return;
        };
        saved.title = title;
        services.store.save_game(saved);
        if let Some(latest) = services.latest.as_mut().filter(|latest| latest.id == *id) {
            latest.clone_from(saved);
        }
        services.tell("The game is renamed.");
    }

    pub(super) fn delete(&mut self, id: &GameId) {
        if let Screen::Games(games) = &mut self.screen
            && let Some(games) = games.value_mut()
        {
            games.retain(|saved| saved.id != *id);
        }
        self.services.latest.take_if(|latest| latest.id == *id);
        self.services.store.delete_game(id);
        self.services.tell("The game is deleted.");
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .chars()
        .filter(|c| !c.is_control())
        .take(60)
        .collect()
}

//! What the command line asks for, of a new window or of one that is open.

use std::path::PathBuf;

use super::{App, ArgumentForm, Preview, Screen, Setup};
use crate::net::{Reach, Terms};
use crate::profile::Language;
use crate::store::FileError;
use crate::text::msg;

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub enum Launch {
    #[default]
    Menu,
    Game(Setup),
    Form(ArgumentForm),
    File {
        path: PathBuf,
        text: Result<String, FileError>,
        from_zero: bool,
    },
    /// To a standard game that this side starts.
    Invite(Option<Reach>),
    Join(String, Option<Reach>),
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Menu => {}
            Launch::Game(setup) => self.start_game(setup),
            Launch::Form(form) => self.screens.open(Screen::Arguments(form)),
            Launch::Invite(reach) => {
                self.launch_reach = reach;
                self.invite(Terms::default(), true);
            }
            Launch::Join(text, reach) => {
                self.launch_reach = reach;
                self.join_by(&text);
            }
            Launch::File { path, text, from_zero } => {
                self.open_text_of(&path, text, from_zero.then_some(true))
            }
        }
        self.follow_up();
    }

    /// Does what a later launch was asked for, and keeps whatever that replaces.
    pub fn take_over(&mut self, launch: Launch, language: Option<Language>) {
        language.into_iter().for_each(|language| self.speak(language));
        if let Launch::Menu = launch {
            return;
        }
        (self.overlay, self.feedback.notice, self.preview) = (None, None, Preview::default());
        let has_kept_lines = self.keep_tried_lines();
        let running = |app: &Self| app.game.as_ref().map(|game| game.record().clone());
        let live = running(self).filter(|it| !it.is_finished() && !it.is_blank());
        self.launch(launch);
        let is_replaced = live.is_some_and(|old| running(self).is_none_or(|new| new.id != old.id));
        if is_replaced || has_kept_lines {
            self.feedback.add(msg!("kept-in-games"));
        }
    }
}

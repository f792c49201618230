//! Games and boards that come in: a preview of what was read, and then the game.

use std::path::Path;

use super::preview::Preview;
use super::sharing::{file_name, hue};
use super::{
    Action, App, Approach, Dialog, FileChoice, ImportAction, Overlay, Page, Screen, StudyStart,
    Switches,
};
use crate::net::{self, Invitation};
use crate::notation::{Form, Hue, NotationError, ReadOptions};
use crate::rules::{PerPlayer, Player};
use crate::store::{self, Damage, FileError, Imported, input};
use crate::task::{Polled, Task};
use crate::text::{self, Message, msg};

/// Gives discs that name a colour to the side that has it, unless the player swaps them.
fn in_colours(mut imported: Imported, hues: PerPlayer<Hue>, swaps: bool) -> Imported {
    let belongs_opposite = |form: &Form| {
        let Form::Board(board) = form else { return false };
        Player::BOTH.into_iter().any(|it| Hue::of(&board.symbols[it]) == Some(hues[it.opponent()]))
    };
    if imported.form.as_ref().is_some_and(|form| belongs_opposite(form) != swaps) {
        imported.record.game = imported.record.game.with_sides_exchanged();
        if let Some(Form::Board(board)) = &mut imported.form {
            board.symbols.0.reverse();
        }
    }
    imported
}

impl<S: Screen + ?Sized> App<S> {
    pub(super) fn import(&mut self, action: ImportAction) {
        match action {
            ImportAction::ChooseFile => self.choose_file(FileChoice::Open),
            ImportAction::NoFileChosen => self.shared.feedback.tell(msg!("no-file-chosen")),
            ImportAction::File(path) => {
                self.preview.file = Task::start(self.shared.library.wake(), move |_| {
                    let text = input::read_file(&path, input::LIMIT);
                    Some((path, text))
                });
            }
            ImportAction::Preview(text) if net::IS_BUILT && Invitation::find(&text).is_some() => {
                if let Some(invitation) = self.shared.invitation_in(&text) {
                    self.perform(Action::Open(Page::Friend(Approach::Join(invitation))));
                }
            }
            ImportAction::Preview(text) => self.show_preview(text, Switches::default()),
            ImportAction::Switch(switches) => {
                self.show_preview(self.preview.text.clone(), switches)
            }
            ImportAction::OpenPreviewed { as_study } => self.open_previewed(as_study),
        }
    }

    fn reader(
        &self,
        switches: Switches,
    ) -> impl FnOnce(&str) -> Result<Imported, FileError> + use<S> {
        let Switches { from_zero, swaps_colours, other_side_moves } = switches;
        let options =
            ReadOptions { rules: self.shared.settings().size.into(), from_zero, other_side_moves };
        let hues =
            PerPlayer(self.shared.looks(&PerPlayer::default()).0.map(|look| hue(look.colour)));
        move |text| {
            // The preview names the rules, so they may be guessed.
            let imported = store::import_game(text, options).or_else(|error| match error {
                FileError::Damaged(Damage::Notation(NotationError::UnstatedPops)) => {
                    store::import_game(
                        text,
                        ReadOptions { rules: options.rules.with_pops(), ..options },
                    )
                }
                other => Err(other),
            });
            Ok(in_colours(imported?, hues, swaps_colours))
        }
    }

    fn show_preview(&mut self, text: String, switches: Switches) {
        let (read, copy) = (self.reader(switches), text.clone());
        self.preview = if text.trim().is_empty() {
            Preview { text, ..Preview::default() }
        } else {
            let reading = Task::start(self.shared.library.wake(), move |_| Some(read(&copy)));
            let read = self.preview.read.take().filter(|_| self.dialog() == Some(&Dialog::Import));
            Preview { text, switches, reading, read, ..Preview::default() }
        };
        self.overlay = Some(Overlay::Dialog(Dialog::Import));
    }

    fn open_previewed(&mut self, as_study: bool) {
        match self.preview.read.clone().filter(|_| !self.preview.reading.is_working()) {
            Some(Ok(imported)) => {
                self.take_in(imported, as_study, None).into_iter().for_each(|it| self.perform(it));
            }
            _ => self.preview.opens_as_study = Some(as_study),
        }
    }

    /// With no preview. The result shows it, and is `None` if the player has been told why not.
    pub(super) fn take_in_file(
        &mut self,
        path: &Path,
        text: Result<String, FileError>,
        from_zero: Option<bool>,
    ) -> Option<Action> {
        let read = self.reader(Switches { from_zero, ..Switches::default() });
        match text.and_then(|text| read(&text)) {
            Ok(imported) => {
                let form = imported.form.as_ref();
                let assumed = form.and_then(|it| text::assumptions(it, &imported.record.game));
                self.take_in(imported, false, assumed)
            }
            Err(cause) => {
                self.shared.feedback.refuse(msg!("open-refused", file = file_name(path), cause));
                None
            }
        }
    }

    /// `assumed` is what no preview has told.
    fn take_in(
        &mut self,
        Imported { record, form }: Imported,
        as_study: bool,
        assumed: Option<Message>,
    ) -> Option<Action> {
        if self.shared.is_help_barred() {
            self.shared.feedback.refuse(msg!("no-help-against-friend"));
            return None;
        }
        let (game, size) = (&record.game, record.game.size());
        let opened = match form {
            Some(Form::Board(_)) => msg!("opened-board", size),
            _ => msg!("opened", moves = game.history().len(), size),
        };
        self.shared.feedback.tell(assumed.into_iter().fold(opened, Message::then));
        self.preview = Preview::default();
        Some(Action::Open(if as_study || record.study.is_some() {
            StudyStart::New(record).into()
        } else {
            self.shared.run_new(record);
            Page::Game
        }))
    }

    pub(super) fn tick_import(&mut self) {
        if [self.preview.file.poll(), self.preview.reading.poll()].contains(&Polled::Failed) {
            self.preview.read = None;
            self.shared.feedback.refuse(msg!("reading-failed"));
        }
        match self.preview.file.take_answer() {
            Some((_, Ok(text))) if !store::is_ron(&text) && !text.trim().is_empty() => {
                self.preview.read = None;
                self.show_preview(text, Switches::default());
            }
            Some((path, text)) => {
                self.take_in_file(&path, text, None).into_iter().for_each(|it| self.perform(it));
            }
            None => {}
        }
        if let Some(read) = self.preview.reading.take_answer() {
            self.preview.read = Some(read);
            self.preview.opens_as_study.take().into_iter().for_each(|it| self.open_previewed(it));
        }
    }
}

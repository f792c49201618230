//! Games and boards that come in: a preview of what was read, and then the game.

use std::path::{Path, PathBuf};

use super::sharing::{file_name, hue};
use super::{App, Dialog, Overlay};
use crate::notation::{Form, Hue, NotationError, ReadOptions};
use crate::rules::{PerPlayer, Player};
use crate::store::{self, Damage, FileError, Imported, input};
use crate::task::{Polled, Task};
use crate::text::{self, Message, msg};

/// What the player may set against the reader's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub from_zero: Option<bool>,
    pub swaps_colours: bool,
    pub other_side_moves: bool,
}

#[derive(Default)]
pub struct Preview {
    pub text: String,
    pub switches: Switches,
    /// That of the text before, until `reading` has answered, so that nothing flickers.
    pub read: Option<Result<Imported, FileError>>,
    reading: Task<Result<Imported, FileError>>,
    /// It was to be opened, as a study or not, before it was read.
    opens_as_study: Option<bool>,
    file: Task<(PathBuf, Result<String, FileError>)>,
}

impl Preview {
    /// Whether it was refused, and might be read if its columns were counted otherwise.
    pub fn may_count_from_zero(&self) -> bool {
        let Some(Err(FileError::Damaged(Damage::Notation(error)))) = &self.read else {
            return false;
        };
        *error == NotationError::CountsFromZero || self.switches.from_zero.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.reading.is_working() || self.file.is_working()
    }

    /// A game must not turn up after the player has gone on to something else.
    pub(super) fn cancel_opening(&mut self) {
        (self.file, self.opens_as_study) = (Task::default(), None);
    }
}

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

impl App {
    pub fn preview(&self) -> &Preview {
        &self.preview
    }

    fn reader(
        &self,
        switches: Switches,
    ) -> impl FnOnce(&str) -> Result<Imported, FileError> + use<> {
        let Switches { from_zero, swaps_colours, other_side_moves } = switches;
        let options =
            ReadOptions { rules: self.settings().size.into(), from_zero, other_side_moves };
        let hues = PerPlayer(self.looks(&PerPlayer::default()).0.map(|look| hue(look.colour)));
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

    pub(super) fn show_preview(&mut self, text: String, switches: Switches) {
        let (read, copy) = (self.reader(switches), text.clone());
        self.preview = if text.trim().is_empty() {
            Preview { text, ..Preview::default() }
        } else {
            let reading = Task::start(self.library.wake(), move |_| Some(read(&copy)));
            Preview {
                text,
                switches,
                reading,
                read: self.preview.read.take(),
                ..Preview::default()
            }
        };
        self.overlay = Some(Overlay::Dialog(Dialog::Import));
    }

    pub(super) fn open_previewed(&mut self, as_study: bool) {
        match self.preview.read.clone().filter(|_| !self.preview.reading.is_working()) {
            Some(Ok(imported)) => self.open_imported(imported, as_study, None),
            _ => {
                self.preview.opens_as_study = Some(as_study);
                self.overlay = Some(Overlay::Dialog(Dialog::Import));
            }
        }
    }

    pub(super) fn import_file(&mut self, path: PathBuf) {
        self.preview.file = Task::start(self.library.wake(), move |_| {
            let text = input::read_file(&path, input::LIMIT);
            Some((path, text))
        });
    }

    /// With no preview.
    pub(super) fn open_text_of(
        &mut self,
        path: &Path,
        text: Result<String, FileError>,
        from_zero: Option<bool>,
    ) {
        match text
            .and_then(|text| self.reader(Switches { from_zero, ..Switches::default() })(&text))
        {
            Ok(imported) => {
                let assumed = imported
                    .form
                    .as_ref()
                    .and_then(|it| text::assumptions(it, &imported.record.game));
                self.open_imported(imported, false, assumed);
            }
            Err(cause) => self.feedback.refuse(msg!("open-refused", file = file_name(path), cause)),
        }
    }

    /// `assumed` is what no preview has told.
    fn open_imported(
        &mut self,
        Imported { record, form }: Imported,
        as_study: bool,
        assumed: Option<Message>,
    ) {
        if self.is_help_barred() {
            return self.feedback.refuse(msg!("no-help-against-friend"));
        }
        let (game, size) = (&record.game, record.game.size());
        let opened = match form {
            Some(Form::Board(_)) => msg!("opened-board", size),
            _ => msg!("opened", moves = game.history().len(), size),
        };
        self.feedback.tell(assumed.into_iter().fold(opened, Message::then));
        (self.overlay, self.preview) = (None, Preview::default());
        if as_study || record.study.is_some() {
            self.study_new(record)
        } else {
            self.play_new(record)
        }
    }

    pub(super) fn tick_import(&mut self) {
        if [self.preview.file.poll(), self.preview.reading.poll()].contains(&Polled::Failed) {
            self.preview.read = None;
            self.feedback.refuse(msg!("reading-failed"));
        }
        match self.preview.file.take_answer() {
            Some((_, Ok(text))) if !store::is_ron(&text) && !text.trim().is_empty() => {
                self.preview.read = None;
                self.show_preview(text, Switches::default());
            }
            Some((path, text)) => self.open_text_of(&path, text, None),
            None => {}
        }
        if let Some(read) = self.preview.reading.take_answer() {
            self.preview.read = Some(read);
            self.preview.opens_as_study.take().into_iter().for_each(|it| self.open_previewed(it));
        }
    }
}

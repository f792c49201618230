//! Games and boards that come in: a preview of what was read, and then the game.

use std::path::Path;

use super::adding::{Adding, Afterwards, owned};
use super::preview::Preview;
use super::sharing::{file_name, hue};
use super::{
    Action, Answers, App, Approach, Dialog, FileChoice, ImportAction, Overlay, Page, Screen,
    StudyStart, Switches,
};
use crate::net::{self, Invitation};
use crate::notation::{Contents, Form, Hue, NotationError, ReadOptions};
use crate::rules::{PerPlayer, Player};
use crate::session::{Name, Record};
use crate::store::{self, Damage, FileError, Imported, Readings, input};
use crate::task::{Polled, Task};
use crate::text::{self, Message, msg};

/// A longer text would keep the window waiting.
const LONGEST_READ_AT_ONCE: usize = 16 << 10;

/// Gives discs that name a colour to the side that has it, unless the player swaps them.
fn in_colours(mut imported: Imported, hues: PerPlayer<Hue>, swaps: bool) -> Imported {
    let belongs_opposite = |form: &Form| {
        let Form::Board(board) = form else { return false };
        Player::BOTH.into_iter().any(|it| Hue::of(&board.symbols[it]) == Some(hues[it.opponent()]))
    };
    if imported.form.as_ref().is_some_and(|form| belongs_opposite(form) != swaps) {
        imported.record.game = imported.record.game.with_sides_exchanged();
        imported.record.seats.0.reverse();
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
                    let text = input::read_file(&path, input::GAMES_LIMIT);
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
            ImportAction::Answer(answers) => self.preview.answers = answers,
            ImportAction::OpenPreviewed { as_study } => self.open_previewed(as_study),
        }
    }

    fn reader(
        &self,
        switches: Switches,
    ) -> impl FnOnce(&str) -> Result<Readings, FileError> + use<S> {
        let Switches { from_zero, swaps_colours, other_side_moves } = switches;
        let options =
            ReadOptions { rules: self.shared.settings().size.into(), from_zero, other_side_moves };
        let hues =
            PerPlayer(self.shared.looks(&PerPlayer::default()).0.map(|look| hue(look.colour)));
        move |text| {
            // The preview names the rules, so they may be guessed.
            let imported = store::import_games(text, options).or_else(|error| match error {
                FileError::Damaged(Damage::Notation(NotationError::UnstatedPops)) => {
                    store::import_games(
                        text,
                        ReadOptions { rules: options.rules.with_pops(), ..options },
                    )
                }
                other => Err(other),
            });
            let coloured = |it: Contents<_>| it.map(|game| in_colours(game, hues, swaps_colours));
            Ok(imported?.into_iter().map(coloured).collect())
        }
    }

    fn show_preview(&mut self, text: String, switches: Switches) {
        let (read, copy) = (self.reader(switches), text.clone());
        self.preview = if text.trim().is_empty() {
            Preview { text, ..Preview::default() }
        } else {
            let reading = Task::start(self.shared.library.wake(), move |_| Some(read(&copy)));
            let is_open = self.dialog() == Some(&Dialog::Import);
            let before =
                if is_open { std::mem::take(&mut self.preview) } else { Preview::default() };
            let chosen = before.answers.reading.filter(|_| before.text == text);
            let answers = Answers { reading: chosen, ..before.answers };
            Preview { text, switches, answers, reading, read: before.read, ..Preview::default() }
        };
        self.overlay = Some(Overlay::Dialog(Dialog::Import));
    }

    fn open_previewed(&mut self, as_study: bool) {
        if self.preview.reading.is_working() {
            return self.preview.opens_as_study = Some(as_study);
        }
        let Some(contents) = self.preview.contents().filter(|_| self.adding.percent().is_none())
        else {
            return;
        };
        let (side, opponent) = (self.preview.own_side(), &self.preview.answers.opponent);
        let opponent = match Name::new(if side.is_some() { opponent } else { "" }) {
            Ok(name) => name,
            Err(cause) => return self.shared.feedback.refuse(msg!("opponent-refused", cause)),
        };
        let name = self.shared.settings().learner();
        let each = |game: &Imported| match side {
            Some(side) => owned(game.clone(), &name, side, &opponent),
            None => vec![game.clone()],
        };
        let mut games: Vec<_> = contents.games().flat_map(each).collect();
        let is_single = matches!(contents, Contents::One(_));
        if !is_single {
            self.add_games(games, Afterwards::Games);
        } else if !self.preview.is_own_and_over() || self.shared.is_help_barred() {
            let action = self.take_in(games.remove(0), as_study, None);
            action.into_iter().for_each(|it| self.perform(it));
        } else if as_study {
            let shown =
                if games.len() > 1 { games.remove(0).record } else { self.copy_of(&games[0]) };
            self.add_games(games, Afterwards::Study(shown.into()));
        } else {
            self.add_games(games, Afterwards::Review);
        }
    }

    fn add_games(&mut self, games: Vec<Imported>, afterwards: Afterwards) {
        self.adding = Adding::start(games, afterwards, &self.shared);
    }

    fn copy_of(&self, Imported { record, .. }: &Imported) -> Record {
        self.shared.starting_now(record.game.clone(), record.clone().detached().seats)
    }

    /// One game gets no preview. The result shows it, and is `None` if the player has been asked, or told why not.
    pub(super) fn take_in_file(
        &mut self,
        path: &Path,
        text: Result<String, FileError>,
        from_zero: Option<bool>,
    ) -> Option<Action> {
        let switches = Switches { from_zero, ..Switches::default() };
        if let Ok(text) = &text
            && text.len() > LONGEST_READ_AT_ONCE
            && !store::is_ron(text)
        {
            self.show_preview(text.clone(), switches);
            return None;
        }
        let read = self.reader(switches);
        match text.and_then(|text| Ok((read(&text)?, text))) {
            Ok((ref readings, _)) if let [Contents::One(imported)] = &readings[..] => {
                let notes = text::import_notes(imported);
                self.take_in((**imported).clone(), false, notes.reduce(Message::then))
            }
            Ok((_, text)) => {
                self.show_preview(text, switches);
                None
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
        Imported { record, form, .. }: Imported,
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
        if self.dialog() != Some(&Dialog::Import) {
            self.adding.stop();
        }
        if let Some(page) = self.adding.tick(&mut self.shared) {
            self.perform(Action::Open(page));
        }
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

//! Games and pictures that go out: to the clipboard, or to a file of the player's choice.

use std::path::{Path, PathBuf};

use super::exporting::Destination;
use super::{
    App, CopyAs, Dialog, Export, FileChoice, Overlay, PictureFormat, Screen, ShareAction, Shot,
    WindowRequest,
};
use crate::notation::{self, Hue, MOST_GAMES};
use crate::profile::Colour;
use crate::rules::{Game, PerPlayer};
use crate::session::{Name, Record, Seat};
use crate::store::{self, SystemError, input};
use crate::task::{Polled, Task};
use crate::text::{self, english, msg};

/// The nearest that emoji have.
pub(super) const fn hue(colour: Colour) -> Hue {
    match colour {
        Colour::Red => Hue::Red,
        Colour::Yellow => Hue::Yellow,
        Colour::Orange => Hue::Orange,
        Colour::Blue => Hue::Blue,
        Colour::Pink => Hue::Purple,
        Colour::Mint => Hue::Green,
    }
}

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    name.chars().filter(|c| !c.is_control()).take(60).collect()
}

impl<S: Screen + ?Sized> App<S> {
    pub(super) fn can_share(&self, action: &ShareAction) -> bool {
        match action {
            ShareAction::Copy(CopyAs::Study) => {
                self.shown_record().is_some_and(|it| it.study.is_some())
            }
            ShareAction::ExportGames(records) => !records.is_empty(),
            ShareAction::Copy(_) | ShareAction::SavePicture(PictureFormat::Png) => {
                self.shown_game().is_some()
            }
            ShareAction::ExportGame => self.shown_record().is_some(),
            ShareAction::SavePicture(PictureFormat::Gif) => self.game_to_animate().is_some(),
            ShareAction::Write(..) | ShareAction::WriteNew(..) | ShareAction::CancelAnimations => {
                true
            }
        }
    }

    pub(super) fn share(&mut self, action: ShareAction) {
        let export = match action {
            ShareAction::Copy(form) => return self.copy(form),
            ShareAction::Write(export, path) => return self.export(*export, path),
            ShareAction::WriteNew(export, path) => {
                let look = |_: &_| Some(Destination { is_taken: path.is_file(), export, path });
                return self.exporting.looking = Task::start(self.shared.library.wake(), look);
            }
            ShareAction::CancelAnimations => {
                self.shared.feedback.requests.push(WindowRequest::CancelAnimations);
                return self.shared.feedback.tell(msg!("drawing-cancelled"));
            }
            ShareAction::ExportGame => self.shown_record().map(Export::Game),
            ShareAction::ExportGames(records) => self.text_of(records),
            ShareAction::SavePicture(format) => {
                self.picture(format).map(|shot| Export::Picture(shot, format))
            }
        };
        export.into_iter().for_each(|it| self.choose_file(FileChoice::Export(it.into())));
    }

    /// `None` if it would not read back.
    fn text_of(&mut self, records: Vec<Record>) -> Option<Export> {
        let named = |seat: Seat| {
            let name =
                seat.level().and_then(|it| Name::new(&english(text::name_with_level(it))).ok());
            name.map_or(seat, Seat::Person)
        };
        let with_names = |it: Record| {
            Record { seats: PerPlayer(it.seats.0.clone().map(named)), ..it }.detached()
        };
        let records: Vec<_> = records.into_iter().map(with_names).collect();
        let text = store::games_text(&records);
        if records.len() > MOST_GAMES || text.len() > input::GAMES_LIMIT {
            self.shared.feedback.refuse(msg!("too-many-to-export"));
            return None;
        }
        Some(Export::Text(text.into()))
    }

    pub(super) fn choose_file(&mut self, choice: FileChoice) {
        self.exporting.looking = Task::default();
        self.overlay = Some(Overlay::Dialog(Dialog::SystemChooser(choice.clone())));
        self.shared.feedback.requests.push(WindowRequest::ChooseFile(choice));
    }

    /// The whole of a game, or of a study the line on the board.
    fn game_to_share(&self) -> Option<Game> {
        let whole = self.shown_record().filter(|record| record.study.is_none());
        whole.map(|record| record.game).or_else(|| self.shown_game().cloned())
    }

    fn game_to_animate(&self) -> Option<Game> {
        self.game_to_share().filter(|it| it.cursor() > it.reconstructed())
    }

    fn picture(&self, format: PictureFormat) -> Option<Shot> {
        let game = match format {
            PictureFormat::Png => self.shown_game()?.clone(),
            PictureFormat::Gif => self.game_to_animate()?,
        };
        Some(Shot {
            game,
            looks: self.shared.looks(&self.shown_seats()),
            language: self.shared.language(),
        })
    }

    fn copy(&mut self, form: CopyAs) {
        let (Some(game), Some(shot)) = (self.game_to_share(), self.picture(PictureFormat::Png))
        else {
            return;
        };
        let (text, news) = match form {
            CopyAs::Moves => {
                (notation::moves_text(&game, self.shared.settings().size), msg!("moves-copied"))
            }
            CopyAs::Study => {
                let Some(study) = self.shown_record() else { return };
                let moves = store::moves_with_comments(&study);
                (notation::paragraph(&study.game.at_end(), &[], &moves), msg!("moves-copied"))
            }
            CopyAs::Board => {
                let symbols = PerPlayer::from_fn(|player| shot.looks[player].symbol.as_str());
                (notation::shared_board_text(&game, symbols), msg!("board-copied"))
            }
            CopyAs::Emoji => {
                let hues = PerPlayer::from_fn(|player| hue(shot.looks[player].colour));
                (notation::emoji_board(&shot.game, hues), msg!("emoji-copied"))
            }
            CopyAs::Picture => {
                return self.shared.feedback.requests.push(WindowRequest::CopyPicture(shot.into()));
            }
        };
        self.shared.feedback.requests.push(WindowRequest::Copy(text));
        self.shared.feedback.tell(news);
    }

    fn export(&mut self, export: Export, path: PathBuf) {
        match export {
            Export::Game(record) => self.write(path, move |path| store::export_game(&record, path)),
            Export::Text(text) => {
                self.write(path, move |path| store::export_bytes(text.as_bytes(), path))
            }
            Export::Picture(shot, format) => {
                self.shared.feedback.requests.push(WindowRequest::SavePicture(
                    shot.into(),
                    format,
                    path,
                ));
                match format {
                    PictureFormat::Png => self.shared.feedback.tell(msg!("drawing-picture")),
                    // The bar with its progress and its Cancel must be within reach.
                    PictureFormat::Gif => self.close_path_dialog(),
                }
            }
        }
    }

    fn write(
        &mut self,
        path: PathBuf,
        export: impl FnOnce(&Path) -> Result<(), SystemError> + Send + 'static,
    ) {
        self.exporting.writing = Task::start(self.shared.library.wake(), move |_| {
            let exported = export(&path);
            Some((path, exported))
        });
    }

    pub(super) fn tick_export(&mut self) {
        self.exporting.looking.poll();
        if self.exporting.looking.answer().is_some_and(|it| !it.is_taken)
            && let Some(Destination { export, path, .. }) = self.exporting.looking.take_answer()
        {
            self.export(*export, path);
        }
        if self.exporting.writing.poll() == Polled::Failed {
            self.shared.feedback.refuse(msg!("reading-failed"));
        }
        if let Some((path, exported)) = self.exporting.writing.take_answer() {
            self.follow_export(&path, exported);
        }
    }

    fn close_path_dialog(&mut self) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Dialog(Dialog::Path(_))));
    }

    pub fn follow_export(&mut self, path: &Path, exported: Result<(), SystemError>) {
        let file = file_name(path);
        match exported {
            Ok(()) => {
                self.close_path_dialog();
                self.shared.feedback.tell(msg!("exported", file));
            }
            Err(cause) => self.shared.feedback.refuse(msg!("export-refused", file, cause)),
        }
    }
}

//! Games and pictures that go out: to the clipboard, or to a file of the player's choice.

use std::path::{Path, PathBuf};

use super::{App, CopyAs, Dialog, Overlay, Screen, WindowRequest};
use crate::notation::{self, Hue};
use crate::profile::{Colour, Language, Look};
use crate::rules::{Game, PerPlayer};
use crate::session::Record;
use crate::store::{self, SystemError};
use crate::task::{Polled, Task};
use crate::text::msg;

/// As it was when it was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    Game(Record),
    Picture(Shot, PictureFormat),
}

/// A game to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub game: Game,
    pub looks: PerPlayer<Look>,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// The position.
    Png,
    /// The moves up to it.
    Gif,
}

impl PictureFormat {
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }
}

/// The drive may be slow.
pub(super) type Exporting = Task<(PathBuf, Result<(), SystemError>)>;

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

impl App {
    /// The game on the board, or the whole of the one that is reviewed.
    fn game_to_share(&self) -> Option<Game> {
        match self.screen() {
            Screen::Review(reviewing) => Some(reviewing.record().game.at_end()),
            Screen::Game => Some(self.shown_session()?.session().game_now()),
            _ => self.shown_game().cloned(),
        }
    }

    pub fn picture(&self, format: PictureFormat) -> Option<Shot> {
        let game = match format {
            PictureFormat::Png => self.shown_game()?.clone(),
            PictureFormat::Gif => {
                self.game_to_share().filter(|it| it.cursor() > it.reconstructed())?
            }
        };
        Some(Shot { game, looks: self.looks(&self.shown_seats()), language: self.language() })
    }

    pub(super) fn copy(&mut self, form: CopyAs) {
        let (Some(game), Some(shot)) = (self.game_to_share(), self.picture(PictureFormat::Png))
        else {
            return;
        };
        let (text, news) = match form {
            CopyAs::Moves => {
                (notation::moves_text(&game, self.settings().size), msg!("moves-copied"))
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
                return self.feedback.requests.push(WindowRequest::CopyPicture(shot.into()));
            }
        };
        self.feedback.requests.push(WindowRequest::Copy(text));
        self.feedback.tell(news);
    }

    pub(super) fn export(&mut self, export: Export, path: PathBuf) {
        match export {
            Export::Game(record) => {
                self.exporting = Task::start(self.library.wake(), move |_| {
                    let exported = store::export_game(&record, &path);
                    Some((path, exported))
                });
            }
            Export::Picture(shot, format) => {
                self.feedback.requests.push(WindowRequest::SavePicture(shot.into(), format, path));
                self.feedback.tell(msg!("drawing-picture"));
            }
        }
    }

    pub(super) fn tick_export(&mut self) {
        if self.exporting.poll() == Polled::Failed {
            self.feedback.refuse(msg!("reading-failed"));
        }
        if let Some((path, exported)) = self.exporting.take_answer() {
            self.follow_export(&path, exported);
        }
    }

    pub fn follow_export(&mut self, path: &Path, exported: Result<(), SystemError>) {
        let file = file_name(path);
        match exported {
            Ok(()) => {
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Dialog(Dialog::Path(_))));
                self.feedback.tell(msg!("exported", file));
            }
            Err(cause) => self.feedback.refuse(msg!("export-refused", file, cause)),
        }
    }

    pub fn follow_copied_picture(&mut self) {
        self.feedback.tell(msg!("picture-copied"));
    }

    pub fn follow_failed_picture(&mut self) {
        self.feedback.refuse(msg!("drawing-failed"));
    }
}

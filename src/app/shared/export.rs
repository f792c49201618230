//! What can be written to a file of the player's choice.

use std::sync::Arc;

use crate::profile::{Language, Look};
use crate::rules::{Game, PerPlayer};
use crate::session::Record;
use crate::text::{Message, msg};

/// What a file is chosen for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    Open,
    Export(Box<Export>),
}

impl FileChoice {
    pub fn title(&self) -> Message {
        match self {
            Self::Open => msg!("open-a-file"),
            Self::Export(export) => match **export {
                Export::Game(_) => msg!("export-the-game"),
                Export::Text(_) => msg!("export"),
                Export::Picture(_, PictureFormat::Png) => msg!("save-picture"),
                Export::Picture(_, PictureFormat::Gif) => msg!("save-animation"),
            },
        }
    }
}

/// As it was when it was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    Game(Record),
    Text(Arc<str>),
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

//! The text that players choose: symbols and names.

use std::fmt;

use unicode_general_category::{GeneralCategory as Category, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{PerPlayer, Player};

/// One visible character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SymbolError {
    #[error("a symbol cannot be blank")]
    Blank,
    #[error("a symbol must be one character")]
    TooLong,
    #[error("a symbol cannot be +, - or |, which draw the text board")]
    Reserved,
    #[error("the two symbols must differ")]
    Same,
}

fn is_visible(c: char) -> bool {
    let is_filler = matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    let has_no_shape = matches!(
        get_general_category(c),
        Category::Control | Category::Format | Category::NonspacingMark | Category::EnclosingMark
    );
    !(c.is_whitespace() || is_filler || has_no_shape)
}

impl Symbol {
    /// The longest emoji have ten code points.
    const MOST_CODE_POINTS: usize = 16;

    pub fn new(text: &str) -> Result<Self, SymbolError> {
        let text: String = text.trim().nfc().collect();
        if !text.chars().any(is_visible) {
            Err(SymbolError::Blank)
        } else if text.graphemes(true).nth(1).is_some()
            || text.chars().count() > Self::MOST_CODE_POINTS
        {
            Err(SymbolError::TooLong)
        } else if text.starts_with(['+', '-', '|']) {
            Err(SymbolError::Reserved)
        } else {
            Ok(Self(text))
        }
    }

    /// Without the selectors that ask for an emoji or a text look of the same character.
    fn essence(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}'))
    }
}

/// Two symbols that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols(PerPlayer<Symbol>);

impl Symbols {
    pub const DEFAULT: PerPlayer<&str> = PerPlayer(["O", "X"]);

    /// The error comes with the player whose symbol is at fault.
    pub fn new(texts: PerPlayer<&str>) -> Result<Self, (Player, SymbolError)> {
        let symbol = |player| Symbol::new(texts[player]).map_err(|error| (player, error));
        let (one, two) = (symbol(Player::One)?, symbol(Player::Two)?);
        if one.essence().eq(two.essence()) {
            Err((Player::Two, SymbolError::Same))
        } else {
            Ok(Self(PerPlayer([one, two])))
        }
    }

    pub fn texts(&self) -> PerPlayer<&str> {
        PerPlayer::from_fn(|player| self.0[player].0.as_str())
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self(PerPlayer::from_fn(|player| Symbol(Self::DEFAULT[player].into())))
    }
}

/// A player's name or a game's title: one line of at most [`Name::LIMIT`] characters, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {} characters", Name::LIMIT)]
pub struct NameTooLong;

impl Name {
    pub const LIMIT: usize = 40;

    pub fn new(text: &str) -> Result<Self, NameTooLong> {
        let words: Vec<_> = text
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        let name = words.join(" ");
        let fits =
            name.len() <= 32 * Self::LIMIT && name.graphemes(true).nth(Self::LIMIT).is_none();
        if fits { Ok(Self(name)) } else { Err(NameTooLong) }
    }

    pub fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

//! The characters on the discs.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{PerPlayer, Player};
use crate::session::{MOST_CODE_POINTS, is_visible};

/// One visible character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolError {
    Blank,
    TooLong,
    Reserved,
    Same,
}

impl Symbol {
    pub fn new(text: &str) -> Result<Self, SymbolError> {
        let text: String = text.trim().nfc().collect();
        if !text.chars().any(is_visible) {
            Err(SymbolError::Blank)
        } else if text.graphemes(true).nth(1).is_some() || text.chars().count() > MOST_CODE_POINTS {
            Err(SymbolError::TooLong)
        } else if text.starts_with(['+', '-', '|']) {
            Err(SymbolError::Reserved)
        } else {
            Ok(Self(text))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.essence().eq(other.essence())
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
        if one.is_like(&two) {
            Err((Player::Two, SymbolError::Same))
        } else {
            Ok(Self(PerPlayer([one, two])))
        }
    }

    pub fn of(&self, player: Player) -> &Symbol {
        &self.0[player]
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

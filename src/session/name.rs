//! The names that players give to themselves and to games.

use unicode_general_category::{GeneralCategory as Category, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// In one character. The longest emoji have ten.
pub const MOST_CODE_POINTS: usize = 16;

/// Whether it shows by itself.
pub fn is_visible(c: char) -> bool {
    let is_filler = matches!(
        c,
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' | '\u{FFFC}' | '\u{1D159}'
    );
    let is_kept_invisible =
        matches!(c, '\u{2065}' | '\u{FFF0}'..='\u{FFF8}' | '\u{E0000}'..='\u{E0FFF}');
    let has_no_shape = matches!(
        get_general_category(c),
        Category::Control | Category::Format | Category::NonspacingMark | Category::EnclosingMark
    );
    !(c.is_whitespace() || is_filler || is_kept_invisible || has_no_shape)
}

/// One line of at most [`Name::LIMIT`] characters that can be seen, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    Invisible,
    TooManyMarks,
}

impl Name {
    pub const LIMIT: usize = 40;
    /// Accents, joiners and the like. Vowelled Hebrew and Arabic have up to two for each letter.
    const MOST_MARKS: usize = 2 * Self::LIMIT;

    pub fn new(text: &str) -> Result<Self, NameError> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let marks = name.chars().filter(|&c| c != ' ' && !is_visible(c));
        let is_piled_up = |character: &str| character.chars().nth(MOST_CODE_POINTS).is_some();
        if name.graphemes(true).nth(Self::LIMIT).is_some() {
            Err(NameError::TooLong)
        } else if !name.is_empty() && !name.chars().any(is_visible) {
            Err(NameError::Invisible)
        } else if marks.count() > Self::MOST_MARKS || name.graphemes(true).any(is_piled_up) {
            Err(NameError::TooManyMarks)
        } else {
            Ok(Self(name))
        }
    }

    /// A name from a file, where version 1 allowed any marks. It loses those that are too many.
    pub fn salvaged(text: &str) -> Result<Self, NameError> {
        match Self::new(text) {
            Err(NameError::Invisible) => Ok(Self::default()),
            Err(NameError::TooManyMarks) => {
                let bare = |character: &str| character.chars().take(3).collect::<String>();
                Self::new(&text.graphemes(true).map(bare).collect::<String>())
                    .or(Ok(Self::default()))
            }
            name => name,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn get(&self) -> Option<&str> {
        Some(self.as_str()).filter(|name| !name.is_empty())
    }

    /// Whether only case, or the way in which a character is encoded, tells them apart.
    pub fn is_like(&self, other: &Self) -> bool {
        let folded = |name: &Self| name.0.nfkc().collect::<String>().to_lowercase();
        folded(self) == folded(other)
    }

    /// At most `most` characters, the last an ellipsis if some were cut.
    pub fn shortened(&self, most: usize) -> Self {
        match self.0.graphemes(true).nth(most) {
            Some(_) => Self(self.0.graphemes(true).take(most - 1).chain(["…"]).collect()),
            None => self.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_as_they_are() {
        let scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
        for name in ["", "Zoë", "Nguye\u{302}\u{303}n", "שִׁמְעוֹן", "श्रीकृष्ण", "བསྒྲུབས", "👨‍👩‍👧‍👦", scotland]
        {
            assert_eq!(Name::new(name).as_ref().map(Name::as_str), Ok(name));
        }
    }

    #[test]
    fn a_name_must_show_and_must_not_pile_up_marks() {
        let refused = [
            ("\u{200B}\u{2060}".to_owned(), NameError::Invisible, ""),
            ("\u{3164} \u{2800}\u{FE0F}\u{E0001}".to_owned(), NameError::Invisible, ""),
            (format!("Al{}", "\u{301}".repeat(300)), NameError::TooManyMarks, "Al\u{301}\u{301}"),
            (format!("क{}", "\u{93E}".repeat(300)), NameError::TooManyMarks, "क\u{93E}\u{93E}"),
        ];
        for (text, error, salvaged) in refused {
            assert_eq!(Name::new(&text), Err(error));
            assert_eq!(Name::salvaged(&text).unwrap().as_str(), salvaged);
        }
        let spread_out = format!("a{}", "\u{301}".repeat(9)).repeat(30);
        assert_eq!(Name::new(&spread_out), Err(NameError::TooManyMarks));
        assert_eq!(Name::salvaged(&"a".repeat(41)), Err(NameError::TooLong));
    }
}

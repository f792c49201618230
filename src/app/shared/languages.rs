//! Which language the window speaks.

use crate::profile::Language;
use crate::text::{Message, msg};

/// What decides the language, beside the setting.
#[derive(Clone, Copy)]
pub struct Languages {
    /// From the command line, in place of the setting until that is changed.
    pub of_launch: Option<Language>,
    pub of_system: Language,
    pub has_font: fn(Language) -> bool,
}

impl Default for Languages {
    fn default() -> Self {
        Self { of_launch: None, of_system: Language::English, has_font: |_| true }
    }
}

impl Languages {
    pub(super) fn drawable(&self, chosen: Option<Language>) -> Result<Language, Language> {
        let wanted = chosen.unwrap_or(self.of_system);
        if (self.has_font)(wanted) { Ok(wanted) } else { Err(wanted) }
    }

    /// Why `chosen` cannot be spoken, if it cannot.
    pub(super) fn objection(&self, chosen: Option<Language>) -> Option<Message> {
        self.drawable(chosen).err().map(|it| msg!("language-has-no-font", tag = it.tag()))
    }
}

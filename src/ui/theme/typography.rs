//! The sizes and weights of text.

use eframe::egui::{FontFamily, FontId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Display,
    Title,
    Heading,
    /// The coach's sentences.
    Lead,
    Body,
    Strong,
    Small,
}

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Self::Display => bold(42.0),
            Self::Title => bold(25.0),
            Self::Heading => bold(18.0),
            Self::Lead => FontId::proportional(19.0),
            Self::Body => FontId::proportional(15.0),
            Self::Strong => bold(15.0),
            Self::Small => FontId::proportional(13.0),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    // Whole sizes only, or resizing the window would fill the glyph cache.
    FontId::new(size.round().clamp(1.0, 160.0), FontFamily::Name("bold".into()))
}

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{self, Color32, Galley, Label, Response, Ui};

use super::speech::announce;
use crate::app::{Notice, Tone};
use crate::text::Message;
use crate::ui::theme::fonts;
use crate::ui::theme::{Palette, Type, say};

/// Text in one of the theme's types. It wraps to the width that is left.
#[must_use]
pub struct Text {
    message: Message,
    kind: Type,
    colour: Option<Color32>,
    is_muted: bool,
    most_rows: usize,
    align: egui::Align,
}

impl Text {
    pub fn new(kind: Type, text: impl Into<Message>) -> Self {
        Self {
            message: text.into(),
            kind,
            colour: None,
            is_muted: false,
            most_rows: usize::MAX,
            align: egui::Align::LEFT,
        }
    }

    pub fn body(text: impl Into<Message>) -> Self {
        Self::new(Type::Body, text)
    }

    pub fn heading(text: impl Into<Message>) -> Self {
        Self::new(Type::Heading, text)
    }

    pub fn caption(text: impl Into<Message>) -> Self {
        Self::new(Type::Small, text).muted()
    }

    pub fn muted(self) -> Self {
        Self { is_muted: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Longer text ends in an ellipsis.
    pub fn rows(self, most_rows: usize) -> Self {
        Self { most_rows, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: egui::Align::Center, ..self }
    }

    pub fn galley(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let palette = Palette::of(ui.ctx());
        let colour =
            self.colour.unwrap_or(if self.is_muted { palette.muted } else { palette.text });
        let mut job = LayoutJob::simple(
            fonts::drawable(ui.ctx(), &say(&self.message)).into_owned(),
            self.kind.font(),
            colour,
            width,
        );
        job.wrap = TextWrapping {
            max_width: width,
            max_rows: self.most_rows,
            break_anywhere: self.most_rows == 1,
            ..TextWrapping::default()
        };
        job.halign = self.align;
        if self.kind == Type::Body && self.most_rows == usize::MAX {
            job.sections.iter_mut().for_each(|section| section.format.line_height = Some(21.0));
        }
        ui.painter().layout_job(job)
    }

    /// Screen readers speak it when it appears or changes.
    pub fn show_and_announce(self, ui: &mut Ui) {
        announce(ui.ctx(), self.message.clone());
        self.show(ui);
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        ui.add(Label::new(self.galley(ui, ui.available_width())))
    }
}

/// The answer to the last action, which screen readers speak as it appears.
pub fn notice(ui: &mut Ui, notice: &Notice, style: impl FnOnce(Text) -> Text) {
    let palette = Palette::of(ui.ctx());
    let colour = if notice.tone == Tone::Refusal { palette.danger } else { palette.good };
    style(Text::new(Type::Strong, &notice.message).colour(colour)).show_and_announce(ui);
}

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{self, Align2, Color32, Galley, Label, Pos2, Rect, Response, Ui};

use super::speech::announce;
use crate::app::{Notice, Tone};
use crate::text::Message;
use crate::ui::theme::fonts;
use crate::ui::theme::{Palette, Type, bold, say};

/// Text in one of the theme's types. It wraps to the width that is left.
#[must_use]
pub struct Text {
    message: Message,
    kind: Type,
    colour: Option<Color32>,
    is_muted: bool,
    most_rows: usize,
    align: egui::Align,
    scale: f32,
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
            scale: 1.0,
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

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Paints it with the point `anchor` of its box at `place`, and returns that box.
    pub fn paint(&self, ui: &Ui, place: Pos2, anchor: Align2, width: f32) -> Rect {
        let galley = self.galley(ui, width);
        let rect = anchor.anchor_size(place, galley.size());
        ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
        rect
    }

    pub fn galley(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        self.galley_with_terms(ui, width, &self.words(ui), &[])
    }

    fn words(&self, ui: &Ui) -> String {
        fonts::drawable(ui.ctx(), &say(&self.message)).into_owned()
    }

    fn galley_with_terms(
        &self,
        ui: &Ui,
        width: f32,
        words: &str,
        terms: &[Range<usize>],
    ) -> Arc<Galley> {
        let palette = Palette::of(ui.ctx());
        let colour =
            self.colour.unwrap_or(if self.is_muted { palette.muted } else { palette.text });
        let mut plain = TextFormat::simple(self.kind.font(), colour);
        plain.font_id.size = (plain.font_id.size * self.scale).round();
        plain.line_height = match self.kind {
            Type::Lead => Some(25.0 * self.scale),
            Type::Body if self.most_rows == usize::MAX => Some(21.0 * self.scale),
            _ => None,
        };
        let term = TextFormat {
            font_id: bold(plain.font_id.size),
            color: palette.accent,
            ..plain.clone()
        };
        let (mut job, mut done) = (LayoutJob::default(), 0);
        for range in terms {
            job.append(&words[done..range.start], 0.0, plain.clone());
            job.append(&words[range.clone()], 0.0, term.clone());
            done = range.end;
        }
        job.append(&words[done..], 0.0, plain);
        job.wrap = TextWrapping {
            max_width: width,
            max_rows: self.most_rows,
            break_anywhere: self.most_rows == 1,
            ..TextWrapping::default()
        };
        job.halign = self.align;
        ui.painter().layout_job(job)
    }

    /// Sets off the words that `meaning` knows, and returns that of the one under the pointer.
    pub fn show_with_terms<T>(self, ui: &mut Ui, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let words = self.words(ui);
        let mut start = 0;
        let pieces = words.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            start += piece.len();
            start - piece.len()..start - piece.len() + word.len()
        });
        let terms: Vec<_> =
            pieces.filter(|range| meaning(&words[range.clone()]).is_some()).collect();
        let galley = self.galley_with_terms(ui, ui.available_width(), &words, &terms);
        let response = ui.add(Label::new(Arc::clone(&galley)));
        let pointer = response.hover_pos()? - (response.rect.min - galley.rect.min);
        let edge =
            |byte: usize| galley.pos_from_cursor(CCursor::new(words[..byte].chars().count()));
        let is_pointed_at = |range: &Range<usize>| {
            // From inside the word, since its start may count as the end of the row before.
            let (second, end) = (edge(range.start + 1), edge(range.end));
            second
                .union(end)
                .with_min_x(second.left() - self.kind.font().size)
                .expand(2.0)
                .contains(pointer)
        };
        meaning(&words[terms.into_iter().find(is_pointed_at)?])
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

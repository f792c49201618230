use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{self, Align2, Color32, FontId, Galley, Label, Pos2, Rect, Response, Ui};

use super::line_breaks;
use super::speech::announce;
use crate::app::{Notice, Tone};
use crate::rules::Cell;
use crate::text::{Message, Wording};
use crate::ui::theme::fonts;
use crate::ui::theme::{Palette, Type, bold, say, wording};

const SMALLEST_TYPE: usize = 11;

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Any,
    Rows(usize),
    Height(f32),
}

/// Text in one of the theme's types. It wraps to the width that is left.
#[must_use]
pub struct Text {
    message: Message,
    kind: Type,
    colour: Option<Color32>,
    is_muted: bool,
    fit: Fit,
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
            fit: Fit::Any,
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

    /// Longer text is set smaller, or else ends in an ellipsis.
    pub fn rows(self, most: usize) -> Self {
        Self { fit: Fit::Rows(most), ..self }
    }

    /// Likewise, and smaller type may have more rows.
    pub fn within(self, height: f32) -> Self {
        Self { fit: Fit::Height(height), ..self }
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
        self.fitted(ui, width, &say(&self.message).into()).0
    }

    /// In the largest type that shows all of it, with the wording as it was set.
    fn fitted(&self, ui: &Ui, width: f32, wording: &Wording) -> (Arc<Galley>, Wording) {
        let usual = (self.kind.font().size * self.scale).round() as usize;
        let least = (usual * 3).div_ceil(4).max(SMALLEST_TYPE).min(usual);
        let at = |size: usize| {
            let mut wording = fonts::drawable(ui.ctx(), wording.clone());
            loop {
                let galley = ui.painter().layout_job(self.job(ui, &wording, size as f32, width));
                match line_breaks::correction(&galley) {
                    Some(place) => wording.replace(place..place, "\n"),
                    None => break (galley, wording),
                }
            }
        };
        let whole = (least..=usual).rev().map(at).find(|(galley, _)| !galley.elided);
        // A line that is cut anyway is a long name, which should look like those around it.
        whole.unwrap_or_else(|| at(if self.fit == Fit::Rows(1) { usual } else { least }))
    }

    fn job(&self, ui: &Ui, Wording { text, cells }: &Wording, size: f32, width: f32) -> LayoutJob {
        let palette = Palette::of(ui.ctx());
        let colour =
            self.colour.unwrap_or(if self.is_muted { palette.muted } else { palette.text });
        let mut plain = TextFormat::simple(FontId { size, ..self.kind.font() }, colour);
        plain.line_height = match (self.kind, self.fit) {
            (Type::Lead, _) => Some((1.3 * size).round()),
            (Type::Body, Fit::Any) => Some(1.4 * size),
            (_, Fit::Height(_)) => Some((1.2 * size).round()),
            _ => None,
        };
        let max_rows = match (self.fit, plain.line_height) {
            (Fit::Rows(rows), _) => rows,
            (Fit::Height(height), Some(row)) => ((height / row) as usize).max(1),
            _ => usize::MAX,
        };
        let set_off = TextFormat { font_id: bold(size), color: palette.accent, ..plain.clone() };
        let (mut job, mut done) = (LayoutJob::default(), 0);
        for (name, _) in cells {
            job.append(&text[done..name.start], 0.0, plain.clone());
            job.append(&text[name.clone()], 0.0, set_off.clone());
            done = name.end;
        }
        job.append(&text[done..], 0.0, plain);
        job.wrap = TextWrapping {
            max_width: width,
            max_rows,
            break_anywhere: max_rows == 1,
            ..TextWrapping::default()
        };
        job.halign = self.align;
        job
    }

    /// Sets off the names of cells, and returns the cell whose name is under the pointer.
    pub fn show_with_cells(self, ui: &mut Ui) -> Option<Cell> {
        let (galley, Wording { text, cells }) =
            self.fitted(ui, ui.available_width(), &wording(&self.message));
        let response = ui.add(Label::new(Arc::clone(&galley)));
        let pointer = response.hover_pos()? - (response.rect.min - galley.rect.min);
        let edge = |byte: usize| galley.pos_from_cursor(CCursor::new(text[..byte].chars().count()));
        let is_pointed_at = |range: &Range<usize>| {
            // From inside the word, since its start may count as the end of the row before.
            let (second, end) = (edge(range.start + 1), edge(range.end));
            second
                .union(end)
                .with_min_x(second.left() - self.kind.font().size)
                .expand(2.0)
                .contains(pointer)
        };
        cells.into_iter().find(|(name, _)| is_pointed_at(name)).map(|(_, cell)| cell)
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

//! One move as a small button.

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use eframe::epaint::RoundedRect;
use eframe::epaint::tessellator::path::rounded_rectangle;

use crate::rules::Player;
use crate::text::Message;
use crate::ui::board::Discs;
use crate::ui::theme::{Palette, Type, say};
use crate::ui::widgets;

pub const HEIGHT: f32 = 30.0;
const CORNER: f32 = 8.0;

/// As narrow as a move from 1 to 99 allows.
pub const WIDTH: f32 = 54.0;

/// How many fit in a row.
pub fn across(ui: &Ui) -> usize {
    ((ui.available_width() / (WIDTH + 4.0)) as usize).max(1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChipLook {
    Played,
    Undone,
    /// With a dashed edge: it was tried, suggested or reconstructed.
    NotPlayed,
}

pub struct Chip {
    pub number: usize,
    pub label: String,
    pub player: Player,
    pub look: ChipLook,
    pub colour: Option<Color32>,
    pub is_current: bool,
    /// What screen readers say.
    pub name: Message,
}

impl Chip {
    /// Says whether it was pressed.
    pub fn show(self, ui: &Ui, discs: &Discs, id: Id, place: Rect) -> bool {
        let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
        let response =
            ui.interact(place, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, self.is_current, say(&self.name))
        });
        let fill = match self.look {
            _ if response.hovered() => palette.control_hovered,
            ChipLook::Played => palette.card,
            ChipLook::Undone | ChipLook::NotPlayed => palette.background,
        };
        let edge = match self.look {
            _ if self.is_current => Stroke::new(2.0, palette.accent),
            ChipLook::NotPlayed => Stroke::new(1.0, palette.muted),
            ChipLook::Played | ChipLook::Undone => Stroke::new(1.0, palette.outline),
        };
        let is_dashed = self.look == ChipLook::NotPlayed;
        painter.rect(
            place,
            CORNER,
            fill,
            if is_dashed { Stroke::NONE } else { edge },
            StrokeKind::Inside,
        );
        if is_dashed && ui.is_rect_visible(place) {
            let mut outline = Vec::new();
            rounded_rectangle(&mut outline, RoundedRect::new(place.shrink(0.5), CORNER));
            outline.extend(outline.first().copied());
            painter.extend(Shape::dashed_line(&outline, edge, 3.0 * edge.width, 3.0));
        }
        let along = |x: f32| place.left_center() + vec2(x, 0.0);
        painter.rect_filled(
            Rect::from_center_size(along(7.0), vec2(4.0, 16.0)),
            2.0,
            discs.colours[self.player],
        );
        let number = painter.text(
            along(13.0),
            Align2::LEFT_CENTER,
            self.number,
            Type::Small.font(),
            palette.muted,
        );
        let colour = self.colour.unwrap_or(if self.look == ChipLook::Undone {
            palette.muted
        } else {
            palette.text
        });
        painter.text(
            along(
                (number.width() + 17.0).max(
                    33.0_f32.min(place.width() - 4.0 - 10.0 * self.label.chars().count() as f32),
                ),
            ),
            Align2::LEFT_CENTER,
            self.label,
            Type::Strong.font(),
            colour,
        );
        widgets::focus_ring(ui, &response, CORNER);
        response.clicked()
    }
}

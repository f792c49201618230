use eframe::egui::{
    CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::press::is_pressed;
use super::surface::{Inks, add_control, colours, focus_ring, key_cap};
use super::text::Text;
use crate::text::Message;
use crate::ui::theme::Icon;
use crate::ui::theme::{Palette, Type, say, space};

const ICON: f32 = 18.0;
const SIDE_PADDING: f32 = 12.0;

#[derive(Clone)]
#[must_use]
pub struct Button {
    label: Message,
    /// What screen readers say, where the label alone would not be clear.
    name: Option<Message>,
    icon: Option<Icon>,
    shows_label: bool,
    /// The key that presses it.
    key: Option<char>,
    /// A value, at the right end.
    detail: Option<Message>,
    /// What screen readers add, if there is no detail.
    description: Option<Message>,
    tooltip: Option<Message>,
    is_filled: bool,
    is_enabled: bool,
    /// For a radio button or toggle, its role and whether it is on.
    selection: Option<(Role, bool)>,
    width: Option<f32>,
    height: f32,
}

impl Button {
    pub fn new(label: impl Into<Message>) -> Self {
        Self {
            label: label.into(),
            name: None,
            icon: None,
            shows_label: true,
            key: None,
            detail: None,
            description: None,
            tooltip: None,
            is_filled: false,
            is_enabled: true,
            selection: None,
            width: None,
            height: space::CONTROL,
        }
    }

    pub fn label(self, label: Message) -> Self {
        Self { label, ..self }
    }

    pub fn primary(self, is_filled: bool) -> Self {
        Self { is_filled, ..self }
    }

    pub fn named(self, name: impl Into<Message>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, is_bare: bool) -> Self {
        Self { shows_label: !is_bare, ..self }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn detail(self, detail: impl Into<Message>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn described(self, description: impl Into<Message>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    pub fn tooltip(self, tooltip: Message) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, role: Role, is_on: bool) -> Self {
        Self { selection: Some((role, is_on)), is_filled: is_on, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Shows it, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let response = add_control(ui, self.is_enabled, |ui: &mut Ui| self.widget(ui));
        is_pressed(&response, self.name.as_ref().unwrap_or(&self.label))
    }

    fn widget(&self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.ctx());
        let (.., Inks { strong: ink, faint }) = colours(&palette, self.is_filled, false);
        let lead = if self.key.is_some() {
            24.0 + SIDE_PADDING
        } else if self.icon.is_some() {
            ICON + 6.0
        } else {
            0.0
        };
        let is_row = self.key.is_some() || self.detail.is_some();
        let padding = if self.width.is_some() && !is_row { space::TIGHT } else { SIDE_PADDING };
        let room = self.width.unwrap_or(ui.max_rect().width()) - 2.0 * padding - lead;
        let kind = if self.is_filled && self.height > 50.0 { Type::Heading } else { Type::Strong };
        let label = Text::new(kind, &self.label).colour(ink).rows(1).galley(ui, room);
        // A long word is worth more than its picture.
        if label.elided && self.icon.is_some() && self.shows_label && !is_row {
            return Self { icon: None, ..self.clone() }.widget(ui);
        }
        let natural =
            if self.shows_label { label.size().x + lead + 2.0 * padding } else { self.height };

        let (rect, response) = ui
            .allocate_exact_size(vec2(self.width.unwrap_or(natural), self.height), Sense::click());
        let name = &say(self.name.as_ref().unwrap_or(&self.label));
        response.widget_info(|| match self.selection {
            Some((role, is_on)) => WidgetInfo::selected(role, self.is_enabled, is_on, name),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, name),
        });
        if let Some(detail) = self.detail.as_ref().or(self.description.as_ref()) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(say(detail)));
        }

        let (fill, edge, _) = colours(&palette, self.is_filled, response.hovered());
        let painter = ui.painter();
        let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        painter.rect(rect.shrink(pressed), space::CORNER, fill, edge, StrokeKind::Inside);

        let content = if self.shows_label { lead + label.size().x } else { ICON };
        let left = if is_row { rect.left() + padding } else { rect.center().x - content / 2.0 };
        if let Some(key) = self.key {
            let cap = Rect::from_center_size(pos2(left + 12.0, rect.center().y), Vec2::splat(24.0));
            key_cap(ui, cap, key, faint);
        } else if let Some(icon) = self.icon {
            icon.paint(painter, pos2(left + ICON / 2.0, rect.center().y), ICON, ink);
        }
        if let Some(detail) = &self.detail {
            let detail = Text::body(detail)
                .colour(faint)
                .rows(1)
                .galley(ui, room - label.size().x - (0.04 * room).min(space::PAD));
            painter.galley(
                pos2(
                    rect.right() - padding - detail.size().x,
                    rect.center().y - detail.size().y / 2.0,
                ),
                detail,
                faint,
            );
        }
        if self.shows_label {
            painter.galley(pos2(left + lead, rect.center().y - label.size().y / 2.0), label, ink);
        }
        focus_ring(ui, &response, space::CORNER);

        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        match self.tooltip.as_ref().or((!self.shows_label).then_some(&self.label)) {
            Some(tooltip) => response.on_hover_text(say(tooltip)),
            None => response,
        }
    }
}

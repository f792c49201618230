//! A button whose face its owner paints.

use eframe::egui::{
    Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo,
};

use super::press::is_pressed;
use crate::text::Message;
use crate::ui::theme::{Palette, Type, say, space};

#[must_use]
pub struct Surface {
    /// What screen readers call it, and what they add.
    name: Message,
    description: Option<Message>,
    is_filled: bool,
    is_enabled: bool,
    selection: Option<(Role, bool)>,
}

/// The colours for what is painted on a surface.
#[derive(Clone, Copy)]
pub struct Inks {
    pub strong: Color32,
    pub faint: Color32,
}

impl Surface {
    pub fn new(name: impl Into<Message>) -> Self {
        Self {
            name: name.into(),
            description: None,
            is_filled: false,
            is_enabled: true,
            selection: None,
        }
    }

    pub fn described(self, description: impl Into<Message>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    pub fn primary(self, is_filled: bool) -> Self {
        Self { is_filled, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, role: Role, is_on: bool) -> Self {
        Self { selection: Some((role, is_on)), ..self }
    }

    /// Says whether it was pressed.
    pub fn show(self, ui: &mut Ui, size: Vec2, paint: impl FnOnce(&Ui, Rect, Inks)) -> bool {
        let widget = |ui: &mut Ui| {
            let (palette, name) = (Palette::of(ui.ctx()), &say(&self.name));
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            response.widget_info(|| match self.selection {
                Some((role, is_on)) => WidgetInfo::selected(role, self.is_enabled, is_on, name),
                None => WidgetInfo::labeled(Role::Button, self.is_enabled, name),
            });
            if let Some(description) = &self.description {
                ui.ctx()
                    .accesskit_node_builder(response.id, |it| it.set_description(say(description)));
            }
            let (fill, mut edge, inks) = colours(&palette, self.is_filled, response.hovered());
            if self.selection.is_some_and(|(_, is_on)| is_on) {
                edge = Stroke::new(3.0, palette.accent);
            }
            let corner = (0.2 * size.min_elem()).clamp(space::CORNER, space::CARD_CORNER);
            let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
            ui.painter().rect(rect.shrink(pressed), corner, fill, edge, StrokeKind::Inside);
            paint(ui, rect, inks);
            focus_ring(ui, &response, corner);
            response.on_hover_cursor(CursorIcon::PointingHand)
        };
        is_pressed(&add_control(ui, self.is_enabled, widget), &self.name)
    }
}

/// Dims a control that is off. egui does not where everything is off, as it is behind a dialog.
pub(super) fn add_control(ui: &mut Ui, is_enabled: bool, control: impl Widget) -> Response {
    let opacity = ui.opacity();
    if !is_enabled && !ui.is_enabled() {
        ui.multiply_opacity(ui.visuals().disabled_alpha());
    }
    let response = ui.add_enabled(is_enabled, control);
    ui.set_opacity(opacity);
    response
}

/// A button's fill, edge and inks.
pub(super) fn colours(
    palette: &Palette,
    is_filled: bool,
    is_hovered: bool,
) -> (Color32, Stroke, Inks) {
    if is_filled {
        let fill = palette.accent.lerp_to_gamma(palette.text, if is_hovered { 0.2 } else { 0.0 });
        (fill, Stroke::NONE, Inks { strong: palette.on_accent, faint: palette.on_accent })
    } else {
        let fill = if is_hovered { palette.control_hovered } else { palette.control };
        (
            fill,
            Stroke::new(1.0, palette.outline),
            Inks { strong: palette.text, faint: palette.muted },
        )
    }
}

/// The key that presses a button.
pub fn key_cap(ui: &Ui, cap: Rect, key: char, ink: Color32) {
    let mut font = Type::Small.font();
    font.size = (0.55 * cap.height()).max(11.0).round();
    ui.painter().rect_stroke(
        cap,
        0.25 * cap.height(),
        Stroke::new(1.0, ink.gamma_multiply(0.55)),
        StrokeKind::Inside,
    );
    ui.painter().text(cap.center(), Align2::CENTER_CENTER, key, font, ink);
}

/// Shows keyboard focus, inside the control so that no edge can clip it, and scrolls it into view.
pub fn focus_ring(ui: &Ui, response: &Response, corner: f32) {
    if response.has_focus() {
        let palette = Palette::of(ui.ctx());
        ui.painter().rect_stroke(
            response.rect,
            corner,
            Stroke::new(5.0, palette.background),
            StrokeKind::Inside,
        );
        ui.painter().rect_stroke(
            response.rect,
            corner,
            Stroke::new(3.5, palette.focus),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

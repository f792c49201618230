//! The face of a player's clock.

use std::time::Duration;

use eframe::egui::{Align2, Pos2, Rect, Ui, vec2};

use crate::text;
use crate::ui::theme::{Icon, Palette, Type};
use crate::ui::widgets::Text;

/// From here on, a clock warns.
pub const SHORT: Duration = Duration::from_secs(10);

/// It keeps its width as it runs. Returns the room that it took.
pub fn paint(
    ui: &Ui,
    place: Pos2,
    anchor: Align2,
    left: Duration,
    is_running: bool,
    is_large: bool,
) -> Rect {
    let palette = Palette::of(ui.ctx());
    let (fill, ink) = match (is_running, left < SHORT) {
        (true, true) => (palette.danger, palette.on_accent),
        (true, false) => (palette.accent, palette.on_accent),
        (false, true) => (palette.background, palette.danger),
        (false, false) => (palette.background, palette.text),
    };
    let (size, kind) =
        if is_large { (vec2(96.0, 30.0), Type::Heading) } else { (vec2(56.0, 28.0), Type::Strong) };
    let face = anchor.anchor_size(place, size);
    ui.painter().rect_filled(face, 8.0, fill);
    let mut digits = face;
    if is_large {
        Icon::Clock.paint(ui.painter(), face.left_center() + vec2(16.0, 0.0), 17.0, ink);
        digits.min.x += 24.0;
    }
    Text::new(kind, text::clock_face(left)).colour(ink).rows(1).paint(
        ui,
        digits.center(),
        Align2::CENTER_CENTER,
        size.x,
    );
    face
}

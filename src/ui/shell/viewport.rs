//! The window's size, zoom and full screen.

use eframe::egui::{Context, Rect, Vec2, ViewportCommand, pos2, vec2};

use crate::store::{Store, WindowSize};
use crate::ui::panels::Shortcut;

/// Every screen fits in this many points.
pub const LEAST_SIZE: Vec2 = vec2(480.0, 480.0);
/// In a window larger than this, everything grows with it.
pub const USUAL_SIZE: Vec2 = vec2(1040.0, 720.0);

/// A title bar and a task bar or dock, with some to spare.
const SYSTEM_BARS: Vec2 = vec2(40.0, 110.0);

/// Where a window should go if it would not leave the system's bars room on `screen`.
pub fn fitted(window: Vec2, screen: Vec2) -> Option<Rect> {
    let size = window.min(screen - SYSTEM_BARS).max(LEAST_SIZE);
    // Near the top, since its title bar comes out of the room below.
    let corner = pos2((screen.x - size.x) / 2.0, (screen.y - size.y - SYSTEM_BARS.y) / 2.0 + 10.0);
    (size != window && screen.min_elem() > 0.0)
        .then(|| Rect::from_min_size(corner.max(pos2(0.0, 0.0)), size))
}

pub struct Viewport {
    zoom: f32,
    stored_size: Option<Vec2>,
}

impl Viewport {
    pub fn new(ctx: &Context) -> Self {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self { zoom: 1.0, stored_size: None }
    }

    pub fn obey(&mut self, ctx: &Context, shortcut: Shortcut) {
        // From what is shown, so that presses past the limit do not have to be undone.
        let shown = ctx.zoom_factor() / growth(window_size(ctx));
        match shortcut {
            Shortcut::ZoomIn => self.zoom = shown + 0.1,
            Shortcut::ZoomOut => self.zoom = (shown - 0.1).max(0.6),
            Shortcut::ZoomReset => self.zoom = 1.0,
            Shortcut::FullScreen => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
                ctx.input(|input| input.viewport().fullscreen) != Some(true),
            )),
            _ => {}
        }
    }

    pub fn update(&mut self, ctx: &Context, store: &Store) {
        let size = window_size(ctx);
        let fitting = (size / LEAST_SIZE).min_elem().max(0.3);
        let zoom = (self.zoom * growth(size)).min(fitting);
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
            return;
        }
        let is_ordinary = ctx.input(|input| {
            [input.viewport().maximized, input.viewport().fullscreen, input.viewport().minimized]
                .iter()
                .all(|&state| state != Some(true))
        });
        // The size at launch is not stored again, so that rounding cannot make it creep.
        let stored = self.stored_size.get_or_insert(size);
        if is_ordinary && (*stored - size).length() > 1.5 {
            *stored = size;
            store.save_window_size(WindowSize { width: size.x as u16, height: size.y as u16 });
        }
    }
}

/// In the system's points, whatever the zoom.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.viewport_rect().size() * ctx.zoom_factor()).round()
}

/// In steps, since each new zoom has every letter drawn anew.
fn growth(size: Vec2) -> f32 {
    ((size / USUAL_SIZE).min_elem() * 16.0).floor().max(16.0) / 16.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_the_systems_bars() {
        assert_eq!(fitted(USUAL_SIZE, vec2(1920.0, 1080.0)), None);
        let place = fitted(USUAL_SIZE, vec2(1280.0, 720.0)).unwrap();
        assert_eq!(place, Rect::from_min_size(pos2(120.0, 10.0), vec2(1040.0, 610.0)));
        assert_eq!(fitted(USUAL_SIZE, vec2(800.0, 480.0)).unwrap().size(), vec2(760.0, 480.0));
    }
}

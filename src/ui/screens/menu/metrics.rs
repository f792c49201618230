//! The sizes of the menu's parts, which grow with the window.

use eframe::egui::Vec2;

pub struct Metrics {
    /// Today's puzzle is then a tile like the others.
    pub is_narrow: bool,
    /// Of type and icons.
    pub scale: f32,
    pub width: f32,
    /// The width of today's puzzle.
    pub puzzle: f32,
    pub gap: f32,
    // The heights of the rows.
    pub title: f32,
    pub resume: f32,
    pub seats: f32,
    pub start: f32,
    pub low_tile: f32,
    pub tile: f32,
}

impl Metrics {
    const WIDE: Self = Self {
        is_narrow: false,
        scale: 1.0,
        width: 920.0,
        puzzle: 221.0,
        gap: 12.0,
        title: 68.0,
        resume: 84.0,
        seats: 200.0,
        start: 64.0,
        low_tile: 52.0,
        tile: 96.0,
    };
    const NARROW: Self = Self {
        is_narrow: true,
        scale: 1.0,
        width: 448.0,
        puzzle: 0.0,
        gap: 6.0,
        title: 32.0,
        resume: 46.0,
        seats: 114.0,
        start: 46.0,
        low_tile: 48.0,
        tile: 48.0,
    };
    /// Left free under the menu, for a notice.
    const FOOT: f32 = 60.0;

    pub fn fitting(window: Vec2, has_game: bool) -> Self {
        let base = if window.x < 860.0 || window.y < 640.0 { Self::NARROW } else { Self::WIDE };
        let across = (window.x - 32.0) / base.width;
        let down = (window.y - Self::FOOT) / base.height(true);
        let scale = across.min(down).clamp(0.88, 2.2).max(if base.is_narrow { 1.0 } else { 0.0 });
        let grown = |size: f32| (size * scale).round();
        // The seats take what the window has to spare.
        let spare = window.y - 1.5 * Self::FOOT - scale * base.height(has_game);
        Self {
            is_narrow: base.is_narrow,
            scale,
            width: (base.width * across.min(1.3 * scale).max(scale)).min(if base.is_narrow {
                f32::MAX
            } else {
                grown(base.width)
            }),
            puzzle: grown(base.puzzle),
            gap: grown(base.gap),
            title: grown(base.title),
            resume: grown(base.resume),
            seats: grown(base.seats) + spare.clamp(0.0, 0.3 * grown(base.seats)).round(),
            start: grown(base.start),
            low_tile: grown(base.low_tile),
            tile: grown(base.tile),
        }
    }

    pub fn height(&self, has_game: bool) -> f32 {
        let rows = [self.title, self.seats, self.start, self.low_tile, self.tile];
        let others = [(has_game, self.resume), (self.is_narrow, self.tile)];
        let others = others.into_iter().filter(|(is_there, _)| *is_there).map(|(_, row)| row);
        rows.into_iter().chain(others).map(|row| row + self.gap).sum::<f32>() - self.gap
    }
}

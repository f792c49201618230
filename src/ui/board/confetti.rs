//! A short celebration, which keeps clear of the winning line.

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use fastrand::Rng;

use super::geometry::Geometry;
use crate::rules::Cell;

pub const SECONDS: f32 = 2.2;
const PIECES: u64 = 90;

/// Where a piece is, `time` seconds after it was thrown from a lower corner of `face`.
fn place(face: Rect, piece: u64, time: f32) -> Pos2 {
    let rng = &mut Rng::with_seed(piece);
    let (corner, inwards) = if piece.is_multiple_of(2) {
        (face.left_bottom(), 1.0)
    } else {
        (face.right_bottom(), -1.0)
    };
    let thrown = vec2(inwards * (0.05 + 0.6 * rng.f32()), -0.6 - 0.8 * rng.f32());
    // The air stops the throw, and then the piece sinks.
    let flight = thrown * (1.0 - (-4.0 * time).exp()) + vec2(0.0, 0.3 * time);
    corner + flight * face.size()
}

fn pieces(geometry: &Geometry, line: &[Cell], time: f32) -> impl Iterator<Item = (u64, Pos2)> {
    let is_clear = |at: Pos2| {
        line.iter().all(|&cell| geometry.centre(cell).distance(at) > 0.75 * geometry.cell)
    };
    let count = if (0.0..SECONDS).contains(&time) { PIECES } else { 0 };
    (0..count)
        .map(move |piece| (piece, place(geometry.face(), piece, time)))
        .filter(move |&(_, at)| is_clear(at))
}

pub fn paint(painter: &Painter, geometry: &Geometry, line: &[Cell], colour: Color32, time: f32) {
    let length = (0.09 * geometry.cell).min(9.0);
    for (piece, at) in pieces(geometry, line, time) {
        let spin = Vec2::angled(piece as f32 + time * (3.0 + (piece % 7) as f32)) * length;
        let tint = colour.lerp_to_gamma(Color32::WHITE, (piece % 3) as f32 * 0.4);
        let fade = (2.0 * (SECONDS - time)).min(1.0);
        painter.line_segment(
            [at - spin, at + spin],
            Stroke::new(0.8 * length, tint.gamma_multiply(fade)),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;
    use crate::rules::testing::game_on;

    #[test]
    fn it_never_covers_the_line_and_then_it_is_gone() {
        let geometry =
            Geometry::bare(Rect::from_min_size(Pos2::ZERO, vec2(700.0, 600.0)), Size::STANDARD);
        let line = game_on(Size::STANDARD, "ABBCDCCDDED").winning_runs().concat();
        for time in (0..20_u8).map(|tenths| f32::from(tenths) / 10.0) {
            assert!(pieces(&geometry, &line, time).count() > 20 || time == 0.0);
            let is_on_the_line = |at| line.iter().any(|&cell| geometry.square(cell).contains(at));
            assert!(!pieces(&geometry, &line, time).any(|(_, at)| is_on_the_line(at)));
        }
        assert_eq!(pieces(&geometry, &line, SECONDS).count(), 0);
    }
}

//! A short celebration, which keeps clear of the winning line.

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use fastrand::Rng;

use super::geometry::Geometry;
use crate::profile::Colour;
use crate::rules::Cell;
use crate::ui::theme::{GOLD, Icon, disc_colour};

/// How long one burst is in the air.
const SECONDS: f32 = 2.2;
const PIECES: u64 = 90;
const BETWEEN_BURSTS: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// One burst, in the winner's colour.
    Win,
    /// For a first win over an opponent, or a match: several, in every colour and with stars.
    Triumph,
}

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

impl Celebration {
    const fn bursts(self) -> u8 {
        match self {
            Self::Win => 1,
            Self::Triumph => 4,
        }
    }

    pub fn seconds(self) -> f32 {
        SECONDS + BETWEEN_BURSTS * f32::from(self.bursts() - 1)
    }

    /// Each piece that is in the air, with its age and place.
    fn pieces(
        self,
        geometry: &Geometry,
        line: &[Cell],
        time: f32,
    ) -> impl Iterator<Item = (u64, f32, Pos2)> {
        let is_clear = |at: Pos2| {
            line.iter().all(|&cell| geometry.centre(cell).distance(at) > 0.75 * geometry.cell)
        };
        let bursts = (0..self.bursts())
            .map(move |it| (u64::from(it), time - BETWEEN_BURSTS * f32::from(it)));
        let flying =
            bursts.filter(|(_, age)| (0.0..SECONDS).contains(age)).flat_map(move |(burst, age)| {
                (burst * PIECES..(burst + 1) * PIECES)
                    .map(move |piece| (piece, age, place(geometry.face(), piece, age)))
            });
        flying.filter(move |&(.., at)| is_clear(at))
    }

    pub fn paint(
        self,
        painter: &Painter,
        geometry: &Geometry,
        line: &[Cell],
        colour: Color32,
        time: f32,
    ) {
        let length = (0.09 * geometry.cell).min(9.0);
        for (piece, age, at) in self.pieces(geometry, line, time) {
            let spin = Vec2::angled(piece as f32 + age * (3.0 + (piece % 7) as f32)) * length;
            let tint = match self {
                Self::Win => colour.lerp_to_gamma(Color32::WHITE, (piece % 3) as f32 * 0.25),
                Self::Triumph => disc_colour(Colour::ALL[(piece / 2) as usize % Colour::ALL.len()]),
            };
            let fade = (2.0 * (SECONDS - age)).min(1.0);
            if self == Self::Triumph && piece.is_multiple_of(7) {
                Icon::Star.paint(painter, at, 3.2 * length, GOLD.gamma_multiply(fade));
            } else {
                painter.line_segment(
                    [at - spin, at + spin],
                    Stroke::new(0.8 * length, tint.gamma_multiply(fade)),
                );
            }
        }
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
        let [usual, first] = [Celebration::Win, Celebration::Triumph].map(|celebration| {
            let pieces = |time| celebration.pieces(&geometry, &line, time);
            assert_eq!(pieces(celebration.seconds() + 0.01).count(), 0);
            let seen: Vec<_> =
                (0..50_u8).flat_map(|tenths| pieces(f32::from(tenths) / 10.0)).collect();
            let is_on_the_line = |at| line.iter().any(|&cell| geometry.square(cell).contains(at));
            assert!(!seen.iter().any(|&(.., at)| is_on_the_line(at)));
            seen.len()
        });
        assert!(usual > 400 && first > 3 * usual);
    }
}

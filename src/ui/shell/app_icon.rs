//! The program's icon: four discs in a blue frame.

use eframe::egui::{Color32, Vec2, vec2};

use crate::profile::DiscColours;
use crate::ui::theme::{Palette, disc_colour};

/// A square of RGBA pixels, row by row, with straight alpha.
pub fn pixels(side: usize) -> Vec<u8> {
    let (palette, discs) = (Palette::LIGHT, DiscColours::default().pair().0.map(disc_colour));
    // How much of a pixel a shape covers, from the distance to its edge in units of the side.
    let coverage = |distance: f32| (0.5 - distance * side as f32).clamp(0.0, 1.0);
    let pixel = |index: usize| {
        let at = (vec2((index % side) as f32, (index / side) as f32) + Vec2::splat(0.5))
            / side as f32
            - Vec2::splat(0.5);
        let frame = coverage((at.abs() - Vec2::splat(0.27)).max(Vec2::ZERO).length() - 0.2);
        let from_disc = (at.abs() - Vec2::splat(0.2)).length();
        let disc = discs[usize::from(at.x * at.y > 0.0)];
        let layers = [
            (0.175, palette.hole_rim),
            (0.16, disc.lerp_to_gamma(Color32::BLACK, 0.14)),
            (0.118, disc),
        ];
        let colour = layers.into_iter().fold(palette.face, |under, (radius, over)| {
            under.lerp_to_gamma(over, coverage(from_disc - radius))
        });
        [colour.r(), colour.g(), colour.b(), (255.0 * frame) as u8]
    };
    (0..side * side).flat_map(pixel).collect()
}

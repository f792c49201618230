//! The rounded edge of a hole, as one picture of light and shade that is laid over each.

use eframe::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};

const PIXELS: usize = 96;
/// How far the bevel reaches beyond the hole, in radii.
const REACH: f32 = 1.16;
/// In smaller holes it would only be noise.
const SMALLEST_RADIUS: f32 = 12.0;

pub fn paint(painter: &Painter, centres: impl Iterator<Item = Pos2>, radius: f32) {
    if radius < SMALLEST_RADIUS {
        return;
    }
    let (ctx, id) = (painter.ctx(), Id::unique("bevels"));
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let texture = ctx.load_texture("bevels", picture(), TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let (mut mesh, whole) =
        (Mesh::with_texture(texture.id()), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
    for centre in centres {
        mesh.add_rect_with_uv(
            Rect::from_center_size(centre, Vec2::splat(2.0 * REACH * radius)),
            whole,
            Color32::WHITE,
        );
    }
    painter.add(mesh);
}

fn picture() -> ColorImage {
    let pixel = |index: usize| {
        let place = vec2((index % PIXELS) as f32, (index / PIXELS) as f32) + Vec2::splat(0.5);
        let from_centre = (place * 2.0 / PIXELS as f32 - Vec2::splat(1.0)) * REACH;
        let (distance, lowness) = (from_centre.length(), from_centre.normalized().y);
        let peak = |at: f32, width: f32| (1.0 - (distance - at).abs() / width).max(0.0);
        // Light comes from above, so the lower edge shines and the upper one casts a shadow.
        let light = peak(1.06, 0.08) * (0.25 + 0.75 * lowness).max(0.0);
        let shade = 0.3 * peak(1.05, 0.09) + 0.22 * peak(0.95, 0.22) * f32::from(distance < 1.0);
        if light > 0.0 {
            Color32::from_rgb(0x7F, 0xA8, 0xFF).gamma_multiply(0.55 * light)
        } else {
            Color32::BLACK.gamma_multiply(shade * (-lowness).max(0.0))
        }
    };
    ColorImage::new([PIXELS; 2], (0..PIXELS * PIXELS).map(pixel).collect())
}

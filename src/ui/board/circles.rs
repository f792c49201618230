//! Many circles of about one size, each drawn as a tinted picture of a circle.
//!
//! A full 20 by 20 board has 2,400 of them. As polygons they would take most of a frame.

use eframe::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};

/// In pixels. Few circles this large fit on a screen, so they can be polygons.
const LARGEST_PICTURE: f32 = 128.0;
/// Clear pixels around the circle in its picture, for its soft edge.
const MARGIN: f32 = 1.0;

pub struct Circles<'a> {
    painter: &'a Painter,
    /// The quads so far, and how much wider each is than its circle.
    batch: Option<(Mesh, f32)>,
}

impl<'a> Circles<'a> {
    /// For circles of `radius` or a little less.
    pub fn new(painter: &'a Painter, radius: f32) -> Self {
        // In steps of a quarter octave, so that resizing the window makes few pictures.
        let pixels = ((4.0 * (radius * painter.pixels_per_point()).max(1.0).log2()).round() / 4.0)
            .exp2()
            .round();
        let batch = (pixels <= LARGEST_PICTURE).then(|| {
            let (ctx, id) = (painter.ctx(), Id::unique(("circle", pixels as u32)));
            let texture =
                ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
                    let texture =
                        ctx.load_texture("circle", picture(pixels), TextureOptions::LINEAR);
                    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
                    texture
                });
            (Mesh::with_texture(texture.id()), (pixels + MARGIN) / pixels)
        });
        Self { painter, batch }
    }

    pub fn add(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        match &mut self.batch {
            Some((mesh, widening)) => mesh.add_rect_with_uv(
                Rect::from_center_size(centre, Vec2::splat(2.0 * radius * *widening)),
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                colour,
            ),
            None => drop(self.painter.circle_filled(centre, radius, colour)),
        }
    }

    pub fn paint(self) {
        self.painter.extend(self.batch.map(|(mesh, _)| mesh.into()));
    }
}

fn picture(radius: f32) -> ColorImage {
    let side = 2 * (radius + MARGIN) as usize;
    let pixel = |index: usize| {
        let from_centre =
            vec2((index % side) as f32, (index / side) as f32) - Vec2::splat(radius + MARGIN - 0.5);
        Color32::from_white_alpha(
            (255.0 * (radius + 0.5 - from_centre.length()).clamp(0.0, 1.0)) as u8,
        )
    };
    ColorImage::new([side; 2], (0..side * side).map(pixel).collect())
}

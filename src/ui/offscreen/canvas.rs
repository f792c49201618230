//! Fills egui's triangles, as its graphics back ends do: premultiplied, and blended in gamma space.

use std::collections::HashMap;

use eframe::egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, Vec2,
    pos2,
};
use eframe::epaint::{Primitive, Vertex};

pub struct Canvas {
    image: ColorImage,
    pixels_per_point: f32,
    textures: HashMap<TextureId, ColorImage>,
}

impl Canvas {
    pub fn new(points: Vec2, pixels_per_point: f32) -> Self {
        let size = [points.x, points.y].map(|side| (side * pixels_per_point) as usize);
        Self {
            image: ColorImage::filled(size, Color32::WHITE),
            pixels_per_point,
            textures: HashMap::new(),
        }
    }

    pub fn load(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                let ImageData::Color(patch) = delta.image;
                match delta.pos.zip(self.textures.get_mut(&id)) {
                    Some(([left, top], texture)) => {
                        for (row, pixels) in patch.pixels().chunks(patch.width().max(1)).enumerate()
                        {
                            let start = (top + row) * texture.width() + left;
                            texture.pixels_mut()[start..start + pixels.len()]
                                .copy_from_slice(pixels);
                        }
                    }
                    None => drop(self.textures.insert(id, (*patch).clone())),
                }
            }
        }
        changes.clear();
    }

    pub const fn image(&self) -> &ColorImage {
        &self.image
    }

    /// Leaves what is outside `area` as it was.
    pub fn paint(&mut self, meshes: &[ClippedPrimitive], area: Rect, ground: Color32) {
        let whole = Rect::from_min_max(
            Pos2::ZERO,
            pos2(self.image.width() as f32, self.image.height() as f32),
        );
        let area = (area * self.pixels_per_point).intersect(whole);
        pixels_in(area).for_each(|place| self.image[place] = ground);
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
            {
                let clip = area.intersect(*clip_rect * self.pixels_per_point);
                for corners in mesh.indices.as_chunks::<3>().0 {
                    let corner = |index: u32| {
                        let vertex = mesh.vertices[index as usize];
                        Vertex { pos: vertex.pos * self.pixels_per_point, ..vertex }
                    };
                    fill(&mut self.image, corners.map(corner), texture, clip);
                }
            }
        }
    }
}

/// Those whose centres it holds.
fn pixels_in(area: Rect) -> impl Iterator<Item = (usize, usize)> {
    let [left, right, top, bottom] =
        [area.left(), area.right(), area.top(), area.bottom()].map(|edge| edge.round() as usize);
    (top..bottom).flat_map(move |y| (left..right).map(move |x| (x, y)))
}

fn fill(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage, clip: Rect) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let bounds = Rect::from_points(&[a, b, c]).expand(1.0).intersect(clip);
    if !bounds.is_positive() {
        return;
    }
    // In double precision, so that two triangles agree on the edge that they share.
    let side = |from: Pos2, to: Pos2, [x, y]: [f64; 2]| {
        let [from_x, from_y, to_x, to_y] = [from.x, from.y, to.x, to.y].map(f64::from);
        (to_x - from_x) * (y - from_y) - (to_y - from_y) * (x - from_x)
    };
    let area = side(a, b, [c.x.into(), c.y.into()]);
    let is_flat = corners.iter().all(|it| (it.uv, it.color) == (corners[0].uv, corners[0].color));
    let flat = is_flat.then(|| shade(&corners, [1.0, 0.0, 0.0], texture));
    for (x, y) in pixels_in(bounds) {
        // A little off centre, so that no pixel lies on a shared edge and is blended twice.
        let centre = [x as f64 + 0.500_31, y as f64 + 0.500_17];
        let weights =
            [side(b, c, centre), side(c, a, centre), side(a, b, centre)].map(|it| it / area);
        if weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
            let colour =
                flat.unwrap_or_else(|| shade(&corners, weights.map(|it| it as f32), texture));
            image[(x, y)] = image[(x, y)].blend(colour);
        }
    }
}

fn shade(corners: &[Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color32 {
    let mix = |value: &dyn Fn(&Vertex) -> f32| {
        corners.iter().zip(weights).map(|(it, weight)| weight * value(it)).sum::<f32>()
    };
    let [red, green, blue, alpha] =
        [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()).round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
        * sample(texture, mix(&|it| it.uv.x), mix(&|it| it.uv.y))
}

/// Between the four nearest texels.
fn sample(texture: &ColorImage, u: f32, v: f32) -> Color32 {
    let [width, height] = texture.resolution();
    let [x, y] =
        [(u, width), (v, height)].map(|(share, side)| (share * side as f32 - 0.5).max(0.0));
    let texel = |right: usize, down: usize| {
        texture[((x as usize + right).min(width - 1), (y as usize + down).min(height - 1))]
    };
    let row = |down| texel(0, down).lerp_to_gamma(texel(1, down), x.fract());
    row(0).lerp_to_gamma(row(1), y.fract())
}

//! The face of the board and its holes.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, Rect, Shadow, Stroke, StrokeKind, Vec2, vec2};

use super::bevels;
use super::circles::Circles;
use super::geometry::Geometry;
use crate::profile::BoardStyle;
use crate::rules::{Cell, Column};
use crate::ui::theme::{CHEQUERS, Palette, shade};

/// A hole's radius, in cells.
const HOLE: f32 = 0.42;
const GLINT: Color32 = Color32::from_rgb(0x6E, 0x9B, 0xFF);

pub struct Face {
    pub geometry: Geometry,
    pub palette: Palette,
    pub style: BoardStyle,
    pub lit: Option<Column>,
}

impl Face {
    pub fn disc_radius(&self) -> f32 {
        self.geometry.cell * if self.style == BoardStyle::Chequered { 0.38 } else { HOLE }
    }

    fn colour(&self, cell: Cell) -> Color32 {
        match self.style {
            BoardStyle::Chequered => CHEQUERS[(cell.column().index() + cell.height()) % 2],
            BoardStyle::Classic if self.lit == Some(cell.column()) => self.palette.face_lit,
            BoardStyle::Classic => self.palette.face,
        }
    }

    pub fn paint_with_holes(&self, painter: &Painter) {
        let (geometry, palette) = (&self.geometry, &self.palette);
        let (face, size) = (geometry.face(), geometry.size);
        if self.style == BoardStyle::Chequered {
            painter.rect_filled(face, geometry.rim, Color32::GRAY);
            for cell in size.each_cell() {
                painter.rect_filled(geometry.square(cell), 0.0, self.colour(cell));
            }
            return;
        }
        let corner = 2.4 * geometry.rim;
        self.paint_stand(painter);
        // Its upper edge catches the light.
        painter.rect_filled(face, corner, palette.face.lerp_to_gamma(GLINT, 0.45));
        painter.rect_filled(
            face.with_min_y(face.top() + 0.22 * geometry.rim),
            corner,
            palette.face,
        );
        let is_outlined = *palette == Palette::HIGH_CONTRAST;
        if is_outlined {
            painter.rect_stroke(
                face,
                corner,
                Stroke::new(1.5, palette.outline),
                StrokeKind::Inside,
            );
        }
        if let Some(column) = self.lit {
            let strip =
                Rect::from_x_y_ranges(geometry.target(column).x_range(), geometry.grid.y_range());
            painter.rect_filled(strip, geometry.rim, palette.face_lit);
        }
        let radius = HOLE * geometry.cell;
        let (depth, inset) = if is_outlined { (0.0, 1.2) } else { (0.09 * radius, 0.07 * radius) };
        let mut holes = Circles::new(painter, radius);
        for cell in size.each_cell() {
            let glow = if self.lit == Some(cell.column()) { 0.2 } else { 0.0 };
            let (centre, hole) = (geometry.centre(cell), palette.hole.lerp_to_gamma(GLINT, glow));
            holes.add(centre, radius, palette.hole_rim);
            holes.add(centre + vec2(0.0, 0.6 * depth), radius - inset, hole);
        }
        holes.paint();
    }

    /// The board's thickness, and the tray that it stands in.
    fn paint_stand(&self, painter: &Painter) {
        let (face, rim) = (self.geometry.face(), self.geometry.rim);
        let (dark, depth) = (shade(self.palette.face, 0.4), (0.5 * rim).min(6.0));
        let tray = Rect::from_min_max(
            face.left_bottom() - vec2(0.7 * rim, 1.5 * rim),
            face.right_bottom() + vec2(0.7 * rim, depth),
        );
        let shadow = Shadow {
            offset: [0, 4],
            blur: rim.min(14.0) as u8,
            spread: 0,
            color: Color32::from_black_alpha(50),
        };
        if rim > 5.0 {
            painter.add(shadow.as_shape(tray, rim));
        }
        painter.rect_filled(tray, 0.8 * rim, dark);
    }

    /// Rounds the edge of each hole, over whatever is in it.
    pub fn paint_lips(&self, painter: &Painter) {
        if self.style == BoardStyle::Classic && self.palette != Palette::HIGH_CONTRAST {
            let centres = self.geometry.size.each_cell().map(|cell| self.geometry.centre(cell));
            bevels::paint(painter, centres, HOLE * self.geometry.cell);
        }
    }

    /// Paints the face of `columns` again, with real holes, over the discs that are falling there.
    pub fn paint_over(&self, painter: &Painter, columns: &[Column]) {
        if self.style == BoardStyle::Chequered {
            return;
        }
        let (geometry, feather) = (&self.geometry, 0.5 / painter.pixels_per_point());
        let radius = HOLE * geometry.cell;
        // A multiple of eight, so that the outer ring has a point in each corner of the square.
        let points = 8 * (radius as u32 / 5).clamp(2, 16);
        let mut mesh = Mesh::default();
        for cell in geometry.size.each_cell().filter(|cell| columns.contains(&cell.column())) {
            let (centre, colour, first) =
                (geometry.centre(cell), self.colour(cell), mesh.vertices.len() as u32);
            for point in 0..points {
                let direction = Vec2::angled(TAU * point as f32 / points as f32);
                mesh.colored_vertex(centre + direction * (radius - feather), Color32::TRANSPARENT);
                mesh.colored_vertex(centre + direction * (radius + feather), colour);
                mesh.colored_vertex(
                    centre + direction / direction.abs().max_elem() * geometry.cell / 2.0,
                    colour,
                );
                let (this, next) = (first + 3 * point, first + 3 * ((point + 1) % points));
                for ring in 0..2 {
                    mesh.add_triangle(this + ring, this + ring + 1, next + ring);
                    mesh.add_triangle(this + ring + 1, next + ring + 1, next + ring);
                }
            }
        }
        painter.add(mesh);
    }
}

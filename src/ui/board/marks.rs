//! The last move, the winning line and the focus, drawn over the discs.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::geometry::Geometry;
use crate::rules::{Cell, Column};
use crate::ui::theme::{INK, MARK};

/// A white line with a dark edge, which shows on every colour.
pub fn outlined(painter: &Painter, width: f32, shapes: impl Fn(Stroke) -> Vec<Shape>) {
    painter.extend(shapes(Stroke::new(width + (0.7 * width).max(2.0), INK)));
    painter.extend(shapes(Stroke::new(width, MARK)));
}

pub fn line_width(geometry: &Geometry) -> f32 {
    (0.04 * geometry.cell).max(1.2)
}

pub fn arc(centre: Pos2, radius: f32, from: f32, sweep: f32) -> impl Iterator<Item = Pos2> {
    let steps = (sweep * 10.0).ceil();
    (0..=steps as u8)
        .map(move |step| centre + radius * Vec2::angled(from + sweep * f32::from(step) / steps))
}

pub fn last_move(painter: &Painter, geometry: &Geometry, cell: Cell) {
    outlined(painter, line_width(geometry), |stroke| {
        vec![Shape::circle_stroke(geometry.centre(cell), 0.42 * geometry.cell, stroke)]
    });
}

pub fn focused_column(painter: &Painter, geometry: &Geometry, column: Column) {
    let whole = Rect::from_x_y_ranges(geometry.target(column).x_range(), geometry.grid.y_range());
    outlined(painter, 2.5, |stroke| {
        vec![Shape::rect_stroke(whole, geometry.rim, stroke, StrokeKind::Middle)]
    });
}

pub fn reading_cursor(painter: &Painter, geometry: &Geometry, cell: Cell) {
    outlined(painter, line_width(geometry), |stroke| {
        vec![Shape::rect_stroke(
            geometry.square(cell).shrink(2.0),
            geometry.rim,
            stroke,
            StrokeKind::Middle,
        )]
    });
}

/// A chain of rings along the run, which leaves its symbols readable.
pub fn winning_line(painter: &Painter, geometry: &Geometry, run: &[Cell], progress: f32) {
    let (radius, width) = (0.43 * geometry.cell, 1.8 * line_width(geometry));
    let centres: Vec<Pos2> = run.iter().map(|&cell| geometry.centre(cell)).collect();
    outlined(painter, width, |stroke| {
        let mut shapes = Vec::new();
        for (index, &centre) in centres.iter().enumerate() {
            let reached = (progress * run.len() as f32 - index as f32).min(1.0);
            if reached <= 0.0 {
                break;
            }
            let back = index.checked_sub(1).map(|before| (centres[before] - centre).normalized());
            if let Some(back) = back {
                shapes.push(Shape::line_segment(
                    [centres[index - 1] - back * radius, centre + back * radius],
                    Stroke::new(stroke.width + width, stroke.color),
                ));
            }
            let from = back.map_or(PI, Vec2::angle) - PI * reached;
            shapes.push(if reached < 1.0 {
                Shape::line(arc(centre, radius, from, TAU * reached).collect(), stroke)
            } else {
                Shape::circle_stroke(centre, radius - stroke.width / 2.0, stroke)
            });
        }
        shapes
    });
}

//! What is drawn over the discs. No mark can be taken for a disc, and none depends on colour.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::discs::Discs;
use super::geometry::Geometry;
use crate::rules::{Cell, Column, Player};
use crate::ui::theme::Icon;
use crate::ui::theme::{self, INK, MARK};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hint,
    /// The move that should have been played.
    Better,
    /// The move that was an error.
    Error,
    /// A cell that a reason is about.
    Involved,
    /// Where this player would complete four.
    Threat(Player),
}

/// A white line with a dark edge, which shows on every colour.
fn outlined(painter: &Painter, width: f32, shapes: impl Fn(Stroke) -> Vec<Shape>) {
    painter.extend(shapes(Stroke::new(width + (0.7 * width).max(2.0), INK)));
    painter.extend(shapes(Stroke::new(width, MARK)));
}

fn line_width(geometry: &Geometry) -> f32 {
    (0.04 * geometry.cell).max(1.2)
}

fn arc(centre: Pos2, radius: f32, from: f32, sweep: f32) -> impl Iterator<Item = Pos2> {
    let steps = (sweep * 10.0).ceil();
    (0..=steps as u8)
        .map(move |step| centre + radius * Vec2::angled(from + sweep * f32::from(step) / steps))
}

fn dashed_ring(painter: &Painter, geometry: &Geometry, cell: Cell) {
    let dash = |index: u8| {
        arc(geometry.centre(cell), 0.42 * geometry.cell, TAU * f32::from(index) / 10.0, TAU / 18.0)
            .collect()
    };
    outlined(painter, line_width(geometry), |stroke| {
        (0..10).map(|index| Shape::line(dash(index), stroke)).collect()
    });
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

pub fn paint_all(painter: &Painter, geometry: &Geometry, marks: &[(Cell, Mark)], discs: &Discs) {
    let size = geometry.cell;
    let badge = |centre, radius: f32, icon: Icon| {
        painter.circle(centre, radius, INK, Stroke::new(1.0, MARK));
        icon.paint(painter, centre, 1.25 * radius, MARK);
    };
    for &(cell, mark) in marks {
        let centre = geometry.centre(cell);
        let is_shared = marks
            .iter()
            .any(|&(other, kind)| other == cell && kind != mark && kind != Mark::Involved);
        match mark {
            Mark::Involved => dashed_ring(painter, geometry, cell),
            Mark::Hint | Mark::Better => {
                dashed_ring(painter, geometry, cell);
                let icon = if mark == Mark::Hint { Icon::Bulb } else { Icon::Tick };
                if is_shared {
                    badge(centre + vec2(0.3, -0.3) * size, 0.17 * size, icon)
                } else {
                    badge(centre, 0.26 * size, icon)
                }
            }
            Mark::Error => badge(centre + vec2(0.3, -0.3) * size, 0.17 * size, Icon::Cross),
            Mark::Threat(player) => {
                let is_contested = marks.contains(&(cell, Mark::Threat(player.opponent())));
                let side = if player == Player::One { -1.0 } else { 1.0 };
                let (centre, reach) = if is_contested {
                    (centre + vec2(0.2 * side * size, 0.0), 0.2 * size)
                } else {
                    (centre, 0.27 * size)
                };
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|corner| centre + corner * reach);
                painter.add(Shape::convex_polygon(
                    corners.to_vec(),
                    discs.colours[player],
                    Stroke::new(1.0, INK),
                ));
                painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    &discs.symbols[player],
                    theme::bold(0.85 * reach),
                    INK,
                );
            }
        }
    }
}

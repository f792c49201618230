//! The coach's marks. None can be taken for a played disc, and none depends on colour alone.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::discs::Discs;
use super::geometry::Geometry;
use super::marks::{arc, line_width, outlined};
use crate::coach::{Mark, OwnRows, Picture};
use crate::rules::{Board, Cell, Line, Player};
use crate::ui::theme::{self, INK, Icon, MARK, RIGHT, WRONG};

/// Shows on the face, and in light and dark holes alike.
const WASH: Color32 = Color32::from_rgb(0x7F, 0xB0, 0xFF);

/// Draws marks for cells of one size.
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub discs: &'a Discs,
    pub cell: f32,
}

impl Pen<'_> {
    /// `room` is the share of a cell that the mark may take.
    pub fn mark(&self, mark: Mark, centre: Pos2, room: f32) {
        let size = room * self.cell;
        match mark {
            Mark::Error => self.badge(centre, 0.27 * size, WRONG, Icon::Cross),
            Mark::Good => self.badge(centre, 0.27 * size, RIGHT, Icon::Tick),
            Mark::Pop => self.badge(centre, 0.27 * size, INK, Icon::Pop),
            Mark::KeepOut => {
                let (radius, edge) = (0.17 * size, Stroke::new((0.04 * size).max(1.5), MARK));
                let slant = Vec2::angled(FRAC_PI_4) * radius;
                self.painter.circle_filled(centre, radius + edge.width, INK);
                self.painter.circle_stroke(centre, radius - edge.width / 2.0, edge);
                self.painter.line_segment([centre - slant, centre + slant], edge);
            }
            Mark::Spare => {
                self.painter.circle(
                    centre,
                    0.07 * size,
                    MARK,
                    Stroke::new((0.04 * size).max(1.0), INK),
                );
            }
            Mark::Candidate => self.tag(centre, 0.26 * size, "?"),
            Mark::Made(number) => self.tag(centre, 0.26 * size, number),
            Mark::Averted(player) => {
                let edge = Stroke::new((0.04 * size).max(1.5), self.discs.colours[player]);
                self.painter.add(Shape::convex_polygon(
                    diamond(centre, 0.31 * size),
                    INK,
                    Stroke::NONE,
                ));
                self.painter.add(Shape::closed_line(diamond(centre, 0.22 * size), edge));
            }
            Mark::Threat(player) => self.threat(centre, 0.29 * size, player),
            Mark::Coming(player, number) => self.coming(centre, 0.36 * size, player, number),
            Mark::Gets(player) => self.dot(centre, 0.15 * size, player),
            Mark::Paired => {
                for (player, side) in Player::BOTH.into_iter().zip([-1.0, 1.0]) {
                    self.dot(centre + vec2(0.14 * side * size, 0.0), 0.12 * size, player);
                }
            }
        }
    }

    fn sign(&self, centre: Pos2, text: impl ToString, size: f32, colour: Color32) {
        self.painter.text(
            centre,
            Align2::CENTER_CENTER,
            text.to_string(),
            theme::bold(size),
            colour,
        );
    }

    fn tag(&self, centre: Pos2, radius: f32, text: impl ToString) {
        self.painter.circle(centre, radius, INK, Stroke::new(1.5, MARK));
        self.sign(centre, text, 1.35 * radius, MARK);
    }

    fn badge(&self, centre: Pos2, radius: f32, fill: Color32, icon: Icon) {
        self.painter.circle(centre, radius, fill, Stroke::new((0.1 * radius).max(1.0), MARK));
        icon.paint(self.painter, centre, 1.35 * radius, MARK);
    }

    fn threat(&self, centre: Pos2, reach: f32, player: Player) {
        let fill = self.discs.colours[player];
        self.painter.add(Shape::convex_polygon(
            diamond(centre, reach),
            fill,
            Stroke::new(1.0, INK),
        ));
        self.sign(centre, self.discs.sign(player), 0.85 * reach, INK);
    }

    /// A hollow disc, with its number or else its player's symbol.
    fn coming(&self, centre: Pos2, radius: f32, player: Player, number: Option<usize>) {
        let colour = self.discs.colours[player];
        let edge = Stroke::new((0.14 * radius).max(1.5), colour);
        self.painter.circle(
            centre,
            radius - edge.width / 2.0,
            INK.lerp_to_gamma(colour, 0.2),
            edge,
        );
        let text = number.map_or_else(|| self.discs.sign(player).to_owned(), |it| it.to_string());
        self.sign(centre, text, radius, colour.lerp_to_gamma(MARK, 0.3));
    }

    /// Round for player 1, and square for player 2.
    fn dot(&self, centre: Pos2, radius: f32, player: Player) {
        let (side, corner) =
            if player == Player::One { (2.0, radius) } else { (1.8, 0.25 * radius) };
        let place = Rect::from_center_size(centre, Vec2::splat(side * radius));
        self.painter.rect_filled(place.expand(1.0), corner + 1.0, INK);
        self.painter.rect_filled(place, corner, self.discs.colours[player]);
    }

    /// An outline round the cells from one centre to another.
    pub fn line(&self, from: Pos2, to: Pos2, width: f32, wash: f32) {
        let (radius, along) = (0.47 * self.cell, (to - from).angle());
        let outline = || {
            arc(to, radius, along - FRAC_PI_2, PI).chain(arc(from, radius, along + FRAC_PI_2, PI))
        };
        self.painter.add(Shape::convex_polygon(
            outline().collect(),
            WASH.gamma_multiply(wash),
            Stroke::NONE,
        ));
        outlined(self.painter, width, |stroke| {
            vec![Shape::closed_line(outline().collect(), stroke)]
        });
    }

    pub fn tint(&self, row: Rect, player: Player) {
        self.painter.rect_filled(row, 0.0, WASH.gamma_multiply(0.35));
        let half = vec2(0.04 * self.cell, 0.4 * row.height());
        for end in [row.left_center(), row.right_center()] {
            self.painter.rect_filled(
                Rect::from_center_size(end, 2.0 * half),
                half.x,
                self.discs.colours[player],
            );
        }
    }
}

fn diamond(centre: Pos2, reach: f32) -> Vec<Pos2> {
    [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| centre + corner * reach).into()
}

/// The tinted rows and the lines, which go under the discs.
pub fn paint_ground(pen: &Pen, geometry: &Geometry, picture: &Picture) {
    if let Some(OwnRows { player, lowest }) = picture.rows {
        for height in (lowest..geometry.size.rows()).step_by(2) {
            let square = geometry.square(Cell::new(geometry.size.last_column(), height));
            pen.tint(Rect::from_x_y_ranges(geometry.grid.x_range(), square.y_range()), player);
        }
    }
    for (lines, weight, wash) in [(&picture.earlier_lines, 0.4, 0.08), (&picture.lines, 1.0, 0.35)]
    {
        for [first, last] in lines.iter().map(Line::ends) {
            pen.line(
                geometry.centre(first),
                geometry.centre(last),
                weight * line_width(geometry),
                wash,
            );
        }
    }
}

/// A mark takes the middle of an empty cell if it is the first there, and otherwise a corner.
pub fn paint_marks(pen: &Pen, geometry: &Geometry, board: &Board, picture: &Picture) {
    let mut marks = picture.marks.clone();
    marks.sort_by_key(|(_, mark)| matches!(mark, Mark::Error | Mark::Good));
    for (index, &(cell, mark)) in marks.iter().enumerate() {
        let before = marks[..index].iter().filter(|(other, _)| *other == cell).count();
        let is_contested =
            |player: Player| marks.contains(&(cell, Mark::Threat(player.opponent())));
        let (offset, room) = match (mark, before + usize::from(board.at(cell).is_some())) {
            (Mark::Threat(Player::One), _) if is_contested(Player::One) => (vec2(-0.2, 0.0), 0.7),
            (Mark::Threat(Player::Two), _) if is_contested(Player::Two) => (vec2(0.2, 0.0), 0.7),
            (_, 0) => (Vec2::ZERO, 1.0),
            (Mark::Error | Mark::Good, _) => (vec2(0.28, -0.28), 0.7),
            (Mark::Pop, _) => (vec2(-0.28, 0.28), 0.7),
            _ => (vec2(-0.28, -0.28), 0.7),
        };
        pen.mark(mark, geometry.centre(cell) + offset * geometry.cell, room);
    }
}

/// The cell whose name is being pointed at.
pub fn spotlight(painter: &Painter, geometry: &Geometry, cell: Cell) {
    let (centre, radius) = (geometry.centre(cell), 0.52 * geometry.cell);
    painter.circle_filled(centre, radius, MARK.gamma_multiply(0.3));
    outlined(painter, 2.0 * line_width(geometry), |it| {
        vec![Shape::circle_stroke(centre, radius, it)]
    });
}

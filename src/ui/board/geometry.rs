//! Where each part of a board is on the screen.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::rules::{Cell, Column, Move, Size};

/// The frame around the holes, in cells.
const RIM: f32 = 0.13;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub size: Size,
    /// The cells, edge to edge.
    pub grid: Rect,
    pub cell: f32,
    pub rim: f32,
    /// The width for row numbers, and the heights for column names and for the analysis or the disc over them.
    pub gutter: f32,
    pub heading: f32,
    pub analysis: f32,
    /// The height of the arrows that pop, under the board. Their analysis goes under them.
    pub pops: f32,
}

/// What is to have room beside the headings.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub analysis: bool,
    pub pops: bool,
    /// For a disc that waits over its column.
    pub hover: bool,
}

fn cells(size: Size) -> Vec2 {
    vec2(size.columns() as f32, size.rows() as f32)
}

impl Geometry {
    /// With no headings.
    pub fn bare(area: Rect, size: Size) -> Self {
        let cell = (area.size() / (cells(size) + Vec2::splat(2.0 * RIM))).min_elem().max(0.1);
        Self {
            size,
            grid: Rect::from_center_size(area.center(), cells(size) * cell),
            cell,
            rim: RIM * cell,
            gutter: 0.0,
            heading: 0.0,
            analysis: 0.0,
            pops: 0.0,
        }
    }

    pub fn fitted(area: Rect, size: Size, extras: Extras, pixels_per_point: f32) -> Self {
        let rough = Self::bare(area, size).cell;
        let gutter = (0.3 * rough).clamp(20.0, 28.0);
        let heading = (0.36 * rough).clamp(28.0, 36.0);
        let analysis = match extras {
            Extras { analysis: false, hover: true, .. } => (0.85 * rough - heading).max(0.0),
            Extras { analysis: false, .. } => 0.0,
            Extras { pops: false, .. } => (0.7 * rough).clamp(28.0, 56.0),
            Extras { pops: true, .. } => (0.5 * rough).clamp(20.0, 44.0),
        };
        let pops = if extras.pops { (0.55 * rough).clamp(28.0, 48.0) } else { 0.0 };
        let under = if extras.pops { pops + analysis } else { 0.0 };
        let room = Rect::from_min_max(
            area.min + vec2(gutter, heading + analysis),
            area.max - vec2(0.0, under),
        );
        // On whole pixels, so that every hole is drawn alike.
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let cell = snap(Self::bare(room, size).cell).max(1.0);
        let spare = room.width() - (cells(size).x + 2.0 * RIM) * cell;
        let corner =
            room.center() - cells(size) * cell / 2.0 - vec2(spare.clamp(0.0, gutter) / 2.0, 0.0);
        Self {
            size,
            grid: Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), cells(size) * cell),
            cell,
            rim: RIM * cell,
            gutter,
            heading,
            analysis,
            pops,
        }
    }

    /// In narrower cells, a column's number goes under its letter.
    pub const ONE_LINE_HEADING: f32 = 44.0;

    pub fn face(&self) -> Rect {
        self.grid.expand(self.rim)
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.grid.left_bottom()
            + vec2(cell.column().index() as f32 + 0.5, -(cell.height() as f32) - 0.5) * self.cell
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.cell))
    }

    /// A column's click target: its cells and everything over them.
    pub fn target(&self, column: Column) -> Rect {
        let left = self.grid.left() + column.index() as f32 * self.cell;
        Rect::from_x_y_ranges(
            left..=left + self.cell,
            self.face().top() - self.heading - self.analysis..=self.face().bottom(),
        )
    }

    pub fn pop_target(&self, column: Column) -> Rect {
        let top = self.face().bottom();
        Rect::from_x_y_ranges(self.target(column).x_range(), top..=top + self.pops)
    }

    /// Where the analysis of a move goes, if it has a column.
    pub fn analysis_of(&self, chosen: Move) -> Option<Rect> {
        let corner = match chosen {
            Move::Drop(column) => self.target(column).min,
            Move::Pop(column) => self.pop_target(column).left_bottom(),
            Move::Swap | Move::TakeDraw => return None,
        };
        Some(Rect::from_min_size(corner, vec2(self.cell, self.analysis)))
    }

    pub fn move_at(&self, point: Pos2) -> Option<Move> {
        let popped = || self.size.each_column().find(|&it| self.pop_target(it).contains(point));
        self.column_at(point).map(Move::Drop).or_else(|| popped().map(Move::Pop))
    }

    pub fn column_at(&self, point: Pos2) -> Option<Column> {
        self.size.each_column().find(|&column| self.target(column).contains(point))
    }
}

//! What the board remembers between frames: where it is, and where the player is pointing.

use eframe::egui::{Context, Event, FocusDirection, Id, Order, PointerButton, Rect};

use super::geometry::Geometry;
use super::motion::Motion;
use crate::rules::{Cell, Column, Move, Player, Size};

#[derive(Default)]
pub struct BoardMemory {
    geometry: Option<Geometry>,
    pub(super) motion: Motion,
    /// The column that Enter drops in.
    aim: Option<Column>,
    /// The height of the cell in that column that the up and down arrows have reached.
    reading: Option<usize>,
    pressed: Option<Move>,
    /// In seconds. `None` while the move that ended the game is still being shown.
    pub ending_age: Option<f32>,
    /// The last move has not landed yet.
    pub is_falling: bool,
    pub pending: Option<Pending>,
    /// A digit was typed that may begin a larger number. This is its column if it does not.
    pub first_digit: Option<Column>,
    /// The cell whose name is under the pointer in this frame.
    pub pointed_at: Option<Cell>,
    /// The disc that is being dragged, and the cell that it was lifted from.
    pub held: Option<(Player, Option<Cell>)>,
}

/// Half of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    /// The key for a pop was pressed, and its column is to come.
    Pop,
    SecondTap(Move),
}

pub(super) fn column_id(column: Column) -> Id {
    Id::unique(("column", column))
}

impl BoardMemory {
    pub(super) fn place(&mut self, geometry: Geometry) {
        if self.geometry.replace(geometry).is_some_and(|old| old.size != geometry.size) {
            (self.aim, self.reading) = (None, None);
        }
    }

    pub fn column_area(&self, column: Column) -> Option<Rect> {
        Some(self.geometry?.target(column))
    }

    pub fn cell_area(&self, cell: Cell) -> Option<Rect> {
        Some(self.geometry?.square(cell))
    }

    pub fn is_column(&self, id: Id) -> bool {
        self.geometry.is_some_and(|geometry| {
            geometry.size.each_column().any(|column| column_id(column) == id)
        })
    }

    pub(super) fn aimed_column(&self, size: Size) -> Column {
        self.aim.filter(|&column| size.has(column)).unwrap_or(size.middle_column())
    }

    /// The column for Enter, which from now on shows the focus.
    pub fn aim(&mut self, ctx: &Context, size: Size) -> Column {
        self.steer(ctx, size, 0, 0);
        self.aimed_column(size)
    }

    pub fn aim_at(&mut self, column: Column) {
        self.aim = Some(column);
    }

    /// Moves the focus along the columns, or up and down the cells of one.
    pub fn steer(&mut self, ctx: &Context, size: Size, across: isize, up: isize) {
        let index =
            self.aimed_column(size).index().saturating_add_signed(across).min(size.columns() - 1);
        (self.aim, self.first_digit) = (Column::from_index(index), None);
        self.reading = match (self.reading, up) {
            (None, 1) => Some(0),
            (reading, _) if across != 0 || up != 0 => reading
                .and_then(|height| height.checked_add_signed(up))
                .map(|height| height.min(size.rows() - 1)),
            _ => None,
        };
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(column_id(self.aimed_column(size)));
        });
    }

    pub(super) fn focused_column(&self, ctx: &Context) -> Option<Column> {
        let column = self.aimed_column(self.geometry?.size);
        (ctx.memory(|memory| memory.focused()) == Some(column_id(column))).then_some(column)
    }

    pub fn cell_being_read(&self, ctx: &Context) -> Option<Cell> {
        let height = self.reading.filter(|&height| {
            self.geometry.is_some_and(|geometry| height < geometry.size.rows())
        })?;
        Some(Cell::new(self.focused_column(ctx)?, height))
    }

    /// The column with the keyboard's focus until the pointer moves over the board, then that one.
    pub(super) fn lit_column(&mut self, ctx: &Context, hovered: Option<Column>) -> Option<Column> {
        if hovered.is_some() && ctx.input(|input| input.pointer.delta().length() > 0.0) {
            if let Some(column) = self.focused_column(ctx) {
                ctx.memory_mut(|memory| memory.surrender_focus(column_id(column)));
            }
            (self.aim, self.reading) = (hovered, None);
        }
        // Enter drops where the light is, also under a pointer that has not moved yet.
        self.aim = self.aim.or(hovered);
        self.first_digit.or(self.focused_column(ctx)).or(hovered)
    }

    /// The move that `event` completes a click on. egui reports one click a frame, which would
    /// lose a move when two arrive together.
    pub fn clicked_move(&mut self, ctx: &Context, event: &Event) -> Option<Move> {
        let &Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event
        else {
            return None;
        };
        let is_covered = ctx.layer_id_at(pos).is_some_and(|layer| layer.order == Order::Foreground);
        let chosen = self.geometry?.move_at(pos).filter(|_| !is_covered);
        let began_on = std::mem::replace(&mut self.pressed, chosen.filter(|_| pressed));
        chosen.filter(|_| !pressed && began_on == chosen)
    }

    /// Whether this is the second tap on a move. If not, it counts as the first.
    pub fn is_second_tap(&mut self, chosen: Move) -> bool {
        let first = Some(Pending::SecondTap(chosen));
        self.pending = first.filter(|_| self.pending != first);
        self.pending.is_none()
    }

    /// What choosing `column` by key means now.
    pub fn keyed_move(&mut self, column: Column) -> Move {
        if self.pending.take() == Some(Pending::Pop) {
            Move::Pop(column)
        } else {
            Move::Drop(column)
        }
    }
}

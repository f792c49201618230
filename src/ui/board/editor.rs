//! A board whose discs can be put, moved and taken at will.

use eframe::egui::{CursorIcon, Id, LayerId, Order, Pos2, Rect, Sense, Ui};

use super::discs::Discs;
use super::face::Face;
use super::geometry::{Extras, Geometry};
use super::memory::BoardMemory;
use super::{access, headings, marks};
use crate::rules::{Board, Cell, Column, Player};
use crate::ui::theme::Palette;

pub enum Gesture {
    Click(Cell),
    /// Over a column's cells, or by assistive technology.
    ClickColumn(Column),
    Drag {
        player: Player,
        from: Option<Cell>,
        to: Option<Column>,
    },
}

pub struct BoardEditor<'a> {
    pub board: &'a Board,
    /// Whose disc a click would add.
    pub in_hand: Option<Player>,
}

impl BoardEditor<'_> {
    pub fn show(
        self,
        ui: &mut Ui,
        area: Rect,
        discs: &Discs,
        memory: &mut BoardMemory,
    ) -> Vec<Gesture> {
        let geometry =
            Geometry::fitted(area, self.board.size(), Extras::default(), ui.pixels_per_point());
        memory.place(geometry);
        let pressed = access::columns(ui, &geometry, self.board, memory, discs, Default::default());
        let gesture = self.gesture(ui, &geometry, memory);
        self.paint(ui, &geometry, discs, memory);
        pressed.into_iter().map(Gesture::ClickColumn).chain(gesture).collect()
    }

    fn gesture(&self, ui: &Ui, geometry: &Geometry, memory: &mut BoardMemory) -> Option<Gesture> {
        let columns = geometry
            .size
            .each_column()
            .map(|column| geometry.target(column))
            .reduce(Rect::union)?;
        let response = ui.interact(columns, Id::unique("editor"), Sense::CLICK | Sense::DRAG);
        let cell_at = |point: Pos2| {
            geometry.size.each_cell().find(|&cell| geometry.square(cell).contains(point))
        };
        let (origin, pointer, is_down) = ui.input(|it| {
            (it.pointer.press_origin(), it.pointer.interact_pos(), it.pointer.any_down())
        });
        if response.drag_started() {
            memory.held =
                origin.and_then(cell_at).and_then(|cell| Some((self.board.at(cell)?, Some(cell))));
        }
        if let Some((player, from)) = memory.held.take_if(|_| !is_down) {
            return Some(Gesture::Drag {
                player,
                from,
                to: pointer.and_then(|it| geometry.column_at(it)),
            });
        }
        let cell = pointer.and_then(cell_at);
        if response.secondary_clicked() {
            Some(Gesture::Drag { player: self.board.at(cell?)?, from: cell, to: None })
        } else {
            let is_single = response.clicked() && !response.double_clicked();
            let column = geometry.column_at(pointer?).filter(|_| is_single)?;
            Some(cell.map_or(Gesture::ClickColumn(column), Gesture::Click))
        }
    }

    fn paint(&self, ui: &Ui, geometry: &Geometry, discs: &Discs, memory: &mut BoardMemory) {
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|_| ui.is_enabled());
        let lit = memory.lit_column(ui.ctx(), pointer.and_then(|it| geometry.column_at(it)));
        let (painter, lifted) = (ui.painter(), memory.held.and_then(|(_, from)| from));
        let face =
            Face { geometry: *geometry, palette: Palette::of(ui.ctx()), style: discs.style, lit };
        face.paint_with_holes(painter);
        let stamps = discs.stamps(painter, face.disc_radius());
        let resting = self.board.occupied().filter(|&(cell, _)| Some(cell) != lifted);
        stamps.paint(
            painter,
            resting.map(|(cell, player)| (geometry.centre(cell), player)).collect::<Vec<_>>(),
        );
        face.paint_lips(painter);
        let coming = memory.held.map(|(player, _)| player).or(self.in_hand);
        let landing = lit
            .filter(|&it| lifted.map(Cell::column) != Some(it))
            .and_then(|it| self.board.landing(it).ok());
        if let Some((cell, player)) = landing.zip(coming) {
            stamps.paint_ghost(painter, geometry.centre(cell), player);
        }
        if let Some(cell) = memory.cell_being_read(ui.ctx()) {
            marks::reading_cursor(painter, geometry, cell);
        }
        headings::names(ui, geometry, discs, lit, memory.focused_column(ui.ctx()), &[]);
        if let Some(((player, _), pointer)) = memory.held.zip(pointer) {
            let above_all =
                ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("held disc")));
            stamps.paint(&above_all, [(pointer, player)]);
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
    }
}

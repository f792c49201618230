//! A board, drawn from what it is given.

use std::collections::BTreeMap;

use eframe::egui::{CursorIcon, Painter, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::access;
use super::confetti::Celebration;
use super::discs::Discs;
use super::evaluations;
use super::face::Face;
use super::geometry::{Extras, Geometry};
use super::headings;
use super::marks;
use super::memory::{BoardMemory, Pending};
use super::picture::{self, Pen};
use super::pops;
use super::tallies;
use crate::coach::{Mark, Picture};
use crate::engine::Analysis;
use crate::profile::Tally;
use crate::rules::{Board, Cell, Column, Game, Move, Outcome, Player, Size};
use crate::ui::theme::Palette;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub picture: Picture,
    /// Whether the pointer shows where the next disc would land.
    pub shows_preview: bool,
    /// Whether room is kept over the columns for `analysis`, so that the board never jumps.
    pub has_analysis_row: bool,
    pub analysis: Option<&'a Analysis>,
    pub has_pop_row: bool,
    /// How earlier games went after each move. With any, room is kept under the columns.
    pub tallies: Option<&'a BTreeMap<Column, Tally>>,
    /// A disc waits over the column, and the discs outside a winning line recede.
    pub is_staged: bool,
    /// What the last move is cause for.
    pub celebration: Option<Celebration>,
}

impl<'a> BoardView<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            picture: Picture::default(),
            shows_preview: false,
            has_analysis_row: false,
            analysis: None,
            has_pop_row: game.rules().has_pops(),
            tallies: None,
            is_staged: false,
            celebration: None,
        }
    }

    /// Draws the board as large as fits in `area`, and returns the moves that assistive
    /// technology pressed.
    pub fn show(
        self,
        ui: &mut Ui,
        area: Rect,
        discs: &Discs,
        memory: &mut BoardMemory,
        is_animated: bool,
    ) -> Vec<Move> {
        let board = self.game.board();
        let area = area.with_max_y(area.bottom() - self.tallies.map_or(0.0, |_| tallies::HEIGHT));
        let extras = Extras {
            analysis: self.has_analysis_row,
            pops: self.has_pop_row,
            hover: self.is_staged,
        };
        let geometry = Geometry::fitted(area, board.size(), extras, ui.pixels_per_point());
        let now = ui.input(|input| input.time);
        memory.place(geometry);
        if memory.motion.follow(board, now, is_animated) {
            // If a pop lapsed too, its column would drop a disc.
            memory.pending.take_if(|it| *it != Pending::Pop || board.outcome().is_some());
        }

        let notes = access::ColumnNotes { analysis: self.analysis, tallies: self.tallies };
        let dropped = access::columns(ui, &geometry, board, memory, discs, notes);
        let mut pressed: Vec<_> = dropped.into_iter().map(Move::Drop).collect();
        let hovered = ui
            .input(|input| input.pointer.hover_pos())
            .filter(|_| ui.is_enabled())
            .and_then(|pointer| geometry.column_at(pointer));
        let lit = match (memory.lit_column(ui.ctx(), hovered), memory.pending) {
            _ if !self.shows_preview => None,
            (_, Some(Pending::SecondTap(chosen))) => chosen.dropped(),
            (_, Some(Pending::Pop)) => None,
            (lit, None) => lit,
        };
        if hovered.is_some() && self.shows_preview {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        let painter = &ui.painter().clone();
        let face = Face { geometry, palette: Palette::of(ui.ctx()), style: discs.style, lit };
        face.paint_with_holes(painter);
        let pen = &Pen { painter, discs, cell: geometry.cell };
        picture::paint_ground(pen, &geometry, &self.picture);
        let hovers = self.is_staged && !self.has_analysis_row;
        let reach = geometry
            .grid
            .with_min_y(geometry.grid.top() - if hovers { geometry.cell } else { 0.0 });
        let inside = &painter.with_clip_rect(reach.intersect(painter.clip_rect()));
        let stamps = discs.stamps(inside, face.disc_radius());
        let shown = memory.motion.discs(board, now);
        let runs = self.game.winning_runs();
        let steps_back = |cell: &Cell| {
            self.is_staged && !runs.is_empty() && runs.iter().all(|it| !it.contains(cell))
        };
        let placed = |is_back: bool| {
            let chosen = shown.iter().filter(move |(cell, ..)| steps_back(cell) == is_back);
            chosen.map(|&(cell, player, drop)| {
                (geometry.centre(cell) + vec2(0.0, drop * geometry.cell), player)
            })
        };
        stamps.paint(inside, placed(false));
        if !runs.is_empty() {
            paint_receding(inside, &face, discs, placed(true), memory.motion.line_progress(now));
        }
        let is_in_motion = |&column: &Column| {
            shown.iter().any(|&(cell, _, drop)| drop != 0.0 && cell.column() == column)
        };
        let in_motion: Vec<Column> = board.size().each_column().filter(is_in_motion).collect();
        face.paint_over(painter, &in_motion);
        face.paint_lips(painter);

        if let Some(cell) = lit.and_then(|column| board.landing(column).ok()) {
            stamps.paint_ghost(painter, geometry.centre(cell), board.to_move());
        }
        if let Some(cell) = self.game.last_move().filter(|cell| {
            runs.is_empty()
                && self.game.cursor() > self.game.reconstructed()
                && !in_motion.contains(&cell.column())
                && self
                    .picture
                    .marks
                    .iter()
                    .all(|(_, mark)| !matches!(mark, Mark::Good | Mark::Error))
        }) {
            marks::last_move(painter, &geometry, cell);
        }
        for run in &runs {
            marks::winning_line(painter, &geometry, run, memory.motion.line_progress(now));
        }
        picture::paint_marks(pen, &geometry, board, &self.picture);
        if let Some(cell) = memory.pointed_at.take() {
            picture::spotlight(painter, &geometry, cell);
        }
        if let Some(cell) = memory.cell_being_read(ui.ctx()) {
            marks::reading_cursor(painter, &geometry, cell);
        }

        let is_ready =
            |it: &Column| hovers && !in_motion.contains(it) && board.landing(*it).is_ok();
        let waiting = lit.filter(is_ready);
        let focused =
            memory.focused_column(ui.ctx()).filter(|_| !self.is_staged || runs.is_empty());
        let is_over_its_name = |&&(cell, _, drop): &&(Cell, _, f32)| {
            hovers && drop < 0.0 && drop < 0.9 - board.size().row_number(cell) as f32
        };
        let passing = shown.iter().filter(is_over_its_name).map(|(cell, ..)| cell.column());
        let covered: Vec<_> = passing.chain(waiting).collect();
        headings::names(ui, &geometry, discs, lit.filter(|_| !hovers), focused, &covered);
        if let Some(column) = waiting {
            let top = geometry.centre(Cell::new(column, board.size().rows() - 1));
            let place = top - vec2(0.0, geometry.cell + 0.4 * geometry.rim);
            stamps.paint(painter, [(place, board.to_move())]);
        }
        if self.has_pop_row {
            pressed.extend(pops::show(ui, &geometry, self.game, discs, memory, self.shows_preview));
        }
        if let Some(analysis) = self.analysis {
            evaluations::show(ui, &geometry, board, analysis);
        }
        self.tallies.into_iter().for_each(|it| tallies::show(ui, &geometry, it));
        let since_landing = memory.motion.seconds_since_landing(now);
        memory.is_falling = since_landing < 0.0;
        let celebration = self.celebration.filter(|it| since_landing < it.seconds());
        let age = memory.motion.seconds_since_line(now);
        // A game that is given up has no last move to wait for.
        let is_playing_out = board.outcome().is_some() && age < 0.0;
        memory.ending_age = (!is_playing_out).then_some(age);
        if let Some(celebration) = celebration {
            let colour =
                discs.colours[board.outcome().and_then(Outcome::winner).unwrap_or_default()];
            celebration.paint(painter, &geometry, &runs.concat(), colour, since_landing);
        }
        if celebration.is_some() || is_playing_out || memory.motion.is_moving(now) {
            ui.ctx().request_repaint();
        }
        pressed
    }
}

/// The discs outside a winning line. In a dark hole they mostly shrink, since darkened yellow is mud.
fn paint_receding(
    painter: &Painter,
    face: &Face,
    discs: &Discs,
    places: impl Iterator<Item = (Pos2, Player)> + Clone,
    progress: f32,
) {
    let is_dark = face.palette.hole.intensity() < 0.5;
    let (shrinking, veil) = if is_dark { (0.34, 0.12) } else { (0.12, 0.5) };
    // Each size of symbol is drawn into the font's texture, so there are few of them.
    let radius = face.disc_radius() * (1.0 - shrinking * (6.0 * progress).round() / 6.0);
    discs.stamps(painter, radius).paint(painter, places.clone());
    for (centre, _) in places {
        painter.circle_filled(centre, radius, face.palette.hole.gamma_multiply(veil * progress));
    }
}

/// A small still picture of a game, for lists and instructions.
pub fn thumbnail(ui: &mut Ui, game: &Game, discs: &Discs, room: Vec2) {
    let (area, _) = ui.allocate_exact_size(room, Sense::hover());
    paint_thumbnail(ui, game, discs, area);
}

pub fn paint_thumbnail(ui: &Ui, game: &Game, discs: &Discs, area: Rect) {
    paint_marked_thumbnail(ui, game, &Picture::default(), discs, area);
}

pub fn paint_marked_thumbnail(ui: &Ui, game: &Game, drawn: &Picture, discs: &Discs, area: Rect) {
    if !ui.is_rect_visible(area) {
        return;
    }
    let board: &Board = game.board();
    let geometry = Geometry::bare(area, board.size());
    let face = Face { geometry, palette: Palette::of(ui.ctx()), style: discs.style, lit: None };
    face.paint_with_holes(ui.painter());
    let pen = &Pen { painter: ui.painter(), discs, cell: geometry.cell };
    picture::paint_ground(pen, &geometry, drawn);
    let stamps = discs.stamps(ui.painter(), face.disc_radius());
    let places: Vec<_> =
        board.occupied().map(|(cell, player)| (geometry.centre(cell), player)).collect();
    stamps.paint(ui.painter(), places);
    face.paint_lips(ui.painter());
    for run in game.winning_runs() {
        marks::winning_line(ui.painter(), &geometry, &run, 1.0);
    }
    picture::paint_marks(pen, &geometry, board, drawn);
}

/// The width that a board of `size` takes for each unit of height, roughly.
pub fn aspect(size: Size) -> f32 {
    (size.columns() as f32 + 0.6) / (size.rows() as f32 + 0.7)
}

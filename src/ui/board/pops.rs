//! The arrows under the board that pop a disc.

use eframe::egui::{CursorIcon, Id, Role, Sense, Stroke, Ui, WidgetInfo, accesskit, vec2};

use super::discs::Discs;
use super::geometry::Geometry;
use super::marks;
use super::memory::{BoardMemory, Pending};
use crate::rules::{Cell, Game, Move};
use crate::text::msg;
use crate::ui::theme::{INK, Icon, Palette, say};

/// Those of the player to move have their colour while `is_open`. Returns the pops that assistive
/// technology pressed.
pub fn show(
    ui: &Ui,
    geometry: &Geometry,
    game: &Game,
    discs: &Discs,
    memory: &BoardMemory,
    is_open: bool,
) -> Vec<Move> {
    let (painter, palette, board) = (ui.painter(), Palette::of(ui.ctx()), game.board());
    let radius = (0.38 * geometry.pops).min(0.45 * geometry.cell);
    let mut pressed = Vec::new();
    for column in board.size().each_column() {
        let (pop, id, target) =
            (Move::Pop(column), Id::unique(("pop", column)), geometry.pop_target(column));
        let centre = target.center() + vec2(0.0, 0.06 * geometry.pops);
        let is_offered = is_open && board.check(pop).is_ok();
        if game.moves().last() == Some(&pop) {
            // Where the last disc went.
            let popper = board.to_move().opponent();
            painter.circle_stroke(centre, radius + 1.5, Stroke::new(3.0, discs.colours[popper]));
        }
        if !is_offered {
            Icon::Pop.paint(painter, centre, radius, palette.muted.gamma_multiply(0.5));
            continue;
        }
        let response =
            ui.interact(target, id, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, ui.is_enabled(), say(msg!("pop-column", column)))
        });
        let clicks =
            ui.input(|input| input.num_accesskit_action_requests(id, accesskit::Action::Click));
        pressed.extend(std::iter::repeat_n(pop, clicks).filter(|_| ui.is_enabled()));

        let is_lit = match memory.pending {
            Some(Pending::Pop) => {
                memory.first_digit.or(memory.focused_column(ui.ctx())).is_none_or(|it| it == column)
            }
            Some(Pending::SecondTap(chosen)) => chosen == pop,
            None => response.hovered(),
        };
        let edge = if is_lit { Stroke::new(3.0, palette.accent) } else { Stroke::new(1.0, INK) };
        painter.circle(centre, radius - 1.0, discs.colours[board.to_move()], edge);
        Icon::Pop.paint(painter, centre, 1.2 * radius, INK);
        if is_lit {
            marks::reading_cursor(painter, geometry, Cell::new(column, 0));
        }
    }
    pressed
}

//! What is said of a position: aloud, and under the headline when nothing else is.

use eframe::egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::view::View;
use crate::rules::{Game, Move, Player, Swap};
use crate::text::{self, Message, msg};
use crate::ui::board::{self, Pending};
use crate::ui::theme::say;
use crate::ui::widgets::speech;

/// In characters, so that a sentence with it fits the smallest window.
const LONGEST_NAME: usize = 14;

/// What the line over the board says.
pub struct Status {
    pub disc: Option<Player>,
    pub headline: Message,
    /// What there is to add. With nothing, the line says how to move, until each side has.
    pub detail: Option<Message>,
    /// Under a detail of one row.
    pub aside: Option<Message>,
}

/// Has screen readers speak the last move and the status when they change, and the cell that the
/// arrows have reached.
pub fn announce(ui: &Ui, view: &View, game: &Game, status: &Status) {
    let player = game.mover(game.cursor().saturating_sub(1)).number();
    let last_move =
        match game.last_move().map(|cell| Message::cell(cell, game.size(), view.discs.numbering)) {
            Some(cell) if game.has_later_moves() => {
                Some(msg!("showing-move", number = game.cursor(), player, cell))
            }
            Some(_) if game.moves().last() == Some(&Move::Swap) => Some(msg!("swapped", player)),
            Some(cell) => Some(msg!("played", player, cell)),
            None => match game.moves().last() {
                Some(&Move::Pop(column)) => Some(msg!("popped", player, column)),
                Some(_) => Some(msg!("took-draw", player)),
                None => game.has_later_moves().then(|| msg!("showing-start")),
            },
        };
    let headline = speech::as_sentence(status.headline.clone());
    let position = last_move.map_or(headline.clone(), |last_move| last_move.then(headline));
    let reading = view.board.cell_being_read(ui.ctx());
    let reading = reading.map(|cell| {
        msg!("reading-cell", cell = board::describe_cell(game.board(), cell, view.discs))
    });

    // For a reader who missed it, or comes back to the window.
    let summary = ui.interact(
        Rect::from_min_size(pos2(0.0, 0.0), vec2(1.0, 1.0)),
        Id::unique("summary"),
        Sense::hover(),
    );
    summary.widget_info(|| WidgetInfo::labeled(Role::Status, true, say(&position)));
    let help = game.history().is_empty().then(|| msg!("how-to-move-aloud"));
    let choice = how_to_move(game).filter(|_| !game.board().rules().has_only_drops());
    let pending = half_made_move(view);
    for message in [
        Some(position),
        status.detail.clone(),
        status.aside.clone(),
        help,
        declined_swap(view, game),
        choice,
        reading,
        pending,
    ]
    .into_iter()
    .flatten()
    {
        speech::announce(ui.ctx(), message);
    }
}

/// Until each side has moved, and when there is an unusual choice.
pub(super) fn how_to_move(game: &Game) -> Option<Message> {
    let (board, rules) = (game.board(), game.rules());
    Some(match game.cursor() {
        _ if game.outcome().is_some() => return None,
        _ if board.check(Move::TakeDraw).is_ok() => msg!("how-to-end"),
        ..2 if !rules.fits_a_line() => {
            msg!("how-to-move-briefly").then(msg!("no-line-fits", length = rules.line_length()))
        }
        played if let Some(swap) = board.rules().variant().swap => match swap {
            _ if played == swap.discs() => text::beside(swap.into(), msg!("how-to-swap")),
            Swap::AfterOne => text::beside(swap.into(), msg!("how-to-open")),
            Swap::AfterThree if played == 1 => msg!("how-to-open-for-the-other"),
            Swap::AfterThree => msg!("how-to-open-with-three", number = played + 1),
        },
        ..4 if rules.has_pops() => msg!("how-to-pop"),
        ..2 if rules.line_length() != 4 => {
            msg!("about-line", length = rules.line_length()).then(msg!("how-to-move-briefly"))
        }
        ..2 => msg!("how-to-move"),
        _ => return None,
    })
}

/// Right after a move that could have been a swap.
pub(super) fn declined_swap(view: &View, game: &Game) -> Option<Message> {
    let swap = game.rules().variant().swap?;
    let is_declined = matches!(game.moves().get(swap.discs()..)?, [last] if *last != Move::Swap);
    (is_declined && game.reconstructed() <= swap.discs()).then(|| {
        let second = game.first().opponent();
        let name = text::short_name(&view.app.shown_seats(), second, LONGEST_NAME);
        text::beside(swap.into(), msg!("side-was-left", name))
    })
}

/// What is still to be typed or tapped.
pub fn half_made_move(view: &View) -> Option<Message> {
    let is_over = view.app.shown_game().is_some_and(|game| game.outcome().is_some());
    if let Some(column) = view.board.first_digit.filter(|_| !is_over) {
        return Some(msg!("next-digit", digit = column.number()));
    }
    Some(match view.board.pending? {
        Pending::SecondTap(Move::Drop(column)) => msg!("tap-again-to-drop", column),
        Pending::SecondTap(Move::Pop(column)) => msg!("tap-again-to-pop", column),
        Pending::SecondTap(_) | Pending::Pop => msg!("pop-which"),
    })
}

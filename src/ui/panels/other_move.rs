//! The button for a move that has no column: a swap, or taking a draw.

use eframe::egui::Ui;

use super::view::View;
use crate::app::{Command, RunningSession};
use crate::coach::Outlook;
use crate::rules::Move;
use crate::session::{Session, Turn};
use crate::text::msg;
use crate::ui::widgets::Button;

pub fn offered(session: &Session) -> Option<Move> {
    let is_open = |&chosen: &Move| {
        session.turn() == Turn::Keyboard && session.game().board().check(chosen).is_ok()
    };
    [Move::Swap, Move::TakeDraw].into_iter().find(is_open)
}

pub fn show(ui: &mut Ui, view: &mut View, running: &RunningSession) {
    let Some(chosen) = offered(running.session()) else { return };
    let button = match chosen {
        Move::Swap => Button::new(msg!("take-over")).key(Move::SWAP_SIGN.to_ascii_uppercase()),
        _ => Button::new(msg!("take-draw")).key(Move::DRAW_SIGN.to_ascii_uppercase()),
    };
    let value = running.analysis().and_then(|analysis| analysis.of_move(chosen));
    let outlook = value.map(|value| Outlook::of(value, running.session().game().board()));
    let button = outlook.into_iter().fold(button, Button::detail);
    view.press(ui, button.primary(true).width(ui.available_width()), Command::Move(chosen));
}

//! A small board that shows an example.

use eframe::egui::{Ui, vec2};

use super::view::View;
use crate::notation;
use crate::rules::{Player, Rules, Size, Variant};
use crate::ui::board;

/// A small board of `(rows, columns)` after `moves`.
pub fn diagram(
    ui: &mut Ui,
    view: &View,
    (rows, columns): (usize, usize),
    variant: Variant,
    moves: &str,
    height: f32,
) {
    let game = Size::new(rows, columns)
        .ok()
        .and_then(|size| notation::read_word(moves, Rules::new(size, variant), Player::One).ok());
    let game = game.expect("tests show every diagram");
    let width = height * (columns as f32 + 0.3) / (rows as f32 + 0.3);
    board::thumbnail(ui, &game, view.discs, vec2(width.min(ui.available_width()), height));
}

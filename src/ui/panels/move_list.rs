//! The moves of a game, each a button that shows its position.

use eframe::egui::{Color32, Id, ScrollArea, Ui, vec2};

use super::chip::{self, Chip, ChipLook};
use super::view::View;
use crate::app::Command;
use crate::coach::Verdict;
use crate::rules::Game;
use crate::text::{self, msg};
use crate::ui::theme::{Icon, Palette, space};
use crate::ui::widgets::{self, Button};

pub const ROW_HEIGHT: f32 = chip::HEIGHT;

pub fn verdict_colour(verdict: Verdict, palette: &Palette) -> Color32 {
    match verdict {
        Verdict::Best | Verdict::Good => palette.good,
        Verdict::Mistake => palette.caution,
        Verdict::Blunder => palette.danger,
    }
}

/// The sign that chess players put after such a move.
fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Good => "",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

/// Buttons that step back and forward.
pub fn steps(ui: &mut Ui, view: &mut View, width: f32) {
    for (label, icon, command) in [
        (msg!("previous-move"), Icon::Back, Command::Undo),
        (msg!("next-move"), Icon::Forward, Command::Redo),
    ] {
        view.press(ui, Button::new(label).icon(icon).icon_only(true).width(width), command);
    }
}

/// Fills `height`, and keeps the current move in view. Reconstructed moves have no verdict.
pub fn show(ui: &mut Ui, view: &mut View, game: &Game, verdicts: &[Verdict], height: f32) {
    let moves = game.history().len();
    // An even number, so that each player's moves stand under each other.
    let across = 2 * ((ui.available_width() / 146.0) as usize).max(1);
    let pitch = ROW_HEIGHT + space::TIGHT;
    let rows_shown = ((height + space::TIGHT) / pitch).floor().max(1.0);
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .max_height(rows_shown * pitch - space::TIGHT)
        .min_scrolled_height(0.0)
        .auto_shrink([false, true]);
    let (id, seen) = (
        Id::unique("move list"),
        (ui.scope_id(), game.cursor(), moves, across, rows_shown as usize),
    );
    if ui.data(|data| data.get_temp(id)) != Some(seen) {
        ui.data_mut(|data| data.insert_temp(id, seen));
        let row = (game.cursor().saturating_sub(1) / across) as f32;
        let last_top_row = (moves.div_ceil(across) as f32 - rows_shown).max(0.0);
        area = area.vertical_scroll_offset(
            (row - (rows_shown / 2.0).floor()).clamp(0.0, last_top_row) * pitch,
        );
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::TIGHT, space::TIGHT);
        area.show_rows(ui, ROW_HEIGHT, moves.div_ceil(across), |ui, rows| {
            for row in rows {
                widgets::row_of(ui, across, |ui, width| {
                    for index in row * across..moves.min((row + 1) * across) {
                        let (_, place) = ui.allocate_space(vec2(width, ROW_HEIGHT));
                        let verdict =
                            index.checked_sub(game.reconstructed()).and_then(|it| verdicts.get(it));
                        let chip = chip(ui, game, index, verdict.copied());
                        if chip.show(ui, view.discs, Id::unique(("move", index)), place) {
                            view.actions.push(Command::GoTo(index + 1).into());
                        }
                    }
                });
            }
        });
    });
}

fn chip(ui: &Ui, game: &Game, index: usize, verdict: Option<Verdict>) -> Chip {
    let (number, made) = (index + 1, game.history()[index]);
    let (look, name) = match verdict.map(text::verdict_key) {
        Some(verdict) => {
            (ChipLook::Played, msg!("listed-move-with-verdict", number, column = made, verdict))
        }
        None if number <= game.reconstructed() => {
            (ChipLook::NotPlayed, msg!("reconstructed-move", number, column = made))
        }
        None if number > game.cursor() => {
            (ChipLook::Undone, msg!("listed-move", number, column = made))
        }
        None => (ChipLook::Played, msg!("listed-move", number, column = made)),
    };
    Chip {
        number,
        label: format!("{}{}", text::move_sign(made), verdict.map_or("", sign)),
        player: game.side(index),
        look,
        colour: verdict
            .filter(|it| it.is_error())
            .map(|it| verdict_colour(it, &Palette::of(ui.ctx()))),
        is_current: number == game.cursor(),
        name,
    }
}

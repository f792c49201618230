//! The dialog for the symbols on the discs.

use eframe::egui::{Ui, vec2};

use super::state::SettingsAction;
use crate::app::{Notice, Tone};
use crate::profile::{Symbol, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::text::msg;
use crate::ui::board::Discs;
use crate::ui::panels::View;
use crate::ui::panels::dialog::{footer, is_submitted};
use crate::ui::panels::symbols::picker;
use crate::ui::theme::{Palette, fonts};
use crate::ui::widgets::{self, Field, Text};

pub fn dialog(ui: &mut Ui, view: &mut View) {
    let looks = view.shared.looks(view.settings().seats());
    Text::body(msg!("symbols-help")).muted().show(ui);
    let chosen = || PerPlayer::from_fn(|player| looks[player].symbol.as_str().to_owned());
    view.with_draft(ui, chosen, form);
}

fn form(ui: &mut Ui, view: &mut View, texts: &mut PerPlayer<String>, is_new: bool) {
    let typed = texts.clone();
    let previewed = PerPlayer::from_fn(|player| {
        if Symbol::new(&typed[player]).is_ok() { typed[player].trim() } else { "" }
    });
    let preview = Discs {
        is_plain: false,
        ..Discs::with_symbols(ui.ctx(), view.settings(), view.discs.hues, previewed)
    };
    let mut is_entered = false;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            let field = Field::new(msg!("player-symbol", player = player.number()))
                .takes_focus(is_new && player == Player::One)
                .show(ui, &mut texts[player]);
            is_entered |= is_submitted(&field);
            let place = field.rect.right_center() - vec2(22.0, 0.0);
            preview.paint_one(ui.painter(), place, 16.0, player);
        }
    });
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            picker(ui, msg!("player-symbol", player = player.number()), &mut texts[player]);
        }
    });

    if let Err((player, cause)) = Symbols::new(PerPlayer::from_fn(|player| texts[player].as_str()))
    {
        let player = player.number();
        let message = if view.shared.has_a_named_player() {
            msg!("symbol-warning-with-people", player, cause)
        } else {
            msg!("symbol-warning", player, cause)
        };
        widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| text);
    }
    missing_font_notes(ui, previewed, &preview);
    footer(
        ui,
        view,
        msg!("apply"),
        Some(SettingsAction::ApplySymbols(texts.clone()).into()),
        is_entered,
    );
}

/// Says which of the chosen symbols cannot be drawn here.
pub fn missing_font_notes(ui: &mut Ui, chosen: PerPlayer<&str>, drawn: &Discs) {
    for player in Player::BOTH {
        if !fonts::can_draw(ui.ctx(), chosen[player]) {
            let note = msg!(
                "symbol-has-no-font",
                player = player.number(),
                drawn = drawn.symbols[player].as_str()
            );
            Text::body(note).colour(Palette::of(ui.ctx()).caution).show_and_announce(ui);
        }
    }
}

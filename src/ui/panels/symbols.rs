//! The dialog for choosing the checker symbols.

use eframe::egui::Ui;

use super::dialog::{footer, is_submitted};
use super::view::View;
use crate::app::{Action, Notice, Tone};
use crate::profile::{Symbol, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::text::msg;
use crate::ui::board::Discs;
use crate::ui::theme::{Palette, fonts, space};
use crate::ui::widgets::{self, Field, Text};

pub fn dialog(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    Text::body(msg!("symbols-help")).muted().show(ui);
    let is_new = view.drafts.symbols.is_none();
    let mut texts = view.drafts.symbols.take().unwrap_or_else(|| {
        PerPlayer::from_fn(|player| settings.symbols.texts()[player].to_owned())
    });

    let typed = texts.clone();
    let previewed = PerPlayer::from_fn(|player| {
        if Symbol::new(&typed[player]).is_ok() { typed[player].trim() } else { "" }
    });
    let preview = Discs::with_symbols(ui.ctx(), settings, previewed);
    let mut is_entered = false;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            let field = Field::new(msg!("player-symbol", player = player.number()))
                .takes_focus(is_new && player == Player::One)
                .show(ui, &mut texts[player]);
            is_entered |= is_submitted(&field);
            ui.add_space(space::TIGHT);
            ui.vertical_centered(|ui| preview.show(ui, player, 64.0));
        }
    });

    if let Err((player, cause)) = Symbols::new(PerPlayer::from_fn(|player| texts[player].as_str()))
    {
        let message = msg!("symbol-warning", player = player.number(), cause);
        widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| text);
    }
    missing_font_notes(ui, previewed, &preview);
    view.drafts.symbols = (!ui.is_sizing_pass() || !is_new).then(|| texts.clone());
    footer(ui, view, msg!("apply"), Some(Action::ApplySymbols(texts)), is_entered);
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

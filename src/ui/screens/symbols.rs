//! The dialog for choosing the checker symbols.

use eframe::egui::Ui;

use crate::rules::{PerPlayer, Player};
use crate::state::{Action, Notice, Tone};
use crate::store::{Symbol, Symbols};
use crate::ui::board::Discs;
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Field, Text};
use crate::ui::{fonts, overlays};

pub fn dialog(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    Text::new(Type::Title, "Checker symbols").show(ui);
    Text::body("One character for each player: a letter, a digit or an emoji.").muted().show(ui);
    let is_new = view.drafts.symbols.is_none();
    let mut texts = view.drafts.symbols.take().unwrap_or_else(|| {
        PerPlayer::from_fn(|player| settings.symbols.texts()[player].to_owned())
    });

    let typed = texts.clone();
    let previewed = PerPlayer::from_fn(|player| {
        if Symbol::new(&typed[player]).is_ok() { typed[player].trim() } else { "" }
    });
    let preview = Discs::with_symbols(ui.ctx(), settings, previewed);
    let mut is_submitted = false;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            let field = Field::new(&format!("{player} symbol"))
                .takes_focus(is_new && player == Player::One)
                .show(ui, &mut texts[player]);
            is_submitted |= overlays::is_submitted(&field);
            ui.add_space(space::TIGHT);
            ui.vertical_centered(|ui| preview.show(ui, player, 64.0));
        }
    });

    if let Err((player, error)) = Symbols::new(PerPlayer::from_fn(|player| texts[player].as_str()))
    {
        let text = format!("{player}: {error}. Applying this resets both to O and X.");
        widgets::notice(ui, &Notice { text, tone: Tone::Refusal }, |text| text);
    }
    missing_font_notes(ui, previewed, &preview);
    view.drafts.symbols = (!ui.is_sizing_pass() || !is_new).then(|| texts.clone());
    overlays::footer(ui, view, "Apply", Some(Action::ApplySymbols(texts)), is_submitted);
}

/// Says which of the chosen symbols cannot be drawn here.
pub fn missing_font_notes(ui: &mut Ui, chosen: PerPlayer<&str>, drawn: &Discs) {
    for player in Player::BOTH {
        if !fonts::can_draw(ui.ctx(), chosen[player]) {
            let note = format!(
                "No font here has the symbol of player {}, so {} is drawn. Your choice is kept.",
                player.number(),
                drawn.symbols[player]
            );
            Text::body(&note).colour(Palette::of(ui.ctx()).caution).show(ui);
        }
    }
}

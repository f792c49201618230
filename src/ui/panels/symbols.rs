//! Choosing the symbols on the discs.

use eframe::egui::{Align2, Role, Ui, Vec2, vec2};

use super::dialog::{footer, is_submitted};
use super::view::View;
use crate::app::{Action, Notice, Tone};
use crate::profile::{Symbol, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::text::{Message, msg};
use crate::ui::board::Discs;
use crate::ui::theme::{Palette, Type, fonts, space};
use crate::ui::widgets::{self, Field, Surface, Text};

/// The first eight are in our own typeface. The others show where the system has a font for them.
const OFFERED: [&str; 16] =
    ["O", "X", "★", "♥", "◆", "▲", "■", "☀", "🐱", "🐶", "🦄", "🐸", "🦖", "🚀", "⚽", "🌸"];

/// A button for each of a few symbols, which puts it into `text`.
pub fn picker(ui: &mut Ui, purpose: Message, text: &mut String) {
    let offered: Vec<_> = OFFERED.into_iter().filter(|it| fonts::can_draw(ui.ctx(), it)).collect();
    let across = if ui.available_width() < 300.0 { 4 } else { 8 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TIGHT);
        for row in offered.chunks(across) {
            widgets::row_of(ui, across, |ui, width| {
                for &symbol in row {
                    let surface = Surface::new(Message::verbatim(symbol))
                        .described(&purpose)
                        .selected(Role::RadioButton, text.trim() == symbol);
                    let label = Text::new(Type::Heading, Message::verbatim(symbol));
                    if surface.show(ui, vec2(width, 34.0), |ui, rect, _| {
                        _ = label.paint(ui, rect.center(), Align2::CENTER_CENTER, width)
                    }) {
                        symbol.clone_into(text);
                    }
                }
            });
        }
    });
}

pub fn dialog(ui: &mut Ui, view: &mut View) {
    let (settings, looks) = (view.settings(), view.app.looks(&view.settings().seats()));
    Text::body(msg!("symbols-help")).muted().show(ui);
    let is_new = view.drafts.symbols.is_none();
    let mut texts =
        view.drafts.symbols.take().unwrap_or_else(|| {
            PerPlayer::from_fn(|player| looks[player].symbol.as_str().to_owned())
        });

    let typed = texts.clone();
    let previewed = PerPlayer::from_fn(|player| {
        if Symbol::new(&typed[player]).is_ok() { typed[player].trim() } else { "" }
    });
    let preview = Discs {
        is_plain: false,
        ..Discs::with_symbols(ui.ctx(), settings, view.discs.hues, previewed)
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
        let message = if view.app.has_a_named_player() {
            msg!("symbol-warning-with-people", player, cause)
        } else {
            msg!("symbol-warning", player, cause)
        };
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

//! The ladder of opponents. All are open from the start.

use eframe::egui::{Ui, vec2};

use crate::app::Action;
use crate::engine::Level;
use crate::profile::Statistics;
use crate::text::{self, msg};
use crate::ui::panels::opponent::Card;
use crate::ui::panels::{self, View};
use crate::ui::theme::Mood;
use crate::ui::widgets::{self, Text};

pub fn show(ui: &mut Ui, view: &mut View, results: Option<&Statistics>) {
    panels::page(ui, view, msg!("choose-an-opponent"), |ui, view| {
        Text::body(msg!("ladder-introduction")).muted().show_and_announce(ui);
        let next = results.and_then(Statistics::next_opponent);
        let across = if ui.available_width() < 660.0 { 1 } else { 2 };
        for row in Level::ALL.chunks(across) {
            widgets::row_of(ui, across, |ui, width| {
                for &level in row {
                    let (mood, note) = match results {
                        Some(results) if results.has_beaten(level) => {
                            (Mood::Calm, Some(msg!("beaten")))
                        }
                        _ if next == Some(level) => (Mood::Happy, Some(msg!("try-next"))),
                        _ => (Mood::Calm, None),
                    };
                    let (label, is_chosen) =
                        (text::name_with_level(level), level == view.settings().level);
                    if (Card { level, mood, label, note, is_chosen }).show(ui, vec2(width, 84.0)) {
                        view.actions.push(Action::ChooseOpponent(level));
                    }
                }
            });
        }
    });
}

//! Where the parts of the Game Menu go.

use std::time::Duration;

use eframe::egui::{Align, Align2, Key, Layout, Ui, vec2};

use super::entries::{friend_entry, main_entries, more_entries};
use super::metrics::Metrics;
use super::{seats, tiles};
use crate::app::{Action, Screen, Shared};
use crate::rules::Player;
use crate::text::msg;
use crate::ui::panels::{Draw, Entry, Keystroke, Meaning, View};
use crate::ui::theme::{Palette, Type};
use crate::ui::widgets::{self, Text};

pub struct MenuScreen;

impl Screen for MenuScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        // There is a new daily puzzle then.
        Some(shared.now.midnight())
    }
}

impl Draw for MenuScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        // By the window, whose size notices do not change.
        let (window, game) = (ui.ctx().content_rect(), view.shared.game_to_continue());
        let metrics = &Metrics::fitting(window.size(), game.is_some());
        widgets::scrolling(ui, "menu", |ui| {
            ui.add_space(
                (0.4 * (window.height() - metrics.height(game.is_some()))).max(0.0).round(),
            );
            widgets::centred_column(ui, metrics.width, |ui| {
                ui.spacing_mut().item_spacing = vec2(metrics.gap, metrics.gap);
                welcome(ui, view, metrics);
                let ([start, main @ ..], [resume, more @ ..]) =
                    (main_entries(view.settings()), more_entries());
                let idle_resume = match game {
                    Some(record) => {
                        tiles::resume(ui, view, metrics, resume, record);
                        None
                    }
                    None => Some(resume),
                };
                next_game(ui, view, metrics, start);
                tiles::row(
                    ui,
                    view,
                    metrics,
                    friend_entry().into_iter().chain(main).collect(),
                    false,
                );
                let mut more: Vec<_> = idle_resume.into_iter().chain(more).collect();
                let last = more.split_off(more.len() - if metrics.is_narrow { 3 } else { 0 });
                tiles::row(ui, view, metrics, more, true);
                if metrics.is_narrow {
                    widgets::row_of(ui, 4, |ui, width| {
                        let size = vec2(width, metrics.tile);
                        last.into_iter()
                            .for_each(|entry| tiles::tile(ui, view, entry, size, metrics, true));
                        tiles::daily_tile(ui, view, metrics, size);
                    });
                }
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, shared: &Shared) -> Meaning {
        if stroke.key == Some(Key::Escape) {
            return Meaning::Widget;
        }
        let main = main_entries(shared.settings()).into_iter();
        stroke.on_entries(main.chain(friend_entry()).chain(more_entries()))
    }
}

fn welcome(ui: &mut Ui, view: &View, metrics: &Metrics) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), metrics.title));
    let (pitch, scale) = (0.62 * row.height(), metrics.scale);
    let strip = Align2::LEFT_CENTER.align_size_within_rect(vec2(4.3, 1.25) * pitch, row);
    let words =
        if metrics.is_narrow { row } else { row.with_min_x(strip.right() + 1.5 * metrics.gap) };
    if !metrics.is_narrow {
        ui.painter().rect_filled(strip, strip.height() / 2.0, Palette::of(ui.ctx()).face);
        let centres = [-1.5, -0.5, 0.5, 1.5].map(|place| strip.center() + vec2(pitch * place, 0.0));
        let stamps = view.discs.stamps(ui.painter(), 0.44 * pitch);
        stamps.paint(ui.painter(), centres.into_iter().zip(Player::BOTH.into_iter().cycle()));
    }
    widgets::region(ui, words, Layout::left_to_right(Align::Center), |ui| {
        let kind = if metrics.is_narrow { Type::Title } else { Type::Display };
        Text::new(kind, msg!("app-name")).scaled(scale).rows(1).show(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let kind = if metrics.is_narrow { Type::Small } else { Type::Body };
            Text::new(kind, msg!("welcome", length = view.settings().variant.line.get()))
                .muted()
                .scaled(scale)
                .rows(2)
                .show(ui);
        });
    });
    widgets::speech::announce(ui.ctx(), msg!("game-menu"));
}

/// The seats over Start Game, and in a wide window today's puzzle beside them.
fn next_game(ui: &mut Ui, view: &mut View, metrics: &Metrics, start: Entry) {
    let (_, block) =
        ui.allocate_space(vec2(ui.available_width(), metrics.seats + metrics.gap + metrics.start));
    let (game, puzzle) = block.split_left_right_at_x(block.right() - metrics.puzzle);
    let game = if metrics.is_narrow { game } else { game.with_max_x(game.right() - metrics.gap) };
    let row = Layout::left_to_right(Align::TOP);
    // Start Game is made first, so that Tab reaches it first.
    widgets::region(ui, game.with_min_y(game.bottom() - metrics.start), row, |ui| {
        tiles::start(ui, view, metrics, start)
    });
    widgets::region(ui, game.with_max_y(game.top() + metrics.seats), row, |ui| {
        seats::show(ui, view, metrics)
    });
    if !metrics.is_narrow {
        widgets::region(ui, puzzle, row, |ui| tiles::daily_card(ui, view, metrics, puzzle.size()));
    }
}

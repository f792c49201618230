//! Wins, draws, losses and streaks.

use eframe::egui::{Align, Layout, Role, Ui, WidgetInfo, vec2};

use crate::app::{Action, Question};
use crate::engine::Level;
use crate::profile::{Matchup, Statistics, Totals};
use crate::rules::Player;
use crate::task::Task;
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, View};
use crate::ui::theme::{Type, say, space};
use crate::ui::widgets::{self, Button, Text};

const COLUMNS: usize = 6;

fn headings() -> [Message; COLUMNS] {
    [
        msg!("wins"),
        msg!("wins-with-help"),
        msg!("draws"),
        msg!("losses"),
        msg!("streak"),
        msg!("best-streak"),
    ]
}

fn figures(totals: Totals, player: Player) -> [u32; COLUMNS] {
    let (own, other) = (totals.wins[player], totals.wins[player.opponent()]);
    [
        own.unaided,
        own.helped,
        totals.draws,
        other.unaided.saturating_add(other.helped),
        own.streak,
        own.best_streak,
    ]
}

pub fn show(ui: &mut Ui, view: &mut View, reading: &Task<Statistics>) {
    panels::page(ui, view, msg!("statistics"), |ui, view| {
        if reading.has_failed() {
            Text::body(msg!("reading-failed")).muted().show(ui);
        }
        let Some(statistics) = reading.answer() else { return };
        let against = |level: Level| {
            (
                text::opponent(level).name,
                figures(statistics.totals(Matchup::Computer(level)), Player::One),
            )
        };
        table(ui, msg!("against-the-computer"), &Level::ALL.map(against));
        ui.add_space(space::TIGHT);
        let two = statistics.totals(Matchup::TwoPeople);
        table(
            ui,
            msg!("two-players"),
            &Player::BOTH.map(|player| (player.into(), figures(two, player))),
        );
        Text::caption(msg!("statistics-help")).show(ui);
        view.press(
            ui,
            Button::new(msg!("reset-statistics")),
            Action::Ask(Question::ResetStatistics),
        );
    });
}

fn table(ui: &mut Ui, title: Message, rows: &[(Message, [u32; COLUMNS])]) {
    let headings = headings();
    widgets::card(ui, |ui| {
        Text::heading(title).show(ui);
        let row = |ui: &mut Ui,
                   height: f32,
                   name: Option<&Message>,
                   cell: &dyn Fn(&mut Ui, usize)| {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
            let (head, rest) =
                place.split_left_right_at_x(place.left() + (0.18 * place.width()).max(76.0));
            if let Some(name) = name {
                widgets::region(ui, head, Layout::bottom_up(Align::LEFT), |ui| {
                    Text::new(Type::Strong, name).show(ui)
                });
            }
            let width = rest.width() / COLUMNS as f32;
            for column in 0..COLUMNS {
                let place = rest
                    .with_max_x(rest.left() + width)
                    .translate(vec2(width * column as f32, 0.0));
                widgets::region(ui, place, Layout::bottom_up(Align::Center), |ui| cell(ui, column));
            }
        };
        row(ui, if ui.available_width() < 660.0 { 48.0 } else { 32.0 }, None, &|ui, column| {
            drop(Text::caption(&headings[column]).centred().show(ui))
        });
        for (name, figures) in rows {
            row(ui, 22.0, Some(name), &|ui, column| {
                let figure = Message::figure(figures[column]);
                let text = Text::new(Type::Strong, &figure).rows(1).centred();
                let response = if figures[column] == 0 {
                    Text::body(&figure).muted().rows(1).centred()
                } else {
                    text
                }
                .show(ui);
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        say(msg!(
                            "statistic",
                            row = name,
                            column = &headings[column],
                            figure = &figure
                        )),
                    )
                });
            });
        }
    });
}

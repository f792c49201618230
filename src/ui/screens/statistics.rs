//! Wins, draws, losses and streaks.

use eframe::egui::{Align, Layout, Role, Ui, WidgetInfo, vec2};

use crate::engine::Level;
use crate::state::{Action, Question};
use crate::store::{Mode, Wins};
use crate::ui::theme::{Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

const COLUMNS: [&str; 6] = ["Wins", "Wins with help", "Draws", "Losses", "Streak", "Best streak"];

fn figures(own: Wins, draws: u32, other: Wins) -> [u32; 6] {
    [
        own.unaided,
        own.helped,
        draws,
        other.unaided.saturating_add(other.helped),
        own.streak,
        own.best_streak,
    ]
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let statistics = &view.state.services.statistics;
    widgets::page(ui, view, "Statistics", |ui, view| {
        let against = |level: Level| {
            let totals = statistics.totals(Mode::Computer(level));
            (level.name(), figures(totals.player_1, totals.draws, totals.player_2))
        };
        table(ui, "Against the computer", &Level::ALL.map(against));
        ui.add_space(space::TIGHT);
        let two = statistics.totals(Mode::TwoPlayers);
        table(
            ui,
            "Two players",
            &[
                ("Player 1", figures(two.player_1, two.draws, two.player_2)),
                ("Player 2", figures(two.player_2, two.draws, two.player_1)),
            ],
        );
        Text::caption("Help is undo, a hint or analysis. A streak is wins in a row.").show(ui);
        view.press(ui, Button::new("Reset statistics"), Action::Ask(Question::ResetStatistics));
    });
}

fn table(ui: &mut Ui, title: &str, rows: &[(&str, [u32; 6])]) {
    widgets::card(ui, |ui| {
        Text::heading(title).show(ui);
        let row = |ui: &mut Ui, height: f32, name: &str, cell: &dyn Fn(&mut Ui, usize)| {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
            let (head, rest) =
                place.split_left_right_at_x(place.left() + (0.18 * place.width()).max(76.0));
            if !name.is_empty() {
                widgets::region(ui, head, Layout::bottom_up(Align::LEFT), |ui| {
                    Text::new(Type::Strong, name).show(ui)
                });
            }
            let width = rest.width() / COLUMNS.len() as f32;
            for column in 0..COLUMNS.len() {
                let place = rest
                    .with_max_x(rest.left() + width)
                    .translate(vec2(width * column as f32, 0.0));
                widgets::region(ui, place, Layout::bottom_up(Align::Center), |ui| cell(ui, column));
            }
        };
        row(ui, if ui.available_width() < 660.0 { 48.0 } else { 32.0 }, "", &|ui, column| {
            drop(Text::caption(COLUMNS[column]).centred().show(ui))
        });
        for (name, figures) in rows {
            row(ui, 22.0, name, &|ui, column| {
                let figure = figures[column].to_string();
                let text = Text::new(Type::Strong, &figure).rows(1).centred();
                let response = if figures[column] == 0 {
                    Text::body("0").muted().rows(1).centred()
                } else {
                    text
                }
                .show(ui);
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        format!("{name}, {}: {figure}", COLUMNS[column]),
                    )
                });
            });
        }
    });
}

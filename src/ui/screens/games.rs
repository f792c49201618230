//! The list of saved games.

use chrono::Local;
use eframe::egui::{Align, Id, Layout, ScrollArea, Ui, UiBuilder, vec2};

use super::plural;
use crate::rules::{Game, Outcome, Player};
use crate::state::{Action, Dialog, Question};
use crate::store::{Mode, SavedGame};
use crate::ui::board;
use crate::ui::icons::Icon;
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

const ROW_HEIGHT: f32 = 96.0;
const MARGIN: f32 = 10.0;

fn players(saved: &SavedGame) -> String {
    let names = saved.display_names();
    let level = if let Mode::Computer(level) = saved.mode {
        format!(" ({})", level.name())
    } else {
        String::new()
    };
    format!("{} v {}{level}", names[Player::One], names[Player::Two])
}

pub fn title(saved: &SavedGame) -> String {
    saved.title.get().map_or_else(|| players(saved), str::to_owned)
}

fn result(saved: &SavedGame, end: &Game) -> String {
    let moves = plural(end.cursor(), "move");
    match end.outcome() {
        Some(Outcome::Win(winner)) => format!("{} won, {moves}", saved.display_names()[winner]),
        Some(Outcome::Draw) => format!("Draw, {moves}"),
        None => format!("Unfinished, {moves}"),
    }
}

pub fn show(ui: &mut Ui, view: &mut View, games: Option<&[SavedGame]>) {
    widgets::page_header(ui, view, "Games");
    let Some(games) = games.filter(|games| !games.is_empty()) else {
        ui.add_space(3.0 * space::SECTION);
        let text = if games.is_some() {
            "No games yet. Every game you play is kept here."
        } else {
            "Reading your games…"
        };
        ui.vertical_centered(|ui| Text::body(text).muted().centred().show(ui));
        return;
    };
    let page = 0.8 * ui.available_height();
    ScrollArea::vertical().id_salt("games").auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        games.len(),
        |ui, shown| {
            widgets::scroll_by_keys(ui, page);
            widgets::centred_column(ui, space::PAGE, |ui| {
                for saved in &games[shown] {
                    // By the game, not the place, so that focus stays with its row as the list scrolls.
                    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(&saved.id)), |ui| {
                        row(ui, view, saved)
                    });
                }
            });
        },
    );
}

fn row(ui: &mut Ui, view: &mut View, saved: &SavedGame) {
    let (end, title) = (saved.game.at_end(), title(saved));
    let inner_height = ROW_HEIGHT - 2.0 * MARGIN - 2.0;
    let is_narrow = ui.available_width() < 600.0;
    widgets::card_frame(Palette::of(ui.ctx())).inner_margin(MARGIN).show(ui, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), inner_height));
        let (picture, rest) = place.split_left_right_at_x(place.left() + 88.0);
        let (words, buttons) =
            rest.split_left_right_at_x(rest.right() - if is_narrow { 4.0 * 40.0 } else { 276.0 });
        widgets::region(ui, picture, Layout::default(), |ui| {
            board::thumbnail(ui, &end, view.discs, picture.size())
        });
        widgets::region(
            ui,
            words.shrink2(vec2(MARGIN, 6.0)),
            Layout::top_down(Align::LEFT),
            |ui| {
                ui.spacing_mut().item_spacing.y = space::TIGHT;
                Text::new(Type::Strong, &title).rows(1).show(ui);
                Text::new(Type::Small, &result(saved, &end)).rows(1).show(ui);
                let date = saved.started.with_timezone(&Local).format("%-d %b %Y, %H:%M");
                let line = if saved.title.get().is_some() {
                    format!("{date} · {}", players(saved))
                } else {
                    date.to_string()
                };
                Text::caption(&line).rows(1).show(ui);
            },
        );
        widgets::region(ui, buttons, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            let id = || saved.id.clone();
            for (label, icon, is_bare, action) in [
                ("Open", Icon::Play, is_narrow, Action::Reopen(id())),
                ("Review", Icon::Lens, is_narrow, Action::ReviewSaved(id())),
                ("Rename", Icon::Pencil, true, Action::Show(Dialog::Rename(id()))),
                ("Delete", Icon::Bin, true, Action::Ask(Question::Delete(id()))),
            ] {
                view.press(
                    ui,
                    Button::new(label)
                        .named(&format!("{label} {title}"))
                        .icon(icon)
                        .icon_only(is_bare)
                        .height(36.0),
                    action,
                );
            }
        });
    });
}

//! The list of saved games.

use eframe::egui::{Align, Id, Layout, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::{Action, Dialog, Question};
use crate::rules::{Game, Outcome};
use crate::session::Record;
use crate::task::Task;
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::{self, View};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Text};

const ROW_HEIGHT: f32 = 96.0;
const MARGIN: f32 = 10.0;

fn result(record: &Record, end: &Game) -> Message {
    let moves = end.cursor();
    match end.outcome() {
        Some(Outcome::Win(winner)) => {
            msg!("listed-won", name = &text::names(&record.seats)[winner], moves)
        }
        Some(Outcome::Draw) => msg!("listed-drawn", moves),
        None => msg!("listed-unfinished", moves),
    }
}

pub fn show(ui: &mut Ui, view: &mut View, reading: &Task<Vec<Record>>) {
    panels::page_header(ui, view, msg!("games"));
    let Some(games) = reading.answer().filter(|games| !games.is_empty()) else {
        ui.add_space(3.0 * space::SECTION);
        let text = match reading.answer() {
            Some(_) => msg!("no-games"),
            None if reading.has_failed() => msg!("reading-failed"),
            None => msg!("reading-games"),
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
                for record in &games[shown] {
                    // By the game, not the place, so that focus stays with its row as the list scrolls.
                    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(&record.id)), |ui| {
                        row(ui, view, record)
                    });
                }
            });
        },
    );
}

fn row(ui: &mut Ui, view: &mut View, record: &Record) {
    let (end, title) = (record.game.at_end(), text::game_title(record));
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
                Text::new(Type::Small, result(record, &end)).rows(1).show(ui);
                let date = text::date(record.started);
                let line = if record.title.get().is_some() {
                    msg!("listed-date-and-players", date, players = text::players(&record.seats))
                } else {
                    date
                };
                Text::caption(line).rows(1).show(ui);
            },
        );
        widgets::region(ui, buttons, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            let title = &title;
            let id = || record.id.clone();
            for (label, name, icon, is_bare, action) in [
                (
                    msg!("open"),
                    msg!("open-named", title),
                    Icon::Play,
                    is_narrow,
                    Action::Reopen(id()),
                ),
                (
                    msg!("review"),
                    msg!("review-named", title),
                    Icon::Lens,
                    is_narrow,
                    Action::ReviewSaved(id()),
                ),
                (
                    msg!("rename"),
                    msg!("rename-named", title),
                    Icon::Pencil,
                    true,
                    Action::Show(Dialog::Rename(id())),
                ),
                (
                    msg!("delete"),
                    msg!("delete-named", title),
                    Icon::Bin,
                    true,
                    Action::Ask(Question::Delete(id())),
                ),
            ] {
                view.press(
                    ui,
                    Button::new(label).named(name).icon(icon).icon_only(is_bare).height(36.0),
                    action,
                );
            }
        });
    });
}

//! The filters, and a row for each game.

use eframe::egui::{Align, Id, Key, Layout, Rect, Role, ScrollArea, Ui, UiBuilder, vec2};

use super::actions::GamesAction;
use super::filter::{GamesFilter, ResultFilter};
use super::state::{GamesScreen, Selecting};
use crate::app::{Action, Dialog, StudyStart};
use crate::rules::{Ending, Game, Outcome};
use crate::session::{Name, Record};
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View, dialog};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Field, Inks, Surface, Text};

const ROW_HEIGHT: f32 = 96.0;
const MARGIN: f32 = 10.0;

fn result(record: &Record, end: &Game) -> Message {
    let moves = end.cursor();
    let result = match end.outcome() {
        _ if let Some(study) = &record.study => msg!("listed-study", lines = study.lines().len()),
        _ if let Some(Ending::OutOfTime { loser }) = end.ending() => {
            msg!("listed-out-of-time", name = &text::names(&record.seats)[loser], moves)
        }
        _ if let Some(Ending::Quit { loser }) = end.ending() => {
            msg!("listed-quit", name = &text::names(&record.seats)[loser], moves)
        }
        Some(Outcome::Win(winner)) => {
            msg!("listed-won", name = &text::names(&record.seats)[winner], moves)
        }
        Some(Outcome::Draw) => msg!("listed-drawn", moves),
        None => msg!("listed-unfinished", moves),
    };
    let [one, two] = record.wins().0.map(usize::from);
    let is_scored = record.match_length.wins().is_some() && one + two > 0;
    let result = if is_scored { msg!("continue-match", title = result, one, two) } else { result };
    text::rules_of(end).into_iter().fold(result, text::beside)
}

impl From<ResultFilter> for Message {
    fn from(filter: ResultFilter) -> Self {
        match filter {
            ResultFilter::Any => msg!("filter-any"),
            ResultFilter::Won => msg!("filter-won"),
            ResultFilter::Lost => msg!("filter-lost"),
            ResultFilter::Drawn => msg!("filter-drawn"),
            ResultFilter::Unfinished => msg!("filter-unfinished"),
            ResultFilter::Studies => msg!("filter-studies"),
        }
    }
}

impl Draw for GamesScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page_header(ui, view, msg!("games"));
        widgets::centred_column(ui, space::PAGE, |ui| {
            other_boards(ui, view);
            if !self.is_empty() {
                filters(ui, view, self.filter());
                selection(ui, view, self);
            }
        });
        if self.shown().len() == 0 {
            ui.add_space(2.0 * space::SECTION);
            let text = match self {
                _ if self.has_failed() => msg!("reading-failed"),
                _ if self.is_reading() => msg!("reading-games"),
                _ if self.is_empty() => msg!("no-games"),
                _ => msg!("no-games-found"),
            };
            widgets::centred_column(ui, space::PAGE, |ui| {
                ui.vertical_centered(|ui| Text::body(text).muted().centred().show_and_announce(ui));
            });
            return;
        }
        let page = 0.8 * ui.available_height();
        // A new filter starts at the top.
        let area =
            ScrollArea::vertical().id_salt(format!("games {:?}", self.filter())).auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, self.shown().len(), |ui, rows| {
            widgets::scroll_by_keys(ui, page);
            widgets::centred_column(ui, space::PAGE, |ui| {
                for record in self.shown().skip(rows.start).take(rows.len()) {
                    // By the game, not the place, so that focus stays with its row as the list scrolls.
                    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(&record.id)), |ui| {
                        row(ui, view, record, self.selected().contains(&record.id))
                    });
                }
            });
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        let Some(record) = self.renaming.as_ref().and_then(|id| self.get(id)) else { return };
        let current = || record.title.as_str().to_owned();
        let (text, is_submitted) = dialog::only_field(ui, view, Field::new(msg!("title")), current);
        Text::caption(msg!("title-limit", most = Name::LIMIT)).show(ui);
        let rename = GamesAction::Rename(record.id.clone(), text).into();
        dialog::footer(ui, view, msg!("save"), Some(rename), is_submitted);
    }
}

/// The ways to a board that is not in the list.
fn other_boards(ui: &mut Ui, view: &mut View) {
    widgets::row_of(ui, 2, |ui, width| {
        let open = Button::new(msg!("open-a-game")).icon(Icon::Folder);
        view.press(ui, open.width(width), Action::Show(Dialog::Import));
        let analyse = Button::new(msg!("analysis-board")).icon(Icon::Branch);
        view.press(ui, analyse.width(width), Action::OpenOver(StudyStart::Empty.into()));
    });
}

fn filters(ui: &mut Ui, view: &mut View, current: &GamesFilter) {
    let mut filter = current.clone();
    Field::new(msg!("search"))
        .hint(msg!("search-hint"))
        .without_caption()
        .show(ui, &mut filter.search);
    let results = ResultFilter::ALL.map(|it| (it, it.into()));
    filter.result = widgets::choice_among(ui, msg!("filter-result"), results, Some(&filter.result))
        .unwrap_or(filter.result);
    let mut people = view.shared.people().present().peekable();
    if people.peek().is_some() {
        let names = people.map(|person| person.name.clone()).chain([Name::default()]);
        let named = names.map(|name| (Some(name.clone()), text::person(&name.shortened(20))));
        let options = [(None, msg!("filter-everyone"))].into_iter().chain(named);
        filter.person = widgets::choice_among(ui, msg!("whose"), options, Some(&filter.person))
            .unwrap_or(filter.person);
    }
    view.actions.extend((filter != *current).then(|| GamesAction::Filter(filter).into()));
}

/// How many games there are, and what can be done with those that are ticked.
fn selection(ui: &mut Ui, view: &mut View, list: &GamesScreen) {
    let (count, selected) = (list.shown().len(), list.selected().len());
    let row = vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.set_height(row.y);
        let (label, selecting) = if selected < count {
            (msg!("select-all"), Selecting::All)
        } else {
            (msg!("select-none"), Selecting::None)
        };
        if count > 0 {
            view.press(
                ui,
                Button::new(label).enabled(!list.is_reading()).height(row.y),
                GamesAction::Select(selecting),
            );
        }
        let is_key_pressed = ui.is_enabled()
            && !ui.ctx().text_edit_focused()
            && ui.input(|it| it.key_pressed(Key::Delete));
        let is_narrow = row.x < space::PAGE - 20.0;
        let delete =
            Button::new(msg!("delete-selected")).icon(Icon::Bin).icon_only(is_narrow).height(row.y);
        if selected > 0 && (delete.show(ui) || is_key_pressed) {
            view.actions.push(GamesAction::Delete(list.selected().clone()).into());
        }
        if selected > 0 {
            let export = Button::new(msg!("export")).icon(Icon::Share).icon_only(is_narrow);
            view.press(ui, export.height(row.y), GamesAction::Export);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let words = match selected {
                _ if list.is_reading() => msg!("reading-games"),
                0 => games_and_studies(list),
                _ => msg!("games-selected", selected, count),
            };
            Text::caption(words).rows(1).show_and_announce(ui);
        });
    });
}

fn games_and_studies(list: &GamesScreen) -> Message {
    let studies = list.shown().filter(|record| record.study.is_some()).count();
    match (list.shown().len() - studies, studies) {
        (count, 0) => msg!("games-listed", count),
        (0, count) => msg!("studies-listed", count),
        (games, count) => {
            text::beside(msg!("games-listed", count = games), msg!("studies-listed", count))
        }
    }
}

fn row(ui: &mut Ui, view: &mut View, record: &Record, is_selected: bool) {
    let (end, title) = (record.game.at_end(), text::game_title(record));
    let (result, date) = (result(record, &end), text::date(record.started));
    // Many games have one title.
    let about = text::beside(result.clone(), date.clone());
    let inner_height = ROW_HEIGHT - 2.0 * MARGIN - 2.0;
    let is_narrow = ui.available_width() < space::PAGE - 20.0;
    widgets::card_frame(Palette::of(ui.ctx())).inner_margin(MARGIN).show(ui, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), inner_height));
        let (tick, place) = place.split_left_right_at_x(place.left() + 36.0);
        let (picture, rest) =
            place.split_left_right_at_x(place.left() + if is_narrow { 60.0 } else { 88.0 });
        widgets::region(ui, tick, Layout::left_to_right(Align::Center), |ui| {
            let surface = Surface::new(msg!("select-named", title = &title))
                .described(&about)
                .selected(Role::CheckBox, is_selected);
            let paint = |ui: &Ui, rect: Rect, inks: Inks| {
                if is_selected {
                    Icon::Tick.paint(ui.painter(), rect.center(), 16.0, inks.strong);
                }
            };
            if surface.primary(is_selected).show(ui, vec2(28.0, 28.0), paint) {
                view.actions.push(GamesAction::Select(Selecting::Toggle(record.id.clone())).into());
            }
        });
        let width_of = |label| Text::new(Type::Strong, label).galley(ui, f32::INFINITY).size().x;
        let labels = width_of(msg!("open")) + width_of(msg!("review"));
        // In a narrow row the buttons stand beside the date, and leave the other lines the whole width.
        let (beside, buttons) = rest.split_left_right_at_x(
            rest.right() - if is_narrow { 4.0 * 36.0 } else { 188.0 + labels },
        );
        let (words, buttons) = if is_narrow {
            (rest.with_min_x(rest.left() + MARGIN), buttons.with_min_y(rest.bottom() - 32.0))
        } else {
            (beside.shrink2(vec2(MARGIN, 6.0)), buttons)
        };
        widgets::region(ui, picture, Layout::default(), |ui| {
            board::thumbnail(ui, &end, &view.discs_of(ui, &record.seats), picture.size())
        });
        widgets::region(ui, words, Layout::top_down(Align::LEFT), |ui| {
            ui.spacing_mut().item_spacing.y = if is_narrow { 2.0 } else { space::TIGHT };
            Text::new(Type::Strong, &title).rows(1).show(ui);
            Text::new(Type::Small, result).rows(1).show(ui);
            let line = if record.title.get().is_some() {
                msg!("listed-date-and-players", date, players = text::players(&record.seats))
            } else {
                date
            };
            ui.set_max_width(beside.width() - 2.0 * MARGIN);
            Text::caption(line).rows(if is_narrow { 2 } else { 1 }).show(ui);
        });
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
                    GamesAction::Open(id()),
                ),
                (
                    msg!("review"),
                    msg!("review-named", title),
                    Icon::Lens,
                    is_narrow,
                    GamesAction::Review(record.clone().into()),
                ),
                (
                    msg!("rename"),
                    msg!("rename-named", title),
                    Icon::Pencil,
                    true,
                    GamesAction::AskForTitle(id()),
                ),
                (
                    msg!("delete"),
                    msg!("delete-named", title),
                    Icon::Bin,
                    true,
                    GamesAction::Delete([id()].into()),
                ),
            ] {
                view.press(
                    ui,
                    Button::new(label)
                        .named(name)
                        .described(&about)
                        .icon(icon)
                        .icon_only(is_bare)
                        .height(if is_narrow { 32.0 } else { 36.0 }),
                    action,
                );
            }
        });
    });
}

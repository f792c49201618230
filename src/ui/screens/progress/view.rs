//! The cards of Progress.

use eframe::egui::{Align2, Ui, vec2};

use super::state::{ProgressScreen, ResetResults};
use super::{rating_graph, tally};
use crate::app::{Action, Exercise, Page};
use crate::coach::openings::Side;
use crate::coach::{LESSONS, Weakness};
use crate::engine::Level;
use crate::profile::{Career, OtherGames, Rating, Tally};
use crate::session::Seat;
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, Draw, View, opponent};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Surface, Text};

impl Draw for ProgressScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("progress"), |ui, view| {
            panels::learner::chooser(ui, view);
            if self.career.has_failed() {
                Text::body(msg!("reading-failed")).muted().show(ui);
            }
            let Some(career) = self.career.answer() else { return };
            if career.last_played_a_person {
                head_to_head(ui, career);
            }
            widgets::card(ui, |ui| rating(ui, view, career));
            widgets::card(ui, |ui| ladder(ui, view, career));
            if let Some(Some(found)) = self.weakness.answer() {
                widgets::card(ui, |ui| weakness(ui, view, found));
            }
            widgets::card(ui, |ui| {
                puzzles(ui, view, self.puzzle_rating.answer().copied().flatten())
            });
            if !career.last_played_a_person {
                head_to_head(ui, career);
            }
            if career.has_played() {
                let rows =
                    Side::BOTH.into_iter().zip(career.by_turn).filter(|(_, it)| it.games() > 0);
                tallies(
                    ui,
                    msg!("by-turn"),
                    &Vec::from_iter(rows.map(|(side, it)| (side.into(), None, it))),
                    None,
                );
                other_games(ui, career);
                view.press(ui, Button::new(msg!("reset-statistics")), ResetResults);
            }
        });
    }
}

fn rating(ui: &mut Ui, view: &mut View, career: &Career) {
    let name = view.settings().learner();
    match career.rating() {
        Some(rating) => {
            Text::new(Type::Title, msg!("rating-is", points = rating.points().to_string()))
                .show_and_announce(ui);
            let games = career.ratings.len();
            Text::body(if rating.is_provisional() {
                msg!("rating-provisional", games)
            } else {
                msg!("rating-settled", games)
            })
            .muted()
            .show(ui);
            rating_graph::show(ui, career);
            Text::caption(msg!("rating-rule").then(msg!("statistics-help"))).show(ui);
        }
        None => {
            let greeting = name
                .get()
                .map_or(msg!("progress-hello"), |name| msg!("progress-hello-named", name));
            Text::new(Type::Title, greeting).show_and_announce(ui);
            Text::body(if career.has_played() {
                msg!("rating-to-come")
            } else {
                msg!("progress-first-game")
            })
            .muted()
            .show_and_announce(ui);
        }
    }
    if let Some(level) = career.next_opponent() {
        let button = Button::new(msg!("play-opponent", opponent = text::opponent(level).name));
        view.press(ui, button.icon(Icon::Play).primary(true), Action::Challenge(name, level));
    }
}

fn ladder(ui: &mut Ui, view: &mut View, career: &Career) {
    let beaten = Level::ALL.into_iter().filter(|&level| career.has_beaten(level)).count();
    Text::heading(msg!("opponents-beaten", beaten, total = Level::ALL.len())).show_and_announce(ui);
    let label = |level| msg!("play-opponent", opponent = text::name_with_level(level));
    let pressed = opponent::path(ui, false, Some(career), None, label);
    view.actions.extend(pressed.map(|level| Action::Challenge(view.settings().learner(), level)));
}

fn weakness(ui: &mut Ui, view: &mut View, weakness: &Weakness) {
    let [name, advice] = text::weakness(weakness.kind);
    Text::heading(name).show_and_announce(ui);
    Text::body(msg!("weakness-count", times = weakness.errors.len()).then(advice))
        .muted()
        .show_and_announce(ui);
    view.offer(
        ui,
        Button::new(msg!("practise-it")).icon(Icon::Bulb),
        Action::practise(Exercise::of_weakness(weakness)),
    );
}

fn puzzles(ui: &mut Ui, view: &mut View, rating: Option<Rating>) {
    let progress = view.shared.progress();
    let solved = progress.puzzles_solved();
    let best = progress.streak.map_or(0, |streak| streak.best);
    Text::heading(msg!("puzzles-and-lessons")).show(ui);
    let figures = [
        (
            rating.map_or(msg!("no-rating-yet"), |it| Message::verbatim(it.points().to_string())),
            msg!("puzzle-rating"),
            Page::Train,
        ),
        (Message::figure(solved), msg!("puzzles-solved-caption"), Page::Train),
        (
            Message::figure(progress.days_in_a_row(view.shared.today())),
            msg!("days-in-a-row", best),
            Page::Train,
        ),
        (
            msg!("puzzles-solved", solved = progress.lessons_done(), total = LESSONS.len()),
            msg!("lessons-done-caption"),
            Page::Learn,
        ),
    ];
    let across = if ui.available_width() < 600.0 { 2 } else { 4 };
    let mut figures = figures.into_iter();
    while figures.len() > 0 {
        widgets::row_of(ui, across, |ui, width| {
            for (figure, caption, page) in figures.by_ref().take(across) {
                let (figure, caption) = (&figure, &caption);
                let surface = Surface::new(msg!("labelled", label = caption, value = figure));
                let is_pressed = surface.show(ui, vec2(width, 72.0), |ui, rect, _| {
                    let place = rect.center() + vec2(0.0, 6.0);
                    Text::new(Type::Title, figure).rows(1).paint(
                        ui,
                        place,
                        Align2::CENTER_BOTTOM,
                        width,
                    );
                    Text::caption(caption).rows(1).paint(
                        ui,
                        place,
                        Align2::CENTER_TOP,
                        width - space::GAP,
                    );
                });
                view.actions.extend(is_pressed.then_some(Action::Open(page)));
            }
        });
    }
}

fn head_to_head(ui: &mut Ui, career: &Career) {
    let people = career
        .rivals
        .iter()
        .map(|(name, it)| (msg!("against", name = text::person(name)), None, *it));
    let guests = [(msg!("guests-by-side"), None, career.among_guests)];
    let opponents = Level::ALL.map(|level| {
        (msg!("against", name = text::opponent(level).name), Some(level), career.against(level))
    });
    let rows: Vec<_> =
        people.chain(guests).chain(opponents).filter(|(.., it)| it.games() > 0).collect();
    // Beside a rating, it has been said already.
    let has_help = career.rating().is_none() && rows.iter().any(|(.., it)| it.helped_wins > 0);
    tallies(ui, msg!("head-to-head"), &rows, has_help.then(|| msg!("statistics-help")));
}

fn other_games(ui: &mut Ui, career: &Career) {
    let row = |(OtherGames { variant, is_timed, opponent }, tally): &(_, Tally)| {
        let name = match opponent {
            &Seat::Computer(level) => text::opponent(level).name,
            Seat::Friend(friend) => {
                friend.name.get().map_or(msg!("friend"), |name| msg!("friend-named", name))
            }
            _ => text::person(&opponent.name().cloned().unwrap_or_default()),
        };
        (
            text::rules(*variant, *is_timed).into_iter().fold(name, text::beside),
            opponent.level(),
            *tally,
        )
    };
    let rows: Vec<_> = career.other_games.iter().map(row).collect();
    tallies(ui, msg!("other-games"), &rows, Some(msg!("other-games-help")));
}

/// A card, if there are any rows.
fn tallies(
    ui: &mut Ui,
    title: Message,
    rows: &[(Message, Option<Level>, Tally)],
    footnote: Option<Message>,
) {
    if !rows.is_empty() {
        widgets::card(ui, |ui| {
            Text::heading(title).show(ui);
            rows.iter().for_each(|(name, level, it)| tally::row(ui, name, *level, *it));
            footnote.into_iter().for_each(|it| drop(Text::caption(it).show(ui)));
        });
    }
}

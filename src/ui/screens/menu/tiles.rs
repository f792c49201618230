//! The menu's buttons, each with a picture for those who cannot read yet.

use eframe::egui::{Align2, Layout, Rect, Ui, Vec2, pos2, vec2};

use super::entries;
use crate::app::{Action, Page, training};
use crate::engine::Level;
use crate::profile::{Career, Colour, Preset};
use crate::rules::Player;
use crate::session::MatchLength;
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::{Entry, View, opponent};
use crate::ui::theme::{INK, Icon, MARK, Type, disc_colour};
use crate::ui::widgets::{self, Inks, Surface, Text};

/// Shows a button in `rect`, with its key in the corner for a player who uses keys.
pub fn place(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    surface: Surface,
    (key, action): (Option<char>, Action),
    paint: impl FnOnce(&Ui, Rect, Inks),
) {
    let (surface, key) =
        (surface.enabled(view.permits(&action)), key.filter(|_| view.discs.shows_keys));
    let is_pressed = widgets::region(ui, rect, Layout::default(), |ui| {
        surface.show(ui, rect.size(), |ui, rect, inks| {
            paint(ui, rect, inks);
            let cap = Rect::from_min_size(rect.right_top() + vec2(-23.0, 6.0), Vec2::splat(17.0));
            key.into_iter().for_each(|key| widgets::key_cap(ui, cap, key, inks.faint));
        })
    });
    view.actions.extend(is_pressed.then_some(action));
}

/// An icon and a label side by side, in the middle of `rect`.
fn inline(ui: &Ui, rect: Rect, icon: Icon, label: Text, inks: Inks) {
    let label = label.colour(inks.strong).rows(1);
    let size = label.galley(ui, rect.width()).size();
    let left = rect.center().x - (size.x + 1.5 * size.y).min(rect.width() - 8.0) / 2.0;
    icon.paint(ui.painter(), pos2(left + size.y / 2.0, rect.center().y), size.y, inks.strong);
    let start = pos2(left + 1.5 * size.y, rect.center().y);
    label.paint(ui, start, Align2::LEFT_CENTER, rect.right() - start.x);
}

/// Paints a label over a caption, and returns the room for a picture on their left.
fn captioned(ui: &Ui, rect: Rect, [label, caption]: [&Message; 2], inks: Inks) -> Rect {
    let inside = rect.shrink((0.13 * rect.height()).round());
    let width = (1.15 * inside.height()).min(0.25 * inside.width());
    let (picture, words) = inside.split_left_right_at_x(inside.left() + width);
    let kinds = match rect.height() {
        100.0.. => [Type::Title, Type::Body],
        60.0.. => [Type::Heading, Type::Small],
        _ => [Type::Strong, Type::Small],
    };
    let start = words.left_center() + vec2(0.14 * rect.height(), 1.0);
    let room = rect.right() - start.x - 4.0;
    Text::new(kinds[0], label).colour(inks.strong).rows(1).paint(
        ui,
        start,
        Align2::LEFT_BOTTOM,
        room,
    );
    Text::new(kinds[1], caption).colour(inks.faint).rows(1).paint(
        ui,
        start,
        Align2::LEFT_TOP,
        room,
    );
    picture
}

pub fn small(ui: &mut Ui, view: &mut View, rect: Rect, Entry { key, icon, label, action }: Entry) {
    place(ui, view, rect, Surface::new(&label), (Some(key), action), |ui, rect, inks| {
        if rect.width() > 160.0 {
            return inline(ui, rect, icon, Text::new(Type::Strong, &label), inks);
        }
        icon.paint(ui.painter(), rect.center() - vec2(0.0, 8.0), 18.0, inks.strong);
        let foot = rect.center_bottom() - vec2(0.0, 3.0);
        Text::new(Type::Small, &label).rows(1).paint(
            ui,
            foot,
            Align2::CENTER_BOTTOM,
            rect.width() - 6.0,
        );
    });
}

pub fn start(ui: &mut Ui, view: &mut View, rect: Rect) {
    let Entry { key, icon, label, action } = entries::start(view.settings());
    place(
        ui,
        view,
        rect,
        Surface::new(&label).primary(true),
        (Some(key), action),
        |ui, rect, inks| {
            inline(ui, rect, icon, Text::new(Type::Title, &label), inks);
        },
    );
}

/// The board, the rules and the match that Start Game starts.
pub fn set_up(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (settings, label) = (view.settings(), msg!("set-up-the-game"));
    let rules = settings.preset().map_or(msg!("own-rules"), Message::from);
    let rules = (settings.preset() != Some(Preset::Classic)).then_some(rules);
    let length =
        (settings.match_length != MatchLength::SingleGame).then(|| settings.match_length.into());
    // The size gives way where both of the others have something to say.
    let size = (rules.is_none() || length.is_none()).then(|| settings.size.into());
    let about = [size, rules, length].into_iter().flatten().reduce(text::beside);
    let about = about.unwrap_or(Message::verbatim(""));
    let surface = Surface::new(&label).described(&about);
    place(ui, view, rect, surface, (None, Action::Open(Page::NextGame)), |ui, rect, inks| {
        let picture = captioned(ui, rect, [&label, &about], inks);
        Icon::Grid.paint(ui.painter(), picture.center(), 0.62 * picture.height(), inks.strong);
    });
}

pub fn resume(ui: &mut Ui, view: &mut View, rect: Rect) {
    let Entry { key, icon, label, action } = entries::resume();
    let Some(record) = view.shared.game_to_continue() else {
        return place(ui, view, rect, Surface::new(&label), (None, action), |ui, rect, inks| {
            inline(ui, rect, icon, Text::new(Type::Strong, &label), inks);
        });
    };
    let (title, [one, two]) = (text::game_title(record), record.wins().0.map(usize::from));
    let about = if record.is_in_open_match() {
        msg!("continue-match", title = &title, one, two)
    } else {
        msg!("continue-detail", title = &title, moves = record.game.cursor())
    };
    let about = text::rules_of(&record.game).into_iter().fold(about, text::beside);
    let [one, two] = Player::BOTH.map(|it| text::short_name(&record.seats, it, 9));
    let short = if record.title.get().is_some() { title } else { msg!("versus", one, two) };
    let discs = view.discs_of(ui, &record.seats);
    place(
        ui,
        view,
        rect,
        Surface::new(&label).described(about),
        (Some(key), action),
        |ui, rect, inks| {
            board::paint_thumbnail(
                ui,
                &record.game,
                &discs,
                captioned(ui, rect, [&label, &short], inks),
            );
        },
    );
}

/// With today's puzzle for its picture.
pub fn train(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (Entry { key, label, action, .. }, progress) = (entries::train(), view.shared.progress());
    let puzzle = training::daily_puzzle(progress, view.shared.today());
    let is_new = puzzle.is_some_and(|it| !progress.is_solved(&it.position));
    let about = if is_new { msg!("todays-puzzle") } else { msg!("puzzles-and-lessons") };
    let discs = view.discs_of(ui, &view.shared.exercise_seats());
    place(
        ui,
        view,
        rect,
        Surface::new(&label).described(&about),
        (Some(key), action),
        |ui, rect, inks| {
            let picture = captioned(ui, rect, [&label, &about], inks);
            puzzle
                .into_iter()
                .for_each(|it| board::paint_thumbnail(ui, &it.position, &discs, picture));
        },
    );
}

pub fn games(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (Entry { key, icon, label, action }, about) = (entries::games(), msg!("games-about"));
    place(
        ui,
        view,
        rect,
        Surface::new(&label).described(&about),
        (Some(key), action),
        |ui, rect, inks| {
            let picture = captioned(ui, rect, [&label, &about], inks);
            let radius = 0.42 * picture.size().min_elem();
            ui.painter().circle_filled(picture.center(), radius, disc_colour(Colour::Mint));
            icon.paint(ui.painter(), picture.center(), 1.1 * radius, INK);
        },
    );
}

/// The trophies, and the days in a row with a puzzle.
pub fn progress(ui: &mut Ui, view: &mut View, rect: Rect, career: Option<&Career>) {
    let Entry { key, label, action, .. } = entries::progress();
    let is_beaten = |&level: &Level| career.is_some_and(|it| it.has_beaten(level));
    let trophies = Level::ALL.into_iter().filter(is_beaten).count()
        + usize::from(view.shared.progress().repertoire.has_passed_the_exam());
    let days = view.shared.progress().days_in_a_row(view.shared.today());
    let (won, streak) = (msg!("trophies", trophies), (days > 0).then(|| msg!("streak", days)));
    let about = streak.iter().cloned().fold(won.clone(), text::beside);
    // The badge counts the trophies while the streak has their place.
    let count = (streak.is_some() && trophies > 0).then(|| Message::figure(trophies));
    let caption = streak.unwrap_or(won);
    place(
        ui,
        view,
        rect,
        Surface::new(&label).described(about),
        (Some(key), action),
        |ui, rect, inks| {
            let picture = captioned(ui, rect, [&label, &caption], inks);
            let radius = 0.46 * picture.size().min_elem();
            opponent::trophy(ui, picture.center(), radius);
            if let Some(count) = count {
                let corner = picture.center() + Vec2::splat(0.75 * radius);
                ui.painter().circle(corner, 9.0, MARK, (1.0, INK));
                let count = Text::new(Type::Small, count).colour(INK).rows(1);
                count.paint(ui, corner, Align2::CENTER_CENTER, 18.0);
            }
        },
    );
}

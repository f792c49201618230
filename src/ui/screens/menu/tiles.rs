//! The menu's buttons, each with a picture for those who cannot read yet.

use eframe::egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::metrics::Metrics;
use crate::app::{Action, Dialog, Exercise};
use crate::profile::{Colour, Preset};
use crate::rules::Game;
use crate::session::{MatchLength, Record};
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::{Entry, View};
use crate::ui::theme::{INK, Icon, Type, disc_colour};
use crate::ui::widgets::{self, Inks, Surface, Text};

/// Each picture has a colour of its own, so that it can be found by that too.
fn badge(ui: &Ui, icon: Icon, centre: Pos2, radius: f32) {
    let colour = match icon {
        Icon::Jigsaw => Colour::Pink,
        Icon::Trophy | Icon::Star => Colour::Yellow,
        Icon::Cap | Icon::Tick => Colour::Mint,
        Icon::Folder => Colour::Orange,
        Icon::Branch => Colour::Red,
        _ => Colour::Blue,
    };
    ui.painter().circle_filled(
        centre,
        radius,
        disc_colour(colour).lerp_to_gamma(Color32::WHITE, 0.25),
    );
    icon.paint(ui.painter(), centre, 1.2 * radius, INK);
}

/// A picture over a label.
fn stacked(
    ui: &Ui,
    rect: Rect,
    (icon, label): (Icon, &Message),
    metrics: &Metrics,
    inks: Inks,
    is_bright: bool,
) {
    let kind = if metrics.is_narrow { Type::Small } else { Type::Strong };
    let foot = rect.center_bottom()
        - vec2(0.0, rect.height() * if metrics.is_narrow { 0.06 } else { 0.12 });
    let label = Text::new(kind, label).scaled(metrics.scale).rows(1).paint(
        ui,
        foot,
        Align2::CENTER_BOTTOM,
        rect.width() - 6.0,
    );
    let room = rect.with_min_y(rect.top() + 0.08 * rect.height()).with_max_y(label.top());
    let radius = room.height() * if metrics.is_narrow { 0.48 } else { 0.42 };
    if is_bright {
        badge(ui, icon, room.center(), radius);
    } else {
        icon.paint(ui.painter(), room.center(), 1.5 * radius, inks.strong);
    }
}

/// At the left end of a button. Returns what is left of the button.
fn leading_key(ui: &Ui, rect: Rect, key: char, scale: f32, inks: Inks) -> Rect {
    let cap = Rect::from_center_size(
        rect.left_center() + vec2(24.0 * scale, 0.0),
        Vec2::splat(22.0 * scale),
    );
    widgets::key_cap(ui, cap, key, inks.faint);
    rect.with_min_x(cap.right())
}

/// An icon and a label side by side, in the middle of `rect`.
fn inline(ui: &Ui, rect: Rect, icon: Icon, label: Text, ink: Color32) {
    let label = label.colour(ink).rows(1);
    let size = label.galley(ui, rect.width()).size();
    let left = rect.center().x - (size.x + 1.5 * size.y).min(rect.width() - 8.0) / 2.0;
    icon.paint(ui.painter(), pos2(left + size.y / 2.0, rect.center().y), size.y, ink);
    label.paint(
        ui,
        pos2(left + 1.5 * size.y, rect.center().y),
        Align2::LEFT_CENTER,
        rect.right() - left - 1.5 * size.y,
    );
}

pub fn row(ui: &mut Ui, view: &mut View, metrics: &Metrics, entries: Vec<Entry>, is_bright: bool) {
    let height = if is_bright { metrics.tile } else { metrics.low_tile };
    widgets::row_of(ui, entries.len(), |ui, width| {
        entries
            .into_iter()
            .for_each(|it| tile(ui, view, it, vec2(width, height), metrics, is_bright));
    });
}

pub fn tile(
    ui: &mut Ui,
    view: &mut View,
    entry: Entry,
    size: Vec2,
    metrics: &Metrics,
    is_bright: bool,
) {
    // Continue is a tile only while there is no game, so that its digit leaves no gap.
    let surface = Surface::new(&entry.label).enabled(!matches!(entry.action, Action::Continue));
    let scale = metrics.scale;
    let is_pressed = surface.show(ui, size, |ui, rect, inks| {
        if is_bright || metrics.is_narrow {
            stacked(ui, rect, (entry.icon, &entry.label), metrics, inks, is_bright);
            let (margin, side) = if metrics.is_narrow { (5.0, 17.0) } else { (10.0, 22.0) };
            let cap = Rect::from_min_size(
                rect.min + Vec2::splat(margin * scale),
                Vec2::splat(side * scale),
            );
            widgets::key_cap(ui, cap, entry.key, inks.faint);
        } else {
            let rest = leading_key(ui, rect, entry.key, scale, inks);
            inline(
                ui,
                if size.x < 200.0 * scale { rest } else { rect },
                entry.icon,
                Text::new(Type::Strong, &entry.label).scaled(scale),
                inks.strong,
            );
        }
    });
    view.actions.extend(is_pressed.then_some(entry.action));
}

/// Start Game, and beside it the board and match that it starts.
pub fn start(ui: &mut Ui, view: &mut View, metrics: &Metrics, entry: Entry) {
    let (settings, scale) = (view.settings(), metrics.scale);
    let side = ((ui.available_width() - metrics.gap) * if metrics.is_narrow { 0.33 } else { 0.26 })
        .floor();
    let size = vec2(ui.available_width() - metrics.gap - side, metrics.start);
    let surface = Surface::new(&entry.label).primary(view.shared.game_to_continue().is_none());
    let is_pressed = surface.show(ui, size, |ui, rect, inks| {
        leading_key(ui, rect, entry.key, scale, inks);
        let kind = if metrics.is_narrow { Type::Heading } else { Type::Title };
        inline(ui, rect, entry.icon, Text::new(kind, &entry.label).scaled(scale), inks.strong);
    });
    view.actions.extend(is_pressed.then_some(entry.action));

    let own_rules = if settings.is_timed() {
        text::beside(msg!("timed"), msg!("own-rules"))
    } else {
        msg!("own-rules")
    };
    let rules = settings.preset().map_or(own_rules, Message::from);
    let caption = match (settings.preset(), settings.match_length) {
        (Some(Preset::Classic), length) => length.into(),
        (_, MatchLength::SingleGame) => rules,
        (_, length) => text::beside(rules, length.into()),
    };
    let about = msg!("board-and-match-about", size = settings.size, length = &caption);
    let is_pressed = Surface::new(msg!("board-and-match")).described(about).show(
        ui,
        vec2(side, size.y),
        |ui, rect, inks| {
            Icon::Grid.paint(
                ui.painter(),
                rect.left_center() + vec2(24.0 * scale, 0.0),
                22.0 * scale,
                inks.strong,
            );
            let (place, room) = (rect.left_center() + vec2(46.0 * scale, 0.0), side - 50.0 * scale);
            Text::new(Type::Strong, settings.size).scaled(scale).rows(1).paint(
                ui,
                place,
                Align2::LEFT_BOTTOM,
                room,
            );
            Text::caption(&caption).scaled(scale).rows(1).paint(ui, place, Align2::LEFT_TOP, room);
        },
    );
    view.actions.extend(is_pressed.then_some(Action::Show(Dialog::NextGame)));
}

pub fn resume(ui: &mut Ui, view: &mut View, metrics: &Metrics, entry: Entry, record: &Record) {
    let (title, [one, two]) = (text::game_title(record), record.wins().0.map(usize::from));
    let detail = if record.is_in_open_match() {
        msg!("continue-match", title, one, two)
    } else {
        msg!("continue-detail", title, moves = record.game.cursor())
    };
    let detail = text::rules_of(&record.game).into_iter().fold(detail, text::beside);
    let (discs, scale) = (view.discs_of(ui, &record.seats), metrics.scale);
    let surface = Surface::new(&entry.label).described(&detail).primary(true);
    let is_pressed =
        surface.show(ui, vec2(ui.available_width(), metrics.resume), |ui, rect, inks| {
            let rest = leading_key(ui, rect, entry.key, scale, inks)
                .shrink2(vec2(14.0 * scale, 0.1 * rect.height()));
            let (picture, words) = rest.split_left_right_at_x(rest.left() + 1.2 * rest.height());
            board::paint_thumbnail(ui, &record.game, &discs, picture);
            let (place, room) =
                (words.left_center() + vec2(14.0, 2.0) * scale, words.width() - 50.0 * scale);
            let kinds = if metrics.is_narrow {
                [Type::Heading, Type::Small]
            } else {
                [Type::Title, Type::Body]
            };
            for (kind, text, anchor) in [
                (kinds[0], &entry.label, Align2::LEFT_BOTTOM),
                (kinds[1], &detail, Align2::LEFT_TOP),
            ] {
                Text::new(kind, text)
                    .colour(inks.strong)
                    .scaled(scale)
                    .rows(1)
                    .paint(ui, place, anchor, room);
            }
            Icon::Play.paint(
                ui.painter(),
                words.right_center() - vec2(0.3 * words.height(), 0.0),
                0.5 * words.height(),
                inks.strong,
            );
        });
    view.actions.extend(is_pressed.then_some(entry.action));
}

/// Today's puzzle, however `paint` draws it.
fn daily(ui: &mut Ui, view: &mut View, size: Vec2, paint: impl FnOnce(&Ui, Rect, Inks, &Daily)) {
    let Some(puzzle) = Exercise::daily_puzzle(view.shared.progress(), view.shared.today()) else {
        return;
    };
    let is_solved = view.shared.progress().is_solved(&puzzle.position);
    let about = if is_solved {
        msg!("solved")
    } else {
        text::task(puzzle.goal(), 0, puzzle.position.rules())
    };
    let daily = Daily {
        icon: if is_solved { Icon::Tick } else { Icon::Star },
        about,
        position: &puzzle.position,
    };
    if Surface::new(msg!("todays-puzzle")).described(&daily.about).show(
        ui,
        size,
        |ui, rect, inks| paint(ui, rect, inks, &daily),
    ) {
        view.actions.extend(Action::practise([Exercise::Puzzle(puzzle)]));
    }
}

struct Daily {
    icon: Icon,
    about: Message,
    position: &'static Game,
}

pub fn daily_tile(ui: &mut Ui, view: &mut View, metrics: &Metrics, size: Vec2) {
    daily(ui, view, size, |ui, rect, inks, it| {
        stacked(ui, rect, (it.icon, &msg!("todays-puzzle")), metrics, inks, true)
    });
}

pub fn daily_card(ui: &mut Ui, view: &mut View, metrics: &Metrics, size: Vec2) {
    let (discs, scale) = (view.discs_of(ui, &view.shared.exercise_seats()), metrics.scale);
    daily(ui, view, size, |ui, rect, _, it| {
        let inside = rect.shrink(16.0 * scale);
        badge(ui, it.icon, inside.min + Vec2::splat(14.0 * scale), 14.0 * scale);
        let place = inside.min + vec2(36.0, 14.0) * scale;
        let title = Text::heading(msg!("todays-puzzle")).scaled(scale).rows(1).paint(
            ui,
            place,
            Align2::LEFT_CENTER,
            inside.right() - place.x,
        );
        let about = Text::body(&it.about).muted().scaled(scale).rows(2).centred().paint(
            ui,
            inside.center_bottom(),
            Align2::CENTER_BOTTOM,
            inside.width(),
        );
        let room = inside.with_min_y(title.bottom()).with_max_y(about.top());
        board::paint_thumbnail(ui, it.position, &discs, room.shrink2(vec2(2.0, 10.0) * scale));
    });
}

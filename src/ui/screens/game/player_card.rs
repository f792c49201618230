//! A player beside the board: their disc, face, name and score.

use eframe::egui::{
    Align2, Id, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::character::Reaction;
use super::situation::{shows_result, turn_shown};
use crate::rules::{Outcome, Player};
use crate::session::{Record, Session};
use crate::text::{self, Message, msg};
use crate::ui::panels::opponent::portrait;
use crate::ui::panels::{View, clock};
use crate::ui::theme::{GOLD, INK, Icon, Palette, Type, say};
use crate::ui::widgets::{Text, speech};

/// A card this tall has room for what an opponent says.
pub const SPEAKING: f32 = 148.0;

pub fn show(ui: &mut Ui, view: &View, session: &Session, player: Player, size: Vec2) {
    let (palette, game, record) = (Palette::of(ui.ctx()), session.game(), session.record());
    let has_result = shows_result(view, session);
    let is_active = match game.outcome() {
        Some(outcome) => has_result && outcome == Outcome::Win(player),
        None => turn_shown(view, session) == player,
    };
    let edge = if is_active {
        Stroke::new(2.5, palette.accent)
    } else {
        Stroke::new(1.0, palette.outline)
    };
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect(rect, 12.0, palette.card, edge, StrokeKind::Inside);

    let (seat, name) = (&record.seats[player], &text::names(&record.seats)[player]);
    let is_held_back = game.outcome().is_some() && !has_result;
    let wins = if is_held_back { record.earlier_wins } else { record.wins() }[player];
    let inside = rect.shrink((0.1 * size.y).min(9.0)).with_max_x(rect.right() - 14.0);
    let side = inside.height().min(0.42 * size.x);
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), inside);
    let Reaction { mood, line } = Reaction::of(view, session, player);
    portrait(ui, view.discs, picture, (player, seat), mood);
    let mut rest = inside.with_min_x(picture.right());
    if size.y >= SPEAKING {
        let bubble;
        (rest, bubble) = rest.split_top_bottom_at_y(rest.top() + 62.0);
        if let Some(line) = line {
            speech_bubble(ui, bubble.with_min_x(bubble.left() + 10.0), line);
        }
    }

    let is_tall = size.y > 60.0;
    let score = match record.match_length.wins() {
        Some(needed) => stars(ui, rest, wins, needed, is_tall && size.y < SPEAKING),
        None => Text::new(Type::Title, Message::figure(wins.into()))
            .paint(ui, rest.right_center(), Align2::RIGHT_CENTER, rest.width())
            .width(),
    };
    let (place, mut room) = (rest.left_center() + vec2(10.0, 0.0), rest.width() - score - 14.0);
    let (time, is_running) = (session.time_left(player), session.running_clock() == Some(player));
    let has_two_rows = size.y > if time.is_some() { 70.0 } else { 60.0 };
    match time {
        Some(left) if has_two_rows => {
            _ = clock::paint(ui, place, Align2::LEFT_TOP, left, is_running, true)
        }
        Some(left) => {
            let end = place + vec2(room - 6.0, 0.0);
            room -=
                clock::paint(ui, end, Align2::RIGHT_CENTER, left, is_running, false).width() + 10.0;
        }
        None => {}
    }
    if is_running && time.is_some_and(|left| left < clock::SHORT) {
        speech::announce(ui.ctx(), msg!("time-is-short", name));
    }
    let caption = seat.level().map(text::strength).filter(|_| has_two_rows && time.is_none());
    let is_upper = caption.is_some() || has_two_rows && time.is_some();
    let anchor = if is_upper { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER };
    Text::new(if is_tall { Type::Heading } else { Type::Strong }, name)
        .rows(1)
        .paint(ui, place, anchor, room);
    if let Some(caption) = caption {
        Text::caption(caption).rows(1).paint(ui, place + vec2(0.0, 3.0), Align2::LEFT_TOP, room);
    }
    let score = spoken_score(record, player, wins);
    let time = time.map(|left| msg!("time-left", time = text::clock_face(left)));
    let spoken = time.into_iter().fold(score, text::beside);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&spoken)));
}

pub fn spoken_score(record: &Record, player: Player, wins: u16) -> Message {
    let with_level = record.seats[player].level().map(text::name_with_level);
    let name = with_level.unwrap_or_else(|| text::names(&record.seats)[player].clone());
    msg!("has-won", name, wins = usize::from(wins))
}

/// With its tip to the left, where the face is.
pub fn speech_bubble(ui: &Ui, rect: Rect, line: Message) {
    let (palette, tip) = (Palette::of(ui.ctx()), rect.left_top() + vec2(0.0, 22.0));
    let fill = palette.card.lerp_to_gamma(palette.accent, 0.14);
    ui.painter().rect_filled(rect, 12.0, fill);
    let corners = [vec2(1.0, -7.0), vec2(1.0, 7.0), vec2(-8.0, 0.0)].map(|it| tip + it);
    ui.painter().add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
    let words = Text::body(&line).centred().within(rect.height() - 4.0);
    words.paint(ui, rect.center(), Align2::CENTER_CENTER, rect.width() - 12.0);
    let response = ui.interact(rect, Id::unique("speech bubble"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&line)));
    speech::announce(ui.ctx(), line);
}

/// A place for each win that the match needs, at the right of `room`. Returns their width.
fn stars(ui: &Ui, room: Rect, wins: u16, needed: u16, is_tall: bool) -> f32 {
    let (pitch, palette) = (if is_tall && needed < 5 { 26.0 } else { 16.0 }, Palette::of(ui.ctx()));
    for index in 0..needed {
        let centre = room.right_center() - vec2(pitch * (f32::from(needed - index) - 0.5), 0.0);
        if index < wins {
            ui.painter().circle(centre, 0.42 * pitch, GOLD, (1.0, INK));
            Icon::Star.paint(ui.painter(), centre, 0.52 * pitch, INK);
        } else {
            ui.painter().circle_stroke(centre, 0.36 * pitch, (1.5, palette.muted));
        }
    }
    pitch * f32::from(needed)
}

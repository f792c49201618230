//! A player beside the board: their disc, face, name and score.

use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::coach::Fork;
use crate::rules::{Outcome, Player};
use crate::session::{Session, Turn};
use crate::text::{self, Message, msg};
use crate::ui::panels::opponent::portrait;
use crate::ui::panels::{View, clock};
use crate::ui::theme::{GOLD, INK, Icon, Mood, Palette, Type, say};
use crate::ui::widgets::{Text, speech};

/// A face gives nothing away that could still be put right.
fn mood(session: &Session, player: Player) -> Mood {
    let board = session.game().board();
    let is_my_turn = board.to_move() == player;
    match session.game().outcome() {
        Some(Outcome::Win(winner)) if winner == player => Mood::Happy,
        Some(Outcome::Win(_)) => Mood::Sad,
        Some(Outcome::Draw) => Mood::Calm,
        None if is_my_turn && board.winning_drops(player.opponent()).next().is_some() => {
            Mood::Worried
        }
        None if is_my_turn && session.turn() == Turn::Thinking => Mood::Thinking,
        None if Fork::of(board, player).is_some() => Mood::Happy,
        None => Mood::Calm,
    }
}

pub fn show(ui: &mut Ui, view: &View, session: &Session, player: Player, size: Vec2) {
    let (palette, game, record) = (Palette::of(ui.ctx()), session.game(), session.record());
    let is_active =
        game.outcome().map_or(game.board().to_move() == player, |it| it == Outcome::Win(player));
    let edge = if is_active {
        Stroke::new(2.5, palette.accent)
    } else {
        Stroke::new(1.0, palette.outline)
    };
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect(rect, 12.0, palette.card, edge, StrokeKind::Inside);

    let (seat, name, wins) =
        (&record.seats[player], &text::names(&record.seats)[player], record.wins()[player]);
    let inside = rect.shrink(0.1 * size.y).with_max_x(rect.right() - 14.0);
    let (picture, rest) = inside.split_left_right_at_x(inside.left() + inside.height());
    portrait(ui, view.discs, picture, (player, seat), mood(session, player));

    let is_tall = size.y > 60.0;
    let score = match record.match_length.wins() {
        Some(needed) => stars(ui, rest, wins, needed, is_tall),
        None => Text::new(Type::Title, Message::figure(wins.into()))
            .paint(ui, rest.right_center(), Align2::RIGHT_CENTER, rest.width())
            .width(),
    };
    let (place, mut room) =
        (rest.left_center() + vec2(0.16 * size.y, 0.0), rest.width() - score - 0.2 * size.y);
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
    let name = seat.level().map_or_else(|| name.clone(), text::name_with_level);
    let score = msg!("has-won", name = &name, wins = usize::from(wins));
    let time = time.map(|left| msg!("time-left", time = text::clock_face(left)));
    let spoken = time.into_iter().fold(score, text::beside);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&spoken)));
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

//! The card that a game ends with, and the two ways on from it.

use std::f32::consts::PI;

use eframe::egui::{
    Align, Align2, Layout, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::character::Reaction;
use super::situation::is_loss;
use super::state::GameAction;
use super::{player_card, status};
use crate::app::{Action, Command};
use crate::coach::openings::Chapter;
use crate::engine::Level;
use crate::profile::Rating;
use crate::rules::{Ending, Player};
use crate::session::{MatchLength, Session};
use crate::text::{self, Message, msg};
use crate::ui::panels::{Shortcut, View, opponent};
use crate::ui::theme::{GOLD, Icon, Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::{self, Button, Surface, Text};

const TROPHY_FALL: f32 = 0.5;

/// It is as tall whatever it says, so that Play again is always in the same place.
pub fn card(ui: &mut Ui, view: &View, session: &Session, ending: Ending, height: f32) {
    let (palette, record) = (Palette::of(ui.ctx()), session.record());
    let has_trophy = view.shared.achievement().is_some_and(|it| {
        it.first_win.is_some() || it.defences_beaten == Some(Chapter::MAIN_DEFENCES)
    });
    let is_golden = has_trophy || record.match_winner().is_some() && !is_loss(session);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (fill, edge) = if is_golden {
        (palette.card.lerp_to_gamma(GOLD, 0.2), (2.0, GOLD))
    } else {
        (palette.card, (1.0, palette.outline))
    };
    ui.painter().rect(rect, space::CARD_CORNER, fill, edge, StrokeKind::Inside);
    let (inside, news) = (rect.shrink(12.0), news(view, session));
    let (picture, words) =
        inside.split_top_bottom_at_y(inside.bottom() - 104.0 - 20.0 * news.len() as f32);
    portraits(ui, view, session, picture);
    if has_trophy {
        landing_trophy(ui, view, words.left_top() + vec2(30.0, 54.0), 24.0);
    }
    widgets::region(ui, words, Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let headline = Text::new(Type::Display, status::result(session, ending, 12)).scaled(0.75);
        headline.rows(1).centred().show(ui);
        score(ui, view, session);
        Text::caption(ending).rows(1).centred().show(ui);
        for news in news {
            Text::new(Type::Small, news)
                .within(ui.available_height() + space::GAP)
                .centred()
                .show(ui);
        }
    });
}

/// What the game has earned.
pub fn news(view: &View, session: &Session) -> Vec<Message> {
    if session.record().has_another_result() {
        return vec![msg!("first-ending-counts")];
    }
    let Some(achievement) = view.shared.achievement() else { return Vec::new() };
    let first_win =
        achievement.first_win.map(|it| msg!("first-win", opponent = text::opponent(it).name));
    let rating = achievement.rating.map(|it| it.map(Rating::points));
    let rise = rating.filter(|[before, after]| after > before).map(|[before, after]| {
        msg!("rating-rose", points = after.to_string(), change = (after - before).to_string())
    });
    let exam = achievement.defences_beaten.map(|beaten| match beaten {
        Chapter::MAIN_DEFENCES => msg!("exam-is-passed"),
        _ => msg!("defences-beaten", beaten, total = Chapter::MAIN_DEFENCES),
    });
    first_win.into_iter().chain(exam).chain(rise).take(2).collect()
}

/// The opponent and their last word, or else the winner's disc, or both discs after a draw.
fn portraits(ui: &Ui, view: &View, session: &Session, area: Rect) {
    let (seats, winner) =
        (&session.record().seats, session.game().outcome().and_then(|it| it.winner()));
    let computers: Vec<_> =
        Player::BOTH.into_iter().filter(|&it| seats[it].level().is_some()).collect();
    let shown = match (&computers[..], winner) {
        (&[only], _) | (_, Some(only)) => vec![only],
        _ => Player::BOTH.into(),
    };
    let reactions: Vec<_> = shown.iter().map(|&it| Reaction::of(view, session, it)).collect();
    let line = reactions[0].line.clone();
    let side = area.height().min(0.48 * area.width());
    let room = if line.is_some() { area.with_max_x(area.left() + side) } else { area };
    for (index, &player) in shown.iter().enumerate() {
        let shift = side * (index as f32 - (shown.len() - 1) as f32 / 2.0);
        let place = Rect::from_center_size(room.center() + vec2(shift, 0.0), Vec2::splat(side));
        opponent::portrait(ui, view.discs, place, (player, &seats[player]), reactions[index].mood);
    }
    if let Some(line) = line {
        let bubble = area
            .with_min_x(room.right() + 12.0)
            .shrink2(vec2(0.0, 0.5 * (area.height() - 84.0).max(0.0)));
        player_card::speech_bubble(ui, bubble, line);
    }
}

fn landing_trophy(ui: &Ui, view: &View, place: Pos2, radius: f32) {
    let fallen = (view.board.ending_age.unwrap_or(0.0) / TROPHY_FALL).clamp(0.0, 1.0);
    let left =
        if view.settings().reduced_motion { 0.0 } else { (fallen * PI / 2.0).cos().max(0.0) };
    opponent::trophy(ui, place - vec2(-left, 2.5 * left) * radius, (1.0 + left) * radius);
    if left > 0.001 {
        ui.ctx().request_repaint();
    }
}

fn score(ui: &mut Ui, view: &View, session: &Session) {
    let record = session.record();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let [one, two] = record.wins().0.map(usize::from);
    let figures = Text::new(Type::Title, Message::verbatim(format!("{one} – {two}")));
    let figures = figures.paint(ui, rect.center(), Align2::CENTER_CENTER, rect.width());
    let places =
        [figures.left_center() - vec2(22.0, 0.0), figures.right_center() + vec2(22.0, 0.0)];
    for (player, place) in Player::BOTH.into_iter().zip(places) {
        view.discs.paint_one(ui.painter(), place, 14.0, player);
    }
    if record.match_length != MatchLength::SingleGame {
        let room = rect.right() - places[1].x - 18.0;
        let length = Text::caption(record.match_length).within(rect.height());
        length.paint(ui, rect.right_center(), Align2::RIGHT_CENTER, room);
    }
    let [one, two] =
        Player::BOTH.map(|it| player_card::spoken_score(record, it, record.wins()[it]));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, say(text::beside(one.clone(), two.clone())))
    });
}

pub fn play_again(ui: &mut Ui, view: &mut View, session: &Session, size: Vec2) {
    let label = match session.record() {
        record if record.is_in_open_match() => msg!("next-game"),
        record if record.match_winner().is_some() => msg!("new-match"),
        _ => Shortcut::PlayAgain.label(),
    };
    view.shortcut(ui, Shortcut::PlayAgain, |it| {
        it.label(label).primary(true).width(size.x).height(size.y)
    });
}

/// What is offered beside Play again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    ShowMe,
    NextOpponent(Level),
    Review,
}

impl Offer {
    pub fn after(view: &View, session: &Session) -> Self {
        let achievement = view.shared.achievement().filter(|it| it.first_win.is_some());
        match achievement.and_then(|it| it.next_opponent) {
            Some(level) if !session.record().is_in_open_match() => Self::NextOpponent(level),
            _ if is_loss(session) => Self::ShowMe,
            _ => Self::Review,
        }
    }

    pub fn show(self, ui: &mut Ui, view: &mut View, size: Vec2) {
        let sized = |button: Button| button.width(size.x).height(size.y);
        match self {
            Self::ShowMe => view.press(
                ui,
                sized(Button::new(msg!("show-me")).icon(Icon::Bulb)),
                GameAction::ShowMe,
            ),
            Self::Review => {
                view.press(ui, sized(Shortcut::Review.button(ui.ctx())), Command::Review)
            }
            Self::NextOpponent(level) => next_opponent(ui, view, level, size),
        }
    }
}

fn next_opponent(ui: &mut Ui, view: &mut View, level: Level, size: Vec2) {
    let name = text::opponent(level).name;
    let label = msg!("play-opponent", opponent = &name);
    let is_pressed = Surface::new(&label).show(ui, size, |ui, rect, _| {
        let words = Text::new(Type::Strong, if size.x < 200.0 { &name } else { &label }).rows(1);
        let (side, room) = (size.y - 8.0, size.x - size.y - space::GAP);
        let left = rect.center().x - (side + space::GAP + words.galley(ui, room).size().x) / 2.0;
        let face = Rect::from_min_size(pos2(left, rect.top() + 4.0), Vec2::splat(side));
        paint_face(ui.painter(), face, level, Mood::Happy);
        words.paint(ui, face.right_center() + vec2(space::GAP, 0.0), Align2::LEFT_CENTER, room);
    });
    let player = view.shared.achievement().filter(|_| is_pressed).map(|it| it.name.clone());
    view.actions.extend(player.map(|name| Action::Challenge(name, level)));
}

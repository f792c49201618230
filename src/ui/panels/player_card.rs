//! A player beside the board: their disc, face, name and score.

use eframe::egui::{Align, Layout, Role, Stroke, Ui, Vec2, WidgetInfo};

use super::view::View;
use crate::coach::Fork;
use crate::rules::{Outcome, Player};
use crate::session::{Session, Turn};
use crate::text::{self, Message, msg};
use crate::ui::theme::{Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::{self, Text};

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

pub fn show(ui: &mut Ui, view: &View, session: &Session, player: Player) {
    let palette = Palette::of(ui.ctx());
    let game = session.game();
    let is_active = game
        .outcome()
        .map_or(game.board().to_move() == player, |outcome| outcome == Outcome::Win(player));
    let (edge, margin) = if is_active {
        (Stroke::new(2.0, palette.accent), 9.0)
    } else {
        (Stroke::new(1.0, palette.outline), 10.0)
    };
    widgets::card_frame(palette).stroke(edge).inner_margin(margin).corner_radius(12.0).show(
        ui,
        |ui| {
            ui.horizontal(|ui| {
                view.discs.show(ui, player, 34.0);
                if let Some(level) = session.record().seats[player].level() {
                    let (_, place) = ui.allocate_space(Vec2::splat(34.0));
                    paint_face(ui.painter(), place.expand(5.0), level, mood(session, player));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let (name, wins) =
                        (&text::names(&session.record().seats)[player], session.wins()[player]);
                    ui.add_space(space::TIGHT);
                    let score = Text::new(Type::Title, Message::figure(wins)).show(ui);
                    score.widget_info(|| {
                        WidgetInfo::labeled(
                            Role::Label,
                            true,
                            say(msg!("has-won", name, wins = usize::from(wins))),
                        )
                    });
                    let label = session.record().seats[player]
                        .level()
                        .map_or_else(|| name.clone(), text::name_with_level);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        Text::new(Type::Strong, label).rows(1).show(ui)
                    });
                });
            });
        },
    );
}

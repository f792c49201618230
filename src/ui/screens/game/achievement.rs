//! What is said beside the board when a game ends.

use eframe::egui::{Align2, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::situation::is_loss;
use crate::profile::Rating;
use crate::session::Session;
use crate::text::{self, Message, msg};
use crate::ui::panels::{View, opponent};
use crate::ui::theme::{GOLD, Icon, Palette, Type, say};
use crate::ui::widgets::{Text, speech};

/// A card for a game that deserves one, or else the rating if it has risen.
pub fn show(ui: &mut Ui, view: &View, session: &Session) {
    let (record, achievement) = (session.record(), view.shared.achievement());
    if record.has_another_result() {
        ui.vertical_centered(|ui| Text::caption(msg!("first-ending-counts")).show_and_announce(ui));
    }
    let rating = achievement.and_then(|it| it.rating).map(|it| it.map(Rating::points));
    let rise = rating.filter(|[before, after]| after > before).map(|[before, after]| {
        msg!("rating-rose", points = after.to_string(), change = (after - before).to_string())
    });
    match (achievement.and_then(|it| it.first_win), record.match_winner()) {
        (Some(level), _) => {
            card(ui, true, msg!("first-win", opponent = text::opponent(level).name), rise)
        }
        _ if is_loss(session) => card(ui, false, msg!("good-try"), None),
        (None, Some(winner)) => {
            let [won, lost] = [winner, winner.opponent()].map(|it| usize::from(record.wins()[it]));
            card(
                ui,
                true,
                msg!("match-won", won, lost),
                Some(text::names(&record.seats)[winner].clone()),
            )
        }
        (None, None) => rise.into_iter().for_each(|it| {
            ui.vertical_centered(|ui| Text::caption(it).show_and_announce(ui));
        }),
    }
}

fn card(ui: &mut Ui, is_golden: bool, title: Message, detail: Option<Message>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let words = detail.clone().into_iter().fold(speech::as_sentence(title.clone()), Message::then);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&words)));
    let palette = Palette::of(ui.ctx());
    let (colour, picture) =
        (if is_golden { GOLD } else { palette.accent }, rect.left_center() + vec2(38.0, 0.0));
    let fill = palette.card.lerp_to_gamma(colour, if is_golden { 0.22 } else { 0.1 });
    ui.painter().rect(
        rect,
        12.0,
        fill,
        (if is_golden { 2.0 } else { 1.0 }, colour),
        StrokeKind::Inside,
    );
    if is_golden {
        opponent::trophy(ui, picture, 25.0);
    } else {
        Icon::Heart.paint(ui.painter(), picture, 36.0, colour);
    }
    let (place, room) = (rect.left_center() + vec2(74.0, 0.0), rect.width() - 80.0);
    let anchor = if detail.is_some() { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER };
    Text::heading(title).rows(1).paint(ui, place, anchor, room);
    if let Some(detail) = detail {
        Text::new(Type::Small, &detail).rows(1).paint(
            ui,
            place + vec2(0.0, 3.0),
            Align2::LEFT_TOP,
            room,
        );
        speech::announce(ui.ctx(), detail);
    }
}

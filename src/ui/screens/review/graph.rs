//! Who was winning after each move. A click shows that move.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::app::Command;
use crate::coach::{Review, Yardstick};
use crate::rules::Player;
use crate::text::msg;
use crate::ui::panels::View;
use crate::ui::panels::move_list::verdict_colour;
use crate::ui::theme::{Palette, say, space};

pub fn show(ui: &mut Ui, view: &mut View, review: &Review, yardstick: Yardstick, cursor: usize) {
    let palette = Palette::of(ui.ctx());
    // The move list offers the same to the keyboard, so this takes no focus.
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say(msg!("graph"))));
    let painter = ui.painter();
    painter.rect(
        frame,
        space::CORNER,
        palette.card,
        Stroke::new(1.0, palette.outline),
        StrokeKind::Inside,
    );
    let plot = Rect::from_min_max(frame.min + vec2(32.0, 10.0), frame.max - vec2(10.0, 10.0));
    let stamps = view.discs.stamps(painter, 9.0);
    for (player, y) in [(Player::One, 0.25), (Player::Two, 0.75)] {
        stamps.paint(
            painter,
            [(pos2(frame.left() + 17.0, frame.top() + y * frame.height()), player)],
        );
    }

    let step = plot.width() / review.moves.len().max(1) as f32;
    let point = |index: usize| {
        let chance = review.moves[index].chance(yardstick);
        pos2(plot.left() + (index as f32 + 0.5) * step, plot.bottom() - chance * plot.height())
    };
    for (index, reviewed) in review.moves.iter().enumerate() {
        let leader = if point(index).y < plot.center().y { Player::One } else { Player::Two };
        let is_guess = reviewed.assessment.played.proven().is_none();
        let colour = palette
            .card
            .lerp_to_gamma(view.discs.colours[leader], if is_guess { 0.35 } else { 0.85 });
        let foot = pos2(point(index).x + step / 2.0, plot.center().y);
        painter.rect_filled(
            Rect::from_two_pos(point(index) - vec2(step / 2.0, 0.0), foot),
            0.0,
            colour,
        );
    }
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.outline));
    if let Some(index) = cursor.checked_sub(review.skipped + 1) {
        painter.vline(
            point(index).x,
            frame.y_range().shrink(3.0),
            Stroke::new(2.0, palette.accent),
        );
    }
    for (index, reviewed) in review.moves.iter().enumerate() {
        let verdict = reviewed.verdict(yardstick);
        if verdict.is_error() || review.moments.contains(&index) {
            painter.circle(
                point(index),
                3.5,
                if reviewed.is_turning_point() {
                    palette.accent
                } else {
                    verdict_colour(verdict, &palette)
                },
                Stroke::new(1.5, palette.card),
            );
        }
    }

    if let Some(pointer) = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()
    {
        let number = review.skipped
            + (((pointer.x - plot.left()) / step) as usize + 1).min(review.moves.len());
        view.actions.extend((number != cursor).then(|| Command::GoTo(number).into()));
    }
}

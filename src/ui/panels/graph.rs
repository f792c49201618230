//! Who was winning after each move. A click shows that move.

use eframe::egui::{
    CursorIcon, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::move_list::verdict_colour;
use super::view::View;
use crate::app::Action;
use crate::coach::Review;
use crate::rules::Player;
use crate::text::msg;
use crate::ui::theme::{Palette, say, space};

pub fn show(ui: &mut Ui, view: &mut View, review: &Review, cursor: usize, height: f32) {
    let palette = Palette::of(ui.ctx());
    // The move list offers the same to the keyboard, so this takes no focus.
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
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
    let left = |index: usize| plot.left() + index as f32 * step;
    let level = |index: usize| plot.center().y - review.moves[index].lead() * plot.height() / 2.0;
    let mut line = Vec::new();
    for (index, reviewed) in review.moves.iter().enumerate() {
        let colour =
            view.discs.colours[if reviewed.lead() > 0.0 { Player::One } else { Player::Two }];
        let strength = if reviewed.assessment.played.proven().is_some() { 0.85 } else { 0.35 };
        painter.rect_filled(
            Rect::from_two_pos(
                pos2(left(index), plot.center().y),
                pos2(left(index + 1), level(index)),
            ),
            0.0,
            palette.card.lerp_to_gamma(colour, strength),
        );
        line.extend([pos2(left(index), level(index)), pos2(left(index + 1), level(index))]);
    }
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.outline));
    line.dedup();
    painter.add(Shape::line(line, Stroke::new(1.2, palette.muted)));
    if cursor > 0 {
        painter.vline(
            left(cursor) - step / 2.0,
            frame.y_range().shrink(3.0),
            Stroke::new(2.0, palette.accent),
        );
    }
    for (index, verdict) in review
        .moves
        .iter()
        .map(|reviewed| reviewed.assessment.verdict())
        .enumerate()
        .filter(|(_, verdict)| verdict.is_error())
    {
        painter.circle(
            pos2(left(index) + step / 2.0, level(index)),
            3.5,
            verdict_colour(verdict, &palette),
            Stroke::new(1.5, palette.card),
        );
    }

    if let Some(pointer) = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()
    {
        let number = (((pointer.x - plot.left()) / step) as usize + 1).min(review.moves.len());
        view.actions.extend((number != cursor).then_some(Action::GoTo(number)));
    }
}

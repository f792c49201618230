//! The game from left to right: who wins in theory, and the chances in practice. A click shows that move.

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::Command;
use crate::coach::Review;
use crate::rules::Player;
use crate::text::{Message, msg};
use crate::ui::panels::View;
use crate::ui::panels::move_list::verdict_colour;
use crate::ui::theme::{INK, MARK, Palette, Type, bold, say, space};
use crate::ui::widgets::Text;

const RIBBON: f32 = 16.0;
const PIN: f32 = 10.0;

/// The moves, side by side.
struct Timeline<'a> {
    review: &'a Review,
    plot: Rect,
    response: Response,
}

impl<'a> Timeline<'a> {
    /// The moments and the move list offer the same to the keyboard, so it takes no focus.
    fn new(ui: &mut Ui, review: &'a Review, height: f32, name: Message) -> Self {
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say(&name)));
        Self { review, plot: frame, response }
    }

    fn step(&self) -> f32 {
        self.plot.width() / self.review.moves.len().max(1) as f32
    }

    /// The middle of the move with this number.
    fn x(&self, number: usize) -> f32 {
        self.plot.left() + ((number - self.review.skipped) as f32 - 0.5) * self.step()
    }

    fn follow_pointer(self, view: &mut View, cursor: usize) {
        let step = self.step();
        let response = self.response.on_hover_cursor(CursorIcon::PointingHand);
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let place = ((pointer.x - self.plot.left()) / step) as usize + 1;
        let number = self.review.skipped + place.min(self.review.moves.len());
        view.actions.extend((number != cursor).then(|| Command::GoTo(number).into()));
    }
}

/// Each stretch of the game in the colour of its proven winner, with a pin where it was decided.
pub fn ribbon(ui: &mut Ui, view: &mut View, review: &Review, cursor: usize) {
    let palette = Palette::of(ui.ctx());
    let mut line = Timeline::new(ui, review, 2.0 * PIN + 20.0, msg!("ribbon"));
    let frame = line.plot;
    let band = Rect::from_center_size(
        frame.center_top() + vec2(0.0, PIN + 1.0),
        vec2(frame.width(), RIBBON),
    );
    line.plot = band;
    let (painter, mut left) = (ui.painter(), band.left());
    for stretch in review.moves.chunk_by(|one, two| one.winner() == two.winner()) {
        let width = line.step() * stretch.len() as f32;
        let part = Rect::from_x_y_ranges(left + 0.5..=left + width - 0.5, band.y_range());
        left += width;
        let (fill, sign) = match stretch[0].winner() {
            Some(Some(winner)) => (view.discs.colours[winner], view.discs.sign(winner)),
            Some(None) => (palette.outline, "="),
            None => (palette.card, "?"),
        };
        painter.rect(part, 4.0, fill, (1.0, palette.outline), StrokeKind::Inside);
        let ink = if stretch[0].winner().flatten().is_some() { INK } else { palette.text };
        if width >= 4.0 * PIN {
            painter.text(part.center(), Align2::CENTER_CENTER, sign, bold(11.0), ink);
        }
    }
    if review.of_move(cursor).is_some() {
        painter.vline(line.x(cursor), band.y_range().expand(3.0), (3.0, palette.text));
    }
    if let Some(number) = review.story.number() {
        let x = line.x(number).clamp(band.left() + PIN, band.right() - PIN);
        let centre = pos2(x, band.center().y);
        painter.circle(centre, PIN, INK, (1.5, MARK));
        painter.text(centre, Align2::CENTER_CENTER, number, bold(11.0), MARK);
    }
    let caption = Text::new(Type::Small, msg!("ribbon")).muted().rows(1);
    caption.paint(ui, frame.left_bottom(), Align2::LEFT_BOTTOM, frame.width());
    line.follow_pointer(view, cursor);
}

pub fn chances(ui: &mut Ui, view: &mut View, review: &Review, cursor: usize) {
    let palette = Palette::of(ui.ctx());
    let mut line = Timeline::new(ui, review, 64.0, msg!("graph"));
    let (painter, frame) = (ui.painter(), line.plot);
    painter.rect(frame, space::CORNER, palette.card, (1.0, palette.outline), StrokeKind::Inside);
    line.plot = Rect::from_min_max(frame.min + vec2(32.0, 8.0), frame.max - vec2(10.0, 8.0));
    let (plot, stamps) = (line.plot, view.discs.stamps(painter, 9.0));
    for (player, share) in [(Player::One, 0.25), (Player::Two, 0.75)] {
        let centre = pos2(frame.left() + 17.0, frame.top() + share * frame.height());
        stamps.paint(painter, [(centre, player)]);
    }

    let point = |number, chance: f32| pos2(line.x(number), plot.bottom() - chance * plot.height());
    for (number, reviewed) in review.numbered() {
        let (top, half) = (point(number, reviewed.chance), line.step() / 2.0);
        let leader = if reviewed.chance > 0.5 { Player::One } else { Player::Two };
        let strength = if reviewed.winner().is_some() { 0.85 } else { 0.35 };
        let bar = Rect::from_two_pos(top - vec2(half, 0.0), pos2(top.x + half, plot.center().y));
        painter.rect_filled(
            bar,
            0.0,
            palette.card.lerp_to_gamma(view.discs.colours[leader], strength),
        );
    }
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.outline));
    if review.of_move(cursor).is_some() {
        painter.vline(line.x(cursor), frame.y_range().shrink(3.0), (2.0, palette.accent));
    }
    for (number, reviewed) in review.numbered().filter(|(_, it)| it.verdict().is_error()) {
        let colour = verdict_colour(reviewed.verdict(), &palette);
        painter.circle(point(number, reviewed.chance), 3.5, colour, (1.5, palette.card));
    }
    line.follow_pointer(view, cursor);
}

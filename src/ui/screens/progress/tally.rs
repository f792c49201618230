//! The results against one other player, as words and a bar.

use eframe::egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::engine::Level;
use crate::profile::Tally;
use crate::text::{Message, msg};
use crate::ui::theme::{Icon, Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::Text;

const PICTURE: f32 = 48.0;

pub fn row(ui: &mut Ui, name: &Message, level: Option<Level>, tally: Tally) {
    let palette = Palette::of(ui.ctx());
    let Tally { wins, helped_wins, draws, losses, streak, best_streak } = tally;
    let (results, more) = (
        msg!("tally", wins, draws, losses),
        msg!("tally-details", helped_wins, streak, best_streak),
    );
    let spoken = msg!("labelled", label = name, value = &results);
    let (name, results) = (Text::new(Type::Strong, name).rows(1), Text::body(results).rows(1));
    let room = ui.available_width() - PICTURE - space::GAP;
    let needed: f32 = [&name, &results].map(|it| it.galley(ui, room).size().x).iter().sum();
    // The results go under the bar if the name leaves them no room.
    let under_bar = if needed + space::GAP > room { 20.0 } else { 0.0 };
    let height = 56.0 + if wins > 0 { under_bar } else { 0.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            say(msg!("heading-aloud", heading = &spoken).then(more.clone())),
        )
    });

    let (picture, rest) = rect.split_left_right_at_x(rect.left() + PICTURE);
    match level {
        Some(level) => paint_face(ui.painter(), picture, level, Mood::Calm),
        None => Icon::Person.paint(ui.painter(), picture.center(), 30.0, palette.muted),
    }
    let rest = rest.with_min_x(rest.left() + space::GAP);
    name.paint(ui, rest.min, Align2::LEFT_TOP, room);
    if under_bar > 0.0 {
        results.paint(ui, rest.min + vec2(0.0, 34.0), Align2::LEFT_TOP, room);
    } else {
        results.paint(ui, rest.right_top(), Align2::RIGHT_TOP, room);
    }
    let mut bar = rest.with_min_y(rest.top() + 23.0).with_max_y(rest.top() + 31.0);
    for (count, colour) in [(wins, palette.good), (draws, palette.muted), (losses, palette.danger)]
    {
        let (part, after) = bar
            .split_left_right_at_x(bar.left() + rest.width() * count as f32 / tally.games() as f32);
        if count > 0 {
            ui.painter().rect_filled(part.shrink2(vec2(1.0, 0.0)), 4.0, colour);
        }
        bar = after;
    }
    if wins > 0 {
        Text::caption(more).rows(1).paint(
            ui,
            rest.min + vec2(0.0, 34.0 + under_bar),
            Align2::LEFT_TOP,
            rest.width(),
        );
    }
}

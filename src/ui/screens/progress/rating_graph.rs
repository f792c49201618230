//! A rating over the latest games, beside the opponents that it has passed or is nearing.

use eframe::egui::{Align2, Rect, Role, Sense, Shape, Ui, Vec2, WidgetInfo, pos2, remap, vec2};

use crate::engine::Level;
use crate::profile::{Career, Rating};
use crate::text::{Message, msg};
use crate::ui::theme::{Mood, Palette, paint_face, say};
use crate::ui::widgets::Text;

const MOST_GAMES: usize = 100;
/// Shown above and below the line, in points of rating.
const MARGIN: f32 = 120.0;
const FACE: f32 = 24.0;

pub fn show(ui: &mut Ui, career: &Career) {
    let all = [Rating::default()].into_iter().chain(career.ratings.iter().map(|&(_, it)| it));
    let points: Vec<_> =
        all.skip(career.ratings.len().saturating_sub(MOST_GAMES)).map(Rating::points).collect();
    let (Some(&low), Some(&high)) = (points.iter().min(), points.iter().max()) else { return };
    let palette = Palette::of(ui.ctx());
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            say(msg!("rating-graph", low = low.to_string(), high = high.to_string())),
        )
    });
    let plot =
        Rect::from_min_max(frame.min + vec2(72.0, FACE / 2.0), frame.max - vec2(8.0, FACE / 2.0));
    let y = |points: usize| {
        remap(points as f32, low as f32 - MARGIN..=high as f32 + MARGIN, plot.bottom()..=plot.top())
    };

    let mut free_above = f32::INFINITY;
    for level in Level::ALL {
        let (rating, height) =
            (Rating::of_level(level).points(), y(Rating::of_level(level).points()));
        if plot.y_range().contains(height) && height <= free_above {
            free_above = height - FACE;
            ui.painter().hline(plot.x_range(), height, (1.0, palette.outline));
            paint_face(
                ui.painter(),
                Rect::from_center_size(pos2(frame.left() + FACE / 2.0, height), Vec2::splat(FACE)),
                level,
                Mood::Calm,
            );
            Text::caption(Message::verbatim(rating.to_string())).paint(
                ui,
                pos2(plot.left() - 8.0, height),
                Align2::RIGHT_CENTER,
                60.0,
            );
        }
    }
    let step = plot.width() / (points.len() - 1).max(1) as f32;
    let line: Vec<_> = (0_u8..)
        .zip(&points)
        .map(|(index, &it)| pos2(plot.left() + step * f32::from(index), y(it)))
        .collect();
    line.last()
        .into_iter()
        .for_each(|&end| _ = ui.painter().circle_filled(end, 5.0, palette.accent));
    ui.painter().add(Shape::line(line, (2.5, palette.accent)));
}

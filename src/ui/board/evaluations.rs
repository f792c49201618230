//! The analysis, in a row over the columns.

use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use super::geometry::Geometry;
use crate::coach::Outlook;
use crate::engine::Analysis;
use crate::rules::Board;
use crate::text::{self, Message, msg};
use crate::ui::theme::{self, Palette, say};

/// A narrower column has room for one short line.
const TWO_LINES: f32 = 32.0;
/// A narrower one has room for no figure that could be read.
const TWO_CHARACTERS: f32 = 16.0;
/// Words that would have to be smaller give way to their short forms.
const SMALLEST_TYPE: f32 = 8.0;

pub fn show(ui: &Ui, geometry: &Geometry, board: &Board, analysis: &Analysis) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let best = analysis.best(board).map(|(chosen, _)| chosen);
    let entries: Vec<_> = analysis
        .moves()
        .iter()
        .filter_map(|&(chosen, evaluation)| {
            let area = geometry.analysis_of(chosen)?.shrink((0.04 * geometry.cell).min(3.0));
            Some((chosen, area, Outlook::of(evaluation, board), analysis.place_of(evaluation)))
        })
        .collect();
    let Some(room) = entries.first().map(|it| it.1.size()) else { return };
    // The words, and the largest type up to `size` in which they fit.
    let fitted = |words: Message, size: f32| {
        let words = say(words);
        let width = painter.layout_no_wrap(words.clone(), theme::bold(size), palette.text).size().x;
        (words, size.min((size.round() * (room.x - 2.0) / width).floor()))
    };
    let two_lines = |outlook, place| {
        fitted(text::two_line_outlook(outlook, place), (0.27 * geometry.cell).min(0.4 * room.y))
    };
    let has_two_lines = geometry.cell >= TWO_LINES
        && (geometry.pops == 0.0 || geometry.analysis >= TWO_LINES)
        && entries.iter().all(|&(.., outlook, place)| two_lines(outlook, place).1 >= SMALLEST_TYPE);
    for (chosen, area, outlook, place) in entries {
        let spoken = match outlook {
            Outlook::Estimate { .. } => msg!("column-estimate", column = chosen, outlook, place),
            _ => msg!("column-outlook", column = chosen, outlook),
        };
        ui.interact(area, Id::unique(("evaluation", chosen)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&spoken)));

        if geometry.cell < TWO_CHARACTERS {
            bar(painter, &palette, area, outlook, best == Some(chosen));
            continue;
        }
        let corner = (0.12 * geometry.cell).min(10.0);
        let colour = ground(painter, &palette, area, corner, outlook, place == 1);
        let (words, text_size) = match geometry.cell {
            ..TWO_LINES => {
                fitted(text::tiny_outlook(outlook), (0.55 * geometry.cell).clamp(11.0, 14.0))
            }
            _ if has_two_lines => two_lines(outlook, place),
            _ => fitted(text::short_outlook(outlook), (0.42 * geometry.cell).min(14.0)),
        };
        let last_line = words.lines().skip(1).count() as f32;
        for (index, line) in words.lines().enumerate() {
            let offset = vec2(0.0, (index as f32 - last_line / 2.0) * 1.08 * text_size);
            let font = theme::bold(text_size);
            painter.text(area.center() + offset, Align2::CENTER_CENTER, line, font, colour);
        }
    }
}

/// As high as the chances. Only the best has its figure, which may be wider than its column.
fn bar(painter: &Painter, palette: &Palette, area: Rect, outlook: Outlook, is_best: bool) {
    const TEXT_SIZE: f32 = 12.0;
    let (chances, colour) = match outlook {
        Outlook::Win { .. } => (1.0, palette.good),
        Outlook::Draw => (0.5, palette.text),
        Outlook::Loss { .. } => (0.1, palette.danger),
        Outlook::Estimate { percent } => {
            (percent as f32 / 100.0, if is_best { palette.accent } else { palette.muted })
        }
    };
    let top = area.bottom() - (chances * (area.height() - TEXT_SIZE)).max(1.0);
    painter.rect_filled(area.with_min_y(top).shrink2(vec2(0.5, 0.0)), 0.0, colour);
    if is_best {
        let (words, foot) = (say(text::short_outlook(outlook)), area.with_min_y(top).center_top());
        painter.text(foot, Align2::CENTER_BOTTOM, words, theme::bold(TEXT_SIZE), colour);
    }
}

/// The quickest wins are filled, other wins and draws outlined, and losses bare. A guess has a
/// dashed edge, and is filled as high as its chances. Returns the colour for the words.
fn ground(
    painter: &Painter,
    palette: &Palette,
    area: Rect,
    corner: f32,
    outlook: Outlook,
    is_best: bool,
) -> Color32 {
    let outlined =
        |edge: Stroke| painter.rect(area, corner, palette.card, edge, StrokeKind::Inside);
    match outlook {
        Outlook::Estimate { percent } => {
            let edge = if is_best {
                Stroke::new(2.0, palette.accent)
            } else {
                Stroke::new(1.0, palette.muted)
            };
            let level = area.with_min_y(area.bottom() - area.height() * percent as f32 / 100.0);
            painter.rect_filled(level, 0.0, edge.color.gamma_multiply(0.2));
            let corners = [
                area.left_top(),
                area.right_top(),
                area.right_bottom(),
                area.left_bottom(),
                area.left_top(),
            ];
            painter.extend(Shape::dashed_line(&corners, edge, 3.0, 3.0));
            palette.text
        }
        Outlook::Win { .. } if is_best => {
            painter.rect_filled(area, corner, palette.good);
            palette.on_accent
        }
        Outlook::Win { .. } => {
            outlined(Stroke::new(2.5, palette.good));
            palette.good
        }
        Outlook::Draw => {
            outlined(Stroke::new(1.0, palette.muted));
            palette.text
        }
        Outlook::Loss { .. } => palette.danger,
    }
}

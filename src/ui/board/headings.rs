//! What stands around the board: column names, row numbers and the analysis.

use eframe::egui::{
    Align2, FontId, Id, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::geometry::Geometry;
use crate::coach::Outlook;
use crate::engine::{Analysis, Evaluation, Prospect};
use crate::profile::Numbering;
use crate::rules::{Board, Cell, Column};
use crate::text::{self, msg};
use crate::ui::theme::{self, Palette, say};

pub fn names(
    ui: &Ui,
    geometry: &Geometry,
    numbering: Numbering,
    lit: Option<Column>,
    focused: Option<Column>,
) {
    let (painter, palette, size) = (ui.painter(), Palette::of(ui.ctx()), geometry.size);
    let top = geometry.face().top();
    let text_size = (0.22 * geometry.cell).clamp(11.0, 19.0).min(0.75 * geometry.cell);
    let number_font = FontId::proportional((0.8 * text_size).max(9.0).round());
    for column in size.each_column() {
        let place = Rect::from_x_y_ranges(
            geometry.target(column).x_range(),
            top - geometry.heading..=top - 2.0,
        );
        let is_active = lit == Some(column) || focused == Some(column);
        if is_active {
            painter.rect_filled(
                Rect::from_center_size(
                    place.center(),
                    vec2(place.width().min(64.0), place.height() - 2.0),
                ),
                8.0,
                palette.accent,
            );
        }
        if focused == Some(column) {
            super::marks::focused_column(painter, geometry, column);
        }
        let (strong, faint) = if is_active {
            (palette.on_accent, palette.on_accent)
        } else {
            (palette.text, palette.muted)
        };
        if geometry.cell < Geometry::ONE_LINE_HEADING {
            painter.text(
                place.center() + vec2(0.0, 1.5),
                Align2::CENTER_BOTTOM,
                column,
                theme::bold(text_size),
                strong,
            );
            let font =
                FontId::proportional(number_font.size.min(0.68 * geometry.cell).round().max(1.0));
            painter.text(place.center(), Align2::CENTER_TOP, column.number(), font, faint);
        } else {
            // The number is boxed like a key, or "A 1" would read as the name of a cell.
            painter.text(
                place.center() - vec2(3.0, 0.0),
                Align2::RIGHT_CENTER,
                column,
                theme::bold(text_size),
                strong,
            );
            let number = painter.text(
                place.center() + vec2(6.0, 0.0),
                Align2::LEFT_CENTER,
                column.number(),
                number_font.clone(),
                faint,
            );
            painter.rect_stroke(
                number.expand2(vec2(4.0, 0.5)),
                4.0,
                Stroke::new(1.0, faint.gamma_multiply(0.45)),
                StrokeKind::Inside,
            );
        }
    }
    for cell in (0..size.rows()).map(|height| Cell::new(size.last_column(), height)) {
        let place = pos2(geometry.face().left() - geometry.gutter / 2.0, geometry.centre(cell).y);
        painter.text(
            place,
            Align2::CENTER_CENTER,
            numbering.row(size, cell),
            number_font.clone(),
            palette.muted,
        );
    }
}

/// The quickest wins are filled, other wins and draws outlined, and losses bare;
/// a guess has a dashed edge and a question mark.
pub fn evaluations(ui: &Ui, geometry: &Geometry, board: &Board, analysis: &Analysis) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let best = analysis.best(board).map(|(_, evaluation)| evaluation);
    for &(column, evaluation) in analysis.moves() {
        let target = geometry.target(column);
        let place = Rect::from_min_size(target.min, vec2(target.width(), geometry.analysis))
            .shrink((0.04 * geometry.cell).min(3.0));
        let outlook = Outlook::of(evaluation, board);
        let spoken = match outlook {
            Outlook::Estimate(_) => msg!("column-estimate", column, outlook),
            _ => msg!("column-outlook", column, outlook),
        };
        ui.interact(place, Id::unique(("evaluation", column)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, say(&spoken)));

        let corner = (0.12 * geometry.cell).min(10.0);
        let colour = match (evaluation, evaluation.prospect()) {
            (Evaluation::Estimate(_), _) => {
                painter.extend(Shape::dashed_line(
                    &[
                        place.left_top(),
                        place.right_top(),
                        place.right_bottom(),
                        place.left_bottom(),
                        place.left_top(),
                    ],
                    Stroke::new(1.0, palette.muted),
                    3.0,
                    3.0,
                ));
                palette.muted
            }
            (_, Prospect::Win) if best == Some(evaluation) => {
                painter.rect_filled(place, corner, palette.good);
                palette.on_accent
            }
            (_, prospect @ (Prospect::Win | Prospect::Draw)) => {
                let (edge, colour) = if prospect == Prospect::Win {
                    (Stroke::new(2.5, palette.good), palette.good)
                } else {
                    (Stroke::new(1.0, palette.muted), palette.text)
                };
                painter.rect(place, corner, palette.card, edge, StrokeKind::Inside);
                colour
            }
            (_, Prospect::Loss) => palette.danger,
        };
        let words = say(if geometry.cell >= 32.0 {
            text::two_line_outlook(outlook)
        } else {
            text::short_outlook(outlook)
        });
        let last_line = words.lines().skip(1).count() as f32;
        let text_size = if geometry.cell >= 32.0 {
            (0.29 * geometry.cell).min(0.4 * place.height())
        } else {
            (0.42 * geometry.cell).min(14.0)
        };
        for (index, line) in words.lines().enumerate() {
            let offset = (index as f32 - last_line / 2.0) * 1.08 * text_size;
            painter.text(
                place.center() + vec2(0.0, offset),
                Align2::CENTER_CENTER,
                line,
                theme::bold(text_size),
                colour,
            );
        }
    }
}

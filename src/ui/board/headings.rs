//! What stands around the board: column names and row numbers.

use eframe::egui::{Align2, FontId, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::discs::Discs;
use super::geometry::Geometry;
use crate::rules::{Cell, Column};
use crate::ui::theme::{self, Palette};

/// A disc stands in the place of the names of `covered`.
pub fn names(
    ui: &Ui,
    geometry: &Geometry,
    discs: &Discs,
    lit: Option<Column>,
    focused: Option<Column>,
    covered: &[Column],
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
        if focused == Some(column) {
            super::marks::focused_column(painter, geometry, column);
        }
        if covered.contains(&column) {
            continue;
        }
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
        let (strong, faint) = if is_active {
            (palette.on_accent, palette.on_accent)
        } else {
            (palette.text, palette.muted)
        };
        if !discs.shows_keys {
            painter.text(
                place.center(),
                Align2::CENTER_CENTER,
                column,
                theme::bold(text_size),
                strong,
            );
        } else if geometry.cell < Geometry::ONE_LINE_HEADING {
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
            discs.numbering.row(size, cell),
            number_font.clone(),
            palette.muted,
        );
    }
}

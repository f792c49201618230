//! Under each column, how a person's games went after that move.

use std::collections::BTreeMap;

use eframe::egui::{Align2, FontId, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::geometry::Geometry;
use crate::profile::Tally;
use crate::rules::Column;
use crate::text::{Message, msg};
use crate::ui::theme::{Palette, say};

pub const HEIGHT: f32 = 32.0;

pub fn words(column: Column, &Tally { wins, draws, losses, .. }: &Tally) -> Message {
    msg!("past-games-in-column", column, wins, draws, losses)
}

pub fn show(ui: &Ui, geometry: &Geometry, tallies: &BTreeMap<Column, Tally>) {
    let (palette, top) = (Palette::of(ui.ctx()), geometry.face().bottom() + 11.0);
    for (&column, tally @ &Tally { wins, draws, losses, .. }) in tallies {
        let place =
            Rect::from_x_y_ranges(geometry.target(column).x_range(), top..=top + HEIGHT - 6.0);
        let words = say(words(column, tally));
        let response = ui.interact(place, Id::unique(("tally", column)), Sense::hover());
        response
            .on_hover_text(&words)
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));

        let bar = place.shrink2(vec2(0.08 * geometry.cell, 0.0)).with_max_y(top + 6.0);
        let mut left = bar.left();
        for (count, colour) in
            [(wins, palette.good), (draws, palette.muted), (losses, palette.danger)]
        {
            let right = left + bar.width() * count as f32 / tally.games() as f32;
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(left..=right, bar.y_range()),
                2.0,
                colour,
            );
            left = right;
        }
        let figures = format!("{wins}–{draws}–{losses}");
        let size = (1.6 * geometry.cell / figures.chars().count() as f32).min(14.0);
        if size >= 9.0 {
            let font = FontId::proportional(size.floor());
            ui.painter().text(
                bar.center_bottom() + vec2(0.0, 2.0),
                Align2::CENTER_TOP,
                figures,
                font,
                palette.text,
            );
        }
    }
}

//! A chapter as a tree, with a dot for each move to learn.

use eframe::egui::{Painter, Pos2, Rect, Sense, Ui, Vec2, pos2};

use crate::coach::openings::{Chapter, Entry};
use crate::profile::Knowledge;
use crate::text::msg;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Text};

const RADIUS: f32 = 3.2;

/// They differ in shape too, for those who cannot tell the colours apart.
fn dot(painter: &Painter, centre: Pos2, radius: f32, knowledge: Knowledge) {
    let palette = Palette::of(painter.ctx());
    match knowledge {
        Knowledge::New => painter.circle_filled(centre, 0.55 * radius, palette.muted),
        Knowledge::Due => painter.rect_filled(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
            0.0,
            palette.caution,
        ),
        Knowledge::Learning => {
            painter.circle(centre, 0.8 * radius, palette.card, (0.55 * radius, palette.good))
        }
        Knowledge::Known => painter.circle_filled(centre, 1.15 * radius, palette.good),
    };
}

pub fn key(ui: &mut Ui) {
    widgets::wrapped_row(ui, |ui| {
        for (knowledge, meaning) in [
            (Knowledge::New, msg!("knowledge-new")),
            (Knowledge::Learning, msg!("knowledge-learning")),
            (Knowledge::Known, msg!("knowledge-known")),
            (Knowledge::Due, msg!("knowledge-due")),
        ] {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
            dot(ui.painter(), place.center(), 1.4 * RADIUS, knowledge);
            Text::caption(meaning).rows(1).show(ui);
            ui.add_space(6.0);
        }
    });
}

/// The first move is at the foot, and the lines grow upwards like the discs.
pub fn paint(ui: &Ui, area: Rect, chapter: Chapter, knowledge: impl Fn(&Entry) -> Knowledge) {
    if !ui.is_rect_visible(area) {
        return;
    }
    let mut paths: Vec<Vec<_>> = chapter.lines().map(|it| it.entries().collect()).collect();
    paths.sort_by_cached_key(|path| Vec::from_iter(path.iter().map(|&it| std::ptr::from_ref(it))));
    paths.dedup_by(|longer, shorter| {
        longer.starts_with(shorter) && {
            std::mem::swap(longer, shorter);
            true
        }
    });
    let depth = paths.iter().map(Vec::len).max().unwrap_or(0).max(2);
    let place = |trunk: &[&Entry]| {
        let is_on_it = |path: &&Vec<&Entry>| path.starts_with(trunk);
        let first = paths.iter().position(|it| is_on_it(&it)).unwrap_or(0) as f32;
        let across =
            (first + paths.iter().filter(is_on_it).count() as f32 / 2.0) / paths.len() as f32;
        let up = (trunk.len() - 1) as f32 / (depth - 1) as f32;
        pos2(area.left() + across * area.width(), area.bottom() - up * area.height())
    };
    let twigs: Vec<Vec<_>> =
        paths.iter().map(|it| (1..=it.len()).map(|end| place(&it[..end])).collect()).collect();
    let stroke = (1.0, Palette::of(ui.ctx()).outline);
    twigs.iter().for_each(|twig| _ = ui.painter().line(twig.clone(), stroke));
    for (&centre, entry) in twigs.iter().flatten().zip(paths.iter().flatten()) {
        dot(ui.painter(), centre, RADIUS, knowledge(entry));
    }
}

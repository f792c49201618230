//! The puzzles by theme: a picture for each, over a bar that fills as they are solved.

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::app::{Action, Exercise};
use crate::coach::{Difficulty, Theme};
use crate::text::msg;
use crate::ui::board;
use crate::ui::panels::View;
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::{self, Inks, Surface, Text};

/// For two rows.
const NAME_HEIGHT: f32 = 44.0;
const BAR_HEIGHT: f32 = 6.0;

pub fn show(ui: &mut Ui, view: &mut View, difficulty: Difficulty) {
    Text::heading(msg!("by-theme")).show(ui);
    let options = Difficulty::ALL.map(|it| (it, it.into()));
    let chosen = widgets::choice_among(ui, msg!("difficulty"), options, Some(&difficulty));
    view.actions.extend(chosen.map(Action::from));
    let across = if ui.available_width() < 600.0 { 3 } else { 4 };
    let themes = Vec::from_iter(
        Theme::ALL.into_iter().filter(|&it| !Exercise::series(it, difficulty).is_empty()),
    );
    for row in themes.chunks(across) {
        widgets::row_of(ui, across, |ui, width| {
            row.iter().for_each(|&theme| tile(ui, view, theme, difficulty, width));
        });
    }
}

fn tile(ui: &mut Ui, view: &mut View, theme: Theme, difficulty: Difficulty, width: f32) {
    let (series, progress) = (Exercise::series(theme, difficulty), view.shared.progress());
    let solved = series.iter().filter(|it| progress.is_solved(&it.position())).count();
    let open = Exercise::still_to_solve(&series, progress);
    let paint = |ui: &Ui, rect: Rect, inks: Inks| {
        let inside = rect.shrink(space::GAP + space::TIGHT);
        let (rest, bar) = inside.split_top_bottom_at_y(inside.bottom() - BAR_HEIGHT);
        let (picture, name) = rest.split_top_bottom_at_y(rest.bottom() - NAME_HEIGHT);
        if let Some(next) = open.first() {
            board::paint_thumbnail(ui, &next.position(), view.discs, picture);
        }
        let words = Text::new(Type::Strong, theme).colour(inks.strong).rows(2).centred();
        words.paint(ui, name.center(), Align2::CENTER_CENTER, width - space::GAP);
        let (palette, corner) = (Palette::of(ui.ctx()), BAR_HEIGHT / 2.0);
        ui.painter().rect_filled(bar, corner, palette.outline.gamma_multiply(0.5));
        if solved > 0 {
            let filled = (bar.width() * solved as f32 / series.len() as f32).max(BAR_HEIGHT);
            ui.painter().rect_filled(bar.with_max_x(bar.left() + filled), corner, palette.good);
        }
    };
    let surface = Surface::new(msg!("puzzle-series", theme, difficulty)).described(msg!(
        "puzzles-solved",
        solved,
        total = series.len()
    ));
    if surface.show(ui, vec2(width, 0.74 * width + NAME_HEIGHT + 26.0), paint) {
        view.actions.extend(Action::practise(open));
    }
}

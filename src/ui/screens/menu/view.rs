//! Where the parts of the Game Menu go. That depends on the window alone, so nothing ever moves.

use eframe::egui::{Align, Align2, Key, Layout, Rect, Ui, Vec2, vec2};

use super::state::MenuScreen;
use super::{entries, modes, tiles};
use crate::app::Shared;
use crate::rules::Player;
use crate::text::{self, msg};
use crate::ui::panels::{Draw, Keystroke, Meaning, View};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::{self, Text};

/// The heights of the rows, and the gap between them.
struct Rows {
    is_narrow: bool,
    title: f32,
    modes: f32,
    start: f32,
    tiles: f32,
    foot: f32,
    gap: f32,
}

impl Rows {
    const WIDTH: f32 = 920.0;
    /// Left free under the menu, for a notice.
    const NOTICE: f32 = 56.0;

    fn fitting(window: Vec2) -> Self {
        let is_narrow = window.x < 760.0 || window.y < 600.0;
        let least = if is_narrow {
            Self {
                is_narrow,
                title: 52.0,
                modes: 112.0,
                start: 48.0,
                tiles: 60.0,
                foot: 46.0,
                gap: 8.0,
            }
        } else {
            Self {
                is_narrow,
                title: 76.0,
                modes: 170.0,
                start: 72.0,
                tiles: 104.0,
                foot: 44.0,
                gap: 14.0,
            }
        };
        // The pictures take what the window has to spare.
        let spare = (window.y - 1.5 * Self::NOTICE - least.height()).clamp(0.0, 110.0).round();
        Self { modes: least.modes + 0.75 * spare, tiles: least.tiles + 0.25 * spare, ..least }
    }

    fn height(&self) -> f32 {
        let second_start = if self.is_narrow { self.start + self.gap } else { 0.0 };
        self.title
            + self.modes
            + self.start
            + second_start
            + self.tiles
            + self.foot
            + 4.0 * self.gap
    }
}

impl Draw for MenuScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let window = ui.ctx().content_rect().size();
        let rows = &Rows::fitting(window);
        widgets::speech::announce(ui.ctx(), msg!("game-menu"));
        if view.drafts.has_chosen_mode {
            let players = text::players(view.settings().seats());
            widgets::speech::announce(ui.ctx(), msg!("set-seats", players));
        }
        widgets::scrolling(ui, "menu", |ui| {
            ui.add_space((0.45 * (window.y - Rows::NOTICE - rows.height())).max(0.0).round());
            widgets::centred_column(ui, Rows::WIDTH, |ui| self.show_rows(ui, view, rows));
        });
    }

    fn key(&self, stroke: &mut Keystroke, shared: &Shared) -> Meaning {
        if stroke.key == Some(Key::Escape) {
            return Meaning::Widget;
        }
        stroke.on_entries(entries::all(shared.settings()))
    }
}

impl MenuScreen {
    fn show_rows(&self, ui: &mut Ui, view: &mut View, rows: &Rows) {
        ui.spacing_mut().item_spacing = Vec2::splat(rows.gap);
        let mut row = |height| ui.allocate_space(vec2(ui.available_width(), height)).1;
        let (title, modes, start) = (row(rows.title), row(rows.modes), row(rows.start));
        let parts = |row: Rect, count: usize| {
            let pitch = (row.width() + rows.gap) / count as f32;
            let size = vec2((pitch - rows.gap).floor(), row.height());
            move |index: usize| {
                Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0).round(), size)
            }
        };
        let [set_up, start, resume] = if rows.is_narrow {
            let under = parts(row(rows.start), 2);
            [under(0), start, under(1)]
        } else {
            [0, 1, 2].map(parts(start, 3))
        };
        let (tiles, foot) = (parts(row(rows.tiles), 2), parts(row(rows.foot), 4));

        // Start Game is made first, so that Tab reaches it first.
        tiles::start(ui, view, start);
        tiles::resume(ui, view, resume);
        let count = 2 + usize::from(entries::friend().is_some());
        let asked = view.actions.len();
        modes::show(ui, view, self, (0..count).map(parts(modes, count)));
        view.drafts.has_chosen_mode |= view.actions.len() > asked;
        tiles::set_up(ui, view, set_up);
        tiles::train(ui, view, tiles(0));
        tiles::games(ui, view, tiles(1));
        for (index, entry) in entries::foot().into_iter().enumerate() {
            tiles::small(ui, view, foot(index), entry);
        }
        let chip = vec2(if rows.is_narrow { 156.0 } else { 190.0 }, space::CONTROL + 4.0);
        let chip = Align2::RIGHT_CENTER.align_size_within_rect(chip, title);
        tiles::progress(ui, view, chip, self.career.as_ref());
        welcome(ui, view, title.with_max_x(chip.left() - rows.gap), rows.is_narrow);
    }
}

fn welcome(ui: &mut Ui, view: &View, row: Rect, is_narrow: bool) {
    let mut words = row;
    if !is_narrow {
        let pitch = 0.56 * row.height();
        let strip = Align2::LEFT_CENTER.align_size_within_rect(vec2(4.3, 1.25) * pitch, row);
        ui.painter().rect_filled(strip, strip.height() / 2.0, Palette::of(ui.ctx()).face);
        let centres = [-1.5, -0.5, 0.5, 1.5].map(|place| strip.center() + vec2(pitch * place, 0.0));
        let stamps = view.discs.stamps(ui.painter(), 0.44 * pitch);
        stamps.paint(ui.painter(), centres.into_iter().zip(Player::BOTH.into_iter().cycle()));
        words.min.x = strip.right() + space::PAD;
    }
    widgets::region(ui, words, Layout::top_down(Align::LEFT), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let [name, greeting] =
            if is_narrow { [Type::Title, Type::Small] } else { [Type::Display, Type::Body] };
        Text::new(name, msg!("app-name")).rows(1).show(ui);
        let welcome = msg!("welcome", length = view.settings().variant.line.get());
        Text::new(greeting, welcome).muted().within(ui.available_height() + 6.0).show(ui);
    });
}

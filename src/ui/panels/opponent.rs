//! The opponents' portraits, their path and their trophies.

use eframe::egui::{Align2, Layout, Pos2, Rect, Role, Ui, Vec2, vec2};

use crate::engine::Level;
use crate::profile::Career;
use crate::rules::Player;
use crate::session::Seat;
use crate::text::{self, Message, msg};
use crate::ui::board::Discs;
use crate::ui::theme::{GOLD, INK, Icon, Mood, Palette, Type, paint_face, space};
use crate::ui::widgets::{Surface, Text, region};

/// A person's disc, or an opponent's face with theirs at its corner.
pub fn portrait(ui: &Ui, discs: &Discs, place: Rect, (player, seat): (Player, &Seat), mood: Mood) {
    let side = place.height();
    match seat.level() {
        Some(level) => {
            paint_face(ui.painter(), place, level, mood);
            let radius = (0.19 * side).min(16.0);
            discs.paint_one(ui.painter(), place.max - vec2(0.6, 0.85) * radius, radius, player);
        }
        None => discs.paint_one(ui.painter(), place.center(), 0.42 * side, player),
    }
}

/// The twelve on a winding path, each a button that `label` names. Over them are the words about
/// the one that is pointed at, or else `chosen`, or else the next. The result is the one that was pressed.
pub fn path(
    ui: &mut Ui,
    is_whole_page: bool,
    career: Option<&Career>,
    chosen: Option<Level>,
    label: impl Fn(Level) -> Message,
) -> Option<Level> {
    const GAP: f32 = 18.0;
    let across = if is_whole_page || ui.available_width() < 600.0 { 4 } else { 6 };
    let width = ((ui.available_width() + GAP) / across as f32 - GAP).floor();
    let rows = Level::ALL.len().div_ceil(across) as f32;
    let pitch =
        vec2(width, width.min(if is_whole_page { 168.0 } else { 104.0 })) + Vec2::splat(GAP);
    let (_, words) = ui.allocate_space(vec2(ui.available_width(), 44.0));
    let (_, area) = ui.allocate_space(vec2(words.width(), rows * pitch.y - GAP));
    let place = |level: Level| {
        let (row, step) = ((level.rung() - 1) / across, (level.rung() - 1) % across);
        let column = if row % 2 == 0 { step } else { across - 1 - step };
        let corner = area.min + pitch * vec2(column as f32, row as f32);
        Rect::from_min_size(corner, pitch - Vec2::splat(GAP))
    };
    let is_beaten = |level| career.is_some_and(|it| it.has_beaten(level));
    for &[from, to] in Level::ALL.array_windows() {
        let colour = if is_beaten(from) { GOLD } else { Palette::of(ui.ctx()).muted };
        ui.painter().line_segment([place(from).center(), place(to).center()], (5.0, colour));
    }

    let next = career.and_then(Career::next_opponent);
    let focus = ui.memory(|it| it.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_pointed_at = |&level: &Level| {
        ui.rect_contains_pointer(place(level))
            || focus.as_ref().is_some_and(|it| place(level).contains(it.rect.center()))
    };
    let described = Level::ALL.into_iter().find(is_pointed_at).or(chosen).or(next);
    if let Some(level) = described {
        let name = Text::new(Type::Strong, text::name_with_level(level)).rows(1);
        let name = name.paint(ui, words.min, Align2::LEFT_TOP, words.width());
        let style =
            Text::caption(text::opponent(level).style).within(words.bottom() - name.bottom() + 6.0);
        style.paint(ui, name.left_bottom(), Align2::LEFT_TOP, words.width());
    }
    Level::ALL.into_iter().fold(None, |pressed, level| {
        let standing = match level {
            _ if is_beaten(level) => Standing::Beaten,
            _ if next == Some(level) => Standing::Next,
            _ => Standing::Ahead,
        };
        let about = text::opponent(level).style.then(standing.into());
        let surface = Surface::new(label(level)).described(about);
        let is_pressed = region(ui, place(level), Layout::default(), |ui| {
            let surface = surface.selected(Role::Button, chosen == Some(level));
            surface
                .show(ui, place(level).size(), |ui, rect, _| paint_stop(ui, rect, level, standing))
        });
        pressed.or(is_pressed.then_some(level))
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Beaten,
    Next,
    Ahead,
}

impl From<Standing> for Message {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Beaten => msg!("beaten"),
            Standing::Next => msg!("try-next"),
            Standing::Ahead => msg!("not-beaten"),
        }
    }
}

fn paint_stop(ui: &Ui, rect: Rect, level: Level, standing: Standing) {
    let palette = Palette::of(ui.ctx());
    let tint = match standing {
        Standing::Beaten => Some(GOLD),
        Standing::Next => Some(palette.accent),
        Standing::Ahead => None,
    };
    if let Some(tint) = tint {
        ui.painter().rect_filled(rect, space::CARD_CORNER, tint.gamma_multiply(0.2));
    }
    let name = Text::new(Type::Strong, text::opponent(level).name).rows(1);
    let foot = rect.center_bottom() - vec2(0.0, 5.0);
    let name = name.paint(ui, foot, Align2::CENTER_BOTTOM, rect.width() - space::TIGHT);
    let mood = if standing == Standing::Next { Mood::Happy } else { Mood::Calm };
    paint_face(ui.painter(), rect.with_max_y(name.top() + 4.0).shrink(6.0), level, mood);
    if standing == Standing::Beaten {
        trophy(ui, rect.right_top() + vec2(-16.0, 16.0), 12.0);
    }
}

/// The badge of an opponent who has been beaten.
pub fn trophy(ui: &Ui, centre: Pos2, radius: f32) {
    ui.painter().circle(centre, radius, GOLD, (1.0, INK));
    Icon::Trophy.paint(ui.painter(), centre, 1.25 * radius, INK);
}

//! An opponent's portrait, card and trophy.

use eframe::egui::{Align2, Pos2, Rect, Role, Ui, vec2};

use crate::engine::Level;
use crate::profile::Career;
use crate::rules::Player;
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::board::Discs;
use crate::ui::theme::{GOLD, INK, Icon, Mood, Palette, Type, paint_face, space};
use crate::ui::widgets::{Surface, Text};

/// A person's disc, or an opponent's face with theirs at its corner.
pub fn portrait(ui: &Ui, discs: &Discs, place: Rect, (player, seat): (Player, &Seat), mood: Mood) {
    let side = place.height();
    match seat.level() {
        Some(level) => {
            paint_face(ui.painter(), place, level, mood);
            discs.paint_one(ui.painter(), place.max - vec2(0.08, 0.16) * side, 0.19 * side, player);
        }
        None => discs.paint_one(ui.painter(), place.center(), 0.42 * side, player),
    }
}

/// Says whether it was pressed.
pub fn card(
    ui: &mut Ui,
    level: Level,
    career: Option<&Career>,
    is_chosen: bool,
    width: f32,
) -> bool {
    let is_beaten = career.is_some_and(|it| it.has_beaten(level));
    let is_next = career.and_then(Career::next_opponent) == Some(level);
    let note = if is_beaten { Some(msg!("beaten")) } else { is_next.then(|| msg!("try-next")) };
    let (name, style) = (text::name_with_level(level), text::opponent(level).style);
    let about = note.iter().fold(style.clone(), |about, note| about.then(note.clone()));
    let surface = Surface::new(&name).described(about).selected(Role::Button, is_chosen);
    surface.show(ui, vec2(width, 84.0), |ui, rect, _| {
        let inside = rect.shrink(space::GAP);
        let (face, rest) = inside.split_left_right_at_x(inside.left() + inside.height());
        paint_face(ui.painter(), face, level, if is_next { Mood::Happy } else { Mood::Calm });
        if is_beaten {
            trophy(ui, face.right_bottom() - vec2(8.0, 8.0), 11.0);
        }
        let rest = rest.shrink2(vec2(space::GAP, 6.0));
        let note =
            note.map(|it| Text::new(Type::Small, it).colour(Palette::of(ui.ctx()).accent).rows(1));
        let taken = note.map_or(0.0, |it| {
            it.paint(ui, rest.right_top() + vec2(0.0, 1.0), Align2::RIGHT_TOP, rest.width()).width()
        });
        let name = Text::new(Type::Strong, name).rows(1).paint(
            ui,
            rest.min,
            Align2::LEFT_TOP,
            rest.width() - taken,
        );
        Text::caption(style).rows(2).paint(
            ui,
            name.left_bottom() + vec2(0.0, 3.0),
            Align2::LEFT_TOP,
            rest.width(),
        );
    })
}

/// The badge of an opponent who has been beaten.
pub fn trophy(ui: &Ui, centre: Pos2, radius: f32) {
    ui.painter().circle(centre, radius, GOLD, (1.0, INK));
    Icon::Trophy.paint(ui.painter(), centre, 1.25 * radius, INK);
}

//! The three ways to play, as pictures.

use eframe::egui::{Align2, Rect, Role, StrokeKind, Ui, vec2};

use super::state::{MenuScreen, Mode};
use super::{entries, tiles};
use crate::profile::Players;
use crate::rules::Player;
use crate::session::Seat;
use crate::text::{self, Message, msg};
use crate::ui::panels::{View, opponent};
use crate::ui::theme::{Icon, Mood, Type, paint_face};
use crate::ui::widgets::{Inks, Surface, Text};

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    screen: &MenuScreen,
    mut places: impl Iterator<Item = Rect>,
) {
    let settings = view.settings();
    let has_computer = !settings.seats().0.iter().all(Seat::is_person);
    let people = settings.seats_for(Players::Two);
    let discs = &view.discs_of(ui, &people);
    let mut place = || places.next().unwrap_or(Rect::ZERO);

    let level = screen.opponent(view.shared);
    let name = level.map_or(Message::verbatim(""), |it| text::opponent(it).name);
    let surface =
        Surface::new(msg!("computer")).described(&name).selected(Role::RadioButton, has_computer);
    tiles::place(ui, view, place(), surface, (None, Mode::Computer.into()), |ui, rect, inks| {
        let picture = words(ui, rect, [&msg!("computer"), &name], inks);
        let Some(level) = level else { return };
        paint_face(
            ui.painter(),
            picture,
            level,
            if has_computer { Mood::Happy } else { Mood::Calm },
        );
        if screen.career.as_ref().is_some_and(|it| it.has_beaten(level)) {
            opponent::trophy(
                ui,
                picture.center() + 0.42 * picture.height() * vec2(1.0, 0.8),
                0.14 * picture.height(),
            );
        }
    });

    let is_named = people.0.iter().any(|it| *it != Seat::default());
    let names = if is_named { text::players(&people) } else { msg!("on-this-computer") };
    let label = msg!("two-players");
    let surface = Surface::new(&label).described(&names).selected(Role::RadioButton, !has_computer);
    tiles::place(ui, view, place(), surface, (None, Mode::TwoPlayers.into()), |ui, rect, inks| {
        let picture = words(ui, rect, [&label, &names], inks);
        let radius = (0.36 * picture.height()).min(0.19 * picture.width());
        for (player, side) in Player::BOTH.into_iter().zip([-1.1, 1.1]) {
            discs.paint_one(
                ui.painter(),
                picture.center() + vec2(side * radius, 0.0),
                radius,
                player,
            );
        }
    });

    let Some(entry) = entries::friend() else { return };
    let about = msg!("on-another-computer");
    let surface = Surface::new(&entry.label).described(&about);
    tiles::place(ui, view, place(), surface, (Some(entry.key), entry.action), |ui, rect, inks| {
        let picture = words(ui, rect, [&entry.label, &about], inks);
        // Clear of the key's cap in the corner.
        let picture = picture.with_min_y(picture.top().max(rect.top() + 22.0));
        let width = (0.9 * picture.height()).min(0.32 * picture.width());
        for (player, side) in Player::BOTH.into_iter().zip([-0.88, 0.88]) {
            let centre = picture.center() + vec2(side * width, -0.04 * width);
            let laptop = Rect::from_center_size(centre, vec2(1.0, 0.74) * width);
            let stroke = (0.05 * width, inks.faint);
            ui.painter().rect_stroke(laptop, 0.08 * width, stroke, StrokeKind::Inside);
            ui.painter().hline(
                laptop.expand(0.1 * width).x_range(),
                laptop.bottom() + 0.08 * width,
                stroke,
            );
            discs.paint_one(ui.painter(), centre, 0.25 * width, player);
        }
        Icon::Swap.paint(ui.painter(), picture.center(), 0.42 * width, inks.faint);
    });
}

/// Paints a label over a caption at the foot of `rect`, and returns the room that is left for a picture.
fn words(ui: &Ui, rect: Rect, [label, caption]: [&Message; 2], inks: Inks) -> Rect {
    let is_large = rect.width() > 200.0 && rect.height() > 160.0;
    let inside = rect.shrink(if is_large { 14.0 } else { 6.0 });
    let kinds = if is_large { [Type::Title, Type::Body] } else { [Type::Strong, Type::Small] };
    let [first, second] = kinds.map(|kind| 1.3 * kind.font().size);
    let middle = inside.center_bottom() - vec2(0.0, second);
    let label = Text::new(kinds[0], label).colour(inks.strong).rows(1);
    label.paint(ui, middle, Align2::CENTER_BOTTOM, inside.width());
    let caption = Text::new(kinds[1], caption).colour(inks.faint).rows(1);
    caption.paint(ui, middle, Align2::CENTER_TOP, inside.width());
    inside.with_max_y(middle.y - first)
}

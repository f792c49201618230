//! Who plays whom, and the ways to swap them.

use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::state::NextGameAction;
use crate::app::{Action, Page};
use crate::profile::Setting;
use crate::rules::{PerPlayer, Player};
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::panels::{View, opponent};
use crate::ui::theme::{Icon, Mood, Palette, Type, space};
use crate::ui::widgets::{Button, Surface, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    let is_narrow = ui.available_width() < 600.0 || ui.ctx().content_rect().height() < 640.0;
    let (middle, height) = if is_narrow { (128.0, 160.0) } else { (156.0, 230.0) };
    let size = vec2(((ui.available_width() - middle) / 2.0 - space::GAP).floor(), height);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| side(ui, view, Player::One, size));
        ui.vertical(|ui| swaps(ui, view, vec2(middle, height)));
        ui.vertical(|ui| side(ui, view, Player::Two, size));
    });
}

/// A seat, and under that of a guest the way to a name.
fn side(ui: &mut Ui, view: &mut View, player: Player, size: Vec2) {
    if view.settings().seats()[player] != Seat::default() {
        return seat(ui, view, player, size);
    }
    seat(ui, view, player, size - vec2(0.0, space::CONTROL + space::GAP));
    let button =
        Button::new(msg!("add-a-name")).named(msg!("add-a-name-for", player = player.number()));
    view.press(ui, button.icon(Icon::Pencil).width(size.x), NextGameAction::AskForName(player));
}

fn seat(ui: &mut Ui, view: &mut View, player: Player, size: Vec2) {
    let (seats, is_small) = (view.settings().seats(), size.y < 170.0);
    let (seat, name) = (&seats[player], &text::names(seats)[player]);
    let starts = view.settings().first == player;
    let full_name = seat.level().map_or_else(|| name.clone(), text::name_with_level);
    let about = msg!("seat-about", name = full_name, symbol = view.discs.called(player));
    let about = if starts { about.then(msg!("seat-starts-aloud")) } else { about };
    let surface = Surface::new(msg!("choose-player", player = player.number())).described(about);
    let is_pressed = surface.show(ui, size, |ui, rect, inks| {
        let (palette, margin) = (Palette::of(ui.ctx()), 0.06 * size.y);
        let caption = seat.level().map_or(msg!("person-at-keyboard"), text::strength);
        let foot = rect.center_bottom() - vec2(0.0, margin);
        let caption =
            Text::caption(caption).rows(1).paint(ui, foot, Align2::CENTER_BOTTOM, size.x - 12.0);
        let kind = if is_small { Type::Heading } else { Type::Title };
        let name = Text::new(kind, name).rows(1).paint(
            ui,
            caption.center_top(),
            Align2::CENTER_BOTTOM,
            size.x - 12.0,
        );
        let corner = rect.min + Vec2::splat(if is_small { 5.0 } else { 9.0 });
        let label = Text::new(Type::Small, msg!("seat-starts")).colour(palette.on_accent).rows(1);
        let pill = Rect::from_min_size(corner, label.galley(ui, size.x).size() + vec2(12.0, 4.0));
        let under = |top: f32| {
            let room = rect.with_min_y(top).with_max_y(name.top());
            Rect::from_center_size(room.center(), Vec2::splat(room.height().min(0.6 * size.x)))
        };
        // Both portraits make way for a long word, so that they stay alike.
        let is_clear = |place: &Rect| pill.distance_to_pos(place.center()) >= 0.45 * place.width();
        let place = Some(under(rect.top() + 1.6 * margin)).filter(is_clear);
        let place = place.unwrap_or(under(pill.bottom()));
        opponent::portrait(ui, view.discs, place, (player, seat), Mood::Calm);
        Icon::Down.paint(ui.painter(), rect.right_top() + vec2(-18.0, 18.0), 16.0, inks.faint);
        if starts {
            ui.painter().rect_filled(pill, pill.height() / 2.0, palette.accent);
            label.paint(ui, pill.center(), Align2::CENTER_CENTER, size.x);
        }
    });
    view.actions.extend(is_pressed.then_some(Action::OpenOver(Page::Seat(player))));
}

fn swaps(ui: &mut Ui, view: &mut View, Vec2 { x: width, y: height }: Vec2) {
    let settings = view.settings();
    let swapped = PerPlayer::from_fn(|player| settings.seats()[player.opponent()].clone());
    let size = vec2(width, ((height - 2.0 * space::GAP) / 3.0).floor());
    for (icon, label, setting) in [
        (Icon::Swap, msg!("swap-sides"), Setting::Seats(swapped)),
        (Icon::Colours, msg!("swap-colours"), Setting::SwappedColours(!settings.swapped_colours)),
        (Icon::First, msg!("swap-starter"), Setting::First(settings.first.opponent())),
    ] {
        let is_pressed = Surface::new(&label).show(ui, size, |ui, rect, inks| {
            let label = Text::new(Type::Small, &label).rows(1);
            let (side, is_tall) = (18.0, size.y > 52.0);
            let centre = if is_tall {
                rect.center() - vec2(0.0, 0.55 * side)
            } else {
                pos2(rect.left() + side, rect.center().y)
            };
            if icon == Icon::Colours {
                for (player, shift) in Player::BOTH.into_iter().zip([-0.25, 0.25]) {
                    ui.painter().circle(
                        centre + vec2(shift * side, 0.0),
                        0.38 * side,
                        view.discs.colours[player],
                        (1.0, inks.strong),
                    );
                }
            } else {
                icon.paint(ui.painter(), centre, side, inks.strong);
            }
            if is_tall {
                label.paint(ui, rect.center() + vec2(0.0, 0.2 * side), Align2::CENTER_TOP, width);
            } else {
                label.paint(
                    ui,
                    centre + vec2(0.9 * side, 0.0),
                    Align2::LEFT_CENTER,
                    width - 2.2 * side,
                );
            }
        });
        view.actions.extend(is_pressed.then_some(Action::Change(setting)));
    }
}

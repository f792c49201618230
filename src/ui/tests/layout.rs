use eframe::egui::{Key, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::Driver;
use crate::profile::Players;

const WINDOWS: [Vec2; 6] = [
    vec2(480.0, 480.0),
    vec2(480.0, 1100.0),
    vec2(1400.0, 480.0),
    vec2(720.0, 560.0),
    vec2(1040.0, 720.0),
    vec2(1490.0, 990.0),
];

/// No control or text sticks out at the sides or lies on another. Columns must be whole on screen.
#[track_caller]
fn check(app: &mut Driver) {
    for window in WINDOWS {
        app.resize(window);
        let screen = Rect::from_min_size(eframe::egui::Pos2::ZERO, window).expand(0.5);
        let mut placed: Vec<(String, Rect)> = Vec::new();
        for node in app.harness.root().children_recursive() {
            let info = node.accesskit_node();
            let name = info.label().or(info.value()).unwrap_or_default();
            let is_cell = info.role() == Role::Label
                && (name.ends_with("empty")
                    || name.contains(", player ") && name.len() < 20
                    || name.get(1..3) == Some(": "));
            if !matches!(
                info.role(),
                Role::Button
                    | Role::RadioButton
                    | Role::Switch
                    | Role::CheckBox
                    | Role::Label
                    | Role::TextInput
                    | Role::SpinButton
            ) || is_cell
                || name.starts_with("Move ") && info.role() == Role::Button
            {
                continue;
            }
            let rect = node.rect();
            assert!(
                screen.x_range().contains(rect.left()) && screen.x_range().contains(rect.right()),
                "{name:?} sticks out of {window}: {rect}"
            );
            assert!(
                !name.starts_with("Column ") || screen.contains_rect(rect),
                "{name:?} is cut off in {window}"
            );
            if let Some((other, _)) =
                placed.iter().find(|(_, other)| other.shrink(0.6).intersects(rect.shrink(0.6)))
            {
                panic!("{name:?} lies on {other:?} in {window}");
            }
            placed.push((name, rect));
        }
    }
}

#[test]
fn every_page_fits_every_window() {
    let mut app = Driver::menu();
    app.add_person(1, &"W".repeat(40)).add_person(2, &"M".repeat(40));
    app.type_keys("1DD").shortcut(Key::G);
    for key in ["", "2", "3", "4", "7", "8", "9", "l", "6"] {
        check(app.type_keys(key));
        app.shortcut(Key::G);
    }
    check(app.seat_page(2));
    check(app.shortcut(Key::G).type_keys("aDDE").press(Key::ArrowLeft).type_keys("C"));
    check(app.click("Set up"));
    check(app.shortcut(Key::G).type_keys("1ABACADA"));
    check(app.shortcut(Key::R));
    check(app.click("Try again"));
    check(app.shortcut(Key::G).seat(2, "Pip (Beginner)").type_keys("1").win());
    check(app.shortcut(Key::G).type_keys("9"));
}

#[test]
fn the_smallest_and_largest_boards_fit_every_window() {
    for (rows, columns) in [(1, 1), (20, 20), (1, 20), (20, 1)] {
        check(&mut Driver::game(Players::Two, rows, columns));
    }
    check(Driver::after("DDE").shortcut(Key::E));
}

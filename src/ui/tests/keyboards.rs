//! Presses as egui reports them on other layouts: where it has no name for what a key types, it
//! gives the key's place on an American keyboard.

use eframe::egui::{Event, Key, Modifiers};

use super::driver::Driver;
use crate::profile::Players;

fn key(place: Key, typed: char, modifiers: Modifiers, pressed: bool) -> Event {
    let key = Key::from_name(&typed.to_string()).unwrap_or(place);
    Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers }
}

fn stroke(place: Key, typed: char) -> [Event; 3] {
    [
        key(place, typed, Modifiers::NONE, true),
        Event::Text(typed.into()),
        key(place, typed, Modifiers::NONE, false),
    ]
}

#[test]
fn letters_of_other_scripts_work_by_their_place() {
    for [d, h, q, n, y] in
        [['в', 'р', 'й', 'т', 'н'], ['δ', 'η', ';', 'ν', 'υ'], ['ג', 'י', '/', 'מ', 'ט']]
    {
        let mut app = Driver::after("");
        assert_eq!(app.send(stroke(Key::D, d)).moves(), "D");
        app.send(stroke(Key::H, h))
            .see("H is not a column")
            .send(stroke(Key::Q, q))
            .see("Quit this game?");
        app.send(stroke(Key::N, n))
            .send(stroke(Key::Q, q))
            .send(stroke(Key::Y, y))
            .see("Game over");
    }
}

#[test]
fn latin_layouts_work_by_what_they_type() {
    let mut app = Driver::game(Players::Two, 6, 20);
    app.send(stroke(Key::Q, 'a'))
        .send(stroke(Key::I, 'ı'))
        .send(stroke(Key::M, ','))
        .see(", is not a column");
    assert_eq!(app.send(stroke(Key::E, 'ğ')).see("Ğ is not a column").moves(), "AI");
}

#[test]
fn the_french_digit_row_works_with_and_without_shift_whichever_is_released_first() {
    let mut app = Driver::menu();
    app.send(stroke(Key::Num1, '&')).send(stroke(Key::Num2, 'é')).send(stroke(Key::Num6, '-'));
    for _ in 0..3 {
        app.send([key(Key::Num4, '4', Modifiers::SHIFT, true), Event::Text("4".into())]);
        // Still held, it now repeats without Shift.
        app.send(stroke(Key::Num4, '\''));
    }
    assert_eq!(app.moves(), "BFDDD");
}

#[test]
fn a_dead_key_is_no_letter_and_the_greek_q_has_its_shortcut() {
    let mut app = Driver::after("Dq");
    let dead = |pressed| key(Key::Y, '^', Modifiers::NONE, pressed);
    assert_eq!(app.send([true, false].map(dead)).type_keys("n").shown().outcome(), None);
    app.send([true, false].map(|pressed| key(Key::Q, ';', Modifiers::COMMAND, pressed)))
        .see("Exit Connect Four?");
}

#[test]
fn a_letter_with_the_control_key_of_a_mac_drops_nothing() {
    let mut app = Driver::after("");
    assert_eq!(
        app.send([true, false].map(|pressed| key(Key::D, 'd', Modifiers::CTRL, pressed))).moves(),
        ""
    );
}

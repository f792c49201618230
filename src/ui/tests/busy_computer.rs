//! Much happens between two frames, and none of it is lost.

use eframe::egui::{Event, Key, Modifiers};

use super::driver::screen;
use super::driver::{Driver, key_event, typed};
use crate::app::{Action, ImportAction};
use crate::ui::screens::study::StudyScreen;

fn typing(text: &str) -> Vec<Event> {
    text.chars().flat_map(typed).collect()
}

#[test]
fn letters_just_after_a_click_and_just_before_one_are_all_in_the_comment() {
    let mut app = Driver::after("DD");
    app.click("Analysis").click("Explore");
    app.send([app.click_events("Comment"), typing("a bad ")].concat());
    app.send([typing("edge"), app.click_events("Save")].concat());
    let studying: &StudyScreen = screen(app.state()).unwrap();
    assert_eq!(studying.study().comment(studying.game().moves()), "a bad edge");
    assert_eq!(app.moves(), "DD");
}

#[test]
fn letters_just_after_the_key_that_opens_a_dialog_are_in_its_field() {
    let mut app = Driver::menu();
    let backspace = key_event(Key::Backspace, Modifiers::NONE, true);
    app.send([typing("22"), vec![backspace], typing("Z")].concat()).click("Apply");
    assert_eq!(app.shared().settings().symbols.texts().0, ["Z", "X"]);
}

#[test]
fn a_file_that_is_chosen_during_a_question_opens_after_the_answer() {
    let mut app = Driver::after("DDq");
    let path = app.home().join("game.txt");
    std::fs::write(&path, "4453").unwrap();
    app.apply(Action::Import(ImportAction::File(path)));
    app.type_keys("x").see("Quit this game?").type_keys("n").see("A game of 4 moves");
}

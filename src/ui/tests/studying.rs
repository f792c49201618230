//! The analysis board.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::Driver;

fn board_after(moves: &str) -> Driver {
    let mut app = Driver::menu();
    app.type_keys("a").type_keys(moves);
    app
}

#[test]
fn lines_branch_and_are_promoted_commented_deleted_and_found_again() {
    let mut app = board_after("DDE");
    app.click("Move 1: D")
        .type_keys("CB")
        .click("Comment")
        .type_keys("Say \"no\"")
        .press(Key::Enter);
    app.click("Promote").click("Move 1: D").type_keys("A").click("Delete this move");
    let mut app = app.restart();
    app.click("Games").see("A study with 2 lines").click("Open Study DCB");
    assert_eq!(app.see("Say \"no\"").see("Move 3: E").moves(), "DCB");
    assert!(!app.shows("Move 2: A"));
    app.click("Move 2: C").press(Key::Delete).see("Delete this line?").type_keys("y");
    assert_eq!(app.press(Key::Home).press(Key::End).moves(), "DDE");
    assert!(!app.shows("Say"));
}

#[test]
fn the_best_line_can_be_stepped_through_to_its_win() {
    let mut app = board_after("DDEE");
    app.see("Best line: Player 1 wins in 2")
        .click("Play the best move")
        .see("Best line: Player 1 wins at once");
    let last =
        app.texts().into_iter().find(|text| text.starts_with("Best line to move 7")).unwrap();
    app.click(&last).see("Player 1 wins!");
}

#[test]
fn a_games_own_moves_differ_from_tried_ones_and_stay() {
    let mut app = Driver::after("DDE");
    app.click("Analysis").click("Explore").press(Key::Delete).press(Key::ArrowLeft).type_keys("C");
    app.see("Move 3: C, tried").click("Move 3: E").click("Save study");
    assert_eq!(app.click("Back to the game").moves(), "DDE");
    app.restart().click("Games").see("A study with 2 lines").see("Unfinished, 3 moves");
}

#[test]
fn each_column_shows_how_the_persons_games_went() {
    let mut app = Driver::menu();
    app.add_person(1, "Mia").type_keys("1DADBDCD").shortcut(Key::G).type_keys("1DADABAGA");
    app.shortcut(Key::G).type_keys("a").see("After D: won 1, drew 0, lost 1");
    app.type_keys("DAD")
        .see("After B: won 1, drew 0, lost 0")
        .see("After A: won 0, drew 0, lost 1");
}

fn drag(app: &mut Driver, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(from.lerp(to, 0.5)),
        Event::PointerMoved(to),
        button(to, false),
    ] {
        app.send([event]);
    }
}

#[test]
fn a_position_is_set_up_by_clicks_and_drags_or_refused_with_its_cause() {
    let mut app = board_after("D");
    app.click("Set up")
        .click("Discs of player 1")
        .type_keys("E")
        .see("No game leads here")
        .press(Key::Enter);
    let foot = |app: &Driver, column: &str| {
        let area = app.harness.get_by_label_contains(&format!("Column {column}")).rect();
        area.center_bottom() - vec2(0.0, area.width() / 2.0)
    };
    let supply = app.harness.get_by_label("Discs of player 2").rect().center();
    let [a, d, e] = ["A", "D", "E"].map(|column| foot(&app, column));
    drag(&mut app, e, supply);
    drag(&mut app, supply, d);
    drag(&mut app, e, a);
    app.click("Done").see("From a position with 3 discs").see("Player 2 to move");
    assert!(["DDA", "ADD"].contains(&app.moves().as_str()), "{}", app.moves());
}

#[test]
fn closing_asks_about_tried_lines_under_set_up_too_and_finishing_it_keeps_them() {
    let mut app = Driver::after("DD");
    app.click("Analysis").click("Explore").type_keys("AB").click("Set up");
    assert!(!app.shortcut(Key::Q).see("the lines that you tried here are not").has_closed);
    app.type_keys("nG").click("Done").see("What you had open is kept in Games");
    app.click("Set up").type_keys("G");
    assert!(!app.shortcut(Key::Q).see("The discs that you have set up").has_closed);
}

use std::fs;

use eframe::egui::Key;

use super::driver::Driver;
use crate::profile::Colour;
use crate::session::Seat;

fn colours(app: &Driver) -> [Colour; 2] {
    app.shared().looks(&app.state().shown_seats()).0.map(|look| look.colour)
}

#[test]
fn sides_colours_and_the_start_are_swapped_at_the_seats() {
    let mut app = Driver::menu();
    app.seat_page(1).click("New person").fill("Name", "Mia").click("♥").click("Mint").click("Save");
    app.click("Choose player 2")
        .click("Pip (Beginner)")
        .see("The next game is Mia v Pip (Beginner).");
    assert_eq!(colours(&app), [Colour::Mint, Colour::Red]);
    app.click("Swap sides").see("Pip (Beginner), with O. Starts first.");
    assert_eq!(colours(app.click("Swap colours")), [Colour::Mint, Colour::Red]);

    let mut app = app.restart();
    assert_eq!(app.type_keys("1").see("Mia (♥) to move").moves().len(), 1);
    app.click("Game Menu").click("Set up the game").click("Who starts").see("Mia starts first.");
    assert_eq!(app.type_keys("1").see("Mia (♥) to move").moves(), "");
}

#[test]
fn nobody_sits_on_both_sides_and_two_people_never_share_a_symbol() {
    let mut app = Driver::menu();
    app.add_person(1, "Mia")
        .seat_page(2)
        .click("New person")
        .fill("Name", "Tom")
        .click("O")
        .click("Save");
    app.see("Tom, with X.")
        .click("Choose player 1")
        .click("Tom")
        .see("The next game is Tom v Mia.")
        .see("Tom, with O.");
}

#[test]
fn two_opponents_play_each_other_on_nobodys_record() {
    let mut app = Driver::menu();
    app.seat(1, "Pip (Beginner)").seat(2, "Clover (Easy)");
    let mut app = app.restart();
    assert!(app.type_keys("1").shown().outcome().is_some() && !app.shows("Show me"));
    assert!(!app.state().shown_seats().0.iter().any(Seat::is_person));
    assert!(!app.click("Game Menu").click("Progress").see("Hello!").shows("Head to head"));
}

#[test]
fn a_name_must_show_and_be_free_and_the_dialog_keeps_what_was_typed() {
    let mut app = Driver::menu();
    app.add_person(1, "Mia")
        .seat_page(2)
        .click("New person")
        .click("★")
        .click("Save")
        .see("Please type a name");
    app.fill("Name", "\u{200D}\u{200D}").click("Save").see("a character that can be seen");
    app.fill("Name", "MIA").press(Key::Enter).see("Someone else has or had the name MIA");
    app.fill("Name", "Tom").fill("Symbol", "ab").click("Save").see("one character");
    app.fill("Symbol", "T").click("Save").see("Tom, with T.");
}

#[test]
fn a_record_follows_its_person_through_a_new_name_and_a_removal() {
    let mut app = Driver::menu();
    app.add_person(1, "Mimi").add_person(2, "Tom").type_keys("1ABACADA").click("Game Menu");
    app.seat_page(1).click("Change Mimi").fill("Name", "Mia").click("Save").shortcut(Key::G);
    app.type_keys("1ABACADA").see("Mia wins!").click("Game Menu");
    app.seat_page(2)
        .click("Change Tom")
        .click("Remove this person")
        .click("Back")
        .see("Player 2, with X");

    let mut app = app.restart();
    app.click("Progress").see("Tom: Won 2, drew 0, lost 0").click("Game Menu").add_person(2, "tom");
    app.click("Progress").click("tom").see("Mia: Won 0, drew 0, lost 2");
}

fn finish_a_lesson(app: &mut Driver) {
    app.click("Block three");
    while app.shows("Block three") {
        let board = app.shown().board();
        let block = board.winning_drops(board.to_move().opponent()).next().unwrap();
        app.type_keys(&block.column().to_string()).press(Key::Enter);
    }
    app.press(Key::Escape);
}

#[test]
fn each_person_has_their_own_lessons_and_the_first_may_keep_the_guests() {
    let mut app = Driver::menu();
    finish_a_lesson(app.type_keys("l"));
    app.click("Game Menu").seat(2, "Pip (Beginner)").type_keys("1Dqy").click("Game Menu");
    app.add_person(1, "Mia").type_keys("l").see("1 of 15").click("No name").see("0 of 15");
    app.click("Game Menu").add_person(1, "Tom").type_keys("l").see("0 of 15");
    finish_a_lesson(&mut app);
    app.click("Game Menu")
        .seat(1, "Player 1")
        .type_keys("1Dqy")
        .click("Play again")
        .type_keys("Dqy");

    let mut app = app.restart();
    app.click("Progress").see("Pip: Won 0, drew 0, lost 2").see("Lessons done: 0/15");
    app.click("Mia").see("Pip: Won 0, drew 0, lost 1").see("Lessons done: 1/15");
    assert!(
        !app.click("Tom")
            .see("Lessons done: 1/15")
            .see("Days in a row (best 1): 1")
            .shows("Pip: Won")
    );
}

#[test]
fn the_names_records_and_lessons_of_version_1_carry_over() {
    let app = Driver::menu();
    for (file, text) in [
        ("settings.ron", include_str!("../../../tests/data/v1/settings.ron")),
        ("statistics.ron", include_str!("../../../tests/data/v1/statistics.ron")),
        ("puzzles.ron", include_str!("../../../tests/data/v1/puzzles.ron")),
    ] {
        fs::write(app.home().join(file), text).unwrap();
    }
    let mut app = app.restart().restart();
    app.click("Set up the game")
        .see("Left, with é")
        .click("Game Menu")
        .click("Progress")
        .see("Hello, Left!")
        .see("Sage: Won")
        .see("Lessons done: 1/15");
    assert!(!app.click("Right").see("Lessons done: 0/15").shows("Sage: Won"));
    app.click("No name").see("Player 1 v Player 2: Won");
}

#[test]
fn swapped_colours_end_with_the_pairing() {
    let mut app = Driver::menu();
    assert!(app.set_up(&["Swap colours", "Swap sides"]).shared().settings().swapped_colours);
    assert!(!app.seat(2, "Pip (Beginner)").shared().settings().swapped_colours);
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_on_the_next_screen() {
    use eframe::egui::{Event, Modifiers, PointerButton};
    use egui_kittest::kittest::Queryable;

    let mut app = Driver::menu();
    let pos = app.harness.get_by_label("Start Game").rect().center();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let click =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    app.send([Event::PointerMoved(pos)]).harness.input_mut().events.extend(click.clone());
    app.step();
    assert_eq!(app.send(click.clone()).moves(), "");
    assert_eq!(app.send(click).moves().len(), 1);
}

#[test]
fn an_invalid_symbol_resets_only_what_guests_use() {
    let mut app = Driver::menu();
    app.add_person(1, "Mia").add_person(2, "Tom").type_keys("22");
    app.fill("Player 1 symbol", "M").fill("Player 2 symbol", "T").click("Apply").type_keys("2");
    app.fill("Player 1 symbol", "ab").click("Apply").see("Everyone with a name keeps their symbol");
    let app = app.restart();
    let symbols: Vec<_> =
        app.shared().people().present().map(|it| it.look.symbol.as_str()).collect();
    assert_eq!((symbols, app.shared().settings().symbols.texts().0), (vec!["M", "T"], ["O", "X"]));
}

#[test]
fn a_name_in_the_settings_is_one_person_however_it_is_spelt_and_sits_on_one_side() {
    let mut app = Driver::menu();
    app.add_person(1, "Zoë");
    for (one, two) in [("zoë", ""), ("Zoe\u{308}", ""), ("Zoë", "ZOË")] {
        let (path, text) = (
            app.flush().home().join("settings.ron"),
            format!("(player_1_name: \"{one}\", player_2_name: \"{two}\")"),
        );
        std::fs::write(&path, &text).unwrap();
        app = app.restart();
        assert_eq!(app.flush().shows("Zoë is on both sides"), !two.is_empty());
        assert_eq!(
            app.shared().settings().seating.names().0.each_ref().map(|it| it.as_str()),
            ["Zoë", ""]
        );
        assert_eq!(
            (app.shared().people().all().len(), std::fs::read_to_string(path).unwrap()),
            (1, text)
        );
    }
}

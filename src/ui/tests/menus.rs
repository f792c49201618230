use eframe::egui::accesskit::Toggled;
use eframe::egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use crate::app::{ArgumentForm, Launch};
use crate::profile::Settings;
use crate::rules::testing::size;
use crate::text::english;

#[test]
fn the_menu_has_its_five_entries_in_order_and_on_their_keys() {
    let mut app = Driver::menu();
    let labels = ["Start Game", "Settings", "Instructions", "Credits", "Exit"];
    let corners = labels.map(|label| app.harness.get_by_label(label).rect().min);
    assert!(corners.is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x)) && !app.can_continue());
    app.see("Welcome").type_keys("2").see("Who starts first").type_keys("3");
    app.type_keys("3")
        .see("How to play")
        .click("Game Menu")
        .type_keys("4")
        .see("MIT OR Apache-2.0")
        .see("Victor Allis")
        .press(Key::Escape);
    assert!(!app.type_keys("5").see("Exit Connect Four?").type_keys("n").has_closed);
    assert!(app.click("Exit").click("Yes").has_closed);
}

#[test]
fn choices_beside_start_game_apply_at_once() {
    let mut app = Driver::menu();
    app.set_up(&["Increase rows", "Decrease columns"])
        .see("7 by 6")
        .seat(2, "Clover (Easy)")
        .click("Start Game")
        .see("Clover (Easy)");
    assert_eq!(app.shown().size(), size(7, 6));
}

#[test]
fn settings_are_confirmed_and_still_there_next_time() {
    let mut app = Driver::menu();
    app.type_keys("212")
        .see("Player 2 starts first.")
        .type_keys("2")
        .fill("Player 1 symbol", "é")
        .fill("Player 2 symbol", "Ж")
        .click("Apply");
    app.see("Player 1 is é and player 2 is Ж.")
        .click("Chequered")
        .click("Game Menu")
        .add_person(2, "../x");
    app.restart().type_keys("1").see("../x (Ж) to move");
}

#[test]
fn who_starts_is_shown_and_asked_before_it_changes() {
    let mut app = Driver::menu();
    app.click("Settings").click("Who starts first");
    let chosen = app.harness.get_by_label("Player 1").accesskit_node().toggled();
    assert_eq!(chosen, Some(Toggled::True));
    app.type_keys("7").see("7 does nothing here.").press(Key::Escape);
    assert_eq!(app.shared().settings(), &Settings::default());
    app.click("Who starts first").click("Player 2").see("Player 2 starts first.");
    assert!(!app.type_keys("11").see("Player 1 starts first.").is_covered());
}

#[test]
fn a_key_that_means_nothing_is_said_to() {
    let mut app = Driver::menu();
    app.type_keys("z").see("Z does nothing here.").click("Settings");
    assert!(!app.type_keys(" ").shows("does nothing"));
    app.type_keys("4").see("4 does nothing here.");
}

#[test]
fn settings_keep_the_languages_folded_under_names_that_their_readers_know() {
    let mut app = Driver::menu();
    assert!(!app.click("Settings").see("English · Español · Русский").shows("Deutsch"));
    assert!(!app.click("Language").see("Deutsch").click("Language").shows("Deutsch"));
    app.click("Hide what opponents and friends say").see("is hidden");
}

#[test]
fn symbols_can_be_picked_and_hidden() {
    let mut app = Driver::menu();
    app.type_keys("22").click("★").click("Apply").see("Player 1 is O and player 2 is ★.");
    app.click("Plain discs, without symbols");
    app.restart()
        .type_keys("1")
        .see("Player 1 (Red) to move")
        .type_keys("D")
        .see("Player 2 (Yellow) to move");
}

#[test]
fn todays_puzzle_is_pictured_on_the_menu_and_two_presses_away_in_any_window() {
    for side in [480.0, 1000.0] {
        Driver::menu()
            .resize(vec2(side, side))
            .see("Today's puzzle")
            .click("Train")
            .click("Today's puzzle")
            .see("You are O.");
    }
}

#[test]
fn invalid_symbols_are_warned_of_and_reset_both() {
    for (symbol, reason) in [
        ("", "cannot be blank"),
        ("ab", "one character"),
        ("|", "cannot be +, - or |"),
        ("Ж", "must differ"),
    ] {
        let mut app = Driver::menu();
        app.type_keys("22").fill("Player 2 symbol", "Ж").click("Apply");
        app.click("Checker symbols")
            .fill("Player 1 symbol", symbol)
            .see(reason)
            .click("Apply")
            .see(reason)
            .see("reset to O and X");
        assert_eq!(app.shared().settings(), &Settings::default());
    }
}

/// Tests have no system fonts, and the harness panics if a missing glyph is drawn.
#[test]
fn a_symbol_that_no_font_has_is_kept_but_not_drawn() {
    let mut app = Driver::menu();
    app.type_keys("22")
        .fill("Player 1 symbol", "李")
        .see("No font here has")
        .click("Apply")
        .type_keys("31")
        .see("Player 1 (O) to move");
    assert_eq!(app.restart().shared().settings().symbols.texts().0, ["李", "X"]);
}

fn check(arguments: &str) -> ArgumentForm {
    ArgumentForm::check(&arguments.split(' ').map(str::to_owned).collect::<Vec<_>>()).unwrap_err()
}

#[test]
fn bad_arguments_open_a_form_that_keeps_the_good_ones() {
    let mut app = Driver::launch(Launch::Form(check("2 Cat 9 1")));
    app.see("Too many arguments")
        .see("Rows must be a whole number from 1 to 20, not \"Cat\"")
        .type_keys("5")
        .press(Key::Enter);
    assert_eq!(app.shown().size(), size(5, 9));
    assert!(!app.home().join("settings.ron").exists());

    assert!(english(&check("2 7").problems[0]).starts_with("Too few arguments"));
    for (arguments, value) in
        [("3 6 7", "\"3\""), ("2 -4 7", "\"-4\""), ("2 6.5 7", "\"6.5\""), ("2 6 142", "\"142\"")]
    {
        assert!(english(&check(arguments).problems[0]).contains(value));
    }
}

#[test]
fn a_board_too_small_for_four_says_so() {
    let mut app = Driver::menu();
    app.click("Set up the game");
    (0..3).for_each(|_| _ = app.click("Decrease rows"));
    (0..4).for_each(|_| _ = app.click("Decrease columns"));
    app.see("No line of four fits").press(Key::Escape).type_keys("1").see("No line of four fits");
}

#[test]
fn the_keyboard_alone_reaches_buttons_and_the_list_of_shortcuts() {
    let mut app = Driver::menu();
    // Start Game, the ways to play, the set-up, Train and Games come first.
    (0..7 + usize::from(crate::net::IS_BUILT)).for_each(|_| _ = app.press(Key::Tab));
    app.press(Key::Enter)
        .see("Checker symbols")
        .press(Key::F1)
        .see("Full screen")
        .press(Key::Escape);
    app.type_keys("31dq").press(Key::Tab).press(Key::Tab).press(Key::Space);
    assert_eq!((app.is_covered(), app.shown().outcome(), app.moves().as_str()), (false, None, "D"));
}

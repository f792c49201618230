//! When the disk or a search gets in the way, and ways to make a game count wrongly.

use eframe::egui::Key;

use super::driver::{Driver, typed};
use crate::profile::Players;

#[test]
fn the_warning_shows_exactly_while_something_is_unsaved() {
    let mut app = Driver::after("A");
    for moves in ["BAB", "ABA"] {
        assert!(!app.flush().shows("Cannot save"));
        app.disk.refuse(|_| true);
        app.type_keys(moves).flush().see("Cannot save").see("no space left");
        app.disk.mend();
    }
    app.restart().click("Games").see("Player 1 won, 7 moves");
}

#[test]
fn closing_with_something_unsaved_asks_first_and_continue_has_every_move() {
    let mut app = Driver::after("A");
    app.flush().disk.refuse(|_| true);
    assert_eq!(app.type_keys("BC").click("Game Menu").click("Continue").moves(), "ABC");
    assert!(!app.flush().click("Game Menu").shortcut(Key::Q).see("Saving has failed").has_closed);
}

#[test]
fn every_page_opens_while_nothing_can_be_written() {
    let mut app = Driver::menu();
    app.disk.refuse(|_| true);
    app.type_keys("1ABACADA").click("Game Menu").click("Progress").see("Won 1, drew 0");
    app.click("Game Menu").click("Games").see("Player 1 won").click("Game Menu").click("Train");
    assert!(!app.home().join("statistics.ron").exists());
}

#[test]
fn a_game_that_was_given_up_is_over() {
    let mut app = Driver::after("D");
    assert!(!app.click("Undo").type_keys("qy").click("Game Menu").can_continue());
    let mut app = app.restart();
    assert!(!app.can_continue());
    assert!(!app.type_keys("1ABqy").click("Undo").click("Game Menu").can_continue());
    app.type_keys("1ABqy")
        .click("Undo")
        .type_keys("B")
        .see("this is a new one")
        .type_keys("ACADA")
        .see("player 1 wins");
    app.click("Game Menu").click("Progress").see("Player 1 v Player 2: Won 0, drew 0, lost 3");
}

#[test]
fn no_detour_makes_help_forgotten() {
    let helps: [fn(&mut Driver) -> &mut Driver; 4] = [
        |app| app.click("Analysis").click("Analysis"),
        |app| app.click("Hint"),
        |app| app.shortcut(Key::R).click("Back"),
        |app| app.click("Game Menu").click("Games").click("Review Player 1 v Player 2"),
    ];
    for (help, restarts) in helps.into_iter().flat_map(|help| [(help, false), (help, true)]) {
        let mut app = Driver::after("ABAC");
        help(&mut app).shortcut(Key::G);
        let mut app = if restarts { app.restart() } else { app };
        app.click("Continue")
            .type_keys("ADA")
            .click("Game Menu")
            .click("Progress")
            .see("Wins with help: 1");
    }
}

#[test]
fn the_computer_goes_on_behind_the_menu_and_its_win_is_not_missed() {
    let mut app = Driver::menu();
    let game = "(version: 2, rules: (rows: 6, columns: 7), first_player: 1, moves: \"ABABGB\", seats: (Person(name: \"\"), Computer(level: Easy)))";
    app.paste(game);
    app.harness.input_mut().events.extend(typed('G'));
    app.step();
    app.see("is thinking").shortcut(Key::G).see("Start Game").see("8 moves");
    assert!(
        !app.click("Continue").see("Game over, player 2 wins").click("Game Menu").can_continue()
    );
}

#[test]
fn a_search_that_panics_says_so_and_can_be_tried_again() {
    let mut app = Driver::game(Players::One, 6, 7);
    app.shared().searches.make_panic(true);
    app.click("Hint").see("the search has stopped").type_keys("D").see("could not choose a move");
    assert!(!app.shows("is thinking"));
    app.shortcut(Key::R).see("The review has stopped").click("Back");
    app.shared().searches.make_panic(false);
    assert_eq!(app.click("Let the computer move").moves().len(), 2);

    app.shared().searches.make_panic(true);
    app.click("Analysis").see("the search has stopped").click("Game Menu").type_keys("l");
    app.click("The first moves").type_keys("D").see("could not be checked");
    app.shared().searches.make_panic(false);
    app.click("Try again").type_keys("D").see("Solved!");
}

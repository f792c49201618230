//! The first screen, the opponents as characters, and the end of a game.

use eframe::egui::{Event, Key, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, typed};
use crate::app::Action;
use crate::profile::Setting;

/// A game in which Clover, as player 2, is about to win unless column B is blocked.
const THREATENED: &str = r#"(version: 2, rules: (rows: 6, columns: 7), first_player: 1, moves: "ABABGB",
    seats: (Person(name: ""), Computer(level: Easy)))"#;

fn controls(app: &Driver) -> Vec<Rect> {
    let nodes = app.harness.root().children_recursive();
    let is_control = |role| matches!(role, Role::Button | Role::RadioButton);
    nodes.filter(|it| is_control(it.accesskit_node().role())).map(|it| it.rect()).collect()
}

#[test]
fn the_first_screen_has_thirteen_controls_at_most_and_none_moves_when_there_is_a_game() {
    for window in [vec2(480.0, 480.0), vec2(1040.0, 720.0)] {
        let mut app = Driver::menu();
        let before = controls(app.resize(window));
        assert!((12..=13).contains(&before.len()), "{}", before.len());
        assert_eq!(controls(app.type_keys("1DD").shortcut(Key::G)), before);
    }
}

#[test]
fn three_clicks_drop_a_disc_against_pip_and_a_win_brings_the_next_face() {
    let mut app = Driver::menu();
    app.see("Pip")
        .click("Computer")
        .click("Start Game")
        .see("Let's build a tower")
        .click("Column D");
    assert_eq!(app.moves().len(), 2);
    app.win().see("You win!").see("How did you do that?").click("Game Menu").see("1 trophy");
    app.click("Two players")
        .see("Nibbles")
        .click("Computer")
        .click("Computer")
        .see("Who will you play?")
        .click("Play Clover (Easy)")
        .see("Hop in");
}

#[test]
fn two_names_and_a_match_take_five_clicks() {
    let mut app = Driver::menu();
    app.click("Set up the game")
        .click("Add a name for player 1")
        .type_keys("Mia")
        .press(Key::Enter);
    app.click("Add a name for player 2").type_keys("Tom").press(Key::Enter);
    app.click("First to 3")
        .click("Start Game")
        .type_keys("ABABABA")
        .see("Mia wins!")
        .see("Next game");
}

#[test]
fn the_result_waits_for_the_last_disc_and_the_keys_do_not() {
    let mut app = Driver::after("ABABAB");
    app.harness.input_mut().events.extend(typed('A'));
    app.step();
    assert!(app.shown().outcome().is_some() && app.harness.query_by_label("Play again").is_none());
    assert!(app.shows("Player 1 has won 0"));
    assert_eq!(app.shortcut(Key::N).see("Player 1 has won 1").moves(), "");
}

#[test]
fn play_again_is_in_one_place_whoever_has_won() {
    let (won, mut lost) = (Driver::after("ABABABA"), Driver::menu());
    lost.paste(THREATENED).type_keys("G").see("Clover wins!");
    let [won, lost] = [&won, &lost].map(|app| app.harness.get_by_label("Play again").rect());
    assert_eq!(won, lost);
}

#[test]
fn after_a_loss_one_moment_is_shown_and_tried_again() {
    let mut app = Driver::menu();
    app.paste(THREATENED).type_keys("G").click("Show me why").see("You missed a block");
    assert!(
        controls(&app).len() <= 7 + 3 && !app.shows("accurate"),
        "only the columns and three buttons"
    );
    assert_eq!(app.press(Key::Enter).moves(), "ABABGB");
    app.type_keys("B")
        .see("Solved!")
        .click("To the review")
        .see("It blocks three")
        .click("Whole review")
        .see("Graph and moves");
}

#[test]
fn once_the_moment_has_been_tried_again_the_way_on_is_a_new_game() {
    let mut app = Driver::menu();
    app.paste(THREATENED).type_keys("G").click("Show me why").click("Try again").type_keys("B");
    assert_eq!(app.click("To the review").click("Play again").see("Clover").moves(), "");
}

#[test]
fn the_smallest_window_names_four_buttons_and_has_the_rest_one_press_away() {
    let mut app = Driver::after("DD");
    assert!(!app.resize(vec2(480.0, 480.0)).see("Hint").shows("Analysis"));
    app.click("More").click("Analysis").see("D: Win in").click("More").see("Hint");
}

#[test]
fn after_a_game_between_two_people_progress_begins_with_their_score() {
    let mut app = Driver::after("ABABABA");
    let texts = app.click("Game Menu").click("Progress").texts();
    let place = |words| texts.iter().position(|it| it.contains(words)).unwrap();
    assert!(place("Head to head") < place("Play Pip"));
}

#[test]
fn enter_drops_in_the_column_under_a_pointer_that_has_not_moved() {
    let mut app = Driver::after("");
    let column = app.harness.get_by_label("Column B").rect().center();
    app.shortcut(Key::G).send([Event::PointerMoved(column)]);
    assert_eq!(app.type_keys("1").press(Key::Enter).moves(), "B");
}

#[test]
fn an_opponent_remarks_on_a_block_unless_remarks_are_off() {
    let mut app = Driver::menu();
    app.paste(THREATENED).type_keys("B").see("Oh, my whiskers!");
    app.apply(Action::Change(Setting::MutesReactions(true)));
    assert!(!app.shows("whiskers"));
}

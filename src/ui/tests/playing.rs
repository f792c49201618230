use eframe::egui::{Event, ImeEvent, Key, Modifiers, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, key_event, typed};
use crate::app::{Launch, Setup};
use crate::profile::Players;
use crate::rules::Rules;
use crate::rules::testing::size;
use crate::rules::{Outcome, Player};

#[test]
fn the_sample_games_end_as_listed_when_clicked() {
    for line in include_str!("../../../tests/data/games.tsv").lines().skip(1) {
        let [rows, columns, moves, result, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut app = Driver::game(Players::Two, rows.parse().unwrap(), columns.parse().unwrap());
        for letter in moves.chars() {
            app.click(&format!("Column {letter}"));
        }
        assert_eq!(app.moves(), moves);
        match result {
            "in play" => app.see("Player 2 (X) to move"),
            "draw" => app.see("Game board is full. Game is a draw.").see("Play again"),
            winner => app.see(&format!("Game over, {winner} wins")).see("Game Menu"),
        };
    }
}

#[test]
fn letters_digits_and_arrows_drop_discs() {
    let mut app = Driver::after("aB3");
    app.press(Key::Enter)
        .press(Key::ArrowRight)
        .press(Key::Space)
        .press(Key::ArrowLeft)
        .press(Key::ArrowLeft)
        .press(Key::Enter);
    assert_eq!(app.moves(), "ABCDEC");
}

#[test]
fn clicks_that_arrive_together_all_count_and_a_held_key_counts_once() {
    let mut app = Driver::after("");
    app.send(["Column A", "Column B", "Column A"].map(|it| app.click_events(it)).concat());
    for _ in 0..5 {
        app.send([key_event(Key::G, Modifiers::NONE, true), Event::Text("g".into())]);
    }
    assert_eq!(app.moves(), "ABAG");
}

#[test]
fn a_double_click_is_one_move_in_one_frame_or_in_two() {
    for (players, moves) in [(Players::Two, 1), (Players::One, 2)] {
        let mut app = Driver::game(players, 4, 4);
        let click = app.click_events("Column B");
        assert_eq!(app.send([click.clone(), click.clone()].concat()).moves().len(), moves);
        app.harness.input_mut().events.extend(click.clone());
        app.step();
        assert_eq!(app.send(click).moves().len(), 2 * moves);
    }
}

#[test]
fn with_the_second_tap_on_a_double_click_is_one_move_too() {
    let mut app = Driver::menu();
    app.click("Settings").click("Tap twice to move").click("Game Menu").type_keys("1");
    let double = [app.click_events("Column B"), app.click_events("Column B")].concat();
    assert_eq!(app.send(double.clone()).moves(), "B");
    assert!(!app.click("Column B").see("Tap B again").send(double).shows("Tap B again"));
    assert_eq!(app.moves(), "BB");
}

#[test]
fn a_digit_that_could_go_on_waits_for_the_next_or_for_enter() {
    let mut app = Driver::game(Players::Two, 20, 20);
    assert_eq!(app.type_keys("1").see("Column 1… Type the next digit").moves(), "");
    assert_eq!(app.type_keys("2").type_keys("2031").press(Key::Enter).moves(), "LTCA");
    app.type_keys("25").see("25 is not a column").type_keys("2").press(Key::Escape);
    assert!(!app.is_covered() && !app.shows("next digit"));
    assert_eq!(app.type_keys("1").click("Column E").type_keys("4").moves(), "LTCAED");
    assert_eq!(Driver::game(Players::Two, 6, 12).type_keys("2912").moves(), "BIL");
    assert_eq!(Driver::game(Players::Two, 6, 9).type_keys("12").moves(), "AB");
}

#[test]
fn two_digits_also_pop_and_set_up() {
    let mut app = Driver::under(Rules::on(size(4, 12)).with_pops(), Players::Two);
    app.type_keys("12av1").see("next digit").type_keys("2v1").press(Key::Enter);
    assert_eq!(app.moves(), "LAvLvA");
    app.click("Analysis").click("Explore").click("Set up").type_keys("1").see("next digit");
    app.type_keys("11").press(Key::Enter).see("K4, player 1").see("A4, player 2");
}

#[test]
fn analysis_goes_off_for_a_new_game_against_the_computer_and_for_no_other() {
    let mut app = Driver::game(Players::Two, 3, 3);
    app.click("Analysis").type_keys("qy").shortcut(Key::N);
    assert!(app.shared().shows_analysis());
    app.hand_over(Launch::Game(Setup::usual(Players::One, size(3, 3))));
    assert!(!app.shared().shows_analysis());
    app.click("Analysis").type_keys("qy").shortcut(Key::N);
    assert!(!app.shared().shows_analysis());
}

#[test]
fn a_refused_move_keeps_the_turn() {
    let mut app = Driver::after("CCCCCC");
    app.click("Column C")
        .see("Column C is full")
        .type_keys("h")
        .see("H is not a column")
        .type_keys("0")
        .see("0 is not a column")
        .see("Player 1 (O) to move");
    assert_eq!(app.moves(), "CCCCCC");
}

#[test]
fn quitting_asks_and_nothing_reaches_the_board_meanwhile() {
    let mut app = Driver::after("Dq");
    app.see("Quit this game?")
        .type_keys("a")
        .see("Please press Y")
        .press(Key::Enter)
        .shortcut(Key::Z)
        .type_keys("N");
    app.press(Key::Escape).see("Quit this game?").press(Key::Escape).click("Quit game").click("No");
    assert_eq!((app.moves().as_str(), app.shown().outcome(), app.is_covered()), ("D", None, false));
    app.type_keys("QY")
        .see("Game over, player 1 wins")
        .see("Player 2 (X) quit")
        .press(Key::Enter)
        .see("Start Game");
}

#[test]
fn q_is_a_column_on_a_wide_board() {
    assert_eq!(Driver::game(Players::Two, 6, 17).type_keys("q").moves(), "Q");
}

#[test]
fn closing_the_window_asks_only_in_the_middle_of_a_game() {
    let close = |app: &mut Driver| {
        app.harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        app.settle();
    };
    let mut app = Driver::after("D");
    close(&mut app);
    assert!(!app.see("Your game is kept").has_closed);
    assert!(app.type_keys("y").has_closed);

    let mut app = Driver::menu();
    close(&mut app);
    assert!(app.has_closed);
}

#[test]
fn the_computer_answers_moves_typed_ahead_and_undo_steps_to_the_person() {
    let mut app = Driver::game(Players::One, 6, 7);
    let moves = app.type_keys("AG").moves();
    assert_eq!((moves.len(), &moves[..1], &moves[2..3]), (4, "A", "G"));
    assert_eq!(app.click("Undo").moves(), moves[..2]);
    assert_eq!(app.click("Redo").moves(), moves);
    app.click("Moves").click("Move 1: A").see("earlier position").click("Let the computer move");
    assert_eq!(app.shown().history().len(), 2);
}

#[test]
fn an_answer_to_an_abandoned_position_never_lands() {
    let mut app = Driver::game(Players::One, 6, 7);
    app.harness.input_mut().events.extend(typed('D'));
    app.step();
    app.see("is thinking").shortcut(Key::Z);
    std::thread::sleep(std::time::Duration::from_millis(50));
    app.settle();
    assert_eq!((app.moves().as_str(), app.shown().history().len()), ("", 1));
}

#[test]
fn against_the_computer_it_is_the_person_who_quits() {
    let mut app = Driver::game(Players::One, 6, 7);
    assert_eq!(app.type_keys("Dqy").shown().outcome(), Some(Outcome::Win(Player::Two)));
}

#[test]
fn play_again_keeps_the_set_up_and_the_score() {
    let mut app = Driver::menu();
    app.type_keys("2")
        .click("Take turns to start on Play again")
        .type_keys("31ABACADA")
        .click("Play again");
    app.see("Player 2 (X) to move")
        .see("Player 1 has won 1")
        .type_keys("ABACADA")
        .see("Player 2 has won 1")
        .see("Player 1 has won 1");
}

#[test]
fn typing_in_a_field_never_drops_a_disc() {
    let mut app = Driver::after("D");
    app.click("Moves")
        .click("Share")
        .click("Paste a game")
        .type_keys("abc")
        .send([Event::Ime(ImeEvent::Commit("d".into()))])
        .press(Key::Escape);
    assert_eq!(app.moves(), "D");
}

#[test]
fn a_screen_reader_can_read_and_play_the_board() {
    let mut app = Driver::after("DD");
    app.see("4 free. From the bottom: O, X")
        .see("D5, player 2, X")
        .see("Player 2 played D5. Player 1 (O) to move");
    app.harness.get_by_label("Column A").click_accesskit();
    app.settle();
    assert_eq!(app.moves(), "DDA");
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut app = Driver::after("DDE");
    app.shortcut(Key::E).harness.run();
    assert!(
        app.harness
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == std::time::Duration::MAX)
    );
}

#[test]
fn a_win_names_its_winner_over_the_usual_sentence_and_five_is_called_five() {
    Driver::after("AABBDDEEC")
        .see("Player 1 wins!")
        .see("Game over, player 1 wins")
        .see("Player 1 (O) connected five!");
}

#[test]
fn the_moves_and_the_analysis_are_folded_away_and_remember_being_opened() {
    let mut app = Driver::after("DDE");
    assert!(!app.shows("Move 1: D") && !app.shows("Mark threats"));
    app.click("Moves").click("Analysis");
    let mut app = app.restart();
    app.click("Continue").see("Move 1: D").see("Mark threats");
    assert!(!app.click("Moves").shows("Move 1: D"));
}

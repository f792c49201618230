use std::time::Duration;

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, key_event};
use crate::profile::Players;
use crate::rules::testing::{POP_OUT, WITH_SWAP, in_a_row, size};
use crate::rules::{Ending, Player, Rules};

fn with_preset(name: &str) -> Driver {
    let mut app = Driver::menu();
    app.click("Set up the game").click("Rules").click(name).click("Game Menu");
    app
}

#[test]
fn the_classic_game_shows_one_control_more_and_nothing_else() {
    let mut app = Driver::menu();
    app.click("Set up the game").see("Rules");
    assert!(["PopOut", "Swap rule", "Clock"].iter().all(|name| !app.shows(name)));
    app.click("Game Menu").click("Start Game").type_keys("DDv").see("V is not a column");
    assert!(!app.shows("Pop column") && !app.shows(" left"));
}

#[test]
fn a_disc_is_popped_by_pointer_by_key_and_by_screen_reader_and_the_game_is_kept() {
    let mut app = with_preset("PopOut");
    // By its key, which leaves the pointer off the board and Enter on the middle column.
    app.type_keys("1ABCDEF").click("Pop column A").see("Player 1 popped column A.");
    app.type_keys("vc").see("You can pop only your own disc");
    app.type_keys("v").see("Pop which column?").press(Key::Escape).type_keys("v").press(Key::Enter);
    app.harness.get_by_label("Pop column E").click_accesskit();
    app.settle();
    assert_eq!(app.moves(), "ABCDEFvAvDvE");
    let mut app = app.restart();
    app.click("Continue").shortcut(Key::Z).shortcut(Key::C);
    assert_eq!(app.clipboard, "Rules: PopOut\nMoves: ABCDEFvAvD");
    let mut other = Driver::menu();
    assert_eq!(other.paste(&app.clipboard).shown().board(), app.shown().board());
    assert_eq!(other.paste("4 4 v4").shown().rules(), POP_OUT);
}

#[test]
fn a_full_board_offers_the_draw_and_a_repetition_is_warned_of() {
    let mut app = Driver::under(Rules::on(size(2, 2)).with_pops(), Players::Two);
    app.type_keys("ABAB")
        .see("Pop a disc, or take the draw")
        .click("Take the draw")
        .see("Game is a draw");
    let mut app = Driver::under(POP_OUT, Players::Two);
    app.type_keys("ABvAvB")
        .see("A third time is a draw")
        .type_keys("ABvAvB")
        .see("draw by repetition");
}

#[test]
fn the_hint_the_guide_and_the_review_know_of_pops() {
    let mut app = Driver::menu();
    app.click("Settings").click("Ask before a move that loses at once").press(Key::Escape);
    app.paste("Rules: PopOut\nBAGBGCFD").type_keys("vB").see("Are you sure? With the pop in B");
    app.paste("Rules: PopOut\nBAABBCCEDEDE").click("Hint").see("You can make four");
    app.click("Hint").see("Pop B. The discs fall into four in a row.");
    app.type_keys("E").click("Review");
    app.send(
        [true, false]
            .repeat(13)
            .into_iter()
            .map(|it| key_event(Key::ArrowRight, Modifiers::NONE, it)),
    );
    app.see("Player 1 missed a win: the pop in B makes four in a row.");
    app.click("Better move").see("Better was the pop in B.");
}

#[test]
fn the_second_player_may_take_the_first_disc_and_the_computer_does_when_it_is_good() {
    let mut app = Driver::under(WITH_SWAP, Players::Two);
    app.type_keys("D").click("Take that side").see("D6, player 2").see("Player 1 (O) to move");
    assert!(!app.shows("Take that side"));
    let mut app = Driver::under(WITH_SWAP, Players::One);
    assert_eq!(app.type_keys("D").see("took that side").moves(), "Dx");
    app.shortcut(Key::R).click("Move 1: Lopsided opening").see("C6 holds the draw.");
}

#[test]
fn five_in_a_row_has_its_own_words_and_stays_out_of_the_rating() {
    let mut app = Driver::under(in_a_row(5, size(4, 6)), Players::Two);
    app.type_keys("AABBCCDD")
        .click("Hint")
        .see("You can make five")
        .type_keys("E")
        .see("connected five");
    app.click("Review").see("Player 1 has four and can win at E4");
    app.press(Key::Escape)
        .click("Game Menu")
        .click("Progress")
        .see("Other games")
        .see("Five in a row");
    assert!(!app.shows("Head to head"));
}

#[test]
fn a_clock_runs_out_in_real_time_and_stands_while_the_game_is_left() {
    let mut app = with_preset("Blitz");
    app.click("Start Game").skip(Duration::from_secs(500));
    app.see("1:00 left").type_keys("D").skip(Duration::from_secs(30));
    let copied = app.shortcut(Key::C).clipboard.clone();
    let pasted = Driver::menu().paste(&copied).shown().time_left()[Player::Two];
    assert!(pasted.is_some_and(|left| (25..=30).contains(&left.as_secs())), "{copied}");
    app.click("Game Menu").skip(Duration::from_secs(500));
    let mut app = app.restart();
    let left = app.click("Continue").shown().time_left()[Player::Two].unwrap().as_secs();
    assert!((20..30).contains(&left), "{left}");
    app.skip(Duration::from_secs(left));
    assert_eq!(
        app.see("ran out of time").shown().ending(),
        Some(Ending::OutOfTime { loser: Player::Two })
    );
    app.click("Play again").see("1:00 left");
}

#[test]
fn each_seat_can_have_its_own_time() {
    let mut app = Driver::menu();
    app.click("Set up the game").click("Rules").click("Line, clock and more");
    app.click("A different time for each side")
        .click("3 min + 2 s")
        .click("Game Menu")
        .click("Start Game");
    assert_eq!(app.shown().time_left().0, [None, Some(Duration::from_secs(180))]);
}

#[test]
fn with_the_second_tap_on_only_two_taps_on_one_place_move() {
    let mut app = with_preset("PopOut");
    app.click("Settings").click("Tap twice to move").press(Key::Escape).click("Start Game");
    app.click("Column A").see("Tap A again").click("Column B");
    assert_eq!(app.moves(), "");
    app.click("Column B").type_keys("C").click("Pop column B").see("Tap the arrow again");
    assert_eq!(app.click("Pop column B").moves(), "BCvB");
}

#[test]
fn the_swap_rule_is_named_during_play_and_so_is_whoever_declines_it() {
    let mut app = Driver::under(WITH_SWAP, Players::Two);
    app.see("Swap rule · Do not begin").click("Column A").see("Swap rule · Drop a disc");
    app.click("Column D").see("Swap rule · Player 2 did not take the other side.");
    assert!(!app.click("Column C").see("Swap rule").shows("did not take"));
    assert!(!Driver::under(WITH_SWAP, Players::Two).type_keys("Dx").shows("did not take"));
}

#[test]
fn in_a_tournament_one_player_places_three_discs_and_the_other_takes_a_side() {
    let mut app = with_preset("Tournament");
    app.click("Start Game").see("Disc 1 of 3").click("Column I").see("Player 1 (O) to move");
    assert!(!app.see("Disc 2 of 3").shows("Take that side"));
    app.click("Column E").see("Disc 3 of 3").click("Column E").see("Player 2 (X) to move");
    app.click("Take that side").see("Player 2 took that side").see("Player 1 (O) to move");
    assert_eq!(app.click("Column D").moves(), "IEExD");
    assert_eq!(app.shown().rules(), Rules::on(size(9, 9)).with_swap_after_three());
}

#[test]
fn blitz_states_its_time_before_it_is_chosen() {
    Driver::menu().click("Set up the game").click("Rules").see("Rules · 1 min + 2 s");
}

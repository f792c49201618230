use crate::profile::Players;
use eframe::egui::{Event, Key, pos2};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;

#[test]
fn a_hint_says_where_to_look_and_then_names_its_move_and_plays_nothing() {
    let mut app = Driver::after("ABABA");
    assert!(!app.click("Hint").see("Watch out!").shows("Play A3"));
    assert_eq!(app.click("Hint").see("Play A3. It blocks three in the column").moves(), "ABABA");
    assert!(!app.type_keys("A").click("Hint").shows("Play "));
}

#[test]
fn the_guide_asks_before_a_move_that_loses_at_once_and_counts_as_help() {
    let mut app = Driver::menu();
    app.click("Settings").click("Ask before a move that loses at once").click("From the bottom");
    let mut app = app.restart();
    let is_helped = |app: &Driver| app.state().shown_record().unwrap().is_helped;
    assert!(!is_helped(app.type_keys("1ABABA")));
    assert_eq!(app.type_keys("G").see("After G, Player 1 makes four at A4").moves(), "ABABA");
    assert_eq!(app.type_keys("F").see("After F").type_keys("F").moves(), "ABABAF");
    assert!(is_helped(app.see("A1, player 1")));
}

#[test]
fn analysis_is_off_at_first_and_then_stays_on() {
    let mut app = Driver::after("");
    assert!(!app.shows("Win in"));
    app.click("Analysis")
        .see("D: Win in 21")
        .see("C: Draw")
        .see("A: Loss in 20")
        .type_keys("DDEE")
        .see("C: Win in 2");
}

#[test]
fn on_a_large_board_the_columns_are_ranked_and_marked_as_estimates() {
    let mut app = Driver::game(Players::Two, 10, 10);
    app.type_keys("EF").click("Analysis").see("estimated, in place 1");
    let texts = app.texts();
    let corner = texts.iter().find(|text| text.starts_with("A: About ")).unwrap();
    assert!(corner.contains("%, estimated") && !corner.ends_with("place 1"), "{corner}");
}

#[test]
fn the_computer_is_offered_a_side_only_where_it_has_none() {
    Driver::after("DD").click("Analysis").see("Play computer");
    let mut app = Driver::game(Players::One, 6, 7);
    assert!(!app.click("Analysis").see("Explore").shows("Play computer"));
}

#[test]
fn exploring_leaves_the_game_as_it_was() {
    let mut app = Driver::after("DD");
    assert_eq!(app.click("Analysis").click("Explore").type_keys("AB").moves(), "DDAB");
    assert_eq!(app.click("Back to the game").moves(), "DD");
    assert_eq!(
        app.click("Explore")
            .type_keys("A")
            .click("Play computer")
            .see("changed colour")
            .type_keys("B")
            .moves()
            .len(),
        5
    );
    app.click("Game Menu").click("Games").see("Unfinished, 2 moves").see("Unfinished, 5 moves");
}

#[test]
fn a_review_opens_on_its_main_moment_and_its_lines_are_commented() {
    let mut app = Driver::after("BBCGDAE");
    app.click("Review")
        .see("Move 4: Allowed a trap")
        .see("two threats at once, A6 and E6")
        .see("Where it was decided");
    let place = |app: &Driver| app.harness.get_by_label("Try again").rect();
    let before = place(&app);
    assert_eq!(app.click("What follows").see("What follows, 1 of 3").moves(), "BBCGD");
    app.press(Key::ArrowRight).see("It blocks one line, but E6 makes another");
    assert_eq!(
        app.click("Better move")
            .see("Otherwise Player 1 could play there, for two threats")
            .moves(),
        "BBCD"
    );
    assert_eq!(app.click("Move 5: Set a trap").moves(), "BBCGD");
    assert_eq!(place(&app), before);
    assert_eq!(app.click("Who wins with perfect play").moves(), "BBCG");
    app.click("Back").see("Play again");
}

#[test]
fn the_story_comes_first_and_the_figures_are_folded_away() {
    let mut app = Driver::after("BCFCCDDDDBFCFFDFECGGCDEFE");
    app.click("Moves").see("Move 25: E");
    assert_eq!(app.harness.query_all_by_label("Share").count(), 1);
    assert!(!app.click("Review").see("Player 2 was winning until move 6").shows("accurate"));
    app.click("Graph and moves").see("% accurate").see("between Medium").see("Move 6: D, mistake");
}

#[test]
fn a_move_in_a_lost_game_is_not_called_wrong() {
    let mut app = Driver::after("DEBDGDBDBD");
    app.click("Review").click("Move 9: Missed block").see("lost anyway").see("Played: B4");
    assert!(!app.see("Holds out longer: D2").shows("Wrong") && !app.shows("Better"));
}

#[test]
fn a_deep_error_is_played_out_from_either_side() {
    let mut app = Driver::after("BCFCCDDDDBFCFFDFECGGCDEFE");
    assert_eq!(
        app.click("Review").click("Play it out").see("You can force a win").moves(),
        "BCFCCD"
    );
    assert_eq!(app.click("Change sides").see("this is lost").moves().len(), 7);
    app.click("Back").click("Better move").click("Play it out").see("You are X");
    assert!(app.moves().starts_with("BCFCCC"));
}

#[test]
fn pointing_at_a_cells_name_lights_it() {
    let mut app = Driver::after("ABACADA");
    let words = "Player 2 missed a block: Player 1 has three and can win at A3.";
    let sentence = app.click("Review").harness.query_all_by_label(words).next().unwrap().rect();
    let mut shapes_with_pointer_at = |x| {
        app.send([Event::PointerMoved(pos2(x, sentence.center().y))]).harness.output().shapes.len()
    };
    let plain = shapes_with_pointer_at(sentence.center().x);
    assert_eq!(shapes_with_pointer_at(sentence.left() + 10.0), plain);
    assert!(shapes_with_pointer_at(sentence.right() - 15.0) > plain);
}

#[test]
fn the_move_list_keeps_the_selected_move_in_sight() {
    let mut app = Driver::after("DEDEEDDBEDGCEEBDCCCCCGGGAABBBBAAAAGG");
    app.shortcut(Key::R).click("Graph and moves");
    for _ in 0..3 {
        (0..7).for_each(|_| _ = app.press(Key::ArrowRight));
        let number = app.state().shown_game().unwrap().cursor();
        let is_listed = |node: &Node| node.rect().height() < 35.0 && node.rect().bottom() < 720.0;
        let label = format!("Move {number}: ");
        assert!(
            app.harness
                .query_all_by_label_contains(&label)
                .any(|node| is_listed(&node) && node.rect().top() > 400.0)
        );
    }
}

#[test]
fn the_plan_of_who_gets_which_cell_cannot_be_escaped() {
    let mut app = Driver::after("DEDEEDDBEDGCEEBDCCCCCGGG");
    app.shortcut(Key::R).click("Who gets which cell").see("Try to escape");
    let before = app.texts();
    assert!(app.harness.get_by_label("Hint").accesskit_node().is_disabled());
    assert_eq!(app.shortcut(Key::T).texts(), before, "the key gave a hint");
    let leftmost = |app: &Driver| app.shown().board().open_columns().next();
    while let Some(column) = leftmost(&app) {
        app.type_keys(&column.to_string());
    }
    app.see("No way out").click("To the review").see("Where it was decided");
    assert!(!Driver::after("ABACADA").click("Review").shows("Who gets which cell"));
}

#[test]
fn only_an_error_with_a_visible_reason_is_tried_again_and_becomes_a_puzzle() {
    let mut app = Driver::after("ABACADA");
    app.click("Review").click("Try again").shortcut(Key::E).see("Analysis is only for games");
    app.type_keys("G").see("Not quite").see("make four at A3");
    app.type_keys("A").see("Solved!").see("It blocks three").click("Back").see("Missed block");
    app.restart().click("Train").see("1/1").click("Your own errors").see("From your game");
}

#[test]
fn exploring_from_a_review_comes_back_to_the_same_move() {
    let mut app = Driver::after("ABACADA");
    assert_eq!(
        app.click("Review").click("Graph and moves").click("Explore").type_keys("GG").moves(),
        "ABACADGG"
    );
    assert_eq!(app.click("Back to the review").see("Move 6: Missed block").moves(), "ABACAD");
}

use eframe::egui::Key;

use super::driver::Driver;
use crate::coach::LESSONS;
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Outcome, Player};
use crate::text::{english, lesson_text};

/// Plays the solver's moves until the exercise is solved.
fn solve(app: &mut Driver) {
    let solver = Solver::new();
    for _ in 0..8 {
        if !app.shows("Solved!") {
            let (column, _) = solver.best_move(app.shown().board(), &Budget::default()).unwrap();
            app.type_keys(&column.to_string());
        }
    }
    app.see("Solved!");
}

#[test]
fn a_hint_names_its_column_and_plays_nothing() {
    let mut app = Driver::after("ABABA");
    assert_eq!(app.click("Hint").see("Try column A. Blocks three in the column").moves(), "ABABA");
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
fn a_review_opens_on_the_deciding_moment_and_its_lines_can_be_stepped_through() {
    let mut app = Driver::after("ABACADA");
    app.click("Review")
        .see("Deciding moment: move 6")
        .see("Player 2 missed a block")
        .see("Move 1: A, blunder")
        .see("% accurate");
    assert_eq!(app.click("What follows").moves(), "ABACADA");
    assert_eq!(app.click("Better move").moves(), "ABACAA");
    assert_eq!(app.press(Key::ArrowRight).moves().len(), 7);
    assert_eq!(app.press(Key::Escape).click("Graph of who was winning").moves(), "ABAC");
    app.click("Back").see("Play again");
}

#[test]
fn an_error_is_tried_again_until_a_move_keeps_the_result_and_becomes_a_puzzle() {
    let mut app = Driver::after("ABACADA");
    app.click("Review")
        .click("Try again")
        .type_keys("G")
        .see("Not quite")
        .see("make four at A3")
        .click("Try again")
        .type_keys("A")
        .see("Solved!");
    app.click("Back").see("Deciding moment");
    app.restart().click("Puzzles").click("Your own errors").see("From your game");
}

#[test]
fn puzzles_are_defended_refuted_solved_and_remembered() {
    let mut app = Driver::menu();
    let start = app.click("Puzzles").click("Double threat, Medium").see("Win in 4").moves();
    let scores = Solver::new().score_moves(app.shown().board(), &Budget::default()).unwrap();
    let (wrong, _) = scores.iter().find(|(_, score)| score.prospect() == Prospect::Loss).unwrap();
    let (right, _) = scores.iter().max_by_key(|(_, score)| *score).unwrap();

    app.type_keys(&wrong.to_string())
        .see("Not quite")
        .see(&format!("After column {wrong}, the computer can win in 5."));
    (0..42).for_each(|_| _ = app.press(Key::ArrowRight));
    assert_eq!(app.shown().outcome(), Some(Outcome::Win(Player::Two)));
    assert_eq!(app.click("Try again").moves(), start);
    assert_eq!(app.type_keys(&right.to_string()).see("Win in 3").moves().len(), start.len() + 2);
    solve(&mut app);
    assert_ne!(app.click("Next").see("Win in").moves(), start);
    let mut app = app.restart();
    assert_eq!(
        app.click("Puzzles").texts().iter().filter(|text| text.starts_with("1/")).count(),
        1
    );
    assert_ne!(app.click("Double threat, Medium").moves(), start);
}

#[test]
fn the_daily_puzzle_is_solved_until_the_next_day() {
    let mut app = Driver::menu();
    let first = app.click("Puzzles").click("Daily puzzle").moves();
    solve(&mut app);
    app.click("Back").see("Solved. There is a new one tomorrow.");
    app.skip(std::time::Duration::from_hours(24));
    assert!(!app.shows("Solved."));
    assert_ne!(app.click("Daily puzzle").moves(), first);
}

#[test]
fn exploring_from_a_review_comes_back_to_the_same_move() {
    let mut app = Driver::after("ABACADA");
    assert_eq!(app.click("Review").click("Explore").type_keys("GG").moves(), "ABACADGG");
    assert_eq!(app.click("Back to the review").see("Move 6: Player 2 plays D").moves(), "ABACAD");
}

#[test]
fn the_lessons_can_be_played_through() {
    let mut app = Driver::menu();
    app.click("Instructions")
        .click(&english(LESSONS[0].topic))
        .type_keys("A")
        .see("Not quite")
        .click("Try again");
    for lesson in &LESSONS {
        solve(app.see(&english(lesson_text(lesson.topic))));
        app.click(if Some(lesson) == LESSONS.last() { "Finish" } else { "Next" });
    }
    assert_eq!(app.texts().iter().filter(|text| *text == "Done").count(), LESSONS.len());
}

#[test]
fn any_move_that_solves_a_puzzle_is_accepted() {
    for key in ["C", "F"] {
        Driver::menu().click("Instructions").click("Double threat").type_keys(key).see("Make four");
    }
}

#[test]
fn a_game_that_was_lost_from_the_start_is_explained_where_the_loss_sped_up() {
    let mut app = Driver::after("DDDDDDCCEBF");
    app.click("Review")
        .see("The loss sped up: move 8")
        .see("Move 8: C, good")
        .see("already lost")
        .see("open at both B6 and F6");
    assert_eq!(app.click("What follows").moves(), "DDDDDDCCE");
}

#[test]
fn enter_goes_on_from_a_wrong_try_and_from_a_solution_which_says_why_it_works() {
    let mut app = Driver::menu();
    app.click("Instructions")
        .click(&english(LESSONS[0].topic))
        .type_keys("A")
        .type_keys("B")
        .see("Choose Try again first");
    assert_eq!(app.press(Key::ArrowLeft).moves(), "A");
    app.press(Key::Enter)
        .type_keys("D")
        .see("Column D: Takes the centre")
        .press(Key::Enter)
        .see(&english(lesson_text(LESSONS[1].topic)));
}

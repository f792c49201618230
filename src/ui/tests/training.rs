//! The opening course, rated puzzles and the five minutes.

use eframe::egui::Key;

use super::driver::Driver;
use super::learning::{DAY, ranked, solve};
use crate::coach::openings::course;
use crate::rules::{Column, Move};

/// Plays the course's moves, and beyond them what the coach shows, until `words` show.
pub(super) fn follow<'a>(app: &'a mut Driver, words: &str) -> &'a mut Driver {
    for _ in 0..21 {
        if !app.shows(words) {
            let shown = app.texts().iter().find_map(|it| {
                it.strip_prefix("Play ")?.chars().next().filter(char::is_ascii_uppercase)
            });
            let known = || course().move_at(app.shown().board()).as_ref().map(Column::to_string);
            let column = shown.map(String::from).or_else(known).unwrap();
            app.type_keys(&column);
        }
    }
    app.see(words)
}

fn with_the_first_line_learnt() -> Driver {
    let mut app = Driver::menu();
    app.click("Train").click("Openings").click("Learn a line");
    follow(&mut app, "This is the plan").click("Play it out").click("Skip");
    follow(&mut app, "Remembered!").click("Finish");
    app
}

#[test]
fn a_line_is_shown_and_its_plan_played_out_and_then_it_is_played_from_memory() {
    let mut app = Driver::menu();
    app.click("Train").click("Openings").see("0 of 2").click("Learn a line");
    app.see("Moves to remember").see("Play D6. It takes the middle").see("would hold a draw");
    follow(&mut app, "One way to go on");
    follow(&mut app, "This is the plan").click("Play it out").see("runs out of safe moves");
    assert!(solve(&mut app).shown().outcome().is_some());
    assert!(!app.click("Next").see("Play it from memory").shows("Play D6"));
    let learnt = format!("{} of 2", course().lines[0].entries().count());
    follow(&mut app, "Remembered!").click("Finish").see(&learnt);
    app.restart().click("Train").see(&learnt);
}

#[test]
fn a_learnt_line_is_due_the_next_day_and_a_slip_brings_its_move_back_sooner() {
    let mut app = with_the_first_line_learnt();
    assert!(!app.shows("Repeat what is due"));
    app.skip(DAY);
    follow(app.click("Repeat what is due"), "Remembered!").click("Finish").skip(2 * DAY);
    assert!(!app.shows("Repeat what is due"));
    app.click("Drill").type_keys("C").see("Not C6: the reply").see("The course plays D6");
    follow(app.click("Try again"), "Solved!").click("Finish").skip(DAY);
    let due = app.shared().progress().repertoire.moves.iter().filter(|(_, it)| it.round == 0);
    assert_eq!(Vec::from_iter(due.map(|(key, _)| key.moves.len())), [0]);
}

#[test]
fn another_winning_move_costs_nothing_and_the_drill_goes_on_with_the_courses() {
    let mut app = with_the_first_line_learnt();
    app.click("Drill").type_keys("D");
    let taught = course().move_at(app.shown().board()).unwrap();
    let twin = app.shown().size().mirrored(taught).to_string();
    app.type_keys(&twin).see("That works too").see("wins too. The course plays").click("Go on");
    assert_eq!(app.shown().moves()[2], Move::Drop(taught));
    follow(&mut app, "Remembered!");
}

#[test]
fn nova_brings_the_defences_that_are_not_yet_beaten_and_the_third_win_passes_the_exam() {
    let mut app = Driver::menu();
    for news in ["1 of 3 main defences", "2 of 3 main defences", "Exam passed!"] {
        app.click("Train").click("Openings").click("Play Nova").win().see(news).shortcut(Key::G);
    }
    let mut app = app.restart();
    app.see("2 trophies").click("Train").click("Openings").see("Passed!").see("Defence B: beaten");
}

#[test]
fn a_win_with_a_hint_does_not_count_for_the_exam() {
    let mut app = Driver::menu();
    app.click("Train").click("Openings").click("Play Nova").click("Hint").win().see("You win!");
    assert_eq!(app.shared().progress().repertoire.defences_beaten(), 0);
}

#[test]
fn a_review_names_the_opening_and_offers_its_line_and_the_analysis_board_shows_the_move() {
    let mut app = Driver::after("DFDD");
    app.shortcut(Key::R)
        .see("Opening: Piggyback")
        .see("Left the course at move 3, where it plays F5");
    app.click("Drill this opening").see("Moves to remember").shortcut(Key::G);
    app.type_keys("aDF").see("The course plays F5");
}

#[test]
fn rated_puzzles_show_the_rating_and_its_change_and_their_theme_only_afterwards() {
    let mut app = Driver::menu();
    app.click("Train").click("Rated puzzles").see("Puzzle rating 400");
    assert!(app.shown().cursor() < 10 && !app.shows(", Easy"), "a child's first is a few discs");
    let start = app.moves();
    solve(&mut app).see(" (+").see(", Easy");
    assert_eq!(app.click("Explore").moves(), start);
    let worst = ranked(app.click("Back").click("Next")).remove(0);
    app.type_keys(&worst).see(" (−");
    let rating = app.shared().progress().puzzle_rating().unwrap().points();
    app.restart().click("Train").see(&format!("Puzzle rating {rating}"));
}

#[test]
fn a_streak_ends_at_the_first_miss_and_only_its_best_is_kept() {
    let mut app = Driver::menu();
    app.click("Train").click("Streak");
    solve(solve(&mut app).click("Next")).see("2 in a row").click("Next");
    let worst = ranked(&app).remove(0);
    app.type_keys(&worst).see("The streak is over").click("New streak").see("0 in a row");
    app.restart().click("Train").see("Best: 2").see("At your level");
}

#[test]
fn five_minutes_are_what_is_due_and_something_new_and_three_puzzles() {
    let mut app = with_the_first_line_learnt();
    app.skip(DAY);
    app.click("Back").see("Repeat what is due · ").press(Key::Enter).see("Play it from memory");
    let mut seen = Vec::new();
    while app.state().shown_game().is_some() {
        seen.push(["Example", "Moves to remember", "Puzzle rating"].map(|it| app.shows(it)));
        app.click("Skip");
    }
    assert!(seen[1][0] || seen[1][1]);
    assert_eq!(seen.iter().filter(|it| it[2]).count(), 3);
}

#[test]
fn progress_has_results_as_first_and_second_player_and_names_an_error_after_one_deep_loss() {
    let mut app = Driver::menu();
    app.seat(2, "Nova (Master)").type_keys("1A");
    while app.shown().outcome().is_none() {
        let best = ranked(&app).pop().unwrap();
        app.type_keys(&best);
    }
    app.shortcut(Key::G).click("Progress").see("When you start: Won 0, drew 0, lost 1");
    assert_eq!(app.see("To work on: the first moves").click("Practise it").moves(), "");
}

use std::time::Duration;

use eframe::egui::Key;

use super::driver::Driver;
use crate::engine::{Budget, Solver};

pub(super) const DAY: Duration = Duration::from_hours(24);

/// The columns from the worst to the best.
pub(super) fn ranked(app: &Driver) -> Vec<String> {
    let mut scores = Solver::new().score_moves(app.shown().board(), &Budget::default()).unwrap();
    scores.sort_by_key(|(_, score)| *score);
    scores.iter().map(|(column, _)| column.to_string()).collect()
}

pub(super) fn solve(app: &mut Driver) -> &mut Driver {
    while !app.shows("Solved!") {
        let best = ranked(app).pop().unwrap();
        assert!(!app.type_keys(&best).shows("Not quite"));
    }
    app
}

#[test]
fn puzzles_are_refuted_solved_explained_and_remembered() {
    let mut app = Driver::menu();
    let start =
        app.click("Train").click("Medium").click("Double threat, Medium").see("Win in").moves();
    let best = ranked(&app).pop().unwrap();
    let halfway = app.type_keys(&best).moves();
    let worst = ranked(&app).remove(0);
    app.type_keys(&worst).see("Not quite");
    assert_eq!(app.press(Key::Enter).moves(), halfway, "only the wrong move is taken back");
    assert!(solve(&mut app).shown().outcome().is_some(), "the four stays until it is asked about");
    assert!(app.click("Why it works").see("Would make four").shown().outcome().is_none());
    (0..16).for_each(|_| _ = app.press(Key::ArrowRight));
    assert!(app.see("It makes four").shown().outcome().is_some());
    assert_ne!(app.press(Key::Enter).see("Win in").moves(), start);
    let mut app = app.restart();
    app.click("Train").click("Medium");
    assert_eq!(app.texts().iter().filter(|it| it.starts_with("1/")).count(), 1);
    assert_ne!(app.click("Double threat, Medium").moves(), start);
}

#[test]
fn a_missed_puzzle_comes_back_tomorrow_and_then_after_longer() {
    let mut app = Driver::menu();
    let start = app.click("Train").click("Only defence, Easy").click("Hint").click("Hint").moves();
    assert!(!solve(&mut app).click("Back").shows("Missed puzzles"));
    app.skip(DAY);
    let mut app = app.restart();
    assert_eq!(app.click("Train").see("1 due today").click("Missed puzzles").moves(), start);
    solve(&mut app).click("Finish").skip(2 * DAY);
    assert!(!app.shows("Missed puzzles"));
    app.skip(DAY);
    app.see("1 due today");
}

#[test]
fn the_daily_puzzle_is_solved_until_the_next_day() {
    let mut app = Driver::menu();
    let first = app.click("Train").click("Today's puzzle").moves();
    solve(&mut app).see("1 day in a row").click("Back").see("Solved. There is a new one tomorrow.");
    app.click("Game Menu").see("1 day in a row").click("Train").skip(DAY);
    assert!(!app.shows("Solved."));
    assert_ne!(app.click("Today's puzzle").moves(), first);
}

#[test]
fn a_lesson_is_an_example_and_then_practice_and_is_done_after_its_last_step() {
    let mut app = Driver::menu();
    app.click("Train")
        .click("Learn")
        .see("0 of 15")
        .click("Double threat")
        .see("Example")
        .see("Would make four");
    app.type_keys("F").see("It makes four in the row");
    solve(&mut app).click("Next").see("Practice 1 of 2");
    assert!(!app.shows("Would make four"));
    solve(solve(&mut app).click("Next")).see("Lesson done!").see("1 of 15 lessons done");
    app.click("Next lesson").see("Stop an open three");
    app.restart().type_keys("l").see("1 of 15").click("Go on with the course").see("Block three");
}

#[test]
fn a_double_click_does_not_press_the_button_that_takes_the_first_ones_place() {
    let double_click = |app: &mut Driver, label| {
        let click = app.click_events(label);
        app.harness.input_mut().events.extend(click.clone());
        app.step();
        app.send(click);
    };
    let mut app = Driver::menu();
    double_click(solve(app.type_keys("l").click("Double threat")), "Next");
    double_click(solve(app.see("Practice 1 of 2")), "Why it works");
    app.see("Solved!");
}

#[test]
fn the_lesson_on_odd_threats_marks_its_rows_and_numbers_them_as_the_player_does() {
    let mut app = Driver::menu();
    app.type_keys("l").click("Odd threats").see("Rows of O").see("A6, player").see("B1, empty");
    app.shortcut(Key::G).click("Settings").click("From the bottom").shortcut(Key::G);
    app.type_keys("l").click("Odd threats").see("A1, player").see("B6, empty");
}

#[test]
fn each_lesson_has_a_picture_of_its_discs() {
    use eframe::egui::Shape;
    use egui_kittest::kittest::Queryable;

    let mut app = Driver::menu();
    app.type_keys("l");
    let tile = app.harness.get_by_label("Double threat").rect();
    let discs = app.harness.output().shapes.iter().filter(|it| {
        matches!(&it.shape, Shape::Text(text) if tile.contains(text.pos) && ["O", "X"].contains(&text.galley.text()))
    });
    assert_eq!(discs.count(), "DDEE".len());
}

//! Every screen in the smallest window, proofread in every language.

use std::time::Duration;

use eframe::egui::{Event, Key};
use fastrand::Rng;

use super::driver::Driver;
use super::proofreader::{Proofreader, SMALLEST};
use super::training::follow;
use crate::app::{ArgumentForm, Launch};
use crate::coach::openings::Chapter;
use crate::engine::{Budget, Solver};
use crate::profile::Players;
use crate::rules::Rules;
use crate::rules::testing::{POP_OUT, WITH_SWAP, in_a_row, size};
use crate::text::{self, english};

fn small(mut app: Driver) -> Driver {
    app.resize(SMALLEST);
    app
}

fn start() -> (Proofreader, Driver) {
    (Proofreader::default(), small(Driver::menu()))
}

#[test]
fn the_proofreader_finds_text_that_is_cut_short() {
    let (mut proof, mut app) = start();
    proof.read(app.add_person(1, &"W".repeat(40)));
    assert!(
        proof.faults().iter().any(|it| it.starts_with("ru: \"WWW") && it.contains("cut short"))
    );
}

#[test]
fn the_menu_its_pages_and_its_dialogs_can_be_read() {
    let (mut proof, mut app) = start();
    proof.read_page(&mut app);
    for key in ["2", "3", "4", "7", "8", "9", "l"] {
        proof.read_page(app.type_keys(key)).shortcut(Key::G);
    }
    proof.read(app.type_keys("5")).type_keys("x");
    proof.read(&mut app).type_keys("n");
    proof.read_page(app.press(Key::F1)).press(Key::Escape);
    proof.read(app.type_keys("2").click("Language")).type_keys("1z");
    proof.read(&mut app).press(Key::Escape).shortcut(Key::G);
    proof.read(app.type_keys("22").fill("Player 1 symbol", "|")).click("Apply");
    proof.read(&mut app).shortcut(Key::G);
    proof.read_page(app.seat_page(2)).click("New person");
    proof.read_page(app.click("Save")).fill("Name", "Mia").click("Save");
    proof.read(&mut app).shortcut(Key::G).seat_page(2).click("Change Mia");
    proof.read_page(&mut app).press(Key::Escape).shortcut(Key::G);
    for opponent in ["Nibbles (Beginner)", "Clover (Easy)", "Nova (Master)"] {
        proof.read(app.seat(1, opponent));
    }
    for preset in ["Five in a row", "PopOut", "Fair start", "Blitz"] {
        proof.read_page(app.click("Set up the game").click("Rules").click(preset)).shortcut(Key::G);
        proof.read(&mut app);
    }
    app.click("Set up the game").click("Rules");
    proof.read_page(app.click("A different time for each side")).shortcut(Key::G);
    proof.read(&mut app).type_keys("0");
    for text in ["4453", "oops", "7/7/7/7/7/2ry3 y 2", "0123"] {
        proof.read_page(app.send([Event::Paste(text.into())])).press(Key::Escape);
    }
    for text in ["4453\n2211", "1212121\n4480\n4453"] {
        proof.read_page(app.send([Event::Paste(text.into())])).press(Key::Escape);
    }
    proof
        .read_page(app.send([Event::Paste("1212121".into())]).click("I played O"))
        .press(Key::Escape);
    let form = ArgumentForm::check(&["3", "x", "99", "1"].map(String::from)).unwrap_err();
    proof.read_page(&mut small(Driver::launch(Launch::Form(form))));
    proof.finish();
}

#[test]
fn a_game_and_what_is_kept_of_it_can_be_read() {
    let (mut proof, mut app) = start();
    app.click("Settings").click("Ask before a move that loses at once").shortcut(Key::G);
    for keys in ["1", "DDDDDDD", "y", "ABABA", "G", "G", "q", "n", "A"] {
        proof.read(app.type_keys(keys));
    }
    proof.read(app.click("Undo")).shortcut(Key::E);
    proof.read(&mut app).click("Moves");
    proof.read_page(&mut app).shortcut(Key::E).click("Moves").click("Share");
    proof.read_page(&mut app).click("Export to a file");
    proof.read(&mut app).press(Key::Escape).shortcut(Key::G);
    proof.read_page(app.type_keys("1DD").shortcut(Key::G)).type_keys("6qy");
    proof.read(&mut app).shortcut(Key::G).click("Set up the game").click("First to 2");
    proof.read(app.type_keys("1ABABABA")).shortcut(Key::G);
    proof.read(&mut app).set_up(&["Single game"]);
    app.seat(2, "Nibbles (Beginner)").type_keys("1Dqy").shortcut(Key::G);
    app.add_person(1, "Mia").seat(2, "Pip (Beginner)").type_keys("1");
    proof.read_page(app.win()).shortcut(Key::G).seat(2, "Nova (Master)").type_keys("1");
    while app.shown().outcome().is_none() {
        let column = app.shown().board().open_columns().next().unwrap().to_string();
        app.type_keys(&column);
    }
    proof.read(&mut app).click("Show me why");
    proof.read(&mut app).shortcut(Key::G).type_keys("aDDE").press(Key::ArrowLeft).type_keys("C");
    proof.read_page(&mut app).click("Comment");
    proof.read(&mut app).press(Key::Escape).click("Set up");
    proof.read(&mut app).click("Discs of player 1").type_keys("EE");
    proof.read_page(&mut app).shortcut(Key::G).type_keys("9");
    proof.read_page(&mut app).click("Reset all results");
    proof.read(&mut app).type_keys("n").shortcut(Key::G).type_keys("8");
    proof.read_page(&mut app).click("Select Mia v Pip (Beginner)");
    proof.read(&mut app).click("Delete selected");
    proof.read(&mut app).type_keys("n").click("Rename Mia v Pip (Beginner)");
    proof.read(&mut app);
    proof.finish();
}

#[test]
fn games_under_other_rules_can_be_read() {
    let mut proof = Proofreader::default();
    for (rules, steps) in [
        (POP_OUT, &["", "AB", "v", "B", "vAvBABvAvB"][..]),
        (WITH_SWAP, &["", "D", "x", "x"]),
        (WITH_SWAP, &["DC"]),
        (Rules::on(size(2, 2)).with_pops(), &["", "ABAB", "z"]),
        (Rules::on(size(2, 2)), &["ABAB"]),
        (in_a_row(5, size(10, 10)), &["", "EF", "1"]),
    ] {
        let mut app = small(Driver::under(rules, Players::Two));
        steps.iter().for_each(|keys| _ = proof.read(app.type_keys(keys)));
        proof.read(app.shortcut(Key::E));
    }
    let mut app = small(Driver::menu());
    app.set_up(&["Rules", "Blitz"]).type_keys("1D");
    proof.read(&mut app).skip(Duration::from_secs(61));
    proof.read(&mut app).shortcut(Key::G).type_keys("9");
    proof.read_page(&mut app).shortcut(Key::G).type_keys("8");
    proof.read(&mut app);
    proof.finish();
}

/// With a hint, and then a wrong move where there is one, before the solution.
fn work_through(proof: &mut Proofreader, app: &mut Driver, solver: &Solver) {
    let ranked = |app: &Driver| {
        let mut scores = solver.score_moves(app.shown().board(), &Budget::default()).unwrap();
        scores.sort_by_key(|(_, score)| *score);
        scores.iter().map(|(column, _)| column.to_string()).collect::<Vec<_>>()
    };
    proof.read(app).shortcut(Key::T);
    proof.read(app).shortcut(Key::T);
    let worst = ranked(app).remove(0);
    if proof.read(app).type_keys(&worst).shows("Not quite") {
        proof.read(app).press(Key::Enter);
    }
    while !app.shows("Solved!") && !app.shows("No way out") {
        let best = ranked(app).pop().unwrap();
        proof.read(app.type_keys(&best));
    }
}

#[test]
fn the_lessons_and_puzzles_can_be_read() {
    let ((mut proof, mut app), solver) = (start(), Solver::new());
    app.type_keys("l").click("Start the course");
    while app.state().shown_game().is_some() {
        work_through(&mut proof, &mut app, &solver);
        app.press(Key::Enter);
    }
    proof.read_page(app.shortcut(Key::G).type_keys("l").see("15 of 15")).shortcut(Key::G);
    for theme in
        ["Open three", "Double threat", "Stacked threat", "Endgame", "Odd and even", "Only defence"]
    {
        app.type_keys("7").click("Medium").click(&format!("{theme}, Medium"));
        work_through(&mut proof, &mut app, &solver);
        app.shortcut(Key::G);
    }
    proof.finish();
}

#[test]
fn the_openings_and_the_streams_can_be_read() {
    let ((mut proof, mut app), solver) = (start(), Solver::new());
    proof.read_page(app.type_keys("7").click("Openings"));
    for chapter in Chapter::ALL {
        proof.read(app.click(&english(text::chapter(chapter)[0].clone())));
        proof.read_page(follow(&mut app, "This is the plan")).press(Key::Enter);
        proof.read(&mut app).click("Skip");
        proof.read(&mut app).type_keys("A");
        proof.read(&mut app).press(Key::Escape);
    }
    for stream in ["Rated puzzles", "Streak"] {
        work_through(&mut proof, app.shortcut(Key::G).type_keys("7").click(stream), &solver);
        proof.read_page(&mut app);
    }
    proof.read_page(app.shortcut(Key::G).type_keys("7"));
    proof.finish();
}

#[test]
fn reviews_can_be_read() {
    let ((mut proof, mut app), mut rng) = (start(), Rng::with_seed(1));
    let random = (0..4).map(|_| {
        let mut game = crate::rules::Game::new(Rules::CLASSIC, Default::default());
        while game.outcome().is_none() {
            let moves: Vec<_> = game.board().open_columns().collect();
            game.play(rng.choice(moves).unwrap()).unwrap();
        }
        crate::notation::letters(&game)
    });
    let chosen = [
        "BBCGDAE",
        "DEDEEDDBEDGCEEBDCCCCCGGGAABBBBAAAAGG",
        "Rules: PopOut\nBAABBCCEDEDEE",
        "Rules: swap\nDxDD",
    ];
    for game in random.chain(chosen.map(String::from)) {
        let length = app.paste(&game).shown().cursor();
        proof.read_page(app.shortcut(Key::R));
        (0..length).for_each(|_| _ = app.press(Key::ArrowLeft));
        (0..=length).for_each(|_| _ = proof.read(&mut app).press(Key::ArrowRight));
        app.shortcut(Key::G);
    }
    proof.finish();
}

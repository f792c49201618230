//! Games that were played elsewhere.

use eframe::egui::{Event, Key};

use super::driver::{Driver, opening};
use crate::app::{Action, Dialog};
use crate::coach::openings::Chapter;

fn previewing<'a>(app: &'a mut Driver, text: &str) -> &'a mut Driver {
    app.send([Event::Paste(text.into())])
}

#[test]
fn a_list_is_previewed_with_its_bad_rows_and_added_without_doubles() {
    let mut app = Driver::menu();
    previewing(&mut app, "1212121\n4480\n4453\nABABABA").see("3 games");
    app.see("Line 2: move 3, there is no column 8").click("Add to Games");
    app.see("Added 2 games. 1 game was there already.").see("2 games");
    app.restart().click("Games").see("2 games");
}

#[test]
fn two_readings_are_a_choice_and_nothing_opens_until_it_is_made() {
    let mut app = Driver::menu();
    previewing(&mut app, "4453\n2211").see("Which is it?").press(Key::Enter).see("Which is it?");
    app.click("2 games").see("Add to Games").click("A game of 8 moves on 6 by 7").click("Open");
    assert_eq!(app.moves(), "DDECBBAA");
}

#[test]
fn a_file_with_several_games_is_previewed_at_the_launch() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "id,moves\n1,1212121\n2,4453\n").unwrap();
    Driver::launch(opening(file.path())).click("Add to Games").see("Added 2 games.");
}

#[test]
fn a_game_made_ones_own_is_on_the_record_once_and_its_errors_come_back() {
    let mut app = Driver::menu();
    app.add_person(1, "Mia").shortcut(Key::G);
    for news in ["You missed a block", "1 game was there already."] {
        previewing(&mut app, "DFDDDFGFGF").click("I played O").click("Mia");
        app.fill("Your opponent's name", "Tom")
            .click("Review")
            .see(news)
            .see("You lost to a missed block");
        app.shortcut(Key::G);
    }
    let mut app = app.restart();
    app.click("Progress").see("Tom (friend): Won 0, drew 0, lost 1");
    let progress = app.shared().progress();
    let own: Vec<_> = progress.own_puzzles.iter().map(|it| it.position.cursor()).collect();
    assert!(own.contains(&2) && own.contains(&8), "{own:?}");
    assert_eq!(progress.puzzle_rating(), None);
}

#[test]
fn the_line_that_would_have_spared_an_opening_error_is_taught_next() {
    let mut app = Driver::menu();
    previewing(&mut app, "DCDDDCGCGC").click("I played O").click("Review");
    let line = app.shared().progress().next_line().unwrap();
    assert!(
        line.index > 0
            && line
                .entries()
                .any(|it| it.position.board() == &Chapter::FarCorner.position().board_after(2))
    );
}

#[test]
fn comments_and_variations_become_a_study_that_is_found_by_them_and_exported_with_them() {
    let mut app = Driver::menu();
    app.paste("1. d1 {the zebra move} d2 (1... c1 2. g1) 2. e1")
        .see("the zebra move")
        .shortcut(Key::G);
    app.paste("4455").shortcut(Key::G).click("Games").fill("Search", "zebra").see("1 study");
    app.click("Select all").click("Export");
    let Some(Dialog::SystemChooser(choice) | Dialog::Path(choice)) = app.state().dialog().cloned()
    else {
        panic!()
    };
    let path = app.home().join("games.txt");
    app.apply(Action::with_file(choice, path.clone())).see("games.txt");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.contains("Moves: D {the zebra move} D (C G) E\n"), "{text}");
}

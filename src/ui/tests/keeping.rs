use eframe::egui::{Event, Key};

use super::driver::{Driver, opening};
use crate::notation;
use crate::rules::Size;
use crate::text::english;

#[test]
fn continue_restores_the_game_with_its_redo_history() {
    let mut app = Driver::after("DDEC");
    app.shortcut(Key::Z);
    let mut app = app.restart();
    assert_eq!(app.click("Continue").moves(), "DDE");
    assert_eq!(app.shortcut(Key::Y).moves(), "DDEC");
    assert_eq!(app.click("Moves").click("Move 1: D").moves(), "D");
}

#[test]
fn every_game_is_listed_and_can_be_renamed_reopened_and_deleted() {
    let mut app = Driver::after("DDE");
    app.click("Game Menu")
        .type_keys("1ABACADA")
        .click("Game Menu")
        .click("Games")
        .see("Player 1 won, 7 moves")
        .see("Unfinished, 3 moves");
    app.click("Rename Player 1 v Player 2").type_keys("CON").press(Key::Enter);
    let mut app = app.restart();
    assert_eq!(app.click("Games").click("Open CON").moves(), "DDE");
    app.click("Game Menu")
        .click("Games")
        .click("Delete CON")
        .type_keys("n")
        .see("CON")
        .click("Delete CON")
        .type_keys("y");
    let mut app = app.restart();
    assert!(!app.can_continue());
    assert!(!app.click("Games").see("Player 1 won").shows("CON"));
}

#[test]
fn a_pasted_game_is_one_click_from_its_review_and_a_finished_one_leaves_continue_alone() {
    let mut app = Driver::menu();
    app.paste("4453")
        .click("Review")
        .see("Move 3: Gave up the win")
        .paste("ABACADA")
        .see("Player 1 wins!");
    assert_eq!(app.restart().click("Continue").moves(), "DDEC");
}

#[test]
fn looking_back_into_a_finished_game_never_destroys_it() {
    let mut app = Driver::after("ABACADA");
    assert_eq!(app.click("Review").send([Event::Copy]).clipboard, "ABACADA");
    app.click("Back").click("Moves").click("Move 2: B").press(Key::Escape).see("Start Game");
    app.click("Continue")
        .type_keys("G")
        .click("Game Menu")
        .click("Games")
        .see("Player 1 won, 7 moves")
        .see("Unfinished, 3 moves");
}

#[test]
fn a_game_counts_once_and_help_is_told_apart() {
    let mut app = Driver::after("ABACADA");
    app.click("Undo").click("Redo").click("Undo").type_keys("A").click("Play again");
    app.type_keys("AB").click("Undo").type_keys("BACADA");
    let mut app = app.restart();
    app.click("Progress").see(
        "Player 1 v Player 2: Won 2, drew 0, lost 0. Wins in a row: 2, best 2. Wins with help: 1.",
    );
    app.click("Reset all results")
        .press(Key::Escape)
        .see("Won 2")
        .click("Reset all results")
        .type_keys("y");
    assert!(!app.restart().click("Progress").see("Hello!").shows("Won 2"));
}

#[test]
fn copied_games_paste_back_and_a_refused_paste_changes_nothing() {
    let mut app = Driver::after("DDEC");
    assert_eq!(app.send([Event::Copy]).clipboard, "DDEC");
    let board = app.click("Moves").click("Share").click("Copy board").clipboard.clone();
    assert!(board.contains("6 |     X O O     |"));
    app.type_keys("A").send([Event::Paste("4480".into())]).see("move 3, there is no column 8");
    app.send([Event::Paste("4".repeat(2 << 20))]).see("larger than 1 MiB");
    assert_eq!(app.moves(), "DDECA");
    assert_eq!(app.paste(&board).moves(), "DDEC");
}

#[test]
fn the_sample_notations_are_read_or_refused_as_listed() {
    for (text, expected) in include_str!("../../../tests/data/notation.tsv")
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
    {
        match (
            notation::read(&text.replace("\\n", "\n"), Size::STANDARD.into())
                .map(|it| it[0].games().next().unwrap().game.clone()),
            expected.strip_prefix("refused: "),
        ) {
            (Ok(game), None) => assert_eq!(notation::letters(&game), expected),
            (Err(error), Some(message)) => {
                assert!(
                    english(error.clone()).contains(message.split(';').next().unwrap()),
                    "{error:?}"
                )
            }
            (outcome, _) => panic!("{text:?} gave {outcome:?}"),
        }
    }
}

#[test]
fn without_a_file_dialog_a_path_is_asked_for() {
    let mut app = Driver::after("DDEC");
    let path = app.home().join("export.ron");
    app.shortcut(Key::S)
        .see("no file dialog")
        .fill("File path", &path.join("inside").to_string_lossy())
        .click("Export")
        .see("Cannot write");
    app.fill("File path", &path.to_string_lossy()).click("Export").see("Exported to export.ron");
    assert_eq!(Driver::launch(opening(&path)).moves(), "DDEC");
    assert_eq!(
        app.type_keys("A")
            .shortcut(Key::O)
            .fill("File path", &path.to_string_lossy())
            .press(Key::Enter)
            .moves(),
        "DDEC"
    );
}

#[test]
fn a_dropped_file_is_opened() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the app reads by path".into())
        }
    }
    let mut app = Driver::menu();
    let path = app.home().join("game.txt");
    std::fs::write(&path, "4453").unwrap();
    app.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    app.settle();
    assert_eq!(app.see("A game of 4 moves").click("Open").moves(), "DDEC");
}

#[test]
fn the_player_is_told_about_a_damaged_file() {
    let app = Driver::menu();
    std::fs::write(app.home().join("settings.ron"), "(((").unwrap();
    assert!(
        !app.restart()
            .see("set aside as settings.ron.damaged-1")
            .click("Dismiss")
            .shows("set aside")
    );
}

#[test]
fn playing_on_from_a_clicked_move_keeps_the_old_game_but_taking_back_does_not() {
    let mut app = Driver::after("DDCGFAB");
    app.click("Moves")
        .click("Move 2: D")
        .see("move 2 of 7")
        .type_keys("AB")
        .click("Undo")
        .type_keys("CD");
    app.click("Game Menu").click("Games").see("Unfinished, 7 moves").see("Unfinished, 5 moves");
    assert!(!app.shows("Unfinished, 4 moves"));
}

#[test]
fn continue_keeps_the_running_score() {
    let mut app = Driver::after("ABACADA");
    app.click("Play again").type_keys("D");
    app.restart().click("Continue").see("Player 1 has won 1");
}

#[test]
fn a_refused_dialog_keeps_its_caret_and_takes_a_paste_as_text() {
    let mut app = Driver::after("DDEC");
    let path = app.home().join("missing").to_string_lossy().into_owned();
    app.shortcut(Key::O).fill("File path", &path).press(Key::Enter).see("Cannot open missing");
    app.send([Event::Paste("11".into())]).press(Key::Enter).see("Cannot open missing11");
}

#[test]
fn no_detour_after_clicking_a_move_loses_the_later_ones() {
    let detours: [fn(Driver) -> Driver; 3] = [
        |app| {
            let mut app = app.restart();
            app.click("Continue").type_keys("A");
            app
        },
        |mut app| {
            app.click("Analysis")
                .click("Explore")
                .click("Previous move")
                .click("Back to the game")
                .type_keys("A");
            app
        },
        |mut app| {
            app.click("Quit game").type_keys("y");
            app
        },
    ];
    for detour in detours {
        let mut app = Driver::after("DDEEFF");
        app.click("Moves").click("Move 2: D");
        detour(app).click("Game Menu").click("Games").see("Unfinished, 6 moves");
    }
}

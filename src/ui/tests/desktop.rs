//! The system's file dialog, and the passing of the day.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use eframe::egui::{Key, ViewportId};

use super::driver::Driver;
use crate::app::{Export, FileChoice};
use crate::task::{Task, Wake};
use crate::ui::shell::FileDialog;

/// Asks for an export, in a dialog that stays open until it is sent its answer.
fn exporting(app: &mut Driver) -> Sender<Option<PathBuf>> {
    let (answer, answered) = channel();
    let choice = Task::start(&(Arc::new(|| {}) as Wake), move |_| answered.recv().ok());
    let file_use = FileChoice::Export(Export::Game(app.state().shown_record().unwrap()).into());
    app.harness.state_mut().file_dialogs.push(FileDialog::awaiting(file_use, choice));
    app.shortcut(Key::S).see("Choose the file");
    answer
}

fn close(app: &mut Driver, dialog: &Sender<Option<PathBuf>>, path: Option<PathBuf>) {
    dialog.send(path).unwrap();
    app.wait_until(|app| app.harness.state().file_dialogs.is_empty());
}

#[test]
fn keys_do_nothing_behind_the_dialog_and_the_game_that_was_asked_for_is_exported() {
    let mut app = Driver::after("DD");
    let (dialog, path) = (exporting(&mut app), app.home().join("export.ron"));
    assert_eq!(app.type_keys("game").moves(), "DD");
    app.click("Cancel").type_keys("A").click("Game Menu").click("Exit");
    close(&mut app, &dialog, Some(path.clone()));
    app.see("Exit Connect Four?");
    assert_eq!(Driver::launch(super::driver::opening(&path)).moves(), "DD");
}

#[cfg(target_os = "linux")]
#[test]
fn a_dialog_that_never_appeared_has_failed_and_one_that_did_was_cancelled() {
    for has_appeared in [false, true] {
        let mut app = Driver::after("DD");
        let dialog = exporting(&mut app);
        app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().focused =
            Some(!has_appeared);
        app.skip(Duration::from_secs(25));
        close(&mut app, &dialog, None);
        assert_eq!(
            (app.shows("type the path"), app.shows("No file was chosen")),
            (!has_appeared, has_appeared)
        );
    }
}

#[test]
fn the_list_of_puzzles_wakes_at_midnight() {
    let mut app = Driver::menu();
    app.click("Train").skip(Duration::from_hours(14));
    let delay = app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    assert!((Duration::from_mins(29)..Duration::from_mins(30)).contains(&delay), "{delay:?}");
}

#[test]
fn a_typed_path_replaces_a_file_only_when_the_player_says_so() {
    let mut app = Driver::after("DD");
    let path = app.home().join("taken.ron");
    std::fs::write(&path, "mine").unwrap();
    app.shortcut(Key::S).type_keys(path.to_str().unwrap()).press(Key::Enter);
    app.see("A file of that name exists").press(Key::Enter);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    app.click("Replace it").see("taken.ron");
    assert!(std::fs::read_to_string(&path).unwrap().contains("DD"));
}

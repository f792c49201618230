//! Each tool runs once, as small as it goes.

use std::fs;
use std::path::Path;

use clap::Parser;
use tempfile::tempdir;

use super::Tool;
use crate::engine::Trainer;

#[derive(Parser)]
struct ToolLine {
    #[command(subcommand)]
    tool: Tool,
}

/// What the tool reports. `paths` follow its other arguments.
fn run(arguments: &str, paths: &[&Path]) -> String {
    let words = ["maintain"].into_iter().chain(arguments.split(' ')).map(Path::new);
    let mut report = Vec::new();
    let line = ToolLine::try_parse_from(words.chain(paths.iter().copied())).unwrap();
    line.tool.run(&mut report).unwrap();
    String::from_utf8_lossy(&report).into_owned()
}

#[track_caller]
fn assert_reports(arguments: &str, expected: &str) {
    let report = run(arguments, &[]);
    assert!(report.contains(expected), "{report}");
}

#[test]
fn a_part_of_the_book_is_made() {
    let folder = tempdir().unwrap();
    let [journal, book] = ["journal", "book"].map(|name| folder.path().join(name));
    run("book --after 444444121 --table-mib 1 --journal", &[&journal, &book]);
    assert!([journal, book].iter().all(|file| !fs::read(file).unwrap().is_empty()));
}

#[test]
fn the_network_is_trained_for_its_last_round() {
    let folder = tempdir().unwrap();
    let (file, before) = (folder.path().join("network"), Trainer::new(None, 0).weights());
    fs::write(&file, &before).unwrap();
    let report = run(&format!("network --from {}", Trainer::ROUNDS - 1), &[&file]);
    assert!(report.contains("Cross-entropy") && !report.contains("NaN"), "{report}");
    assert_eq!(fs::read(file).unwrap().len(), before.len());
}

#[test]
fn the_order_of_moves_is_tuned() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("order");
    run("order --positions 1", &[&file]);
    let shipped = include_str!("../../../assets/order/standard.txt");
    assert_eq!(fs::read_to_string(file).unwrap().lines().count(), shipped.lines().count());
}

#[test]
fn puzzles_are_found() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("puzzles");
    run("puzzles --anew --games 12", &[&file]);
    assert!(!fs::read(file).unwrap().is_empty());
}

#[test]
fn an_opening_course_is_made_and_measured() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("openings");
    run("openings --first 1 --second 0", &[&file]);
    assert!(fs::read_to_string(&file).unwrap().starts_with('D'));
    assert!(run("course --games 1", &[&file]).contains("Medium with 200 entries won"));
}

#[test]
fn the_icon_and_the_sounds_are_written() {
    assert_reports("icon 16", "P7\nWIDTH 16\n");
    let folder = tempdir().unwrap();
    run("sounds", &[folder.path()]);
    assert!(fs::read(folder.path().join("win.wav")).unwrap().starts_with(b"RIFF"));
}

#[test]
fn levels_play_each_other() {
    assert_reports("levels --games 1", "Master against Finisher: ");
    assert_reports("match 2 1 --games 1 --popout", "RowBuilder won ");
}

#[test]
fn the_coach_is_measured() {
    assert_reports("coach --games 1", "Brier score");
}

#[test]
fn estimates_are_measured() {
    assert_reports("estimates --games 1 --millis 5", "50 to 59%");
    assert_reports("chances --popout --games 2", "50 to 59%");
}

#[test]
fn cancelling_and_frames_are_timed() {
    assert_reports("cancel --rounds 1", "20 by 20: the slowest of 1 ");
    let report = run("frames --games 3 --frames 2", &[tempdir().unwrap().path()]);
    assert!(
        report.contains("with 396 discs") && report.contains("A search through it"),
        "{report}"
    );
}

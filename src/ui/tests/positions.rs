//! Boards that are pasted in, and pictures that go out.

use std::io::Cursor;
use std::time::Duration;

use eframe::egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use crate::app::{Launch, Setup};
use crate::profile::Players;
use crate::rules::testing::size;
use crate::rules::{Pace, PerPlayer, Player};

const BOARD: &str = "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n🟡🟡⚪⚪⚪⚪⚪\n🔴🔴🔴⚪⚪⚪🟡\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣";

fn preview(text: &str) -> Driver {
    let mut app = Driver::menu();
    app.send([Event::Paste(text.into())]);
    app
}

#[test]
fn the_preview_can_count_from_zero_and_swap_colours() {
    assert_eq!(preview("3342").click("Columns from 0").click("Open").moves(), "DDEC");
    assert_eq!(preview("3340").see("Columns are counted from 0").click("Open").moves(), "DDEA");
    assert_eq!(
        preview("3340").click("Columns from 0").click("Columns from 0").click("Open").moves(),
        "DDEA"
    );
    let mover = |app: &mut Driver| app.click("Open").shown().board().to_move();
    assert_eq!(mover(preview(BOARD).see("6 discs").see("by convention")), Player::One);
    assert_eq!(mover(preview(BOARD).click("Swap colours")), Player::Two);
    assert_eq!(mover(preview(BOARD).click("The other side moves")), Player::Two);
    assert!(!preview(BOARD).click("Cancel").can_continue());
}

#[test]
fn reconstructed_moves_are_marked_and_neither_reviewed_nor_counted() {
    let mut app = Driver::menu();
    app.paste(BOARD).type_keys("FD");
    let mut app = app.restart();
    app.click("Continue").click("Moves").see(", reconstructed").click("Review").see("Move 7");
    assert!(
        !app.texts()
            .iter()
            .any(|text| text.starts_with("Move 5") && !text.contains("reconstructed"))
    );
    app.shortcut(Key::G).paste(BOARD).type_keys("D").see("Player 1 wins!");
    assert!(!app.shortcut(Key::G).click("Progress").shows("Won 1"));
}

#[test]
fn a_board_copied_as_emoji_pastes_back() {
    let mut app = Driver::after("DDECC");
    let board = app.shown().board().clone();
    let emoji = app.click("Moves").click("Share").click("Copy as emoji").clipboard.clone();
    assert!(emoji.contains("🟡🔴🔴"), "{emoji}");
    assert_eq!(*Driver::menu().paste(&emoji).shown().board(), board);
}

fn saved(app: &mut Driver, button: &str) -> Cursor<Vec<u8>> {
    let path = app.home().join(button);
    app.click("Share").click(button).fill("File path", &path.to_string_lossy()).press(Key::Enter);
    app.wait_until(|app| app.shows(&format!("Exported to {button}")));
    Cursor::new(std::fs::read(path).unwrap())
}

/// How many pixels are plainly red, and how many yellow.
fn discs(pixels: &[u8], channels: usize) -> [usize; 2] {
    let bright = || pixels.chunks(channels).filter(|it| it[0] > 200 && it[2] < 90);
    [bright().filter(|it| it[1] < 90).count(), bright().filter(|it| it[1] > 170).count()]
}

#[test]
fn a_picture_shows_the_discs_and_an_animation_drops_them_one_by_one() {
    let mut app = Driver::after("DDE");
    app.click("Moves")
        .click("Share")
        .click("Copy picture")
        .wait_until(|app| app.copied_image.is_some());
    let mut png = png::Decoder::new(saved(&mut app, "Save picture")).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    png.next_frame(&mut pixels).unwrap();
    let [red, yellow] = discs(&pixels, 3);
    assert_eq!([red, yellow], discs(app.copied_image.as_ref().unwrap().as_raw(), 4));
    assert!(
        yellow > 3_000 && (1.5..2.5).contains(&(red as f32 / yellow as f32)),
        "{red} and {yellow}"
    );

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options
        .read_info(saved(&mut app, "Save animation"))
        .unwrap()
        .into_iter()
        .map(Result::unwrap);
    // The first frame is the end of the game, for previews that show no more, and the second clears it.
    let mut falling: Vec<_> = frames
        .skip(2)
        .map(|frame| discs(&frame.buffer, 4))
        .filter(|it| it[0].max(it[1]) > 500)
        .map(|it| it[0] > it[1])
        .collect();
    assert!(falling.len() > 9);
    falling.dedup();
    assert_eq!(falling, [true, false, true]);
}

/// The first frame, and what shows once all have been played.
fn first_and_last(file: Cursor<Vec<u8>>) -> [Vec<u8>; 2] {
    let mut frames =
        gif::DecodeOptions::new().read_info(file).unwrap().into_iter().map(Result::unwrap);
    let first = frames.next().unwrap();
    let mut shown = first.buffer.to_vec();
    for frame in frames {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        let changed = frame.buffer.iter().enumerate().filter(|it| Some(*it.1) != frame.transparent);
        for (index, &entry) in changed {
            shown[(top + index / width) * usize::from(first.width) + left + index % width] = entry;
        }
    }
    [first.buffer.to_vec(), shown]
}

#[test]
fn a_picture_and_an_animation_tell_a_loss_on_time_from_quitting_and_from_playing_on() {
    let ends: [fn(&mut Driver); 3] =
        [|_| {}, |app| _ = app.type_keys("qy"), |app| app.skip(Duration::from_secs(601))];
    let files = ends.map(|end| {
        let paces = PerPlayer([Some(Pace::PRESETS[3]); 2]);
        let setup = Setup { paces, ..Setup::usual(Players::Two, size(2, 3)) };
        let mut app = Driver::launch(Launch::Game(setup));
        end(app.type_keys("AB").click("Moves"));
        let [first, last] = first_and_last(saved(&mut app, "Save animation"));
        assert!(first == last);
        [last, saved(&mut app, "Save picture").into_inner()]
    });
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(files[one].iter().zip(&files[other]).all(|(one, other)| one != other));
    }
}

#[test]
fn a_long_animation_shows_its_progress_and_can_be_cancelled() {
    let mut app = Driver::game(Players::Two, 20, 20);
    let path = app.home().join("long.gif");
    app.type_keys(&"ACBDEGFHIKJLMONPQSRT".repeat(3)).click("Moves").click("Share");
    app.click("Save animation").fill("File path", &path.to_string_lossy()).press(Key::Enter);
    app.wait_until(|app| app.harness.query_by_role(Role::ProgressIndicator).is_some());
    app.see("Drawing…").click("Cancel").see("The animation was not saved.");
    assert!(!app.shows("Drawing…") && !path.exists());
}

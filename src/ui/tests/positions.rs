//! Boards that are pasted in, and pictures that go out.

use std::io::Cursor;

use eframe::egui::{Event, Key};

use super::driver::Driver;
use crate::rules::Player;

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

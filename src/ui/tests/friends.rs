//! Two windows on loopback.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, vec2};

use super::driver::Driver;
use super::driver::screen;
use super::proofreader::{Proofreader, SMALLEST};
use crate::rules::Player;
use crate::store;
use crate::ui::screens::review::ReviewScreen;

/// Runs both until the first shows `text`.
#[track_caller]
fn until_shown(one: &mut Driver, other: &mut Driver, text: &str) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !one.shows(text) && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(2));
        other.step();
        one.step();
    }
    one.see(text).settle();
}

fn until_agreed(one: &mut Driver, other: &mut Driver, moves: &str) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while [&*one, &*other].map(Driver::moves) != [moves; 2] && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(2));
        other.step();
        one.step();
    }
    assert_eq!([&*one, &*other].map(Driver::moves), [moves; 2]);
    one.settle();
    other.settle();
}

/// From the first move of a game.
fn play<'a>(mut mover: &'a mut Driver, mut other: &'a mut Driver, moves: &str) {
    for played in 1..=moves.len() {
        mover.click(&format!("Column {}", &moves[played - 1..played]));
        until_agreed(mover, other, &moves[..played]);
        std::mem::swap(&mut mover, &mut other);
    }
}

fn meet() -> (Driver, Driver) {
    let (mut host, mut guest) = (Driver::menu(), Driver::menu());
    host.click("Play a friend").click("Add your name").fill("Name", "Ana").click("Save");
    host.see("may carry the encrypted game").click("Invite a friend");
    until_shown(&mut host, &mut guest, "Waiting for your friend");
    let (start, rest) = host.clipboard.split_at(40);
    guest.add_person(1, "Ben").send([Event::Paste(format!("Play with me!\n{start}\n{rest} :)"))]);
    until_shown(&mut guest, &mut host, "Connected to Ana");
    until_shown(&mut host, &mut guest, "Connected to Ben");
    (host, guest)
}

#[test]
fn two_friends_play_a_game_review_it_and_play_again() {
    let (mut host, mut guest) = meet();
    guest.resize(vec2(480.0, 480.0)).type_keys("d").see("It is your friend's turn");
    host.shortcut(Key::T).see("when the game with your friend is over");
    host.paste("DD").see("when the game with your friend is over").press(Key::Escape);
    play(&mut host, &mut guest, "ABABABA");
    guest.see("Ana wins").click("Play again");
    until_shown(&mut host, &mut guest, "Ben would like to play again.");
    host.click("Play again");
    until_agreed(&mut host, &mut guest, "");
    play(&mut guest, &mut host, "DD");
    guest.click("Quit game").type_keys("y");
    until_shown(&mut host, &mut guest, "Ana wins");
    host.click("Review");
    assert!(screen::<ReviewScreen>(host.state()).is_some());
    for side in [&mut host, &mut guest] {
        side.flush();
        assert_eq!(side.shared().store().reader().statistics().results.len(), 2);
    }
}

#[test]
fn a_take_back_and_a_draw_need_the_friends_yes() {
    let (mut host, mut guest) = meet();
    play(&mut host, &mut guest, "DC");
    host.click("Ask to take back your move");
    until_shown(&mut guest, &mut host, "Ana asks to take a move back.");
    guest.click("Allow it");
    until_agreed(&mut host, &mut guest, "");
    host.see("The move was taken back.");
    play(&mut host, &mut guest, "E");
    host.click("Offer a draw");
    until_shown(&mut guest, &mut host, "Ana offers a draw.");
    guest.click("No, thanks");
    until_shown(&mut host, &mut guest, "Ben wants to play on.");
    guest.click("Column E").click("Offer a draw");
    until_shown(&mut host, &mut guest, "Ben offers a draw.");
    host.click("Accept draw");
    until_shown(&mut guest, &mut host, "draw by agreement");
}

#[test]
fn reactions_are_shown_unless_muted() {
    let (mut host, mut guest) = meet();
    host.click("Say something").click("Good move!");
    until_shown(&mut guest, &mut host, "Ana: Good move!");
    guest.skip(Duration::from_secs(5));
    assert!(!guest.shows("Ana: Good move!"));
    host.click("Say something")
        .click("Hide what opponents and friends say")
        .press(Key::Escape)
        .type_keys("d");
    until_agreed(&mut host, &mut guest, "D");
    guest.type_keys("d");
    until_agreed(&mut host, &mut guest, "DD");
    guest.click("Say something").click("Oops!").see("You said: Oops!").click("Offer a draw");
    until_shown(&mut host, &mut guest, "Ben offers a draw.");
    assert!(host.shared().remark().is_none_or(|(side, _)| side == Player::One));
}

#[test]
fn continue_reconnects_and_an_export_has_no_secret() {
    let (mut host, mut guest) = meet();
    play(&mut host, &mut guest, "DC");
    let mut guest = guest.restart();
    host.type_keys("e");
    until_shown(&mut host, &mut guest, "Ben is away");
    guest.click("Continue");
    until_agreed(&mut host, &mut guest, "DCE");

    let path = host.home().join("export.ron");
    store::export_game(&host.state().shown_record().unwrap(), &path).unwrap();
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.contains("Ben") && !text.contains("pairing") && !text.contains("key"), "{text}");
}

#[test]
fn the_page_says_what_is_wrong_with_an_invitation() {
    let mut driver = Driver::menu();
    driver.type_keys("f").send([Event::Paste("hello".into())]).see("That is not an invitation");
    driver.send([Event::Paste("c4gameabcdefghijklmnop".into())]).see("Copy all of it again");
}

#[test]
fn a_setting_names_another_relay_or_none() {
    let mut driver = Driver::menu();
    driver
        .click("Settings")
        .click("Through my own relay")
        .fill("The relay's address", "relay.example.org");
    driver
        .click("Use it")
        .see("begins with https://")
        .fill("The relay's address", " https://relay.example.org/ ");
    driver.click("Use it");
    let mut driver = driver.restart();
    driver
        .click("Play a friend")
        .see("The relay https://relay.example.org may carry")
        .press(Key::Escape);
    driver.click("Settings").click("This network only").press(Key::Escape);
    driver.click("Play a friend").see("stays on this network");
}

#[test]
fn a_guest_without_a_name_is_told_when_to_move_and_how() {
    let (mut host, mut guest) = (Driver::menu(), Driver::menu());
    host.click("Play a friend").click("My friend").click("Invite a friend");
    until_shown(&mut host, &mut guest, "Waiting for your friend");
    guest.send([Event::Paste(host.clipboard.clone())]);
    until_shown(&mut guest, &mut host, "It is your move. Click a column");
    assert!(!host.see("Friend (X) to move").shows("It is your move"));
}

#[test]
fn playing_a_friend_can_be_read_in_every_language() {
    let (mut proof, mut alone) = (Proofreader::default(), Driver::menu());
    proof.read_page(alone.resize(SMALLEST).click("Play a friend")).click("Invite a friend");
    alone.wait_until(|it| it.shows("Waiting for your friend"));
    proof.read_page(&mut alone);

    let (mut host, mut guest) = meet();
    play(host.resize(SMALLEST), guest.resize(SMALLEST), "DC");
    proof.read(host.click("Say something")).press(Key::Escape);
    for (request, answer) in
        [("Ask to take back your move", "No, thanks"), ("Offer a draw", "Accept draw")]
    {
        proof.read(host.click(request));
        until_shown(&mut guest, &mut host, answer);
        proof.read(&mut guest).click(answer);
        until_shown(
            &mut host,
            &mut guest,
            if answer == "No, thanks" { "stands" } else { "agreed" },
        );
        proof.read(&mut host);
    }
    proof.finish();
}

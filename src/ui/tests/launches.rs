//! What a later launch, or the system, asks of the open window.

use std::sync::mpsc::channel;
use std::time::Duration;

use eframe::egui::Key;

use super::driver::{Driver, opening};
use crate::app::{Launch, Setup};
use crate::engine::Budget;
use crate::profile::Players;
use crate::rules::{Pace, PerPlayer, Size};
use crate::ui::shell::{Handover, Summons};

fn new_game() -> Launch {
    Launch::Game(Setup::usual(Players::Two, Size::STANDARD))
}

#[test]
fn a_launch_with_no_arguments_leaves_the_game_and_its_question_as_they_are() {
    let mut app = Driver::after("DDq");
    assert_eq!(app.hand_over(Launch::Menu).iter().collect::<Vec<_>>(), ["taken"]);
    assert_eq!(app.see("Quit this game?").moves(), "DD");
}

#[test]
fn a_game_and_tried_lines_are_kept_when_a_launch_replaces_them() {
    let mut app = Driver::after("DDE");
    app.click("Analysis").click("Explore").type_keys("AB").click("Set up").shortcut(Key::Q);
    let path = app.home().join("game.txt");
    std::fs::write(&path, "44").unwrap();
    app.hand_over(opening(&path));
    assert_eq!(app.see("What you had open is kept in Games").moves(), "DD");
    app.hand_over(new_game());
    assert_eq!(app.see("What you had open is kept in Games").moves(), "");
    let mut app = app.restart();
    app.click("Games").see("Unfinished, 3 moves").see("Unfinished, 2 moves").see("Study");
}

#[test]
fn a_file_that_cannot_be_opened_replaces_nothing() {
    let mut app = Driver::after("DDE");
    app.hand_over(opening(&app.home().join("missing.txt")));
    assert!(!app.see("Cannot open missing.txt").shows("is kept"));
    assert_eq!(app.moves(), "DDE");
}

#[test]
fn a_launch_waits_for_what_is_being_typed_and_one_that_fails_stores_nothing() {
    let mut app = Driver::after("DDE");
    app.click("Analysis").click("Explore").type_keys("A");
    app.hand_over(opening(&app.home().join("missing.txt")));
    assert!(!app.see("Cannot open missing.txt").shows("is kept"));
    app.click("Comment").type_keys("long note").hand_over(new_game());
    assert_eq!(app.see("long note").press(Key::Enter).moves(), "");
    app.shortcut(Key::G).click("Games").see("Study");
    let stored = app.shared().store().reader().games(&Budget::default());
    let studies: Vec<_> = stored.iter().filter_map(|it| it.study.as_ref()).collect();
    let [study] = studies[..] else { panic!("{} studies", studies.len()) };
    assert!(study.lines().iter().any(|line| study.comment(line) == "long note"));
}

#[cfg(feature = "online")]
#[test]
fn a_relay_that_an_editor_has_turned_off_stays_off_for_the_next_invitation() {
    let mut app = Driver::menu();
    std::fs::write(app.home().join("settings.ron"), r#"(relay: "off")"#).unwrap();
    app.hand_over(Launch::Invite(None));
    app.wait_until(|app| app.shows("Waiting for your friend"));
    assert!(!app.see("The game stays on this network").shows("No relay could be reached"));
}

#[test]
fn a_waiting_launch_does_not_take_the_place_of_the_question_at_exit() {
    let mut app = Driver::after("DD");
    app.shortcut(Key::V).hand_over(new_game());
    assert_eq!(app.shortcut(Key::Q).see("Choose Continue next time").moves(), "DD");
    assert_eq!(app.type_keys("n").moves(), "");
}

#[test]
fn the_question_at_exit_follows_a_game_that_ends_behind_it() {
    let paces = PerPlayer([Some(Pace { seconds: 30, increment: 0 }); 2]);
    let setup = Setup { paces, ..Setup::usual(Players::Two, Size::STANDARD) };
    let mut app = Driver::launch(Launch::Game(setup));
    app.type_keys("DD").shortcut(Key::Q).see("Choose Continue next time");
    app.skip(Duration::from_secs(40));
    assert!(app.is_covered() && !app.shows("Choose Continue next time"));
}

#[test]
fn a_launch_that_has_given_up_changes_nothing() {
    let (mut app, (caller, _)) = (Driver::after("DD"), channel::<String>());
    let handover = Handover { launch: new_game(), language: None, caller: Box::new(caller) };
    assert_eq!(app.summon(Summons::Handover(handover.into())).moves(), "DD");
}

#[cfg(feature = "online")]
#[test]
fn the_launch_that_asked_for_an_invitation_gets_it() {
    let mut app = Driver::menu();
    let lines = app.hand_over(Launch::Invite(None));
    app.wait_until(|app| app.shows("Waiting for your friend"));
    let invitation = app.shared().own_invitation.upgrade().unwrap().to_string();
    assert_eq!(lines.iter().collect::<Vec<_>>(), ["taken", &invitation]);
    app.see("No relay could be reached");
}

#[test]
fn a_signal_closes_without_a_question_and_the_clock_is_kept_even_without_one() {
    for has_signal in [true, false] {
        let paces = PerPlayer([Some(Pace { seconds: 600, increment: 0 }); 2]);
        let setup = Setup { paces, ..Setup::usual(Players::Two, Size::STANDARD) };
        let mut app = Driver::launch(Launch::Game(setup));
        app.type_keys("D").skip(Duration::from_secs(100));
        assert!(!has_signal || app.summon(Summons::Close).has_closed);
        let app = app.restart();
        let left = app.shared().game_to_continue().unwrap().game.time_left().0[1].unwrap();
        assert!((490..500).contains(&left.as_secs()), "{left:?}");
    }
}

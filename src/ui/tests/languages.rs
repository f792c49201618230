//! Choosing a language, and answering in it.

use eframe::egui::{Event, Key, Modifiers, ViewportCommand};

use super::driver::Driver;
use crate::app::Languages;
use crate::profile::Language;
use crate::text::{msg, say_in};

fn on_system(of_system: Language) -> Languages {
    Languages { of_system, ..Languages::default() }
}

fn speaking(language: Language) -> Driver {
    Driver::menu().restart_with(on_system(language))
}

#[test]
fn the_system_decides_until_a_language_is_chosen_which_applies_at_once_and_is_kept() {
    let mut app = speaking(Language::German);
    app.type_keys("2")
        .click("Sprache")
        .click("Français")
        .see("Langue")
        .see("Le jeu est en français");
    let mut app = app.restart_with(on_system(Language::German));
    let follow_system = say_in(Language::French, msg!("language-of-system"));
    app.type_keys("2").click("Langue").click(&follow_system).see("Sprache");
    app.restart().see("Start Game");
}

#[test]
fn the_launchs_language_is_not_kept_and_gives_way_to_a_choice() {
    let launch = Languages { of_launch: Some(Language::Russian), ..Languages::default() };
    let mut app = Driver::menu();
    app.type_keys("2").click("Language").click("Español");
    let mut app = app.restart_with(launch);
    app.see("Четыре в ряд").type_keys("212");
    let mut app = app.restart();
    app.see("Cuatro en línea");
    app.restart_with(launch).type_keys("2").click("Язык").click("English").see("Who starts first");
}

#[test]
fn the_title_bar_follows() {
    let mut app = Driver::menu();
    app.harness.state_mut().app.shared.speak(Language::Polish);
    app.step();
    let mut windows = app.harness.output().viewport_output.values();
    assert!(windows.any(|it| it.commands.contains(&ViewportCommand::Title("Czwórki".into()))));
}

#[test]
fn a_language_that_no_font_has_is_said_to_be_so() {
    let has_font = |language| language != Language::Japanese;
    let mut app =
        Driver::menu().restart_with(Languages { has_font, ..on_system(Language::Japanese) });
    app.see("No font on this computer has Japanese").see("Start Game");
    // Its own name cannot be drawn either.
    app.type_keys("2")
        .click("Language")
        .click("Deutsch")
        .click("Japanese")
        .see("Japanisch")
        .see("Sprache");
    assert_eq!(app.shared().settings().language, Some(Language::German));
}

#[test]
fn y_and_n_answer_beside_each_languages_own_letters() {
    for language in Language::ALL {
        let [yes, no] = [msg!("yes-letter"), msg!("no-letter")].map(|it| say_in(language, it));
        let prompt = say_in(language, msg!("ask-keys"));
        assert!(prompt.contains(&yes) && prompt.contains(&no), "{prompt}");
        let mut app = speaking(language);
        for (key, quits) in [(&*no.to_lowercase(), false), ("n", false), (&yes, true), ("y", true)]
        {
            app.shortcut(Key::G)
                .type_keys("1Dq")
                .see(&say_in(language, msg!("ask-quit")))
                .type_keys(key);
            assert_eq!((app.is_covered(), app.shown().outcome().is_some()), (false, quits));
        }
    }
}

#[test]
fn the_russian_no_is_not_taken_for_the_y_that_shares_its_key() {
    let key = |pressed| Event::Key {
        key: Key::Y,
        physical_key: Some(Key::Y),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let mut app = speaking(Language::Russian);
    app.type_keys("1Dq").send([key(true), Event::Text("н".into()), key(false)]);
    assert_eq!((app.is_covered(), app.shown().outcome()), (false, None));
}

#[test]
fn games_are_found_by_the_words_that_list_them_and_stored_as_ever() {
    let mut app = speaking(Language::German);
    app.type_keys("1ABACADA").shortcut(Key::C).shortcut(Key::G).type_keys("8");
    assert_eq!(app.clipboard, Driver::after("ABACADA").shortcut(Key::C).clipboard);
    assert!(!app.fill("Suche", "player").shows("Spieler 1"));
    app.fill("Suche", "spieler").see("Spieler 1");
    app.restart().click("Games").see("Player 1 won, 7 moves");
}

#[test]
fn a_picture_is_captioned_in_the_language() {
    let picture = |language| {
        let mut app = speaking(language);
        app.type_keys("1D");
        for label in [msg!("moves"), msg!("share"), msg!("copy-picture")] {
            app.click(&say_in(language, label));
        }
        app.wait_until(|app| app.copied_image.is_some());
        app.copied_image.unwrap()
    };
    assert!(picture(Language::German) != picture(Language::English));
}

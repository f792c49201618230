//! What screen readers are given to say. `.ci/window.py` checks what Orca makes of it.

use eframe::egui::{Key, Role, accesskit};
use egui_kittest::kittest::NodeT;

use super::driver::Driver;
use crate::ui::widgets::speech::Channel;

/// The texts of the live regions, and the name and description of what has the focus.
fn sources(app: &Driver) -> (Vec<String>, [String; 2]) {
    let root = app.harness.root();
    let nodes = || root.children_recursive().map(|node| node.accesskit_node());
    let live = nodes()
        .filter(|node| node.live() != accesskit::Live::Off)
        .filter_map(|node| node.label().or(node.value()));
    let focus = nodes().find(|node| node.is_focused()).unwrap_or(root.accesskit_node());
    (live.collect(), [focus.label(), focus.description()].map(Option::unwrap_or_default))
}

#[test]
fn each_piece_of_news_goes_one_way_and_the_same_refusal_twice_is_a_change() {
    for channel in [Channel::LiveRegion, Channel::FocusDescription] {
        let mut app = Driver::after("CCCCC");
        app.harness.state_mut().announcer.channel = channel;
        let news = |app: &mut Driver| match sources(app.flush()) {
            (live, [_, description]) if channel == Channel::LiveRegion => {
                assert!(!description.contains(live[0].trim()) && live.len() == 1, "{description}");
                live[0].clone()
            }
            (live, [_, description]) => {
                assert_eq!(live, [""; 0]);
                description
            }
        };
        assert_eq!(news(app.type_keys("C")).trim(), "Player 2 played C1. Player 1 (O) to move.");
        let (first, second) = (news(app.type_keys("C")), news(app.type_keys("C")));
        assert!(
            first != second
                && [first, second].iter().all(|news| news.trim() == "Column C is full.")
        );
        assert!(
            news(app.shortcut(Key::Z)).starts_with("Showing move 5, where player 1 played C2.")
        );
        assert_eq!(news(app.press(Key::ArrowUp)).trim(), "Reading D6, empty.");
        assert_eq!(news(app.press(Key::ArrowLeft)).trim(), "Reading C6, player 1, O.");
        assert_eq!(news(app.press(Key::ArrowRight)).trim(), "Reading D6, empty.");
        assert_eq!(news(app.shortcut(Key::G).type_keys("2")).trim(), "Settings.");
    }
}

#[test]
fn the_window_has_a_name_and_a_question_has_the_focus() {
    let mut app = Driver::after("D");
    assert_eq!(sources(&app).1[0], "Connect Four");
    assert_eq!(
        sources(app.type_keys("q")).1,
        ["Quit this game?", "Player 2 will lose. Press Y for yes or N for no."]
    );
    assert!(
        app.harness
            .root()
            .children_recursive()
            .any(|node| node.accesskit_node().role() == Role::AlertDialog)
    );
    assert_eq!(sources(app.press(Key::Tab)).1[0], "Yes");
    assert_eq!(sources(app.type_keys("n").press(Key::F1)).1[0], "Shortcuts");
}

fn tab_to(app: &mut Driver, label: &str) {
    assert!(
        (0..60).any(|_| sources(app.press(Key::Tab)).1[0] == label),
        "Tab never reaches {label}"
    );
}

#[test]
fn the_focus_stays_on_a_control_that_makes_something_appear() {
    let mut app = Driver::after("BBCGDAE");
    let mut press = |way: &[&str], label| {
        way.iter().for_each(|it| _ = app.click(it));
        tab_to(&mut app, label);
        assert_eq!(sources(app.press(Key::Enter).flush()).1[0], label);
    };
    press(&["Review"], "Graph and moves");
    press(&["Back", "Game Menu", "Set up the game"], "Swap colours");
    press(&["Game Menu", "Settings"], "Mute");
}

#[test]
fn a_column_says_its_outlook_and_setting_up_says_each_disc() {
    let mut app = Driver::menu();
    tab_to(app.type_keys("A"), "Column D");
    app.see("Empty. Win in 21");
    app.harness.state_mut().announcer.channel = Channel::LiveRegion;
    assert_eq!(sources(app.click("Set up").type_keys("CC")).0[0].trim(), "C5, player 2, X.");
}

#[test]
fn the_menu_says_who_plays_when_that_is_chosen_and_not_on_every_return() {
    let mut app = Driver::menu();
    app.harness.state_mut().announcer.channel = Channel::LiveRegion;
    assert!(sources(app.click("Computer").flush()).0[0].starts_with("The next game is"));
    assert_eq!(sources(app.click("Credits").click("Game Menu").flush()).0[0].trim(), "Game Menu.");
}

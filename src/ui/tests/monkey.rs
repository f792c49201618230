use eframe::egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use super::driver::{Driver, key_event, screen, typed};
use crate::app::{Dialog, FileChoice, Overlay};
use crate::rules::Game;
use crate::session::Turn;
use crate::text::msg;
use crate::ui::screens::games::GamesScreen;

const KEYS: [Key; 10] = [
    Key::Escape,
    Key::Enter,
    Key::Space,
    Key::Tab,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Backspace,
    Key::F1,
];
const SHORTCUTS: [Key; 12] = [
    Key::Z,
    Key::Y,
    Key::T,
    Key::E,
    Key::R,
    Key::N,
    Key::G,
    Key::B,
    Key::S,
    Key::Plus,
    Key::Minus,
    Key::Num0,
];

fn act(app: &mut Driver, rng: &mut Rng) {
    let press =
        |key, modifiers| [true, false].map(|pressed| key_event(key, modifiers, pressed)).to_vec();
    let events = match rng.u8(..100) {
        // A random path would be exported to outside the test's folder.
        _ if matches!(
            app.state().overlay(),
            Some(Overlay::Dialog(Dialog::Path(FileChoice::Export(_))))
        ) =>
        {
            press(Key::Escape, Modifiers::NONE)
        }
        ..40 => {
            let is_control = |role| {
                matches!(
                    role,
                    Role::Button | Role::RadioButton | Role::Switch | Role::TextInput | Role::Image
                )
            };
            let controls: Vec<_> = app
                .harness
                .root()
                .children_recursive()
                .filter(|node| {
                    is_control(node.accesskit_node().role()) && !node.accesskit_node().is_disabled()
                })
                .collect();
            rng.choice(&controls).inspect(|control| {
                if rng.bool() { control.click() } else { control.click_accesskit() }
            });
            Vec::new()
        }
        40..75 => (0..rng.usize(1..5))
            .flat_map(|_| {
                typed(
                    rng.choice([
                        'a', 'b', 'C', 'd', 'd', 'e', '1', '2', '7', '8', 'q', 'y', 'n', '李', 'v',
                        'v', 'x', 'z',
                    ])
                    .unwrap(),
                )
            })
            .collect(),
        75..87 => press(rng.choice(KEYS).unwrap(), Modifiers::NONE),
        87..97 => press(rng.choice(SHORTCUTS).unwrap(), Modifiers::COMMAND),
        97..99 => vec![Event::Paste(
            rng.choice([
                "4453",
                "ABACADA",
                "1 by 1\nA",
                "2 by 20\nTTS",
                "oops",
                "DDvD",
                "Rules: 3 in a row, swap\nCx",
                "7/7/7/7/7/2ry3 y 2",
            ])
            .unwrap()
            .into(),
        )],
        _ => {
            app.window = vec2(rng.u16(480..1600).into(), rng.u16(480..1100).into());
            Vec::new()
        }
    };
    app.harness.input_mut().events.extend(events);
    app.step();
}

fn check(app: &Driver) {
    let state = app.state();
    if let Some(game) = state.shown_game() {
        let mut replayed = Game::new(game.rules(), game.first());
        game.moves().iter().for_each(|&made| replayed.play(made).unwrap());
        assert_eq!(replayed.board(), game.board());
    }
    if let Some(session) = state.shown_session().filter(|_| state.screen().shows_running_game()) {
        let game = session.game();
        let is_computers_turn =
            game.outcome().is_none() && !session.is_at_keyboard(game.board().mover());
        assert_eq!(session.turn() == Turn::Thinking, is_computers_turn && !session.can_redo());
    }
    if let Some(Overlay::Question { question, .. }) = state.overlay()
        && question.title == msg!("ask-quit")
    {
        assert!(app.shown().outcome().is_none());
    }
    assert_eq!(
        (&state.shared.feedback.warnings[..], state.shared.store().unsaved()),
        (&[][..], None)
    );
}

#[test]
fn thousands_of_random_clicks_and_keys_break_nothing() {
    let mut screens = std::collections::HashSet::new();
    let presets =
        ["Classic", "Classic", "Classic", "Five in a row", "PopOut", "Fair start", "Blitz"];
    for (seed, preset) in (0..).zip(presets) {
        let (mut app, mut rng) = (Driver::menu(), Rng::with_seed(seed));
        app.set_up(&["Rules", preset]).click("Start Game");
        for _ in 0..1000 {
            act(&mut app, &mut rng);
            check(&app);
            screens.insert(app.state().screen().as_any().type_id());
        }
        app = app.restart();
        // By its key, since the clicks may have changed the language.
        check(app.type_keys("8"));
        assert!(screen::<GamesScreen>(app.state()).is_some());
    }
    assert!(screens.len() >= 9, "only {} screens were reached", screens.len());
}

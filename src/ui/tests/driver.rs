use std::cell::Cell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use eframe::egui::{
    ColorImage, Event, Key, Modifiers, OutputCommand, PointerButton, RawInput, Role, Vec2,
    ViewportCommand, accesskit, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::app::{Action, Languages, Launch, Now, Screen, Setup, Shared};
use crate::engine::{Budget, Solver};
use crate::net::Network;
use crate::notation;
use crate::profile::Players;
use crate::rules::testing::size;
use crate::rules::{Game, Rules};
use crate::store::input;
use crate::store::testing::FlakyDisk;
use crate::task::Wake;
use crate::ui::panels::App;
use crate::ui::screens::make_screen;
use crate::ui::shell::{Caller, Handover, Shell, Summons};
use crate::ui::widgets::speech::Channel;

/// Far more than any search in these tests takes, so that a hang fails and names its screen.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Driver {
    pub harness: Harness<'static, Shell>,
    /// After the harness, so that the app has finished writing before the folder goes.
    home: Rc<TempDir>,
    /// A quarter of a second passes with each frame, as in the harness.
    time: Rc<Cell<Duration>>,
    /// In the system's points. The harness counts in zoomed ones.
    pub window: Vec2,
    pub disk: Arc<FlakyDisk>,
    pub clipboard: String,
    pub copied_image: Option<ColorImage>,
    pub has_closed: bool,
}

impl Driver {
    pub fn launch(launch: Launch) -> Self {
        Self::launch_in(
            Rc::new(tempfile::tempdir().unwrap()),
            Rc::default(),
            launch,
            Languages::default(),
        )
    }

    fn launch_in(
        home: Rc<TempDir>,
        time: Rc<Cell<Duration>>,
        launch: Launch,
        languages: Languages,
    ) -> Self {
        let disk = Arc::new(FlakyDisk::default());
        let read_time = Rc::clone(&time);
        let clock = move || Now::after(read_time.get());
        let window = vec2(1040.0, 720.0);
        let harness = Harness::builder().with_size(window).with_render_cursor(false).build_eframe(
            |creation| {
                Shell::new(
                    &creation.egui_ctx,
                    Network::loopback(),
                    launch,
                    languages,
                    clock,
                    |wake| disk.store(home.path(), wake),
                )
            },
        );
        let mut driver = Self {
            harness,
            home,
            time,
            window,
            disk,
            clipboard: String::new(),
            copied_image: None,
            has_closed: false,
        };
        // So that Linux can also run the tests as Windows and macOS do.
        if std::env::var_os("CONNECT_FOUR_LIVE_REGION").is_some() {
            driver.harness.state_mut().announcer.channel = Channel::LiveRegion;
        }
        driver.settle();
        driver
    }

    pub fn menu() -> Self {
        Self::launch(Launch::Menu)
    }

    pub fn game(players: Players, rows: usize, columns: usize) -> Self {
        Self::launch(Launch::Game(Setup::usual(players, size(rows, columns))))
    }

    pub fn under(rules: Rules, players: Players) -> Self {
        Self::launch(Launch::Game(Setup { rules, ..Setup::usual(players, rules.size()) }))
    }

    /// Two people on the standard board, after `moves`.
    pub fn after(moves: &str) -> Self {
        let mut driver = Self::game(Players::Two, 6, 7);
        driver.type_keys(moves);
        driver
    }

    /// Ends the app with no goodbye, and starts it again on the same folder.
    pub fn restart(self) -> Self {
        self.restart_with(Languages::default())
    }

    pub fn restart_with(self, languages: Languages) -> Self {
        let (home, time) = (Rc::clone(&self.home), Rc::clone(&self.time));
        drop(self);
        Self::launch_in(home, time, Launch::Menu, languages)
    }

    /// As a later launch does. The result has what that launch is told.
    pub fn hand_over(&mut self, launch: Launch) -> Receiver<String> {
        let (caller, lines) = channel();
        let handover = Handover { launch, language: None, caller: Box::new(caller) };
        self.summon(Summons::Handover(handover.into()));
        lines
    }

    pub fn summon(&mut self, summons: Summons) -> &mut Self {
        self.harness.state().inbox.send(summons);
        self.settle();
        self
    }

    /// Waits for a try at writing everything, and shows what came of it.
    pub fn flush(&mut self) -> &mut Self {
        self.shared().store().flush();
        self.settle();
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn state(&self) -> &App {
        &self.harness.state().app
    }

    pub fn shared(&self) -> &Shared {
        &self.state().shared
    }

    pub fn is_covered(&self) -> bool {
        self.state().overlay().is_some()
    }

    /// For what no label or key leads to.
    pub fn apply(&mut self, action: impl Into<Action>) -> &mut Self {
        self.harness.state_mut().app.apply(action.into());
        self.settle();
        self
    }

    pub fn shown(&self) -> &Game {
        self.state().shown_game().expect("a board is showing")
    }

    pub fn moves(&self) -> String {
        notation::letters(self.shown())
    }

    pub fn step(&mut self) {
        self.time.update(|time| time + Duration::from_millis(250));
        // eframe calls this before each frame, and the harness does not.
        let (ctx, mut input) = (self.harness.ctx.clone(), RawInput::default());
        input.events = std::mem::take(&mut self.harness.input_mut().events);
        eframe::App::raw_input_hook(self.harness.state_mut(), &ctx, &mut input);
        self.harness.input_mut().events = input.events;
        self.harness.set_size(self.window / ctx.zoom_factor());
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => self.clipboard.clone_from(text),
                OutputCommand::CopyImage(image) => self.copied_image = Some(image.clone()),
                _ => {}
            }
        }
        self.has_closed |= output
            .viewport_output
            .values()
            .any(|viewport| viewport.commands.contains(&ViewportCommand::Close));
    }

    /// Runs frames until other threads have answered and the screen shows it.
    pub fn settle(&mut self) {
        self.wait_until(|_| true);
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.step();
        let deadline = Instant::now() + PATIENCE;
        while self.state().is_busy()
            || self.harness.state().pacing.needs_a_frame()
            || self.harness.state().is_showing_a_last_move()
            || !is_done(self)
        {
            assert!(Instant::now() < deadline, "still waiting, and showing {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(1));
            self.step();
        }
        (0..3).for_each(|_| self.step());
    }

    pub fn skip(&mut self, time: Duration) {
        self.time.update(|now| now + time);
        self.settle();
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        self.window = size;
        self.settle();
        self
    }

    /// Clicks the topmost enabled control with this name, scrolling to it or turning the row to it first.
    pub fn click(&mut self, label: &str) -> &mut Self {
        let has = |label| self.harness.query_all_by_label(label).next().is_some();
        if !has(label) && has("More") {
            self.click("More");
        }
        let steps: [fn(&Node); 2] = [|node| node.scroll_to_me(), |node| node.click()];
        for act in steps {
            let is_control = |node: &Node| {
                node.accesskit_node().role() != Role::Label && !node.accesskit_node().is_disabled()
            };
            let control = self.harness.query_all_by_label(label).rfind(is_control);
            act(&control
                .unwrap_or_else(|| panic!("no {label:?} to click among {:#?}", self.texts())));
            (0..4).for_each(|_| self.step());
        }
        self.settle();
        self
    }

    /// The events of a click in the middle of the button with this name.
    pub fn click_events(&self, label: &str) -> Vec<Event> {
        let pos = self.harness.get_by_role_and_label(Role::Button, label).rect().center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        vec![Event::PointerMoved(pos), press(true), press(false)]
    }

    /// Sends all events in one frame, as a slow machine would get them.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.settle();
        self
    }

    /// Pastes a text, and opens what the preview shows.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.into())]).press(Key::Enter)
    }

    pub fn type_keys(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().flat_map(typed))
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send([true, false].map(|pressed| key_event(key, Modifiers::NONE, pressed)))
    }

    pub fn shortcut(&mut self, key: Key) -> &mut Self {
        self.send([true, false].map(|pressed| key_event(key, Modifiers::COMMAND, pressed)))
    }

    /// Replaces the text of a field.
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label).shortcut(Key::A).press(Key::Backspace).send([Event::Text(text.into())])
    }

    /// From the Game Menu, and back to it.
    pub fn seat(&mut self, player: u8, label: &str) -> &mut Self {
        self.seat_page(player).click(label).shortcut(Key::G)
    }

    pub fn seat_page(&mut self, player: u8) -> &mut Self {
        self.click("Set up the game").click(&format!("Choose player {player}"))
    }

    /// From the Game Menu, and back to it.
    pub fn set_up(&mut self, labels: &[&str]) -> &mut Self {
        self.click("Set up the game");
        labels.iter().for_each(|label| _ = self.click(label));
        self.shortcut(Key::G)
    }

    pub fn add_person(&mut self, player: u8, name: &str) -> &mut Self {
        self.seat_page(player).click("New person").fill("Name", name).click("Save").shortcut(Key::G)
    }

    /// Plays perfectly until the game ends.
    pub fn win(&mut self) -> &mut Self {
        let solver = Solver::new();
        while self.state().shown_session().unwrap().game().outcome().is_none() {
            let (column, _) = solver.best_move(self.shown().board(), &Budget::default()).unwrap();
            self.type_keys(&column.to_string());
        }
        self
    }

    pub fn can_continue(&self) -> bool {
        !self.harness.get_by_label("Continue").accesskit_node().is_disabled()
    }

    /// Everything that a screen reader could find, but for the last news, which outlasts what it tells of.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| node.live() == accesskit::Live::Off);
        nodes.flat_map(|node| [node.label(), node.value(), node.description()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        assert!(
            self.shows(text),
            "no {text:?} among {:#?}",
            self.texts().iter().filter(|text| !text.ends_with("empty")).collect::<Vec<_>>()
        );
        self
    }
}

impl Caller for Sender<String> {
    fn acknowledge(&mut self) -> io::Result<()> {
        self.print("taken")
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        self.send(line.to_owned()).map_err(io::Error::other)
    }
}

/// The one on top, if it is of this kind.
pub fn screen<S: Screen>(app: &App) -> Option<&S> {
    app.screen().as_any().downcast_ref()
}

/// The app with no window.
pub fn bare_app(disk: &Arc<FlakyDisk>, home: &Path, now: Duration) -> App {
    let wake: Wake = Arc::new(|| {});
    let (store, now) = (disk.store(home, &wake), Now::after(now));
    App::new(Shared::new(store, Network::loopback(), Languages::default(), &wake, now), make_screen)
}

/// As `--open` does.
pub fn opening(path: &Path) -> Launch {
    Launch::File {
        path: path.into(),
        text: input::read_file(path, input::GAMES_LIMIT),
        from_zero: false,
    }
}

pub fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

/// The events of typing one character on a real keyboard.
pub fn typed(character: char) -> Vec<Event> {
    let key = |pressed| {
        Key::from_name(&character.to_string()).map(|key| key_event(key, Modifiers::NONE, pressed))
    };
    [key(true), Some(Event::Text(character.into())), key(false)].into_iter().flatten().collect()
}

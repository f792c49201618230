//! Random play on a disk that fails at random, and with kills between any two writes, against
//! a plain model of what must be stored.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::driver::{bare_app, screen};
use crate::app::{Action, Command, Now, Overlay, Page, Setup};
use crate::engine::{Budget, Level};
use crate::profile::{Owner, Players, Setting};
use crate::rules::testing::{random_variant, size};
use crate::rules::{Column, Ending, Move, Outcome, Pace, PerPlayer, Rules};
use crate::session::{Counting, GameId, MatchLength, Record, Seat};
use crate::store::Store;
use crate::store::testing::FlakyDisk;
use crate::task::Wake;
use crate::ui::panels::App;
use crate::ui::screens::game::state::GameAction;
use crate::ui::screens::games::GamesScreen;
use crate::ui::screens::games::actions::GamesAction;
use crate::ui::screens::progress::state::ResetResults;
use crate::ui::screens::study::{StudyAction, StudyScreen};

fn no_wake() -> Wake {
    Arc::new(|| {})
}

/// It knows only what was on the screen.
#[derive(Clone, Default)]
struct Model {
    /// Each game as it was last seen.
    games: BTreeMap<GameId, Record>,
    /// The games that were played from their first move, and whether they have ended yet.
    has_ended: BTreeMap<GameId, bool>,
    /// How each first ended, since the last reset.
    outcomes: BTreeMap<GameId, Outcome>,
    given_up: BTreeMap<GameId, Ending>,
}

impl Model {
    fn watch(&mut self, app: &App) {
        if let Some(studying) = screen::<StudyScreen>(app)
            && studying.is_kept()
            && !studying.game().history().is_empty()
        {
            self.games.insert(studying.to_record().id, studying.to_record());
        }
        let Some(record) = app.shared.game.as_ref().map(|game| game.record()) else { return };
        let (id, ending) = (&record.id, record.game.final_ending());
        if record.counting == Counting::WhenOver && record.game.history().is_empty() {
            self.has_ended.entry(id.clone()).or_insert(false);
        }
        let is_scored = record.match_length != MatchLength::SingleGame && record.wins().0 != [0, 0];
        if record.game.history().is_empty() && !is_scored {
            self.games.remove(id);
        } else {
            self.games.insert(id.clone(), record.clone());
        }
        if let (Some(ending), Some(has_ended)) = (ending, self.has_ended.get_mut(id))
            && !std::mem::replace(has_ended, true)
        {
            self.outcomes.insert(id.clone(), ending.outcome());
        }
        if let Some(quit) = ending.filter(|it| it.is_off_the_board()) {
            self.given_up.insert(id.clone(), quit);
        }
        assert!(
            self.given_up.get(id).is_none_or(|&quit| Some(quit) == ending),
            "a game that was given up went on"
        );
    }

    /// After a kill. The last changes may be lost, but no result on its own.
    fn go_back_to(&mut self, store: &Store, before: &Self) {
        let reader = store.reader();
        let (games, log) = (reader.games(&Budget::default()), reader.statistics().results);
        let logged: BTreeMap<_, _> = log.iter().map(|it| (it.game.clone(), it.outcome)).collect();
        assert_eq!(logged.len(), log.len(), "a game has counted twice");
        assert!(before.outcomes.keys().all(|id| logged.contains_key(id)), "an old result is lost");
        assert!(logged.iter().all(|(id, it)| self.outcomes.get(id) == Some(it)), "{logged:?}");
        for stored in &games {
            let has_ended = matches!(stored.counting, Counting::Done(_));
            let is_owed = has_ended && self.outcomes.contains_key(&stored.id);
            assert!(!is_owed || logged.contains_key(&stored.id), "a stored ending does not count");
        }
        for id in self.outcomes.keys().filter(|id| !logged.contains_key(id)) {
            self.has_ended.insert(id.clone(), false);
        }
        self.given_up.retain(|id, _| games.iter().any(|it| it.id == *id && it.is_given_up()));
        self.games = games.into_iter().map(|record| (record.id.clone(), record)).collect();
        self.outcomes = logged;
    }

    fn check(&mut self, app: &App, store: &Store) {
        let reader = store.reader();
        let games = reader.games(&Budget::default());
        for stored in &games {
            // The copies that are kept of replaced moves were never on the screen.
            let seen = self
                .games
                .entry(stored.id.clone())
                .or_insert(Record { counting: Counting::Never, ..stored.clone() });
            assert_eq!(stored, seen);
        }
        assert_eq!(games.len(), self.games.len(), "a game is lost");
        let mut logged: Vec<_> = reader
            .statistics()
            .results
            .into_iter()
            .map(|result| (result.game, result.outcome))
            .collect();
        logged.sort_by(|one, other| one.0.cmp(&other.0));
        assert_eq!(logged, self.outcomes.clone().into_iter().collect::<Vec<_>>());
        assert_eq!(
            &reader.progress().unwrap().remove(&Owner::First).unwrap_or_default(),
            app.shared.progress()
        );
    }
}

struct Trial<'a> {
    app: App,
    model: Model,
    disk: Arc<FlakyDisk>,
    home: &'a Path,
    rng: Rng,
    now: Duration,
}

impl Trial<'_> {
    fn apply(&mut self, action: impl Into<Action>) {
        self.now += Duration::from_secs(1);
        self.app.tick(Now::after(self.now));
        self.model.watch(&self.app);
        // A new game replaces the old one before the model can see its clock stop.
        self.app.shared.leave_game();
        self.model.watch(&self.app);
        self.app.tick(Now::after(self.now));
        self.app.apply(action.into());
        if let Some(Overlay::Question { .. }) = self.app.overlay() {
            self.app.apply(Action::Answer(true));
        }
        self.model.watch(&self.app);
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.app.is_busy() {
            assert!(Instant::now() < deadline, "the app stays busy");
            std::thread::yield_now();
            self.now += Duration::from_secs(1);
            self.app.tick(Now::after(self.now));
            self.model.watch(&self.app);
        }
    }

    fn step(&mut self) {
        let rng = &mut self.rng;
        let action = match rng.u8(..100) {
            ..6 => Command::Move(Move::Pop(Column::from_index(rng.usize(..4)).unwrap())).into(),
            6..8 => Command::Move(if rng.bool() { Move::Swap } else { Move::TakeDraw }).into(),
            8..54 => Command::Move(Move::Drop(Column::from_index(rng.usize(..5)).unwrap())).into(),
            54..62 => rng
                .choice([
                    Command::Undo.into(),
                    Command::Undo.into(),
                    Command::Redo.into(),
                    GameAction::LetComputerMove.into(),
                ])
                .unwrap(),
            62..64 => Command::GoTo(rng.usize(..8)).into(),
            64..72 => rng
                .choice([
                    Action::Continue,
                    Action::Continue,
                    Command::PlayAgain.into(),
                    Action::Back,
                ])
                .unwrap(),
            72..76 => Action::Start(Setup {
                players: rng.choice(Players::ALL),
                rules: match random_variant(rng) {
                    _ if rng.bool() => Rules::on(size(4, 4)),
                    // Small enough for the searches to end before their time does.
                    variant if variant.has_pops => Rules::new(size(1, 4), variant),
                    variant => Rules::new(size(4, 4), variant),
                },
                paces: PerPlayer::from_fn(|_| {
                    (rng.u8(..4) == 0).then_some(Pace { seconds: 4, increment: 1 })
                }),
            }),
            76..80 => rng
                .choice([
                    Command::Hint.into(),
                    Command::Review.into(),
                    Command::Explore.into(),
                    StudyAction::Keep.into(),
                    Command::PlayComputer.into(),
                ])
                .unwrap(),
            80..83 => Action::Change(
                rng.clone()
                    .choice([
                        Setting::Analysis(rng.u8(..4) == 0),
                        Setting::Seats(PerPlayer([Seat::default(), Seat::Computer(Level::Easy)])),
                        Setting::MatchLength(rng.choice(MatchLength::ALL).unwrap()),
                    ])
                    .unwrap(),
            ),
            83..86 => return self.apply(GameAction::Quit),
            86..90 => return self.use_the_list(),
            90 if rng.bool() => {
                // No clock runs out there.
                self.apply(Action::Open(Page::Progress));
                self.model.outcomes.clear();
                return self.apply(ResetResults);
            }
            90..96 => {
                let (mut luck, percent) = (rng.fork(), rng.choice([30, 70, 100]).unwrap());
                return self.disk.refuse(move |_| luck.u8(..100) < percent);
            }
            96..98 => return self.check_the_disk(),
            98 => return self.restart(),
            _ => return self.kill(),
        };
        self.apply(action);
    }

    fn use_the_list(&mut self) {
        // Whatever the disk does, this window must see all that it has done.
        self.model.check(&self.app, self.app.shared.store());
        self.apply(Action::Open(Page::Games));
        let games: &GamesScreen = screen(&self.app).unwrap();
        let Some(id) = self.rng.choice(games.shown()).map(|record| record.id.clone()) else {
            return;
        };
        match self.rng.u8(..3) {
            0 => self.apply(GamesAction::Open(id)),
            1 => {
                self.apply(GamesAction::Rename(id.clone(), "Renamed".into()));
                self.model.games.get_mut(&id).unwrap().title =
                    crate::session::Name::new("Renamed").unwrap();
            }
            _ => {
                self.apply(GamesAction::Delete([id.clone()].into()));
                self.model.games.remove(&id);
            }
        }
    }

    fn check_the_disk(&mut self) {
        self.app.shared.store().flush();
        if self.app.shared.store().unsaved().is_some() {
            self.disk.mend();
            self.app.shared.store().flush();
            assert_eq!(self.app.shared.store().unsaved(), None);
        }
        self.check_from_outside();
    }

    fn check_from_outside(&mut self) {
        let next_launch = Store::new(Some(self.home.to_owned()), &no_wake());
        self.model.check(&self.app, &next_launch);
        assert_eq!(&next_launch.reader().settings(), self.app.shared.settings());
        assert_eq!(next_launch.reader().latest_game().as_ref(), self.app.shared.library.latest());
        assert_eq!(
            (next_launch.take_problems(), &self.app.shared.feedback.warnings[..]),
            (Vec::new(), &[][..])
        );
    }

    fn restart(&mut self) {
        self.disk.mend();
        self.app.close(Now::after(self.now));
        self.model.watch(&self.app);
        self.check_from_outside();
        self.app = bare_app(&self.disk, self.home, self.now);
    }

    /// Ends a game or not, on a disk that takes only the next few writes, or all but the log's.
    fn kill(&mut self) {
        self.apply(Action::Continue);
        self.check_the_disk();
        let before = self.model.clone();
        match self.rng.usize(..6) {
            5 => self.disk.refuse(|path| path.ends_with("statistics.ron")),
            writes => self.disk.die_after(writes),
        }
        for _ in 0..self.rng.u8(1..4) {
            let column = Column::from_index(self.rng.usize(..4)).unwrap();
            match self.rng.u8(..4) {
                0 => self.apply(Command::Undo),
                1 => self.apply(Command::Move(Move::Drop(column))),
                _ => self.apply(GameAction::Quit),
            }
        }
        self.app.shared.store().flush();
        self.disk.die_after(0);
        self.disk = Arc::default();
        self.app = bare_app(&self.disk, self.home, self.now);
        self.app.shared.store().flush();
        self.model.go_back_to(self.app.shared.store(), &before);
    }
}

#[test]
fn whatever_the_disk_does_what_is_stored_is_what_was_played_and_each_game_counts_once() {
    let mut endings = 0;
    for seed in 0..24 {
        let (home, disk) = (tempfile::tempdir().unwrap(), Arc::new(FlakyDisk::default()));
        let app = bare_app(&disk, home.path(), Duration::ZERO);
        let (model, rng, now) = (Model::default(), Rng::with_seed(seed), Duration::ZERO);
        let mut trial = Trial { app, model, disk, home: home.path(), rng, now };
        // The computer's seeds come from this.
        fastrand::seed(seed);
        (0..700).for_each(|_| trial.step());
        trial.restart();
        endings += trial.model.has_ended.values().filter(|&&has_ended| has_ended).count();
    }
    assert!(endings > 100, "only {endings} games ended");
}

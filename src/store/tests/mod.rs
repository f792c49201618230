mod failures;
mod importing;
mod kills;
mod reading;
mod relay;
mod results;
mod settings;
mod versions;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::engine::{Budget, Level};
use crate::notation;
use crate::profile::*;
use crate::rules::testing::{column, game_on, size};
use crate::rules::{Move, PerPlayer, Player, Size};
use crate::session::{Counting, Effect, Event, Name, Record, Seat, Session};
use crate::task::Wake;
use crate::text::english;

fn no_wake() -> Wake {
    Arc::new(|| {})
}

fn open(home: &Path) -> Store {
    Store::new(Some(home.to_owned()), &no_wake())
}

fn told(store: &Store) -> String {
    store.flush();
    store.take_problems().into_iter().map(english).collect::<Vec<_>>().join("\n")
}

fn home_with(file: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join(file), contents).unwrap();
    home
}

fn record(moves: &str) -> Record {
    let record = Record::new(
        game_on(Size::STANDARD, moves),
        PerPlayer::default(),
        chrono::DateTime::UNIX_EPOCH,
        &mut Rng::new(),
    );
    Record { counting: Counting::WhenOver, ..record }
}

fn save(store: &Store, record: &Record) {
    store.save_game(record.clone());
    store.set_latest(record.id.clone());
}

/// Sends an event to `session`, and saves what it changes.
fn send(store: &Store, session: &mut Session, event: Event) {
    for effect in session.handle(event, std::time::Duration::ZERO) {
        match effect {
            Effect::Save(record) => save(store, &record),
            Effect::Count(result) => store.count([*result]),
            _ => {}
        }
    }
}

fn play(store: &Store, session: &mut Session, moves: &str) {
    moves.chars().for_each(|key| send(store, session, Event::Move(Move::Drop(column(key)))));
}

fn play_new(store: &Store, moves: &str) -> Session {
    let mut session = Session::new_game(record(""), fastrand::u64(..));
    play(store, &mut session, moves);
    session
}

fn all_games(store: &Store) -> Vec<Record> {
    store.reader().games(&Budget::default())
}

/// The moves of every game that the next launch would find, in alphabetical order.
fn stored_moves(home: &Path) -> Vec<String> {
    let mut games: Vec<_> = all_games(&open(home))
        .iter()
        .map(|record| notation::spell(record.game.history()))
        .collect();
    games.sort();
    games
}

fn read(text: impl AsRef<[u8]>) -> (Settings, String) {
    let home = home_with("settings.ron", text);
    let store = open(home.path());
    (store.reader().settings(), told(&store))
}

fn change_level(store: &Store) {
    let change = Setting::Seats(PerPlayer([Seat::default(), Seat::Computer(Level::Master)]));
    let mut whole = store.reader().settings();
    change.clone().apply_to(&mut whole);
    store.change_setting(change, &whole);
    store.flush();
}

fn import_game(text: &str, options: notation::ReadOptions) -> Result<Imported, FileError> {
    match &import_games(text, options)?[..] {
        [notation::Contents::One(only)] => Ok((**only).clone()),
        other => panic!("{other:?}"),
    }
}

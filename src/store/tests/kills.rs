//! A real kill in the middle of writing. The victim is this test, run again as another process.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use fastrand::Rng;
use tempfile::tempdir;

use super::{all_games, open, play, record, told};
use crate::profile::{Setting, Settings, Volume};
use crate::rules::testing::size;
use crate::rules::{Game, Player, Rules, Size};
use crate::session::{Record, Session};

/// Set for the victim alone.
const VICTIMS_HOME: &str = "CONNECT_FOUR_VICTIMS_HOME";

/// Writes a move and a setting, reports the move, and at once writes the next.
fn write_until_killed(home: &Path) {
    let (store, mut settings) = (open(home), Settings::default());
    let game = Game::new(Rules::on(size(Size::MAX, Size::MAX)), Player::One);
    let mut session = Session::new_game(Record { game, ..record("") }, 0);
    // These two rows in turn never make four.
    let columns = "ACBDEGFHIKJLMONPQSRTCEDFGIHJKMLNOQPRSATB".chars().cycle();
    for (number, column) in (1..396).zip(columns) {
        play(&store, &mut session, &column.to_string());
        let change = Setting::Volume(Volume::new(number % 100).unwrap());
        change.clone().apply_to(&mut settings);
        store.change_setting(change, &settings);
        store.flush();
        // Unlike `eprintln!`, this gets past the test runner.
        io::stderr().write_all(format!("{number}\n").as_bytes()).unwrap();
    }
}

#[test]
fn a_kill_during_writes_loses_at_most_the_move_in_flight() {
    if let Some(home) = std::env::var_os(VICTIMS_HOME) {
        return write_until_killed(home.as_ref());
    }
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let home = tempdir().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .arg("a_kill_during_writes_loses_at_most_the_move_in_flight")
            .env(VICTIMS_HOME, home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(victim.stderr.take().unwrap()).lines();
        let first = reports.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.u64(..8_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let reported: usize = reports.last().unwrap_or(first).unwrap().parse().unwrap();

        let store = open(home.path());
        let [stored] = &all_games(&store)[..] else { panic!("there is not just one game") };
        let (moves, volume) = (stored.game.cursor(), store.reader().settings().volume.percent());
        assert!([reported, reported + 1].contains(&moves), "{moves} moves after {reported}");
        assert!([reported % 100, (reported + 1) % 100].contains(&volume));
        assert_eq!(store.reader().latest_game().as_ref(), Some(stored));
        assert_eq!(told(&store), "");
    }
}

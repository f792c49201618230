use std::fs;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use crate::program;

/// The program under test writes a move and a setting, reports the move, and at once writes the next.
#[test]
fn a_kill_during_writes_loses_at_most_the_move_in_flight() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let home = tempfile::tempdir().unwrap();
        let mut child = program("maintain write-forever").arg(home.path()).spawn().unwrap();
        let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
        let first = reports.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.u64(..8_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let reported: usize = reports.last().unwrap_or(first).unwrap().parse().unwrap();

        let read = |file: &str| fs::read_to_string(home.path().join(file)).unwrap();
        let field = |text: String, name: &str| {
            assert!(ron::from_str::<ron::Value>(&text).is_ok(), "{text}");
            text.lines()
                .find_map(|line| line.trim().strip_prefix(name))
                .unwrap()
                .trim_matches([' ', '"', ','])
                .to_owned()
        };
        let game = format!("games/{}.ron", field(read("resume.ron"), "game:"));
        let shown = program("show").arg(home.path().join(game)).output().unwrap();
        let moves = String::from_utf8(shown.stdout)
            .unwrap()
            .lines()
            .find_map(|line| line.strip_prefix("Moves: ").map(str::len))
            .unwrap();
        assert!(
            moves == reported || moves == reported + 1,
            "{moves} moves are stored, and {reported} were reported"
        );
        let volume: usize = field(read("settings.ron"), "volume:").parse().unwrap();
        assert!(volume == reported % 100 || volume == (reported + 1) % 100);
    }
}

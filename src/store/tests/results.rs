//! The next launch counts what a kill or a full disk kept out of the log.

use chrono::{DateTime, TimeDelta, Utc};

use super::*;
use crate::session::GameId;
use crate::store::testing::FlakyDisk;

fn logged(home: &Path) -> Vec<GameId> {
    open(home).flush();
    let log = fs::read_to_string(home.join("statistics.ron")).unwrap();
    let log = format::parse_statistics(&log, |_| None).unwrap();
    log.results.into_iter().map(|result| result.game).collect()
}

/// A game as it was stored before games kept their first ending.
fn counted_on_day(day: i64) -> Record {
    let started = DateTime::UNIX_EPOCH + TimeDelta::days(day);
    Record { started, counting: Counting::Done(None), ..record("ABABABA") }
}

fn set_last_written(path: &Path, time: DateTime<Utc>) {
    fs::File::options().write(true).open(path).unwrap().set_modified(time.into()).unwrap();
}

/// `None` for no log at all.
fn home_of(games: &[Record], in_log: Option<&[usize]>) -> TempDir {
    let home = home_with("file", "");
    for game in games {
        let path = home.path().join(format!("games/{}.ron", game.id.as_str()));
        fs::write(&path, format::game_text(game)).unwrap();
        set_last_written(&path, game.started + TimeDelta::hours(1));
    }
    if let Some(in_log) = in_log {
        let results = in_log.iter().filter_map(|&index| games[index].result()).collect();
        let log = format::statistics_text(&Statistics { results, ..Statistics::default() });
        fs::write(home.path().join("statistics.ron"), log).unwrap();
    }
    home
}

#[test]
fn a_result_that_the_log_had_no_room_for_is_counted_as_the_game_first_ended() {
    let (home, disk) = (tempdir().unwrap(), Arc::new(FlakyDisk::default()));
    disk.refuse(|path| path.ends_with("statistics.ron"));
    let store = disk.store(home.path(), &no_wake());
    let mut session = play_new(&store, "ABABABA");
    let first = session.record().result().unwrap();
    send(&store, &mut session, Event::Undo);
    play(&store, &mut session, "GB");
    drop(store);
    assert!(!home.path().join("statistics.ron").exists());
    for _ in 0..2 {
        assert_eq!(open(home.path()).reader().statistics().results, std::slice::from_ref(&first));
    }

    open(home.path()).reset_statistics();
    assert_eq!(logged(home.path()), []);
}

#[test]
fn what_the_last_release_lost_is_counted_and_what_it_reset_is_not() {
    let games = [1, 2, 3, 4, 5].map(counted_on_day);
    let cases: [(Option<&[usize]>, &[usize]); 3] =
        [(None, &[0, 1, 2, 3, 4]), (Some(&[1, 3]), &[1, 2, 3, 4]), (Some(&[]), &[])];
    for (in_log, expected) in cases {
        let home = home_of(&games, in_log);
        let expected: Vec<_> = expected.iter().map(|&index| games[index].id.clone()).collect();
        for _ in 0..2 {
            assert_eq!(logged(home.path()), expected, "{in_log:?}");
        }
    }
}

#[test]
fn a_game_that_was_continued_after_a_reset_does_not_bring_back_those_between() {
    let games = [1, 2, 4].map(counted_on_day);
    let home = home_of(&games, Some(&[0]));
    let continued = home.path().join(format!("games/{}.ron", games[0].id.as_str()));
    set_last_written(&continued, DateTime::UNIX_EPOCH + TimeDelta::days(3));
    assert_eq!(logged(home.path()), [games[0].id.clone(), games[2].id.clone()]);
}

#[test]
fn a_damaged_log_is_made_again_from_the_games() {
    let games = [counted_on_day(1), record("DD")];
    let home = home_of(&games, None);
    fs::write(home.path().join("statistics.ron"), "(version: 2, resu").unwrap();
    assert_eq!(logged(home.path()), [games[0].id.clone()]);
    assert!(home.path().join("statistics.ron.damaged-1").exists());
}

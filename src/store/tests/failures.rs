use std::sync::mpsc::channel;
use std::time::Duration;

use super::*;
use crate::store::testing::FlakyDisk;

fn flaky() -> (TempDir, Arc<FlakyDisk>) {
    (tempdir().unwrap(), Arc::default())
}

fn wins_of_player_1(home: &Path) -> u32 {
    // From the log alone, which the next launch would repair.
    let log = fs::read_to_string(home.join("statistics.ron"));
    let log =
        log.map(|text| format::parse_statistics(&text, |_| None).unwrap()).unwrap_or_default();
    log.totals(Matchup::TwoPeople).wins[Player::One].unaided
}

#[test]
fn a_game_played_on_a_full_disk_is_written_on_exit() {
    let (home, disk) = flaky();
    let store = disk.store(home.path(), &no_wake());
    let mut session = play_new(&store, "A");
    store.flush();
    disk.refuse(|_| true);
    play(&store, &mut session, "BABABA");
    store.flush();
    assert!(english(store.unsaved().unwrap()).contains("no space left on device"));
    assert_eq!(
        (stored_moves(home.path()), all_games(&store)),
        (vec!["A".to_owned()], vec![session.record().clone()])
    );
    assert_eq!(store.reader().statistics().results.len(), 1);
    disk.mend();
    drop(store);
    assert_eq!(
        (stored_moves(home.path()), wins_of_player_1(home.path())),
        (vec!["ABABABA".to_owned()], 1)
    );
}

#[test]
fn the_warning_comes_and_goes_by_itself_each_time() {
    let ((home, disk), (waker, woken)) = (flaky(), channel());
    let store = disk.store(home.path(), &(Arc::new(move || _ = waker.send(())) as Wake));
    let is_unsaved_when_woken = || {
        woken.recv_timeout(Duration::from_secs(60)).unwrap();
        store.unsaved().is_some()
    };
    for round in 1..=2 {
        disk.refuse(|_| true);
        play_new(&store, "D");
        assert!(is_unsaved_when_woken());
        disk.mend();
        assert!(!is_unsaved_when_woken());
        assert_eq!(stored_moves(home.path()).len(), round);
    }
}

#[test]
fn a_rename_that_is_blocked_at_the_very_exit_is_tried_again() {
    let ((home, disk), mut refusals) = (flaky(), 0..2);
    disk.refuse(move |_| refusals.next().is_some());
    play_new(&disk.store(home.path(), &no_wake()), "D");
    assert_eq!(stored_moves(home.path()), ["D"]);
}

#[test]
fn one_file_that_cannot_be_written_holds_up_no_other() {
    let (home, disk) = flaky();
    let store = disk.store(home.path(), &no_wake());
    disk.refuse(|path| path.ends_with("statistics.ron"));
    play_new(&store, "ABABABA");
    play_new(&store, "DD");
    store.flush();
    assert!(store.unsaved().is_some());
    assert_eq!(
        (wins_of_player_1(home.path()), home.path().join("games").read_dir().unwrap().count()),
        (0, 2)
    );
    disk.mend();
    store.flush();
    assert_eq!((store.unsaved(), wins_of_player_1(home.path())), (None, 1));
}

#[test]
fn a_disk_that_does_not_answer_raises_the_warning_until_it_does() {
    let ((home, disk), (waker, woken), (release, released)) = (flaky(), channel(), channel::<()>());
    let store = disk.store(home.path(), &(Arc::new(move || _ = waker.send(())) as Wake));
    disk.refuse(move |_| released.recv().is_ok());
    play_new(&store, "DD");
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!((store.unsaved(), all_games(&store).len()), (Some(Unsaved::Stalled), 1));
    store.close();
    drop(release);
    store.flush();
    assert_eq!((store.unsaved(), stored_moves(home.path())), (None, vec!["DD".to_owned()]));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_games_are_still_listed() {
    let home = home_with("file", "");
    for store in [open(&home.path().join("file/inside")), Store::new(None, &no_wake())] {
        save(&store, &record("DD"));
        change_level(&store);
        assert!(english(store.unsaved().unwrap()).starts_with("Cannot save"));
        assert_eq!((all_games(&store).len(), told(&store)), (1, String::new()));
    }
}

#[test]
fn what_kills_have_left_is_removed_and_nothing_else() {
    let left = [".settings.ron.x7Qa0b", "games/.20261225-093000-0000abcd.ron.AbCdEf"];
    let others = [
        ".settings.ron.backup",
        ".settings.ron.261225",
        ".notes.txt.x7Qa0b",
        "settings.ron.x7Qa0b",
        ".game.ron.1a2B3c",
    ];
    let home = home_with("file", "");
    left.iter().chain(&others[..4]).for_each(|file| fs::write(home.path().join(file), "").unwrap());
    drop(open(home.path()));
    // An export clears up after itself, but only what is plainly a game.
    fs::write(home.path().join(others[4]), "my notes").unwrap();
    fs::write(home.path().join(".game.ron.4d5E6f"), "(version: 2, ti").unwrap();
    export_game(&record("D"), &home.path().join("game.ron")).unwrap();
    assert!(left.iter().chain(&[".game.ron.4d5E6f"]).all(|file| !home.path().join(file).exists()));
    assert!(others.iter().all(|file| home.path().join(file).exists()));
}

#[test]
fn a_key_lasts_while_any_game_uses_it() {
    let game = versions::sample(2, "game-with-a-friend.ron");
    let home = home_with("games/one.ron", &game);
    // As two windows on one game have left it.
    fs::write(home.path().join("games/copy.ron"), &game).unwrap();
    let store = open(home.path());
    let games = all_games(&store);
    let key = games[0].remote.as_ref().unwrap().pairing;
    store.save_pairing(format::parse_pairing(&versions::sample(2, "key.ron"), key).unwrap());
    let is_kept_without = |game: &Record| {
        store.delete_game(game.id.clone());
        store.release_pairing(key, Arc::new([game.id.clone()].into()));
        store.flush();
        open(home.path()).reader().pairing(key).is_some()
    };
    assert_eq!(games.iter().map(is_kept_without).collect::<Vec<_>>(), [true, false]);
}

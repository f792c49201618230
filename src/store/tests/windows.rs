//! Several windows on one folder.

use super::*;
use crate::session::Amendment;

struct Window {
    store: Store,
    session: Session,
}

impl Window {
    fn play(&mut self, moves: &str) {
        play(&self.store, &mut self.session, moves);
        self.store.flush();
    }

    fn send(&mut self, event: Event) {
        send(&self.store, &mut self.session, event);
        self.store.flush();
    }

    fn hear_news(&mut self) {
        for news in self.store.take_news() {
            let News::Moved(Moved { to, .. }) = news else { panic!("{news:?}") };
            self.send(Event::Moved(to));
        }
    }
}

fn continuing<const WINDOWS: usize>(moves: &str) -> (TempDir, [Window; WINDOWS]) {
    let home = tempdir().unwrap();
    save(&open(home.path()), &record(moves));
    let window = |seed| {
        let store = open(home.path());
        Window {
            session: Session::stored_game(store.reader().latest_game().unwrap(), seed as u64),
            store,
        }
    };
    let windows = std::array::from_fn(window);
    (home, windows)
}

#[test]
fn three_windows_that_continue_one_game_leave_three_games() {
    for hears_at_once in [true, false] {
        let (home, mut windows) = continuing::<3>("DD");
        for _ in 0..3 {
            for (window, key) in windows.iter_mut().zip(["A", "B", "C"]) {
                window.play(key);
                if hears_at_once {
                    window.hear_news();
                }
            }
        }
        assert_eq!(stored_moves(home.path()), ["DDAAA", "DDBBB", "DDCCC"]);
    }
}

#[test]
fn a_window_that_only_looks_renames_or_takes_a_hint_makes_no_second_game() {
    let (home, [mut playing, mut looking]) = continuing("AB");
    playing.play("AB");
    looking.send(Event::GoTo(1));
    looking.send(Event::Amend(Amendment::Title(Name::new("Final").unwrap())));
    looking.send(Event::Amend(Amendment::Help));
    playing.play("ABA");
    let store = open(home.path());
    let [game] = &all_games(&store)[..] else { panic!("{:?}", stored_moves(home.path())) };
    assert_eq!((notation::letters(&game.game), game.title.as_str()), ("ABABABA".into(), "Final"));
    assert!(store.reader().statistics().results[0].is_helped);
}

#[test]
fn a_game_given_up_in_one_window_stays_so_and_counts_once() {
    for (takes_back, games) in [(false, &["A", "ABABABA"][..]), (true, &["ABABABA"])] {
        let (home, [mut quitting, mut winning]) = continuing("A");
        if takes_back {
            quitting.send(Event::Undo);
        }
        quitting.send(Event::Quit);
        winning.play("BAB");
        winning.hear_news();
        winning.play("ABA");
        assert_eq!(stored_moves(home.path()), games);
        let results = open(home.path()).reader().statistics().results;
        assert_eq!(results, [quitting.session.record().result().unwrap()]);
    }
}

#[test]
fn a_game_that_is_continued_twice_before_it_can_be_written_moves_once() {
    let (home, [mut one, mut two]) = continuing("D");
    one.play("A");
    let lock = fs::File::create(home.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    play(&two.store, &mut two.session, "B");
    two.session = Session::stored_game(two.session.record().clone(), 7);
    play(&two.store, &mut two.session, "B");
    drop(lock);
    two.store.flush();
    two.hear_news();
    two.play("B");
    assert_eq!(stored_moves(home.path()), ["DA", "DBBB"]);
}

#[test]
fn two_windows_keep_each_others_results_and_settings() {
    let home = tempdir().unwrap();
    let windows = [open(home.path()), open(home.path())];
    for (store, setting) in windows.iter().zip([Setting::Muted(true), Setting::Analysis(true)]) {
        (0..20).for_each(|_| drop(play_new(store, "ABACADA")));
        store.change_setting(setting, &Settings::default());
    }
    drop(windows);
    let reader = open(home.path()).reader();
    assert_eq!(reader.statistics().totals(Matchup::TwoPeople).wins[Player::One].unaided, 40);
    assert_eq!(reader.settings(), Settings { muted: true, analysis: true, ..Settings::default() });
}

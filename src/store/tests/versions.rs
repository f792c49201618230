use super::*;
use crate::rules::{Ending, Game, Outcome};
use crate::session::Wish;
use crate::store::testing::FlakyDisk;

const GAME: &str = "games/20261225-093000-0000abcd.ron";
pub const FILES: [&str; 6] =
    [GAME, "settings.ron", "resume.ron", "window.ron", "statistics.ron", "puzzles.ron"];

pub fn sample(version: u32, file: &str) -> String {
    fs::read_to_string(format!("{}/tests/data/v{version}/{file}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn home_of(version_of: impl Fn(usize) -> u32) -> TempDir {
    let home = home_with(GAME, "");
    for (index, file) in FILES.into_iter().enumerate() {
        fs::write(home.path().join(file), sample(version_of(index), file)).unwrap();
    }
    home
}

#[track_caller]
fn assert_holds_the_samples(home: &Path) {
    let store = open(home);
    let reader = store.reader();
    let names = PerPlayer(["Left", "Right"].map(|name| Name::new(name).unwrap()));
    let mut seating = Seating::default();
    for side in Player::BOTH {
        seating.sit(side, Seat::Person(names[side].clone()));
    }
    seating.sit(Player::Two, Seat::Computer(Level::Hard));
    let expected = Settings {
        first: Player::Two,
        alternate_start: true,
        symbols: Symbols::new(PerPlayer(["é", "李"])).unwrap(),
        seating,
        size: size(7, 9),
        board_style: BoardStyle::Chequered,
        theme: ThemeChoice::HighContrast,
        disc_colours: DiscColours::PinkAndMint,
        reduced_motion: true,
        volume: Volume::new(30).unwrap(),
        muted: true,
        analysis: true,
        mark_threats: true,
        ..Settings::default()
    };
    assert_eq!(reader.settings(), expected);

    let latest = reader.latest_game().unwrap();
    assert_eq!(
        (notation::letters(&latest.game), notation::spell(latest.game.history())),
        ("DDEC".into(), "DDECCB".into())
    );
    let seats = PerPlayer([Seat::Person(names[Player::One].clone()), Seat::Computer(Level::Hard)]);
    assert_eq!((latest.title.get(), &latest.seats), (Some("Friday game"), &seats));
    let ending = Ending::Quit { loser: Player::One };
    assert_eq!(
        (latest.game.final_ending(), latest.started.timestamp()),
        (Some(ending), 1_798_191_000)
    );
    assert_eq!(
        (latest.earlier_wins.0, latest.is_helped, latest.counting),
        ([2, 1], true, Counting::Done(None))
    );

    let statistics = reader.statistics();
    let hard = statistics.totals(Matchup::Computer(Level::Hard));
    assert_eq!(
        (hard.wins.0, hard.draws),
        (
            [
                Wins { unaided: 3, helped: 1, streak: 0, best_streak: 3 },
                Wins { unaided: 6, helped: 0, streak: 1, best_streak: 4 }
            ],
            2
        )
    );
    assert_eq!(statistics.totals(Matchup::TwoPeople).wins[Player::One].helped, 1);
    let [with_game, without_game] = &statistics.results[..] else { panic!("{statistics:?}") };
    assert_eq!((&with_game.seats, with_game.circumstances.unwrap().ending), (&seats, ending));
    assert_eq!(
        (without_game.outcome, without_game.circumstances),
        (Outcome::Win(Player::One), None)
    );

    let progress = &reader.progress().unwrap()[&Owner::First];
    assert!(progress.is_solved(&game_on(Size::STANDARD, "DDEE")));
    assert_eq!(
        progress.own_puzzles,
        [OwnPuzzle { position: game_on(Size::STANDARD, "DDE"), played: None }]
    );
    assert_eq!(stored_window_size(home), Some(WindowSize { width: 900, height: 640 }));
    assert_eq!(told(&store), "");
}

/// Files are replaced one at a time and whole, so these are all that a killed migration can leave.
#[test]
fn every_mix_of_the_versions_opens_whole() {
    for migrated in 0..1 << FILES.len() {
        assert_holds_the_samples(home_of(|index| 1 + (migrated >> index & 1)).path());
    }
}

/// Writes every file again without changing what it says.
fn touch_everything(store: &Store) {
    let reader = store.reader();
    let game = reader.latest_game().unwrap();
    store.count([game.result().unwrap()]);
    store.save_game(game);
    store.change_setting(Setting::Muted(true), &reader.settings());
    store.change_progress(Owner::First, ProgressChange::OwnPuzzles(Vec::new()));
    store.save_window_size(WindowSize { width: 900, height: 640 });
    store.flush();
}

#[test]
fn a_file_of_version_1_is_migrated_when_it_is_next_written() {
    let home = home_of(|_| 1);
    touch_everything(&open(home.path()));
    for file in FILES.into_iter().filter(|&file| file != "resume.ron") {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), sample(2, file));
    }
    assert_eq!(
        format::resume_text(&open(home.path()).reader().latest_game().unwrap().id),
        sample(2, "resume.ron")
    );
}

#[test]
fn a_migration_that_cannot_write_leaves_the_old_files_as_they_are() {
    let (home, disk) = (home_of(|_| 1), Arc::new(FlakyDisk::default()));
    disk.refuse(|_| true);
    touch_everything(&disk.store(home.path(), &no_wake()));
    for file in FILES {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), sample(1, file));
    }
}

#[test]
fn a_game_with_something_that_a_later_release_added_is_never_misread_or_rewritten() {
    for (known, added, word) in
        [("columns: 7", "columns: 7, wraps: true", "wraps"), ("Quit(", "Forfeit(", "Forfeit")]
    {
        let text = sample(2, GAME).replace(known, added);
        let home = home_with(GAME, &text);
        let store = open(home.path());
        assert_eq!(all_games(&store), []);
        assert!(told(&store).contains(&format!(
            "has \"{word}\", which this version of Connect Four does not know"
        )));
        assert_eq!(fs::read_to_string(home.path().join(GAME)).unwrap(), text);
    }
}

#[test]
fn names_that_version_1_let_through_do_not_cost_their_game() {
    let text = sample(1, GAME)
        .replace("Left", "\u{200B}")
        .replace("Friday", &format!("F{}", "\u{301}".repeat(300)));
    let record = import_game(&text, Size::STANDARD.into()).unwrap().record;
    assert_eq!(
        (record.title.as_str(), &record.seats[Player::One]),
        ("F\u{301}\u{301} game", &Seat::default())
    );
}

#[test]
fn the_optional_fields_of_the_puzzles_are_read_and_written_again() {
    let sample = include_str!("../../../tests/data/v2/puzzles-with-repeats.ron");
    let all = format::parse_progress(sample).unwrap();
    let progress = &all[&Owner::First];
    let (position, day) = (game_on(Size::STANDARD, "DDE"), "2026-03-04".parse().unwrap());
    assert!(progress.is_due(&position, day) && progress.daily.is_some());
    assert!(progress.own_puzzles[0].played.is_some());
    assert_eq!(
        (progress.days_in_a_row(day), all[&Owner::Later(Name::new("Tom").unwrap())].solved.len()),
        (2, 1)
    );
    assert_eq!(format::progress_text(&all), sample);
}

#[test]
fn the_people_and_a_game_of_a_match_are_read_and_written_again() {
    let text = sample(2, "people.ron");
    let (people, name) = (format::parse_people(&text).unwrap(), |it| Name::new(it).unwrap());
    assert_eq!(
        people.named(&name("Mimi")).map(|it| (it.name.as_str(), it.look.symbol.as_str())),
        Some(("Mia", "★"))
    );
    assert_eq!((people.owner(&name("Mia")), people.present().count()), (Owner::First, 1));
    assert_eq!(format::people_text(&people), text);

    let text = sample(2, "game-of-a-match.ron");
    let game = format::parse_game(&text, &record("").id).unwrap();
    assert_eq!((game.wins().0, game.match_winner()), ([3, 1], Some(Player::One)));
    assert_eq!(format::game_text(&game), text);
}

#[test]
fn a_study_is_read_and_written_again() {
    let text = sample(2, "study.ron");
    let record = format::parse_game(&text, &record("").id).unwrap();
    let study = record.study.as_ref().unwrap();
    assert_eq!(
        study.lines().iter().map(|line| notation::spell(line)).collect::<Vec<_>>(),
        ["DDECC", "DDEF"]
    );
    assert_eq!((study.comment(&study.lines()[1]), record.game.reconstructed()), ("Say \"no\"", 2));
    assert_eq!(format::game_text(&record), text);
}

#[test]
fn a_game_under_other_rules_and_with_clocks_is_read_and_written_again() {
    let text = sample(2, "game-with-other-rules.ron");
    let record = format::parse_game(&text, &record("").id).unwrap();
    let game = record.game.at_end();
    assert_eq!(notation::variant_text(game.rules().variant()), "5 in a row, PopOut, swap");
    assert_eq!(game.ending(), Some(Ending::OutOfTime { loser: Player::One }));
    let seconds = |game: &Game| game.time_left().0.map(|it| it.map(|it| it.as_secs()));
    assert_eq!([seconds(&game), seconds(&record.game)], [[Some(0), None], [Some(58), None]]);
    assert_eq!(format::game_text(&record), text);
    let refusal = format::parse_game(&text.replace("58500, 0", "58500"), &record.id);
    assert_eq!(refusal, Err(Damage::Clocks.into()));
}

#[test]
fn a_tournament_game_is_read_and_written_again() {
    let text = sample(2, "tournament-game.ron");
    let record = format::parse_game(&text, &record("").id).unwrap();
    assert_eq!(notation::variant_text(record.game.rules().variant()), "swap after three");
    assert_eq!(notation::letters(&record.game), "DDExC");
    assert_eq!(format::game_text(&record), text);
}

#[test]
fn a_game_with_a_friend_and_its_key_are_read_and_written_again() {
    let text = sample(2, "game-with-a-friend.ron");
    let record = format::parse_game(&text, &record("").id).unwrap();
    let remote = record.remote.as_ref().unwrap();
    assert_eq!(remote.exchange.asked(&record.game), Some(Wish::Draw));
    assert_eq!(format::game_text(&record), text);
    let refusal = format::parse_game(&text.replace("back2 C", "back2 B"), &record.id);
    assert_eq!(refusal, Err(Damage::Remote.into()));

    let text = sample(2, "key.ron");
    let pairing = format::parse_pairing(&text, remote.pairing).unwrap();
    assert_eq!((pairing.key.0, pairing.friend.key.0), ([1; 32], [2; 32]));
    assert_eq!(format::pairing_text(&pairing), text);
}

#[test]
fn a_first_ending_a_reset_and_a_relearned_puzzle_are_read_and_written_again() {
    let text = sample(2, "game-that-ended-twice.ron");
    let game = format::parse_game(&text, &record("").id).unwrap();
    let winners = [game.counted_result(), game.result()].map(|it| it.unwrap().outcome.winner());
    assert_eq!(winners, Player::BOTH.map(Some));
    assert_eq!(format::game_text(&game), text);

    let text = sample(2, "statistics-after-a-reset.ron");
    let log = format::parse_statistics(&text, |_| None).unwrap();
    assert!(log.knows(&crate::session::GameId::parse("20261225-093000-0000abcd").unwrap()));
    assert_eq!(format::statistics_text(&log), text);

    let text = sample(2, "puzzles-relearned.ron");
    let all = format::parse_progress(&text).unwrap();
    assert_eq!(all[&Owner::First].relearned, all[&Owner::First].solved);
    assert_eq!(format::progress_text(&all), text);
}

#[test]
fn a_puzzle_rating_and_what_is_known_of_the_openings_are_read_and_written_again() {
    let text = sample(2, "puzzles-with-openings.ron");
    let all = format::parse_progress(&text).unwrap();
    let progress = &all[&Owner::First];
    assert_eq!((progress.puzzle_rating().unwrap().points(), progress.best_run), (612, 9));
    assert_eq!((progress.repertoire.moves_met(), progress.repertoire.defences_beaten()), (1, 1));
    assert_eq!(format::progress_text(&all), text);
}

use std::fs;

use fastrand::Rng;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::engine::Level;
use crate::notation;
use crate::rules::testing::{column, game_on, random_game, random_size, size};
use crate::rules::{PerPlayer, Player, Size};

fn open(home: &Path) -> Store {
    Store::new(Some(home.to_owned()), &(Arc::new(|| {}) as Wake))
}

fn told(store: &Store) -> String {
    store.flush();
    store.take_problems().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn home_with(file: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join(file), contents).unwrap();
    home
}

fn saved(moves: &str) -> SavedGame {
    SavedGame::new(game_on(Size::STANDARD, moves), Mode::TwoPlayers, PerPlayer::default())
}

fn all_games(store: &Store) -> Vec<SavedGame> {
    let mut job = store.list_games(&(Arc::new(|| {}) as Wake));
    std::iter::repeat_with(|| job.next_answer()).flatten().next().unwrap()
}

fn change_level(store: &Store) {
    let before = store.load_settings();
    store.save_settings(&before, &Settings { level: Level::Master, ..before.clone() });
    store.flush();
}

#[test]
fn version_1_of_every_file_opens_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1");
    let game = "games/20261225-093000-0000abcd.ron";
    let home = home_with(game, fs::read(samples.join(game)).unwrap());
    for file in ["settings.ron", "resume.ron", "window.ron", "statistics.ron", "puzzles.ron"] {
        fs::copy(samples.join(file), home.path().join(file)).unwrap();
    }
    let store = open(home.path());
    let names = PerPlayer(["Left", "Right"].map(|name| Name::new(name).unwrap()));
    let expected = Settings {
        first: Player::Two,
        alternate_start: true,
        symbols: Symbols::new(PerPlayer(["é", "李"])).unwrap(),
        names: names.clone(),
        players: Players::One,
        level: Level::Hard,
        size: size(7, 9),
        board_style: BoardStyle::Chequered,
        theme: ThemeChoice::HighContrast,
        disc_colours: DiscColours::PinkAndMint,
        reduced_motion: true,
        volume: Volume::new(30).unwrap(),
        muted: true,
        analysis: true,
        mark_threats: true,
    };
    assert_eq!(store.load_settings(), expected);

    let latest = store.load_latest_game().unwrap();
    assert_eq!(
        (notation::letters(&latest.game), notation::spell(latest.game.history())),
        ("DDEC".into(), "DDECCB".into())
    );
    assert_eq!(
        (latest.title.get(), latest.names, latest.mode),
        (Some("Friday game"), names, Mode::Computer(Level::Hard))
    );
    assert_eq!(
        (latest.game.at_end().quitter(), latest.started.timestamp()),
        (Some(Player::One), 1_798_191_000)
    );
    assert_eq!(latest.earlier_wins.0, [2, 1]);
    assert!(latest.helped && latest.ranked && latest.counted);

    let statistics = store.load_statistics().unwrap();
    let hard = statistics.totals(Mode::Computer(Level::Hard));
    assert_eq!(
        (hard.player_1, hard.player_2.unaided, hard.draws),
        (Wins { unaided: 3, helped: 1, streak: 0, best_streak: 3 }, 6, 2)
    );
    assert_eq!(statistics.totals(Mode::TwoPlayers).player_1.helped, 1);
    let progress = store.load_progress().unwrap();
    assert!(progress.is_solved(&game_on(Size::STANDARD, "DDEE")));
    assert_eq!(progress.own_puzzles().collect::<Vec<_>>(), [game_on(Size::STANDARD, "DDE")]);
    assert_eq!(
        Store::peek_window(Some(home.path())).map(|window| (window.width, window.height)),
        Some((900, 640))
    );
    assert_eq!(told(&store), "");

    let fresh = tempdir().unwrap();
    open(fresh.path()).save_settings(&Settings::default(), &expected);
    assert_eq!(open(fresh.path()).load_settings(), expected);
}

#[test]
fn settings_are_read_as_editors_save_them() {
    let text = "// mine\r\nSettings(\r\n  player_1_symbol: 'é', /* hers */\r\n  level: hard, // tough\r\n  rows: \"8\",\r\n)\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let windows_1252 = text.chars().map(|c| c as u8).collect();
    let decomposed = text.replace("'é'", "\"e\u{301}\"").into_bytes();
    for bytes in [
        text.into(),
        format!("\u{FEFF}{text}").into_bytes(),
        utf16(u16::to_le_bytes, "\u{FEFF}"),
        utf16(u16::to_be_bytes, "\u{FEFF}"),
        utf16(u16::to_le_bytes, ""),
        windows_1252,
        decomposed,
    ] {
        let home = home_with("settings.ron", bytes);
        let store = open(home.path());
        let symbols = Symbols::new(PerPlayer(["é", "X"])).unwrap();
        assert_eq!(
            store.load_settings(),
            Settings { symbols, level: Level::Hard, size: size(8, 7), ..Settings::default() }
        );
        assert_eq!(told(&store), "");
    }
}

#[test]
fn one_bad_setting_costs_that_setting_only() {
    let home = home_with(
        "settings.ron",
        r#"(rows: 142, columns: 9, player_1_symbol: "+", player_2_symbol: "O", level: [1], volume: NaN, colour: 1)"#,
    );
    let store = open(home.path());
    assert_eq!(
        store.load_settings(),
        Settings {
            size: size(6, 9),
            symbols: Symbols::new(PerPlayer(["X", "O"])).unwrap(),
            ..Settings::default()
        }
    );
    let message = told(&store);
    for part in [
        "rows is ignored: it must be from 1 to 20",
        "player_1_symbol is",
        "level is",
        "volume is",
        "colour is ignored: there is no such setting",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn an_unreadable_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let home = home_with("settings.ron", "(rows: ");
    fs::write(home.path().join("settings.ron.damaged-1"), "older").unwrap();
    let store = open(home.path());
    change_level(&store);
    assert!(told(&store).contains("set aside as settings.ron.damaged-2"));
    assert_eq!(fs::read_to_string(home.path().join("settings.ron.damaged-2")).unwrap(), "(rows: ");
    assert_eq!(store.load_settings().level, Level::Master);

    let newer = "(version: 2, rows: Tall(3))";
    let home = home_with("settings.ron", newer);
    let store = open(home.path());
    change_level(&store);
    assert!(told(&store).contains("newer version"));
    assert_eq!(fs::read_to_string(home.path().join("settings.ron")).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_games_are_still_listed() {
    let home = home_with("file", "");
    let mut store = open(&home.path().join("file/inside"));
    store.save_latest_game(&saved("DD"));
    change_level(&store);
    let message = told(&store);
    assert!(message.starts_with("Cannot save in") && message.lines().count() == 1, "{message}");
    assert_eq!(all_games(&store).len(), 1);
}

#[test]
fn one_damaged_game_costs_that_game_only() {
    let home = home_with(
        "games/bad.ron",
        "(version: 1, rows: 6, columns: 7, first_player: 1, moves: \"AAAAAAA\")",
    );
    let (mut store, good) = (open(home.path()), saved("DD"));
    store.save_game(&good);
    assert_eq!(all_games(&store), [good]);
    assert!(told(&store).contains("games/bad.ron could not be read: move 7, column A is full"));
    assert!(home.path().join("games/bad.ron.damaged-1").exists());
}

#[test]
fn two_windows_lose_nothing() {
    let home = tempdir().unwrap();
    open(home.path()).save_latest_game(&saved("DD"));
    let mut windows = [open(home.path()), open(home.path())];
    let games = windows.each_ref().map(|store| store.load_latest_game().unwrap());
    for ((store, mut game), key) in windows.iter_mut().zip(games).zip(['A', 'B']) {
        game.game.play(column(key)).unwrap();
        store.save_latest_game(&game);
        for _ in 0..20 {
            store.change_statistics(|statistics| statistics.record(&saved("ABACADA")));
        }
    }
    windows[0]
        .save_settings(&Settings::default(), &Settings { muted: true, ..Settings::default() });
    windows[1]
        .save_settings(&Settings::default(), &Settings { analysis: true, ..Settings::default() });
    drop(windows);

    let store = open(home.path());
    let mut lines: Vec<_> =
        all_games(&store).iter().map(|saved| notation::spell(saved.game.history())).collect();
    lines.sort();
    assert_eq!(lines, ["DDA", "DDB"]);
    assert_eq!(store.load_statistics().unwrap().totals(Mode::TwoPlayers).player_1.unaided, 40);
    assert_eq!(
        store.load_settings(),
        Settings { muted: true, analysis: true, ..Settings::default() }
    );
}

#[test]
fn a_game_counts_once_even_after_it_has_left_the_recent_list() {
    let (mut statistics, mut first) = (Statistics::default(), saved("ABACADA"));
    statistics.record(&first);
    first.counted = true;
    (0..300).for_each(|_| statistics.record(&saved("ABACAABDCE")));
    statistics.record(&first);
    let totals = statistics.totals(Mode::TwoPlayers);
    assert_eq!(
        (totals.player_1.unaided, totals.player_2.unaided, totals.player_2.best_streak),
        (1, 300, 300)
    );
}

#[test]
fn games_and_awkward_names_survive_a_round_trip() {
    let mut rng = Rng::with_seed(7);
    let names = ["../x", "CON", "\"),(", "a\\b", "李 👍🏽", "version: 9", ""]
        .map(|name| Name::new(name).unwrap());
    for _ in 0..300 {
        let mut game = random_game(random_size(&mut rng), rng.usize(0..80), &mut rng);
        if rng.bool() {
            game.resign(Player::Two);
        }
        game.go_to(rng.usize(0..=game.cursor()));
        let mode = if rng.bool() {
            Mode::TwoPlayers
        } else {
            Mode::Computer(rng.choice(Level::ALL).unwrap())
        };
        let mut name = || rng.choice(&names).unwrap().clone();
        let saved =
            SavedGame { title: name(), ..SavedGame::new(game, mode, PerPlayer([name(), name()])) };
        let imported = SavedGame::import(&game_file::to_text(&saved), Size::STANDARD).unwrap();
        assert_eq!(SavedGame { id: saved.id.clone(), ..imported }, saved);
    }
}

#[test]
fn symbols_are_one_visible_character() {
    for symbol in ["é", "e\u{301}", "Ж", "李", "👍🏽", "👨‍👩‍👧", " x "] {
        assert!(Symbol::new(symbol).is_ok(), "{symbol}");
    }
    let refused = [
        ("", SymbolError::Blank),
        (" ", SymbolError::Blank),
        ("\u{200B}", SymbolError::Blank),
        ("\u{1B}", SymbolError::Blank),
        ("\u{3164}", SymbolError::Blank),
        ("ab", SymbolError::TooLong),
        ("+", SymbolError::Reserved),
        ("-", SymbolError::Reserved),
        ("|", SymbolError::Reserved),
    ];
    for (symbol, error) in refused {
        assert_eq!(Symbol::new(symbol), Err(error), "{symbol:?}");
    }
    assert_eq!(Symbols::new(PerPlayer(["é", "e\u{301}"])), Err((Player::Two, SymbolError::Same)));
}

#[test]
fn arbitrary_bytes_never_panic_a_reader_and_are_never_destroyed() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1");
    let mut rng = Rng::with_seed(8);
    for file in [
        "settings.ron",
        "resume.ron",
        "window.ron",
        "statistics.ron",
        "puzzles.ron",
        "games/20261225-093000-0000abcd.ron",
    ] {
        let sample = fs::read(samples.join(file)).unwrap();
        for round in 0..150 {
            let mut bytes = if round % 5 == 0 {
                (0..rng.usize(1..200)).map(|_| rng.u8(..)).collect()
            } else {
                sample.clone()
            };
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..bytes.len());
                bytes[at] = if rng.bool() { rng.u8(..) } else { rng.choice(*b"019(),\"").unwrap() };
            }
            let home = home_with(file, &bytes);
            let store = open(home.path());
            let _ = (
                store.load_settings(),
                store.load_latest_game(),
                all_games(&store),
                Store::peek_window(Some(home.path())),
            );
            let _ = (
                store.load_statistics().map(|it| it.totals(Mode::Computer(Level::Hard))),
                store.load_progress().map(|it| it.own_puzzles().count()),
            );
            let _ = SavedGame::import(&text::decode(&bytes), Size::STANDARD);
            let kept = fs::read(home.path().join(file))
                .or_else(|_| fs::read(home.path().join(format!("{file}.damaged-1"))));
            assert_eq!(kept.unwrap(), bytes);
        }
    }
}

#[test]
fn full_width_moves_are_read_in_the_encodings_of_east_asia() {
    let utf16 = "４４３２".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let encoded = [encoding_rs::SHIFT_JIS, encoding_rs::GBK, encoding_rs::EUC_KR]
        .map(|it| it.encode("４４３２").0.into_owned());
    for bytes in encoded.into_iter().chain([utf16]) {
        assert_eq!(text::decode(&bytes), "４４３２");
    }
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    assert!(matches!(text::read(std::io::repeat(b'4')), Err(text::TextError::TooLarge)));
}

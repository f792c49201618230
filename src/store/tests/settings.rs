use super::*;

fn with_names(names: PerPlayer<Name>) -> Settings {
    let mut settings = Settings::default();
    Setting::Names(names).apply_to(&mut settings);
    settings
}

#[test]
fn settings_are_read_as_editors_save_them() {
    let text = "// mine\r\nSettings(\r\n  player_1_symbol: 'é', /* hers */\r\n  level: hard, // tough\r\n  rows: \"8\",\r\n)\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let decomposed = text.replace("'é'", "\"e\u{301}\"").into_bytes();
    for bytes in [
        text.into(),
        format!("\u{FEFF}{text}").into_bytes(),
        utf16(u16::to_le_bytes, "\u{FEFF}"),
        utf16(u16::to_be_bytes, "\u{FEFF}"),
        decomposed,
    ] {
        let home = home_with("settings.ron", bytes);
        let store = open(home.path());
        let symbols = Symbols::new(PerPlayer(["é", "X"])).unwrap();
        let mut seating = Seating::default();
        seating.replace(Player::Two, Seat::Computer(Level::Hard));
        assert_eq!(
            store.reader().settings(),
            Settings { symbols, seating, size: size(8, 7), ..Settings::default() }
        );
        assert_eq!(told(&store), "");
    }
}

#[test]
fn a_value_that_did_not_decode_is_refused_and_costs_nothing_else() {
    let text = "// Мои\r\n(player_1_name: \"Мария\", player_2_symbol: \"Ж\", rows: 8)";
    let (settings, message) = read(encoding_rs::WINDOWS_1251.encode(text).0);
    assert_eq!(settings, Settings { size: size(8, 7), ..Settings::default() });
    let advice = "is ignored: some of its letters are not in UTF-8; save the file as UTF-8.";
    let expected = ["player_1_name", "player_2_symbol"]
        .map(|field| format!("In settings.ron, line 2, {field} {advice}"));
    assert_eq!(message, expected.join("\n"));
}

#[test]
fn a_file_that_did_not_decode_is_kept_when_a_setting_changes() {
    let bytes = encoding_rs::WINDOWS_1251.encode("(player_1_name: \"Мария\", rows: 8)").0;
    let home = home_with("settings.ron", &bytes);
    let store = open(home.path());
    store.change_setting(Setting::Muted(true), &Settings::default());
    assert!(told(&store).ends_with("It was set aside as settings.ron.damaged-1."));
    assert_eq!(fs::read(home.path().join("settings.ron.damaged-1")).unwrap(), *bytes);
    let expected = Settings { size: size(8, 7), muted: true, ..Settings::default() };
    assert_eq!(store.reader().settings(), expected);
}

#[test]
fn one_bad_setting_costs_that_setting_only() {
    let home = home_with(
        "settings.ron",
        r#"(rows: 142, columns: 9, player_1_symbol: "+", player_2_symbol: "O", level: [1], volume: NaN, colour: 1,
        relay: default)"#,
    );
    let store = open(home.path());
    assert_eq!(
        store.reader().settings(),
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
    assert_eq!(store.reader().settings().seating.level(Player::Two), Level::Master);

    let newer = "(version: 3, rows: Tall(3))";
    let home = home_with("settings.ron", newer);
    let store = open(home.path());
    change_level(&store);
    assert!(told(&store).contains("newer version"));
    assert_eq!(fs::read_to_string(home.path().join("settings.ron")).unwrap(), newer);
}

const CLEAN: &str = "(\n  version: 1,\n  theme: \"High contrast\",\n  rows: 8,\n  player_1_name: \"O'Brien\",\n  muted: true,\n  relay: \"default\",\n)\n";

#[test]
fn a_slip_that_has_one_meaning_costs_nothing() {
    let (expected, _) = read(CLEAN);
    let names = PerPlayer([Name::new("O'Brien").unwrap(), Name::default()]);
    let (theme, size) = (ThemeChoice::HighContrast, size(8, 7));
    assert_eq!(expected, Settings { theme, size, muted: true, ..with_names(names) });
    let slips: [&[(&str, &str)]; 16] = [
        &[("\"", "")],
        &[(": \"", ": “"), ("\",", "”,")],
        &[(": \"", ": ‘"), ("\",", "’,")],
        &[("\"", "'")],
        &[("t\",", "t”,")],
        &[("8,", "8")],
        &[(",", ""), ("\n", " ")],
        &[(",", ""), ("\n", " "), ("\"", "")],
        &[(",", ";")],
        &[("rows: 8", "rows = 8")],
        &[("rows: 8", "Rows：８")],
        &[("8,", "8, # my tall board, rows: 9"), ("(\n", "# mine\n(\n")],
        &[("(\n", ""), (")\n", "")],
        &[(")\n", "")],
        &[("(", "{"), (")", "}"), ("rows", "\"rows\""), ("player_1_name", "Player 1 name")],
        &[("\n", "\r"), ("rows: ", "rows:\r /* tall */ ")],
    ];
    for slip in slips {
        let text =
            slip.iter().fold(CLEAN.to_owned(), |text, (right, wrong)| text.replace(right, wrong));
        assert_eq!(read(&text), (expected.clone(), String::new()), "{text}");
    }
}

#[test]
fn any_other_slip_costs_its_value_and_is_told_by_its_line() {
    let without_rows = Settings { size: Size::STANDARD, ..read(CLEAN).0 };
    for (wrong, message) in [
        ("rows 8,", "line 4 has text that is ignored. Write each setting like this: rows: 8"),
        ("rows: ,", "line 4, rows is ignored: its value is missing, or a quotation mark is."),
        ("rows:", "line 4, rows is ignored: its value is missing, or a quotation mark is."),
        ("rows: \"8,", "line 4, rows is ignored: its value is missing, or a quotation mark is."),
        (
            "rows: \"8, level: \"medium\",",
            "line 4, rows is ignored: its value is missing, or a quotation mark is.",
        ),
        (
            "rows \"8\" columns: 7",
            "line 4 has text that is ignored. Write each setting like this: rows: 8",
        ),
        ("rows: eight,", "line 4, rows is ignored: it must be from 1 to 20."),
        ("rows: [8, (9,", "line 4, rows is ignored: it must be from 1 to 20."),
        ("rwos: 8,", "line 4, rwos is ignored: there is no such setting."),
        ("rows: 8,\nrows: 6,", "line 4, rows is ignored: it is set again on line 5."),
    ] {
        let expected = (without_rows.clone(), format!("In settings.ron, {message}"));
        assert_eq!(read(CLEAN.replace("rows: 8,", wrong)), expected, "{wrong}");
    }
}

#[test]
fn whatever_players_type_comes_back_from_the_file() {
    let scraps =
        ["\"", "'", "\\", ",", ")", "(", "#", "//", "/*", " ", "rows: 9", "”", "é", "a", "=", ";"];
    let mut rng = Rng::with_seed(13);
    for _ in 0..3000 {
        let mut text = |most| {
            (0..rng.usize(1..=most)).map(|_| rng.choice(scraps).unwrap()).collect::<String>()
        };
        let names = PerPlayer([text(5), text(5)].map(|name| Name::new(&name).unwrap()));
        let symbols = Symbols::new(PerPlayer([&text(1), &text(1)])).unwrap_or_default();
        let settings = Settings { symbols, ..with_names(names) };
        let written = settings_file::text(&settings);
        assert_eq!(settings_file::parse(&written), Ok((settings, Vec::new())), "{written}");
    }
}

#[test]
fn losing_any_one_character_costs_one_setting_at_most() {
    let sample = versions::sample(2, "settings.ron");
    let rewritten = |text: &str| settings_file::text(&settings_file::parse(text).unwrap().0);
    let whole = rewritten(&sample);
    for (at, lost) in sample.char_indices() {
        let text = [&sample[..at], &sample[at + lost.len_utf8()..]].concat();
        let differing =
            whole.lines().zip(rewritten(&text).lines()).filter(|(one, other)| one != other).count();
        assert!(differing <= 1, "{text}");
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
fn a_language_is_read_by_its_tag_or_name_and_written_only_once_chosen() {
    use crate::profile::Language::{Chinese, German, Portuguese};
    for (value, language) in [
        ("pt_br", Some(Portuguese)),
        ("\"zh-Hans\"", Some(Chinese)),
        ("\"deutsch\"", Some(German)),
        ("System", None),
    ] {
        let (settings, told) = read(format!("(language: {value})"));
        assert_eq!((settings.language, &*told), (language, ""), "{value}");
        assert_eq!(settings_file::text(&settings).contains("language"), language.is_some());
    }
    assert!(read("(language: \"sv\")").1.contains("it must be one of system, de, en"));
}

use super::versions::{FILES, sample};
use super::*;
use crate::rules::Ending;
use crate::rules::testing::{random_game, random_size};

#[test]
fn one_damaged_game_costs_that_game_only() {
    let home = home_with(
        "games/bad.ron",
        "(version: 1, rows: 6, columns: 7, first_player: 1, moves: \"AAAAAAA\")",
    );
    let (store, good) = (open(home.path()), record("DD"));
    save(&store, &good);
    assert_eq!(all_games(&store), [good]);
    assert!(told(&store).contains("games/bad.ron could not be read: move 7, column A is full"));
    assert!(home.path().join("games/bad.ron.damaged-1").exists());
}

#[test]
fn a_game_counts_once_however_long_ago_and_even_after_a_reset() {
    let (mut statistics, first) = (Statistics::default(), &[record("ABACADA").result().unwrap()]);
    statistics.count_all(first);
    (0..300).for_each(|_| statistics.count_all(&[record("ABACAABDCE").result().unwrap()]));
    statistics.count_all(first);
    let [one, two] = statistics.totals(Matchup::TwoPeople).wins.0;
    assert_eq!((one.unaided, two.unaided, two.best_streak), (1, 300, 300));

    statistics.reset();
    statistics.count_all(first);
    assert_eq!(statistics.results, []);
}

#[test]
fn games_and_awkward_names_survive_a_round_trip() {
    let mut rng = Rng::with_seed(7);
    let names = ["../x", "CON", "\"),(", "a\\b", "李 👍🏽", "version: 9", ""]
        .map(|name| Name::new(name).unwrap());
    for _ in 0..300 {
        let mut game = random_game(random_size(&mut rng), rng.usize(0..80), &mut rng);
        if rng.bool() {
            game.declare(Ending::Quit { loser: Player::Two });
        }
        game.go_to(rng.usize(0..=game.cursor()));
        let mut seat = || match rng.bool() {
            true => Seat::Person(rng.choice(&names).unwrap().clone()),
            false => Seat::Computer(rng.choice(Level::ALL).unwrap()),
        };
        let seats = PerPlayer([seat(), seat()]);
        let title = rng.choice(&names).unwrap().clone();
        let record = Record { game, seats, title, counting: Counting::Never, ..record("") };
        let imported =
            import_game(&format::game_text(&record), Size::STANDARD.into()).unwrap().record;
        assert_eq!(Record { id: record.id.clone(), ..imported }, record);

        let statistics =
            Statistics { results: record.result().into_iter().collect(), ..Statistics::default() };
        assert_eq!(
            format::parse_statistics(&format::statistics_text(&statistics), |_| None),
            Ok(statistics)
        );
    }
}

#[test]
fn arbitrary_bytes_never_panic_a_reader_and_are_never_destroyed() {
    let mut rng = Rng::with_seed(8);
    for (version, file) in [1, 2].into_iter().flat_map(|version| FILES.map(|file| (version, file)))
    {
        let sample = sample(version, file).into_bytes();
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
            let reader = store.reader();
            let _ = (
                reader.settings(),
                reader.latest_game(),
                all_games(&store),
                stored_window_size(home.path()),
            );
            let _ = (
                reader.statistics().totals(Matchup::Computer(Level::Hard)),
                reader.progress(),
                told(&store),
            );
            let _ = import_games(&input::decode(&bytes), Size::STANDARD.into());
            let kept = fs::read(home.path().join(file))
                .or_else(|_| fs::read(home.path().join(format!("{file}.damaged-1"))));
            assert_eq!(kept.unwrap(), bytes);
        }
    }
}

fn imported(bytes: &[u8]) -> Result<String, FileError> {
    let imported = import_game(&input::decode(bytes), Size::STANDARD.into())?;
    Ok(notation::letters(&imported.record.game))
}

#[test]
fn moves_under_a_title_in_any_windows_encoding_are_read() {
    use encoding_rs::*;
    let titles = [
        (WINDOWS_1250, "Łukasz i Żaneta"),
        (WINDOWS_1251, "Мария против Пети"),
        (WINDOWS_1251, "Партия 2"),
        (WINDOWS_1252, "Zoë – André"),
        (WINDOWS_1252, "Été"),
        (WINDOWS_1253, "Μαρία και Νίκος"),
        (WINDOWS_1254, "Çağrı ile Işıl"),
        (WINDOWS_1255, "משחק ראשון"),
        (WINDOWS_1256, "لعبة الجمعة"),
        (WINDOWS_874, "เกมวันศุกร์"),
        (SHIFT_JIS, "アイウエオ"),
        (SHIFT_JIS, "四目ならべ、金曜日"),
        (GBK, "星期五的对局"),
        (BIG5, "四子棋比賽"),
        (EUC_KR, "금요일 경기"),
    ];
    for (encoding, title) in titles {
        for moves in ["4453", "DDEC", "D D E C", "1. D D 2. E C"] {
            let text = format!("{title}\r\n{moves}\r\n");
            assert_eq!(imported(&encoding.encode(&text).0), Ok("DDEC".into()), "{text}");
        }
    }
}

#[test]
fn moves_or_names_that_did_not_decode_are_refused_with_advice() {
    let game = sample(2, FILES[0]).replace("Left", "Zoë");
    let texts = [(encoding_rs::SHIFT_JIS, "４４３２"), (encoding_rs::WINDOWS_1252, &game)];
    let unmarked_utf_16 = "4 4\r\n5 3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        texts.map(|(it, text)| it.encode(text).0.into_owned()).into_iter().chain([unmarked_utf_16])
    {
        assert_eq!(imported(&bytes), Err(FileError::NotUtf8), "{bytes:?}");
    }

    let bytes = encoding_rs::WINDOWS_1252.encode(&game).0;
    let home = home_with(FILES[0], &bytes);
    let store = open(home.path());
    assert_eq!(all_games(&store), []);
    assert!(told(&store).contains("save the file as UTF-8"));
    assert_eq!(fs::read(home.path().join(FILES[0])).unwrap(), *bytes);
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    assert!(matches!(
        input::read(std::io::repeat(b'4'), input::LIMIT),
        Err(FileError::TooLarge { .. })
    ));
}

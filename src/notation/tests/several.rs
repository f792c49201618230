//! Several games in one text, and texts that must not pass for one game.

use fastrand::Rng;

use super::*;
use crate::rules::testing::random_game;
use crate::rules::{Ending, Outcome, Player};

fn outcome(text: &str) -> String {
    outcome_on(Size::STANDARD, text)
}

#[test]
fn a_game_on_each_line_or_in_each_paragraph_or_in_a_column_is_a_list() {
    let board = |rows: &str| ".......\n".repeat(5) + rows;
    for text in [
        "1212121\n4453",
        "ABABABA\r\nDDEC\r\n",
        "Club night 2026\n\nGame 1: 1212121\nGame 2: 4453",
        "Game 1\n1212121\n1-0\nGame 123\n4453",
        "1. 1212121\n2. 4453",
        "1. a1 b1 2. a2 b2 3. a3 b3 4. a4 1-0\n1. d1 d2 2. e1 c1",
        "1. a1 b1\n2. a2 b2\n3. a3 b3\n4. a4\n\n1. d1 d2\n2. e1 c1",
        "[White \"Ada\"]\n\n1. a b 2. a b 3. a b 4. a 1-0\n\n[White \"Bo\"]\n\n1. d d {so,\n\nso} 2. e c *",
        "[0, 1, 0, 1, 0, 1, 0]\n[3, 3,\n 4, 2]",
        "x?pos=1212121\nx?pos=4453",
        "2026-03-04 Ann v Bob: 1212121\n2026-03-05 Bob v Ann: 4453",
        "id,when,moves\n1234,2026-03-04,1212121\n1235,2026-03-05,4453\n",
        "\u{FEFF}Name;Züge\r\n\"Lee; Ann\";\"1,2,1,2,1,2,1\"\r\nBob;\"4,4,5,3\"\r\n;\r\n",
        "# moves\tresult\twho\nABABABA\t1-0\thhhhhhh\nDDEC\t0-1\thchc",
        "```\nsep=,\nClub night,,\nid,moves,note\n1,1212121,\n2,4453,\n```",
        "Ann,1212121,won\nBob,4453,open",
    ] {
        assert_eq!(outcome(text), "ABABABA, DDEC", "{text}");
    }
    assert_eq!(outcome(&(board("...x...\n\n") + &board("...xo.."))), "D, DE");
    assert_eq!(outcome("4453\n\n2211"), "DDEC, BBAA");
    assert_eq!(outcome("Size: 8 by 9\n9898989\n889"), "IHIHIHI, HHI");
    assert_eq!(outcome("rows,cols,sequence\n9,9,998\n6,7,4453"), "IIH, DDEC");
    assert_eq!(outcome("id,status,rows,cols,trust,sequence\n17,over,6,7,1,4453"), "DDEC");
}

#[test]
fn a_bad_row_is_named_and_the_others_are_read() {
    for (text, fault) in [
        ("1212121\n4480\n4453", "line 2: move 3, there is no column 8"),
        ("1212121\n\n44x5321\n\n4453", "line 3: \"44x5321\" was not understood"),
        ("1212121\n4453\n1212121 0-1", "line 3: the result 0-1 does not fit"),
        ("id,moves\n1,1212121\n2,4,4,5\n3,4453", "line 3: \"2 4 4 5\" was not understood"),
    ] {
        let found = outcome(text);
        assert!(found.starts_with(&format!("ABABABA, DDEC, {fault}")), "{found}");
    }
    assert!(outcome(&"4453\n".repeat(MOST_GAMES + 1)).contains("more than 20000 games"));
}

#[test]
fn two_readings_that_differ_are_both_given() {
    assert_eq!(outcome("4453\n2211"), "DDECBBAA or DDEC, BBAA");
    assert_eq!(outcome("cafe\nDDEC"), "CAFEDDEC or CAFE, DDEC");
}

#[test]
fn a_title_a_remark_or_a_slip_never_becomes_a_game_or_a_move() {
    for (text, expected) in [
        ("Puzzle 123\n44533562", "\"Puzzle 123\" was not understood"),
        ("Club night 12/11\n\n4453", "\"Club night 12/11\" was not understood"),
        ("4455667\nRating: 1523", "DDEEFFG, line 2: \"Rating\" was not understood"),
        ("Me: 4 5 6 7\nHim: 4 5 6", "\"Him: 4 5 6\" was not understood"),
        ("DDEC gg", "\"DDEC gg\" was not understood"),
        ("4453\n2-1", "\"2-1\" was not understood"),
        ("4 4 5 3 ? 5", "\"4 4 5 3 ? 5\" was not understood"),
        ("4453\n4450\n1212121\n3344556", "columns count from 1"),
        ("4455667\n4455660\n4455661", "DDEEFFG, DDEEFFA, line 2"),
        ("moves,result\n4455667,0-1\n4455661,*", "DDEEFFA, line 2: the result 0-1"),
    ] {
        assert!(outcome(text).starts_with(expected), "{text}: {}", outcome(text));
    }
}

#[test]
fn a_closing_result_ends_the_game_and_must_fit_its_moves() {
    let ending = |text| game_in(text, Size::STANDARD).unwrap().ending();
    assert_eq!(ending("4453 0-1"), Some(Ending::Quit { loser: Player::One }));
    assert_eq!(ending("Red: 4, Yellow: 4, Red resigns"), Some(Ending::Quit { loser: Player::One }));
    assert_eq!(ending("4453\nResult: 1/2-1/2"), Some(Ending::Agreed));
    assert_eq!(
        ending("1212121\nGame over, player 2 wins").map(Ending::outcome),
        Some(Outcome::Win(Player::Two))
    );
    for text in [
        "1212121 0-1",
        "1212121 (0-1)",
        "1212121 Player 2 wins",
        "R1 Y2 R1 Y2 R1 Y2 R1 Yellow wins",
        "1212121\nDraw",
        "1. a1 b1 2. a2 b2 3. a3 b3 4. a4, Black wins.",
        "[Result \"0-1\"]\n1212121",
        "[Result \"0-1\"]\n4453 1-0",
        "R1 Y2 R1 Y2 R1 Y2 R1 ½-½",
        "Player 1 started\nMoves: ABABABA\nGame over, player 2 wins",
    ] {
        assert!(outcome(text).contains("does not fit"), "{text}: {}", outcome(text));
    }
}

#[test]
fn comments_and_variations_are_kept_with_their_places() {
    let text =
        r"{Mine} 1. d1 {the \{best\}} d2 (1... c1 {or (this)} 2. g1 (2. b1)) (e1) 2. e1! {#2} c1";
    let reading = only_reading(text, ReadOptions::default()).unwrap();
    let notes: Vec<_> = reading.notes.iter().map(|it| spell(&it.path) + &it.comment).collect();
    assert_eq!(letters(&reading.game), "DDEC");
    assert_eq!(notes, ["Mine", "Dthe {best}", "DCG", "DCor (this)", "DCB", "DE", "DDE#2"]);
    assert!(outcome("1. d1 d2 (c2) 2. e1").starts_with("\"(c2)\" was not understood"));
}

fn written(game: &Game, style: usize) -> String {
    let columns = game.moves().iter().map(|it| it.dropped().unwrap());
    let digits =
        |from: usize| columns.clone().map(|it| (it.index() + from).to_string()).collect::<Vec<_>>();
    let cells = (1..=game.cursor()).map(|moves| game.up_to(moves).last_move().unwrap());
    let cells: Vec<_> =
        cells.map(|it| format!("{}{}", it.column(), it.height() + 1).to_lowercase()).collect();
    let rounds =
        (1..).zip(cells.chunks(2)).map(|(number, it)| format!("{number}. {}", it.join(" ")));
    let result = game
        .outcome()
        .and_then(Outcome::winner)
        .map(|it| if it == game.first() { " 1-0" } else { " 0-1" });
    match style {
        0 => digits(1).concat(),
        1 => letters(game).to_lowercase(),
        2 => digits(1).join(" "),
        3 => format!("[{}]", digits(1).join(", ")),
        4 => cells.join(", "),
        5 => letters(game) + result.unwrap_or_default(),
        _ => rounds.collect::<Vec<_>>().join(" ") + result.unwrap_or_default(),
    }
}

#[test]
fn no_text_of_several_games_reads_as_another_game() {
    let (rng, mut choices) = (&mut Rng::with_seed(29), 0);
    for _ in 0..600 {
        let (style, between) = (rng.usize(..7), rng.choice(["\n", "\r\n", "\n\n"]).unwrap());
        let games: Vec<_> = (0..rng.usize(2..7))
            .map(|_| random_game(Size::STANDARD, rng.usize(3..50), rng))
            .collect();
        let text = games.iter().map(|it| written(it, style)).collect::<Vec<_>>().join(between);
        let expected = games.iter().map(letters).collect::<Vec<_>>().join(", ");
        let found = outcome(&text);
        assert!(found.split(" or ").any(|it| it == expected), "{found} for\n{text}");
        choices += usize::from(found != expected);
    }
    assert!(choices < 30, "{choices}");
}

/// In layouts that the reader does not know, too.
#[test]
fn no_text_of_a_board_reads_as_another_game() {
    let (rng, mut refusals) = (&mut Rng::with_seed(30), 0);
    for _ in 0..1200 {
        let game = random_game(Size::STANDARD, rng.usize(8..43), rng);
        let symbols = [
            [".", "1", "2"],
            ["0", "1", "2"],
            ["-", "A", "B"],
            ["_", "a", "b"],
            [".", "x", "o"],
            ["*", "1", "2"],
        ];
        let mut rows = super::styles::rows(&game, rng.choice(symbols).unwrap());
        if rng.usize(..4) == 0 {
            rows = (0..7).map(|at| rows.iter().rev().map(|row| row[at]).collect()).collect();
        }
        let (between, after) = (
            rng.choice(["", " ", ",", ", "]).unwrap(),
            rng.choice([";", "/", " ", "", "|", " / ", "\n", ";\n"]).unwrap(),
        );
        let [start, end] = rng
            .choice([
                ["", ""],
                ["field ", ""],
                ["", " 75"],
                ["board: ", " 1"],
                ["Game 2\n", "\n1-0"],
            ])
            .unwrap();
        let text =
            [start, &rows.iter().map(|it| it.join(between)).collect::<Vec<_>>().join(after), end]
                .concat();
        match read(&text, ReadOptions::default()).as_deref() {
            Ok([only]) => assert!(
                only.games().all(|it| have_like_discs(it.game.board(), game.board())),
                "{} for\n{text}",
                outcome(&text)
            ),
            _ => refusals += 1,
        }
    }
    assert!((100..1100).contains(&refusals), "{refusals}");
}

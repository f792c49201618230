use fastrand::Rng;

use super::*;
use crate::rules::Ending;
use crate::rules::testing::{game_on, random_game, random_size, size};
use crate::rules::{PerPlayer, Player};

#[test]
fn reads_a_game_however_it_is_written() {
    let texts = [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4-4-5-3",
        "4.4.5.3",
        "4. 4. 5. 3.",
        "4 4 5 3.",
        "44 53",
        "4\n4\n5\n3",
        "4;4;\r\n5;3\r\n",
        "[4, 4, 5, 3]",
        "\"4453\"",
        "“DDEC”",
        "４４５３",
        "４，４，５，３",
        "4 → 4 → 5 → 3",
        "\u{FEFF}4453\u{200B}",
        "DDEC",
        "ddec",
        "Ddec",
        "d, d, e, c",
        "['d', 'd', 'e', 'c']",
        "D:D:E:C",
        "DD\nEC",
        "d then d then e and c",
        "d1, d2, e1, c1",
        "D6 D5 E6 C6",
        "d1d2e1c1",
        "1. d1 d2 2. e1 c1",
        "2. e1 c1 1. d1 d2",
        "1.4 2.4 3.5 4.3",
        "1) 4 4\n2) 5 3",
        "1\t4\n2\t4\n3\t5\n4\t3",
        "1 d\n2 d\n3 e\n4 c",
        "1d 2d 3e 4c",
        "https://connect4.gamesolver.org/?pos=4453",
        "Look: <https://connect4.gamesolver.org/en/?a=1&pos=4453#top>",
        "Player 1: D, Player 2: D\nPlayer 1: E, Player 2: C",
        "Red: 4, Yellow: 4\nRed: 5, Yellow: 3",
        "Move 1: D\nMove 2: D\nMove 3: E\nMove 4: C",
        "Friday game\n\n4453\n",
        "Dad\n4453",
        "Game 3\nDDEC",
        "A bad game\n4453",
        "2026-12-25\n4453",
        "Friday game: 4453",
        "Café 李\n4453\nwell played",
        "Moves: DDEC",
        "Moves: 4453\nTime: 12:35",
        "4453\nWinner: 2",
        "Round: 2\n4453",
        "#1\n4453",
        "12:35\n4453",
        "25/12/26\n4453",
        "4453 -2",
        "4 -4 -5 -3",
        "1. d1 d2 2. e1 c1 1-0",
        "4453\n1-0",
        "4453\nDate: 2026-12-25",
        "A: D\nB: D\nA: E\nB: C",
        "Red 4\nYellow 4\nRed 5\nYellow 3",
        "My game 4453",
        "I played 4 4 5 3",
        "4453 # a comment",
        "Left v Right 2-1\n4453",
        "Moves:\nDDEC",
        "4453 0",
        "1. d1, d2\n2. e1, c1, White wins.",
        "4 4 5 3 1/2-1/2",
        "DDEC draw",
        "d d e c and Player 2 resigns",
        "1. d1 {the best, +1} d2 2. e1 {or\nc1} c1 *",
        "{An opening} 4453",
        "{4, 4, 5, 3}",
        "{\"moves\": [4, 4, 5, 3]}",
        "1. d1 1...d2 2. e1 {!} 2... c1",
        "1. 4 1…4 2. 5 2…3",
        "[Date \"2026.12.25\"]\n[White \"Ada\"]\n\n1. d1 d2 2. e1 c1",
        "R4 Y4 R5 Y3",
        "y4, r4, y5, r3",
        "1. X4 O4 2. X5 O3",
        "Columns count from 0\n3 3 4 2",
        "Moves (0-indexed): 3342",
        "3, 3, 4, 2 (zero-based)",
        "Back from 0-2\n4453",
        "History() = [3, 3, 4, 2]",
        "# x3\naction: 3\n\naction: 3\naction: 4\naction: 2",
        "4/4/5/3",
        "4, 4, 5 and 3",
        "#12 4453",
        "connect 4 4453",
        "columns 0-6: 3 3 4 2",
        "columns 1-7: 4453",
    ];
    for text in texts {
        assert_eq!(outcome_on(Size::STANDARD, text), "DDEC", "{text:?}");
    }
}

#[test]
fn a_refusal_names_the_move_and_the_reason() {
    let refusals = [
        ("4480", "move 3, there is no column 8"),
        ("DDEH", "move 4, there is no column H"),
        ("d d z", "move 3, there is no column Z"),
        ("4 12 3", "move 2, there is no column 12"),
        ("4453 10", "columns count from 1, and this seems to count from 0"),
        ("1-based: 3 3 0", "columns count from 1, and this seems to count from 0"),
        ("from 0: 3 3 7", "move 3, there is no column 7"),
        ("R4 R4", "move 2, it is not the turn of player 1"),
        ("R4 Y9", "move 2, there is no column 9"),
        ("1111111", "move 7, column A is full"),
        ("11223344", "move 8, the game ended at move 7"),
        ("d1 d3", "move 2, a disc in column D does not land in row 3"),
        ("d1 d5", "move 2, a disc in column D does not land in row 5"),
        ("4 4 oops 5 3\n2 2", "\"4 4 oops 5 3\" was not understood"),
        ("4 oops 5 3 2", "\"4 oops 5 3 2\" was not understood"),
        ("4 good\n4\n5\n3", "\"4 good\" was not understood"),
        ("4453\nthe next day\n22", "\"the next day\" was not understood"),
        (".1.12.112.22.12.12. 75", "\".1.12.112.22.12.12. 75\" was not understood"),
        ("17 4453452", "\"17 4453452\" was not understood"),
        ("--1-- --2--\nD1 e1", "\"--1-- --2--\" was not understood"),
        ("row: 5, column: 3\nrow: 4, column: 3", "\"row: 4, column: 3\" was not understood"),
        ("4 4 e c", "move 3, numbers and letters are mixed"),
        ("Player 1: D E\nPlayer 2: D C", "move 2, it is not the turn of player 1"),
        ("1. d d 3. e c", "the numbered list has no entry 2"),
        ("1. d 2. d e 3. c", "entry 2 of the numbered list"),
        ("cafe\n4453", "move 5, numbers and letters are mixed"),
        ("Table: 2\n4453", "\"Table: 2\" was not understood"),
        ("4 4 5 3\nfinally 2 1", "\"finally 2 1\" was not understood"),
        ("Red: 4 5\nYellow: 4 3", "move 2, it is not the turn of player 1"),
        ("1\t4\t4\n2\t5\t3", "the 1 and 2 that begin the lines"),
        ("1 - 4\n2 - 4\n3 - 5\n5 - 3", "the numbered list has no entry 4"),
        ("Move 1: D\nMove 2: D\nMove 4: C", "the numbered list has no entry 3"),
        ("1. 4 4 2. 5 3 3. 2 2 2", "entry 3 of the numbered list"),
        ("44³²", "this is not a game"),
        ("30 by 7\n4453", "a board has 1 to 20 rows and columns"),
        ("hello", "this is not a game; write its columns in order, such as 4453"),
        ("", "this is not a game"),
    ];
    for (text, message) in refusals {
        let outcome = outcome_on(Size::STANDARD, text);
        assert!(outcome.starts_with(message), "{text:?} gave {outcome:?}");
    }
}

#[test]
fn a_refused_word_names_what_is_wrong_with_it() {
    let refusal = |word| english(read_word(word, size(6, 12), Player::One).unwrap_err());
    assert_eq!(refusal("4,4"), "move 2, \",\" is not a move");
    assert!(refusal("4D").starts_with("move 2, numbers and letters are mixed"));
    assert_eq!(refusal("12"), "move 1, 12 can be read in two ways on this board; use letters");
}

#[test]
fn a_zero_or_the_readers_switch_counts_columns_from_zero() {
    let reading = |text, from_zero| {
        let reading =
            only_reading(text, ReadOptions { from_zero, ..ReadOptions::default() }).unwrap();
        (letters(&reading.game), reading.form)
    };
    let numbered = |moves: &str, from_zero| (moves.to_owned(), Form::NumberedColumns { from_zero });
    assert_eq!(reading("3,3,0,2", None), numbered("DDAC", true));
    assert_eq!(reading("3302", None), numbered("DDAC", true));
    assert_eq!(reading("3342", None), numbered("CCDB", false));
    assert_eq!(reading("3342", Some(true)), numbered("DDEC", true));
    assert_eq!(reading("actions: 3 3", Some(false)), numbered("CC", false));
    assert_eq!(reading("actions: 7 3", None), numbered("GC", false));
    assert_eq!(reading("DDEC", Some(true)), ("DDEC".to_owned(), Form::Moves));
    assert!(outcome_on(size(6, 12), "30102").starts_with("move 3, 10 can be read in two ways"));
    assert_eq!(game_in("1...d1 2. d2 e1", Size::STANDARD).unwrap().first(), Player::Two);
}

#[test]
fn wide_columns_are_never_guessed() {
    let wide = size(20, 20);
    assert_eq!(outcome_on(wide, "10 11 20 1"), "JKTA");
    assert_eq!(outcome_on(wide, "t20 t19 j20"), "TTJ");
    assert_eq!(outcome_on(wide, "44102"), "DDJB");
    assert_eq!(outcome_on(wide, "O: D\nX: D"), "DD");
    assert!(outcome_on(wide, "good game\nddec").contains(" or "));
    assert!(outcome_on(wide, "4412").starts_with("move 3, 12 can be read in two ways"));
}

#[test]
fn a_stated_size_is_used() {
    for heading in [
        "Size: 8 by 9",
        "Size: 8x9",
        "Board 8×9",
        "8 x 9",
        "Rows: 8\nColumns: 9",
        "8 rows, 9 columns",
    ] {
        assert_eq!(
            game_in(&format!("{heading}\n4453"), Size::STANDARD),
            Ok(game_on(size(8, 9), "DDEC")),
            "{heading}"
        );
    }
}

#[test]
fn the_text_board_is_as_documented() {
    let expected = "    A B C D E F G
  +---------------+
1 |               |
2 |               |
3 | X             |
4 | O             |
5 | O O O         |
6 | O X X X X     |
  +---------------+
Moves: ABACAABDCE
Game over, player 2 wins
";
    assert_eq!(text_board(&game_on(Size::STANDARD, "ABACAABDCE"), PerPlayer(["O", "X"])), expected);
    assert_eq!(
        game_in(&expected.replace("DCE", "DC"), Size::STANDARD),
        Err(NotationError::PictureDiffers)
    );
}

#[test]
fn copied_games_read_back_whole() {
    let mut rng = Rng::with_seed(4);
    for round in 0..400 {
        let size = if round % 3 == 0 { Size::STANDARD } else { random_size(&mut rng) };
        let mut game = random_game(size, rng.usize(0..60), &mut rng);
        let assumed = random_size(&mut rng);
        for assumed in [assumed, Size::STANDARD] {
            assert_eq!(
                game_in(&moves_text(&game, assumed), assumed).as_ref(),
                Ok(&game),
                "{}",
                moves_text(&game, assumed)
            );
        }
        game = game.with_reconstructed(if round % 4 == 0 { rng.usize(0..9) } else { 0 });
        if round % 5 == 0 {
            game.declare(Ending::Quit { loser: game.board().to_move() });
        }
        let symbols =
            rng.choice([["O", "X"], ["李", "é"], ["👍🏽", "1"], ["A", ":"], ["…", "#"]]).unwrap();
        let text = shared_board_text(&game, PerPlayer(symbols));
        assert_eq!(game_in(&text, assumed), Ok(game), "{text}");
    }
}

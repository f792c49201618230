use super::*;
use crate::rules::Player;
use crate::rules::testing::board;

const DOTS: &str = ".......\n.......\n.......\n.......\n..xooo.\n.xoxxx.";
/// Either side could have started.
const EVEN: &str = ".......\n.......\n.......\n.......\n.......\n..xo...";

fn board_reading(text: &str, other_side_moves: bool) -> (Game, BoardReading) {
    match only_reading(text, ReadOptions { other_side_moves, ..ReadOptions::default() }) {
        Ok(Reading { game, form: Form::Board(reading), .. }) => (game, reading),
        other => panic!("{other:?} for\n{text}"),
    }
}

#[test]
fn boards_as_they_are_passed_around() {
    let emoji = DOTS.replace('.', "⚪").replace('x', "🔴").replace('o', "🟡");
    let framed: String = emoji.lines().map(|row| ["🟦", row, "🟦\n"].concat()).collect();
    let spaced = DOTS.replace('.', ". ").replace('x', "x ").replace('o', "o ");
    let texts = [
        format!("{emoji}\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"),
        format!(":one::two::three::four::five::six::seven:\n{emoji}\nLast move: 3"),
        format!("⬇️⬇️⬇️⬇️⬇️⬇️⬇️\n{emoji}"),
        framed + &"🟦".repeat(9),
        format!("-------\n{DOTS}\n-------\n1234567"),
        DOTS.replace("..xooo", "..Xooo"),
        format!("Connect 4\n{DOTS}\nO to move"),
        DOTS.replace('.', " ").lines().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join("|") + "\n-+-+-+-+-+-+-\n").collect(),
        DOTS.replace('\n', "\n\n"),
        format!("[\n\"{}\"\n]", DOTS.replace('\n', "\",\n\"")),
        (1..7).rev().zip(emoji.lines()).map(|(number, row)| format!("{row} {number}\n")).collect(),
        (1..).zip(spaced.lines()).map(|(number, row)| format!("{number} {row}{number}\n")).collect(),
        DOTS.lines().map(|row| ["|", &row.replace('.', " "), "|\n"].concat()).collect(),
        "[[0,1,2,1,1,1,0],[0,0,1,2,2,2,0]".to_owned() + &",[0,0,0,0,0,0,0]".repeat(4) + "]",
        "[[0,0,0,0,0,0],[1,0,0,0,0,0],[2,1,0,0,0,0],[1,2,0,0,0,0],[1,2,0,0,0,0],[1,2,0,0,0,0],[0,0,0,0,0,0]]".into(),
        "0".repeat(28) + "00122200121110",
        "7/7/7/7/2ryyy1/1ryrrr1 y 5".into(),
        DOTS.replace('x', "\u{1B}[1;31mx\u{1B}[0m"),
        format!("{spaced}\nLegal moves: [0, 1, 2, 3, 4, 5, 6]"),
        "|1|2|3|4|5|6|7|\n| - | - | - | - | - | - | - |\n".to_owned()
            + &DOTS.lines().map(|row| row.replace('.', "|![](e.png)").replace('x', "|![](r.png)").replace('o', "|![](y.png)") + "|\n").collect::<String>(),
        format!("> {}", spaced.replace('\n', "\n>\n> ")),
        format!("[{}]", DOTS.replace('\n', "").replace('.', "[0, 0], ").replace('x', "[1, 0], ").replace('o', "[0, 1], ")),
    ];
    for text in texts {
        let (game, _) = board_reading(&text, false);
        assert_eq!((game.board(), game.reconstructed()), (&board("435466253"), 9), "{text}");
    }
}

#[test]
fn moves_beside_a_board_are_the_game_if_they_lead_there() {
    let moves = ["1) D1  c1", "2) E1  d2", "3) F1  f2", "4) B1  e2", "5) C2", "diagram 9-1"];
    let rows = DOTS.lines().map(|row| row.chars().flat_map(|c| [c, ' ']).collect::<String>());
    let lines = moves
        .iter()
        .zip(rows)
        .zip((1..7).rev())
        .map(|((moves, row), number)| format!("{moves}\t\t{number}   {row}\n"));
    let beside = "\t\t    a b c d e f g\n".to_owned() + &lines.collect::<String>();
    for text in
        [beside, format!("{DOTS}\n435466253"), format!("[3, 2, 4, 3, 5, 5, 1, 4, 2]\n{DOTS}")]
    {
        let game = game_in(&text, Size::STANDARD).unwrap();
        assert_eq!((letters(&game).as_str(), game.reconstructed()), ("DCEDFFBEC", 0), "{text}");
    }
    let game = game_in("position fen 7/7/7/7/7/3r3 y 1 moves 4 5", Size::STANDARD).unwrap();
    assert_eq!((letters(&game).as_str(), game.reconstructed()), ("DDE", 1));
}

#[test]
fn counts_then_the_text_then_convention_say_who_moves() {
    let mover = |text: &str, other_side_moves| {
        let (game, reading) = board_reading(text, other_side_moves);
        (reading.symbols[game.board().to_move()].clone(), reading.turn)
    };
    let emoji = EVEN.replace('.', "⚪").replace('x', "🔴").replace('o', "🟡");
    let cases = [
        (format!("{DOTS}\nX to move"), "o", TurnClue::Counts),
        (EVEN.to_owned(), "x", TurnClue::Convention),
        (format!("{EVEN}\nO moved last, and X played well"), "x", TurnClue::Convention),
        (format!("O's turn\n{EVEN}"), "o", TurnClue::Text),
        (format!("{EVEN}\nPlayer 2 to move"), "o", TurnClue::Text),
        (format!("Yellow to play and win\n{emoji}"), "🟡", TurnClue::Text),
        (format!("{emoji}\nNext: 🟡"), "🟡", TurnClue::Text),
        (
            format!("{{\"board\": [{}1,-1,0,0], \"current_player\": -1}}", "0,".repeat(38)),
            "-1",
            TurnClue::Text,
        ),
        (format!("{EVEN}\nPlayer O, choose a column:"), "o", TurnClue::Text),
        (format!("{EVEN}\nx just played"), "o", TurnClue::Text),
        ("7/7/7/7/7/2ry3 y 2".to_owned(), "y", TurnClue::Text),
        (".......\n.......\n.......\n.......\n...x...\n...o...".to_owned(), "o", TurnClue::OnlyWay),
    ];
    for (text, symbol, clue) in cases {
        assert_eq!(mover(&text, false), (symbol.to_owned(), clue), "{text}");
    }
    assert_eq!(mover(EVEN, true), ("o".to_owned(), TurnClue::Choice));
    assert_eq!(board_reading(EVEN, true).0.first(), Player::Two);
}

#[test]
fn a_board_is_refused_with_its_cause() {
    let on_top = |rows: &str| ".......\n".repeat(6 - rows.lines().count()) + rows;
    let refusals = [
        (
            on_top("...x...\n.......\n...o..."),
            "the disc in column D, row 4 from the top, has nothing under it",
        ),
        (on_top("...1...\n.......\n...2..."), "the disc in column D, row 4"),
        (on_top("xxx.xo."), "x has 4 discs and o has 1, but players take turns"),
        (format!("[{}1,1,1,0]", "0,".repeat(38)), "1 has 3 discs and the other side has 0"),
        (on_top("o......\nooo....\nxxxx..."), "x has a winning line, and play went on after it"),
        (on_top("o.o....\noxoo...\nxxxx..x"), "x has a winning line, and play went on after it"),
        (on_top("oooo...\nxxxx..."), "both sides have a winning line"),
        (on_top("...x...\n...x...\n...o..."), "no order of moves leads to this board"),
        (on_top("..xooo\n.xoxxx."), "the row \"..xooo\" does not fit the others"),
        (
            ",0,1,2,3,4,5,6\n3,0,0,0,2,0,0,0\n4,0,0,1,1,0,0,0\n5,2,0,1,2,1,0,2".into(),
            "the row \"3,0,0,0,2,0,0,0\" does not fit",
        ),
        (
            "5 . . . . .\n4 . . . . .\n3 . . . . .\n1 . x o . .".into(),
            "the row \"1 . x o . .\" does not fit",
        ),
        (
            "| | | | |\n| | | |\n| | | | |\n| | | | |\n|x|o| | |".into(),
            "the row \"| | | |\" does not fit",
        ),
        (",,,,,,\n".repeat(4) + ",x,o,o,,\nx,o,o,x,x,,", "the row \",x,o,o,,\" does not fit"),
        ("+-----+\n1 |     |\n3 | O   |\n+-----+".into(), "the row \"3 | O |\" does not fit"),
        (on_top("..xo"), "\"..xo\" was not understood"),
        (on_top("..xo#..") + "\n1234567", "\"..xo#..\" was not understood"),
        (on_top("..#....\n..xo..."), "the board has more than two kinds of disc"),
        (
            format!("[{}1,2]", "0,".repeat(39)),
            "the array has 41 cells, but a board of 6 by 7 has 42",
        ),
        (
            format!("{{\"inarow\": 7, \"board\": [{}1,2]}}", "0,".repeat(40)),
            "a winning line has 3 to 6 discs, not 7",
        ),
        ("5,3\n4,3\n5,4".into(), "each pair could be two moves"),
        ("[[1,4],[2,4],[1,5]]".into(), "\"[[1,4],[2,4],[1,5]]\" was not understood"),
        (DOTS.replace("..xooo", "\n..xooo"), "\"..xooo.\" was not understood"),
        (format!("{DOTS}\nthen 4 4 9 5"), "\"then 4 4 9 5\" was not understood"),
        (format!("{DOTS}\n4354662"), "the picture of the board does not match its moves"),
        (".......\n".repeat(21), "a board has 1 to 20 rows and columns, not 21 by 7"),
        (
            "A B C D\n+---------+\n1 | |\n2 | O X |\n+---------+".into(),
            "the spaces in the picture were squeezed",
        ),
    ];
    for (text, message) in refusals {
        let outcome = outcome_on(Size::STANDARD, &text);
        assert!(outcome.starts_with(message), "{outcome:?} for\n{text}");
    }
}

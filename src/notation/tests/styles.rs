//! Any reachable position reads back, in any style; and no text makes the reader panic.

use fastrand::Rng;

use super::*;
use crate::rules::testing::{crowded_game, random_game, random_size, size};
use crate::rules::{PerPlayer, Player};

/// The empty cell, the side that starts, and the other.
type SymbolSet = [&'static str; 3];
type Rows = Vec<Vec<&'static str>>;

const LETTERS: [SymbolSet; 7] = [
    [".", "x", "o"],
    ["_", "R", "Y"],
    ["-", "X", "O"],
    ["0", "1", "2"],
    [".", "1", "2"],
    ["·", "●", "◆"],
    [".", "A", "B"],
];
const PICTURES: [SymbolSet; 5] = [
    ["⚪", "🔴", "🟡"],
    ["⚫", "🔴", "🔵"],
    ["🔵", "🐶", "🐱"],
    ["⬛️", "❌", "⭕"],
    [":white_circle:", ":red_circle:", ":large_yellow_circle:"],
];
const VALUES: [SymbolSet; 6] = [
    ["0", "1", "2"],
    ["0.", "1.", "-1."],
    ["-1", "0", "1"],
    ["null", "\"red\"", "\"yellow\""],
    ["' '", "'X'", "'O'"],
    ["None", "1", "2"],
];

pub(super) fn rows(game: &Game, [empty, first, second]: SymbolSet) -> Rows {
    let symbol = |disc: Option<Player>| {
        disc.map_or(empty, |it| if it == game.first() { first } else { second })
    };
    let row = |height| {
        game.size().each_column().map(|it| symbol(game.board().disc(it, height))).collect()
    };
    (0..game.size().rows()).rev().map(row).collect()
}

fn picture(game: &Game, rng: &mut Rng) -> String {
    let mut symbols = rng.choice([&LETTERS[..], &PICTURES[..]].concat()).unwrap();
    let [left, between, right] = rng
        .choice([
            ["", "", ""],
            ["", " ", ""],
            ["|", "|", "|"],
            ["| ", " | ", " |"],
            ["| ", " ", " |"],
            ["│", "", "│"],
            ["", ",", ""],
            ["", "\t", ""],
            ["[", "][", "]"],
            ["> ", "", ""],
            ["    ", "  ", ""],
        ])
        .unwrap();
    if between.contains(['|', '[', ',']) && rng.bool() {
        symbols[0] = " ";
    }
    let (size, has_numbers) =
        (game.size(), left.starts_with('|') && rng.bool() || between == " " && rng.bool());
    let number =
        |row: usize| if has_numbers { format!("{:2} ", size.rows() - row) } else { String::new() };
    let line = |(row, cells): (usize, &Vec<&str>)| {
        format!("{}{left}{}{right}", number(row), cells.join(between))
    };
    let mut lines: Vec<String> = rows(game, symbols).iter().enumerate().map(line).collect();
    if left.starts_with('|') && rng.bool() {
        let rule = format!("+{}", "---+".repeat(size.columns()));
        lines =
            lines.into_iter().flat_map(|line| [rule.clone(), line]).chain([rule.clone()]).collect();
    }
    let (start, is_lettered) = (rng.usize(0..2), rng.bool());
    let names = size
        .each_column()
        .map(|it| if is_lettered { it.to_string() } else { (it.index() + start).to_string() });
    let heading = names.collect::<Vec<_>>().join(" ");
    match rng.usize(0..3) {
        0 => lines.insert(0, heading),
        1 => lines.push(heading),
        _ => {}
    }
    let [before, after] = rng
        .choice([
            ["", ""],
            ["Who wins this?\n\n", "\n"],
            ["```\n", "\n```"],
            ["Game 3\n", "\nThanks!"],
        ])
        .unwrap();
    [before, &lines.join(if rng.bool() { "\n" } else { "\r\n" }), after].concat()
}

fn array(game: &Game, rng: &mut Rng) -> String {
    let (rows, size) = (rows(game, rng.choice(VALUES).unwrap()), game.size());
    let lists = |inner, outer| {
        rows.iter().map(|row| format!("[{}]", row.join(inner))).collect::<Vec<_>>().join(outer)
    };
    match rng.usize(0..5) {
        0 => format!("[{}]", lists(" ", "\n ")),
        1 => format!("array([{}], dtype=int8)", lists(", ", ",\n       ")),
        2 => format!("{{\"id\": 7, \"board\": [{}], \"over\": false}}", lists(",", ",")),
        3 => format!("[\n{}\n]", lists(",\n    ", ",\n")),
        _ => format!(
            "{{'board': [{}], 'rows': {}, 'columns': {}}}",
            rows.concat().join(", "),
            size.rows(),
            size.columns()
        ),
    }
}

fn fen(game: &Game) -> String {
    let row = |cells: &Vec<&str>| {
        let runs = cells.chunk_by(|one, two| one == two);
        runs.map(|run| if run[0] == "." { run.len().to_string() } else { run.concat() })
            .collect::<String>()
    };
    let rows: Vec<String> = rows(game, [".", "r", "y"]).iter().map(row).collect();
    format!("{} {} {}", rows.join("/"), ['r', 'y'][game.cursor() % 2], game.cursor() / 2 + 1)
}

fn uci_row(game: &Game) -> String {
    let rows = rows(game, ["b", "x", "o"]);
    let cells = (0..7).flat_map(|column| rows.iter().rev().map(move |row| row[column]));
    cells.chain(["draw"]).collect::<Vec<_>>().join(",")
}

fn own_picture(game: &Game, rng: &mut Rng) -> String {
    let symbols = rng.choice([["O", "X"], ["李", "é"], ["A", "1"]]).unwrap();
    let text = shared_board_text(game, PerPlayer(symbols));
    let is_kept =
        |line: &&str| !line.starts_with("Moves:") && (symbols[0] == "O" || !line.contains("layer"));
    text.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

fn any_position(size: Size, rng: &mut Rng) -> Game {
    let discs = rng.usize(0..=size.cells());
    if rng.bool() {
        random_game(size, discs, rng)
    } else {
        crowded_game(size, size.cells() - discs, rng)
    }
}

fn any_style(rng: &mut Rng) -> (Game, String) {
    let style = rng.usize(0..10);
    let size = match style {
        _ if style == 0 || rng.usize(0..4) > 0 => Size::STANDARD,
        1 | 2 => random_size(rng),
        _ => size(rng.usize(5..=12), rng.usize(4..=12)),
    };
    let game = any_position(size, rng);
    let text = match style {
        0 => uci_row(&game),
        1 => own_picture(&game, rng),
        2 => emoji_board(
            &game,
            PerPlayer(rng.choice([[Hue::Red, Hue::Yellow], [Hue::Blue, Hue::Orange]]).unwrap()),
        ),
        3 => fen(&game),
        4 | 5 => array(&game, rng),
        _ => picture(&game, rng),
    };
    (game, text)
}

#[test]
fn any_position_in_any_style_reads_back() {
    let rng = &mut Rng::with_seed(14);
    for _ in 0..1500 {
        let (game, text) = any_style(rng);
        let found =
            game_in(&text, Size::STANDARD).unwrap_or_else(|error| panic!("{error:?} for\n{text}"));
        assert!(have_like_discs(found.board(), game.board()), "{} for\n{text}", letters(&found));
        assert_eq!(
            (found.reconstructed(), found.outcome().is_some()),
            (game.cursor(), game.outcome().is_some()),
            "{text}"
        );
    }
}

#[test]
fn our_own_pictures_keep_whose_turn_it_is() {
    let rng = &mut Rng::with_seed(15);
    for _ in 0..200 {
        let game = any_position(size(rng.usize(1..9), rng.usize(1..13)), rng);
        let text = shared_board_text(&game, PerPlayer(["O", "X"]))
            .replace(&format!("Moves: {}", letters(&game)), "");
        assert_eq!(game_in(&text, Size::STANDARD).unwrap().board(), game.board(), "{text}");
        let text = emoji_board(&game, PerPlayer([Hue::Red, Hue::Yellow]));
        let found = game_in(&text, Size::STANDARD).unwrap();
        let found = if game.first() == Player::One { found } else { found.with_sides_exchanged() };
        assert!(game.cursor() == 0 || found.board() == game.board(), "{text}");
    }
}

/// A board or a list of moves with a few of its characters lost, doubled or replaced.
fn mangled(rng: &mut Rng) -> String {
    const SCRAPS: [&str; 32] = [
        "1",
        "0",
        "20",
        "99999999999999999999999",
        ".",
        ":",
        " ",
        "\n",
        "d",
        "D6",
        "é",
        "李",
        "²",
        "|",
        "+---+",
        "A ",
        "Moves:",
        "Player ",
        "?pos=",
        " by ",
        "Dad",
        "[",
        "]",
        "{",
        "}",
        "/",
        "...",
        "\t",
        "🔴",
        "1️⃣",
        "from 0",
        "'",
    ];
    let text = if rng.bool() { any_style(rng).1 } else { String::new() };
    let mut parts: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.usize(0..10) {
        let at = rng.usize(0..=parts.len());
        let lost = at..(at + rng.usize(0..3) * rng.usize(0..9)).min(parts.len());
        parts.splice(lost, rng.choice(SCRAPS).map(String::from));
    }
    parts.concat()
}

#[test]
fn mangled_texts_never_panic() {
    let rng = &mut Rng::with_seed(5);
    let is_read = |_: &usize| {
        let text = mangled(rng);
        _ = read_word(&text, Size::STANDARD, Player::One);
        read(&text, random_size(rng).into()).is_ok()
    };
    assert!((100..2500).contains(&(0..3000).filter(is_read).count()));
}

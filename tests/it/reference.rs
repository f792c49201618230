//! Checks against public data that is not part of the project, in the folder `CONNECT_FOUR_REFERENCE`.

use std::collections::HashSet;
use std::path::Path;

use connect_four::{Board, Player, Size};

use crate::run;

fn read(file: &str) -> String {
    let folder = std::env::var_os("CONNECT_FOUR_REFERENCE")
        .expect("CONNECT_FOUR_REFERENCE names the folder");
    std::fs::read_to_string(Path::new(&folder).join(file)).unwrap()
}

/// Solves lines of `moves score`, and compares what `judge` makes of each score.
fn check<'a>(arguments: &str, lines: impl Iterator<Item = &'a str>, judge: fn(i32) -> i32) {
    let lines: Vec<&str> = lines.collect();
    let output = run(arguments, lines.join("\n")).output;
    assert_eq!(output.lines().count(), lines.len());
    let score = |line: &str| line.split_whitespace().nth(1).unwrap().parse::<i32>().unwrap();
    for (answer, expected) in output.lines().zip(lines) {
        assert_eq!(judge(score(answer)), score(expected), "{expected}");
    }
}

/// The rows of a table, without its heading, each with the size in its first two fields.
fn by_size(table: &str) -> impl Iterator<Item = (usize, usize, Vec<&str>)> {
    table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>())
        .map(|fields| (fields[1].parse().unwrap(), fields[0].parse().unwrap(), fields))
}

#[test]
#[ignore = "needs the reference data"]
fn the_search_agrees_with_pascal_pons() {
    for (set, count) in [
        ("L3_R1", 1000),
        ("L2_R1", 1000),
        ("L2_R2", 1000),
        ("L1_R1", 1000),
        ("L1_R2", 1000),
        ("L1_R3", 50),
    ] {
        check("solve --no-book", read(&format!("pons/Test_{set}")).lines().take(count), |score| {
            score
        });
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_book_agrees_with_pascal_pons_and_john_tromp() {
    check("solve", read("pons/Test_L1_R3").lines(), |score| score);
    let eight_moves = read("uci-8ply-moves.txt");
    check("solve", eight_moves.lines(), i32::signum);
    check("solve --no-book", eight_moves.lines().step_by(1500), i32::signum);
}

#[test]
#[ignore = "needs the reference data"]
fn empty_boards_have_their_published_values() {
    for (rows, columns, fields) in
        by_size(&read("values-by-board-size.tsv")).filter(|(rows, columns, _)| rows * columns <= 36)
    {
        let win = (rows * columns + 2 - fields[4].parse::<usize>().unwrap()) as i32 / 2;
        let expected = match fields[3] {
            "first" => win,
            "second" => -win,
            _ => 0,
        };
        assert_eq!(
            run(&format!("solve --rows {rows} --columns {columns}"), "\n").output,
            format!(" {expected}\n"),
            "{rows} by {columns}"
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn boards_have_their_published_numbers_of_positions() {
    for (rows, columns, fields) in
        by_size(&read("position-counts-by-board.tsv")).filter(|(.., fields)| fields[2].len() <= 6)
    {
        let (mut boards, mut total) =
            (HashSet::from([Board::new(Size::new(rows, columns).unwrap(), Player::One)]), 0);
        while !boards.is_empty() {
            total += boards.len();
            let after = |board: &Board, column| {
                let mut next = board.clone();
                next.play(column).unwrap();
                next
            };
            boards = boards
                .iter()
                .flat_map(|board| board.legal_moves().map(move |column| after(board, column)))
                .collect();
        }
        assert_eq!(total.to_string(), fields[2], "{rows} by {columns}");
    }
}

use std::collections::HashSet;

use fastrand::Rng;

use super::testing::{column, game_on, random_game, random_size, size};
use super::*;

#[test]
fn sizes_run_from_1_to_20() {
    assert!(Size::new(1, 1).is_ok() && Size::new(20, 20).is_ok());
    for (rows, columns) in [(0, 7), (6, 0), (21, 7), (6, 262)] {
        assert!(Size::new(rows, columns).is_err());
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_on(Size::STANDARD, "CCCCCC");
    let before = game.clone();
    assert_eq!(game.play(column('C')).unwrap_err().to_string(), "Column C is full");
    assert_eq!(game.play(column('H')), Err(MoveError::NoSuchColumn(column('H'))));
    assert_eq!(game, before);
}

#[test]
fn a_line_of_seven_is_marked_whole() {
    let runs = game_on(Size::STANDARD, "AABBCCEEFFGGD").winning_runs();
    let names: Vec<_> = runs
        .concat()
        .into_iter()
        .map(|cell| format!("{}{}", cell.column(), Size::STANDARD.row_number(cell)))
        .collect();
    assert_eq!(names, ["A6", "B6", "C6", "D6", "E6", "F6", "G6"]);
}

/// John Tromp's counts of the positions after each number of moves, and on a whole small board.
#[test]
fn position_counts_match_the_published_ones() {
    let counts = |size, moves: usize| -> Vec<usize> {
        let start = HashSet::from([Board::new(size, Player::One)]);
        let next = |boards: &HashSet<Board>| {
            Some(boards.iter().flat_map(Board::successors).map(|(_, board)| board).collect())
        };
        std::iter::successors(Some(start), next)
            .take(moves + 1)
            .map(|boards| boards.len())
            .collect()
    };
    assert_eq!(counts(Size::STANDARD, 8), [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
    assert_eq!(counts(size(4, 4), 16).iter().sum::<usize>(), 161_029);
}

#[test]
fn a_game_is_won_exactly_when_some_line_is_complete() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let size = random_size(&mut rng);
        let game = random_game(size, rng.usize(0..=2 * size.cells()), &mut rng);
        let board = game.board();
        let has_four = |player| {
            board
                .rules()
                .lines()
                .any(|line| line.cells.iter().all(|&cell| board.at(cell) == Some(player)))
        };
        let expected = Player::BOTH.into_iter().find(|&player| has_four(player)).map(Outcome::Win);
        assert_eq!(
            board.outcome(),
            expected.or((board.discs() == size.cells()).then_some(Outcome::Draw))
        );
    }
}

#[test]
fn undo_and_redo_retrace_the_game_and_a_new_move_replaces_the_rest() {
    let whole = game_on(Size::STANDARD, "ABACADA");
    let mut game = whole.clone();
    (0..9).for_each(|_| game.undo());
    assert_eq!(game.board(), &Board::new(Size::STANDARD, Player::One));
    (0..9).for_each(|_| game.redo());
    assert_eq!(game, whole);
    game.go_to(2);
    game.play(column('G')).unwrap();
    assert_eq!(game, game_on(Size::STANDARD, "ABG"));
}

use fastrand::Rng;

use super::patterns::{ACROSS_PATTERNS, DIAGONAL_PATTERNS, PATTERNS};
use super::*;
use crate::rules::testing::{random_game, random_size};
use crate::rules::{Board, Game, Player};

fn positions(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    let games = (0..200).map(move |_| {
        let size = random_size(&mut rng);
        random_game(size, rng.usize(..size.cells()), &mut rng)
    });
    games.map(|game| game.up_to(game.cursor().saturating_sub(1)))
}

#[test]
fn the_stored_weights_fill_the_network_and_each_pattern_has_a_vector() {
    assert!(NeuralNetwork::trained().to_bytes() == include_bytes!("../../../assets/network.bin"));
    let count = |numbers: &[u16]| numbers.iter().max().map(|&last| usize::from(last) + 1);
    assert_eq!(count(&PATTERNS.across), Some(ACROSS_PATTERNS));
    assert_eq!(count(&PATTERNS.diagonal), Some(DIAGONAL_PATTERNS));
}

#[test]
fn the_input_knows_the_wins_and_safe_moves_that_the_board_knows() {
    for game in positions(1) {
        let (board, choices) = (game.board(), NetworkInput::of(game.board()).choices());
        let wins = |board: &Board| -> Vec<_> {
            board.winning_drops(board.to_move()).map(|cell| cell.column().index()).collect()
        };
        assert_eq!(choices.wins.collect::<Vec<_>>(), wins(board), "{game:?}");
        let safe = board.successors().filter(|(_, next)| wins(next).is_empty());
        assert!(choices.wins.len() > 0 || choices.safe.eq(safe.map(|it| it.0.index())), "{game:?}");
    }
}

#[test]
fn the_output_depends_on_neither_the_way_to_a_position_nor_its_mirror() {
    let odds = |input: &NetworkInput| NeuralNetwork::trained().evaluate(input).odds;
    for game in positions(2) {
        let (mut input, mut mirrored) =
            (NetworkInput::empty(game.size()), Board::new(game.size(), Player::One));
        for column in game.moves().iter().filter_map(|it| it.dropped()) {
            if let Some(detour) = input.choices().safe.next() {
                let played = input.play(detour);
                input.take_back(played);
            }
            input.play(column.index());
            mirrored.play(game.size().mirrored(column)).unwrap();
        }
        assert_eq!(odds(&input), odds(&NetworkInput::of(game.board())), "{game:?}");
        assert!((odds(&input) - odds(&NetworkInput::of(&mirrored))).abs() < 0.01, "{game:?}");
    }
}

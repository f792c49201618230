//! Games and positions for tests.

use fastrand::Rng;

use super::{Board, Column, Game, Player, Size};

pub fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

pub fn column(key: char) -> Column {
    Column::from_key(key).unwrap()
}

pub fn game_on(size: Size, moves: &str) -> Game {
    let mut game = Game::new(size, Player::One);
    for key in moves.chars() {
        game.play(column(key)).unwrap();
    }
    game
}

pub fn board(moves: &str) -> Board {
    game_on(Size::STANDARD, moves).board().clone()
}

pub fn random_size(rng: &mut Rng) -> Size {
    size(rng.usize(1..=Size::MAX), rng.usize(1..=Size::MAX))
}

/// Up to `moves` random moves, fewer if the game ends.
pub fn random_game(size: Size, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(size, if rng.bool() { Player::One } else { Player::Two });
    for _ in 0..moves {
        let legal: Vec<_> = game.board().legal_moves().collect();
        let Some(column) = rng.choice(legal) else { break };
        game.play(column).unwrap();
    }
    game
}

/// An unfinished game with `empty` cells left, or as few as random play could reach.
pub fn crowded_game(size: Size, empty: usize, rng: &mut Rng) -> Game {
    let mut best = Game::new(size, Player::One);
    let mut game = best.clone();
    for _ in 0..size.cells() * 60 {
        if game.cursor() + empty.max(1) >= size.cells() {
            return game;
        }
        let board = game.board();
        let quiet = board.legal_moves().filter(|&column| {
            !board.completes_four(board.landing(column).unwrap(), board.to_move())
        });
        // The lowest columns first, or a few tall ones would soon block the rest.
        let noise = if size.cells() > 64 { 2 } else { size.rows() * 4 };
        match quiet.min_by_key(|&column| board.height(column) + rng.usize(0..noise)) {
            Some(column) => _ = game.play(column).unwrap(),
            None => {
                game = game.up_to(game.cursor().saturating_sub(rng.usize(1..=2 * size.columns())))
            }
        }
        if game.cursor() > best.cursor() {
            best = game.clone();
        }
    }
    best
}

//! Games and positions for tests.

use fastrand::Rng;

use super::{Board, Column, Game, LineLength, Move, Player, Rules, Size, Swap, Variant};

pub fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

pub fn column(key: char) -> Column {
    Column::from_key(key).unwrap()
}

pub const POP_OUT: Rules = Rules::CLASSIC.with_pops();
pub const WITH_SWAP: Rules =
    Rules::new(Size::STANDARD, Variant { swap: Some(Swap::AfterOne), ..Variant::USUAL });
pub const WITH_SWAP_AFTER_THREE: Rules = Rules::CLASSIC.with_swap_after_three();

pub fn in_a_row(discs: usize, size: Size) -> Rules {
    Rules::new(size, Variant { line: LineLength::new(discs).unwrap(), ..Variant::USUAL })
}

pub fn moves(text: &str) -> Vec<Move> {
    let mut keys = text.chars();
    let next = || match keys.next()? {
        Move::POP_SIGN => keys.next().map(column).map(Move::Pop),
        Move::SWAP_SIGN => Some(Move::Swap),
        Move::DRAW_SIGN => Some(Move::TakeDraw),
        key => Some(Move::Drop(column(key))),
    };
    std::iter::from_fn(next).collect()
}

pub fn game_on(rules: impl Into<Rules>, text: &str) -> Game {
    let mut game = Game::new(rules.into(), Player::One);
    moves(text).into_iter().for_each(|it| game.play(it).unwrap());
    game
}

pub fn random_variant(rng: &mut Rng) -> Variant {
    Variant {
        line: rng.choice(LineLength::ALL).unwrap(),
        has_pops: rng.bool(),
        swap: Swap::chosen(rng.bool(), rng.u8(..4) == 0),
    }
}

pub fn board(moves: &str) -> Board {
    game_on(Size::STANDARD, moves).board().clone()
}

pub fn random_size(rng: &mut Rng) -> Size {
    size(rng.usize(1..=Size::MAX), rng.usize(1..=Size::MAX))
}

/// Up to `moves` random moves, fewer if the game ends.
pub fn random_game(rules: impl Into<Rules>, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules.into(), if rng.bool() { Player::One } else { Player::Two });
    for _ in 0..moves {
        let legal: Vec<_> = game.board().legal_moves().collect();
        let Some(chosen) = rng.choice(legal) else { break };
        game.play(chosen).unwrap();
    }
    game
}

/// An unfinished game with `empty` cells left, or as few as random play could reach.
pub fn crowded_game(rules: impl Into<Rules>, empty: usize, rng: &mut Rng) -> Game {
    let mut best = Game::new(rules.into(), Player::One);
    let size = best.size();
    let mut game = best.clone();
    for _ in 0..size.cells() * 60 {
        if game.cursor() + empty.max(1) >= size.cells() {
            return game;
        }
        let board = game.board();
        let quiet = board.open_columns().filter(|&column| {
            !board.completes_line(board.landing(column).unwrap(), board.to_move())
        });
        // The lowest columns first, or a few tall ones would soon block the rest.
        let noise = if size.cells() > 64 { 2 } else { size.rows() * 4 };
        match quiet.min_by_key(|&column| board.height(column) + rng.usize(0..noise)) {
            Some(column) => game.play(column).unwrap(),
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

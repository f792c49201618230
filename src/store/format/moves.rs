//! Moves as they are stored: `D` is a drop, `vD` a pop, `x` the swap and `z` a draw that is taken.

use crate::notation;
use crate::rules::{Column, Game, Move, Player, Rules};
use crate::store::problem::Damage;

pub fn letter(column: Column) -> char {
    char::from(b'A' + column.index() as u8)
}

pub fn column(letter: char) -> Option<Column> {
    Column::from_index((letter as usize).checked_sub('A' as usize)?)
}

pub fn stored_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    for &chosen in moves {
        match chosen {
            Move::Drop(column) => text.push(letter(column)),
            Move::Pop(column) => text.extend(['v', letter(column)]),
            Move::Swap => text.push('x'),
            Move::TakeDraw => text.push('z'),
        }
    }
    text
}

/// The move that `text` begins with, and what follows it.
pub fn first_move(text: &str) -> Option<(Move, &str)> {
    let mut signs = text.chars();
    let chosen = match signs.next()? {
        'v' => Move::Pop(column(signs.next()?)?),
        'x' => Move::Swap,
        'z' => Move::TakeDraw,
        letter => Move::Drop(column(letter)?),
    };
    Some((chosen, signs.as_str()))
}

/// What the program cannot have written was typed by someone, and is read or refused as notation.
pub fn game(text: &str, rules: Rules, first: Player) -> Result<Game, Damage> {
    let (mut game, mut rest) = (Game::new(rules, first), text);
    while !rest.is_empty() {
        match first_move(rest) {
            Some((chosen, after)) if game.play(chosen).is_ok() => rest = after,
            _ => return notation::read_word(text.trim(), rules, first).map_err(Damage::Notation),
        }
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Size, Variant};

    #[test]
    fn every_kind_of_move_keeps_its_spelling() {
        let d = Column::from_index(3).unwrap();
        let moves = [Move::Drop(d), Move::Swap, Move::Pop(d), Move::TakeDraw];
        assert_eq!(stored_moves(&moves), "DxvDz");
        for chosen in moves {
            assert_eq!(first_move(&stored_moves(&[chosen])), Some((chosen, "")));
        }
    }

    #[test]
    fn moves_that_were_typed_are_read_too() {
        let read = |text| game(text, Rules::new(Size::STANDARD, Variant::POP_OUT), Player::One);
        for text in ["DDvD", " ddvd ", "44v4"] {
            assert_eq!(stored_moves(read(text).unwrap().history()), "DDvD");
        }
        assert!(matches!(read("DvD?"), Err(Damage::Notation(_))));
    }
}

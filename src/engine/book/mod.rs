//! Scores of the standard board's first moves, which take too long to solve while someone waits.

pub mod generator;
mod packing;

use super::Score;
use crate::rules::{Board, Rules, Size};

/// The book has every position of up to this many discs, except those with a win in one.
const DISCS: usize = 10;

static BOOK: &[u8] = include_bytes!("../../../assets/book.bin");

pub fn look_up(board: &Board) -> Option<Score> {
    if board.rules() != Rules::CLASSIC || board.discs() > DISCS {
        return None;
    }
    packing::find(BOOK, code(board))
}

/// A position and its mirror image as one number: after a leading 1, each disc from the bottom up
/// is `11` for the player to move or `10` for the other, and a `0` ends each column.
fn code(board: &Board) -> u32 {
    let add_column = |code: u32, column| {
        let discs = (0..).map_while(|height| board.disc(column, height));
        discs.fold(code, |code, player| code << 2 | 2 | u32::from(player == board.to_move())) << 1
    };
    let columns = Size::STANDARD.each_column();
    columns.clone().fold(1, add_column).min(columns.rev().fold(1, add_column))
}

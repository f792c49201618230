//! Scores of the standard board's first moves, which take too long to solve while someone waits.

pub mod packing;

use super::score::Score;
use crate::rules::{Board, Cell, Player, Rules, Size};

/// The book has every position of up to this many discs, except those with a win in one.
pub const DISCS: usize = 10;

static BOOK: &[u8] = include_bytes!("../../../assets/book.bin");

pub fn look_up(board: &Board) -> Option<Score> {
    if board.rules() != Rules::CLASSIC || board.discs() > DISCS {
        return None;
    }
    packing::find(BOOK, code(board))
}

/// The least that a position one move past the book scores: whichever of their top discs the
/// opponent dropped last, they cannot have gained by it.
pub fn floor(board: &Board) -> Option<Score> {
    if board.rules() != Rules::CLASSIC || board.discs() != DISCS + 1 {
        return None;
    }
    let opponent = board.to_move().opponent();
    let tops = Size::STANDARD.each_column().filter_map(|column| board.top(column));
    let before = |last: Cell| code_of(|cell| board.at(cell).filter(|_| cell != last), opponent);
    let lasts = tops.filter(|&top| board.at(top) == Some(opponent));
    lasts.filter_map(|last| packing::find(BOOK, before(last))).map(|score| -score).max()
}

pub fn code(board: &Board) -> u32 {
    code_of(|cell| board.at(cell), board.to_move())
}

/// A position and its mirror image as one number: after a leading 1, each disc from the bottom up
/// is `11` for the player to move or `10` for the other, and a `0` ends each column.
fn code_of(disc_in: impl Fn(Cell) -> Option<Player>, to_move: Player) -> u32 {
    let add_column = |code: u32, column| {
        let discs =
            (0..Size::STANDARD.rows()).map_while(|height| disc_in(Cell::new(column, height)));
        discs.fold(code, |code, player| code << 2 | 2 | u32::from(player == to_move)) << 1
    };
    let columns = Size::STANDARD.each_column();
    columns.clone().fold(1, add_column).min(columns.rev().fold(1, add_column))
}

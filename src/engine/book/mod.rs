//! Scores of the standard board's first moves, which take too long to solve while someone waits.
//!
//! The file is a sorted run of five-byte entries, a big-endian [`code`] and a signed score, and is
//! searched where it lies in the program.

pub mod generator;

use super::Score;
use crate::rules::{Board, Rules, Size};

/// The book has every position of up to this many discs, except those with a win in one.
const DISCS: usize = 10;

static BOOK: &[u8] = include_bytes!("../../../assets/book.bin");

type Entry = [u8; 5];

pub fn look_up(board: &Board) -> Option<Score> {
    if board.rules() != Rules::CLASSIC || board.discs() > DISCS {
        return None;
    }
    let entries: &[Entry] = BOOK.as_chunks().0;
    let found = entries.binary_search_by_key(&code(board), |&entry| decode(entry).0).ok()?;
    Some(decode(entries[found]).1)
}

fn encode(code: u32, score: Score) -> Entry {
    let [a, b, c, d] = code.to_be_bytes();
    [a, b, c, d, score.0 as u8]
}

fn decode([a, b, c, d, score]: Entry) -> (u32, Score) {
    (u32::from_be_bytes([a, b, c, d]), Score(score.cast_signed().into()))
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

//! The search of a player who counts lines and threats. It goes only so deep, and evaluates what it finds there.
//!
//! `alpha_beta` is the search, and `tree` is what it asks of a game. There is a tree for drops, and one for PopOut.

mod alpha_beta;
mod line_counts;
mod line_tree;
mod pop_out_tree;
mod root;
mod sight;
mod table;
mod tree;

use self::alpha_beta::AlphaBeta;
use self::line_tree::LineTree;
use self::pop_out_tree::PopOutTree;
pub use self::root::{HeuristicSearch, RootMove};
pub use self::sight::Sight;
use super::pop_out::in_arena;
use crate::rules::Board;

/// The swap must be no longer to come.
pub fn search_with(sight: Sight, board: &Board) -> Box<dyn HeuristicSearch> {
    if board.rules().has_pops() {
        let table_bits = (8 + sight.plies as u32).min(19);
        in_arena!(board, |arena| Box::new(AlphaBeta::new(
            PopOutTree::new(arena),
            sight.plies,
            table_bits
        )))
    } else {
        let deepest = sight.plies.min(board.empty_cells() as i32);
        let table_bits = if sight.plies > 4 { 16 } else { 10 };
        Box::new(AlphaBeta::new(LineTree::new(board, sight), deepest, table_bits))
    }
}

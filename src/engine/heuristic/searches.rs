//! Which tree is searched under which rules, how deep, and with how large a table.

use fastrand::Rng;

use super::alpha_beta::AlphaBeta;
use super::line_tree::LineTree;
use super::network_tree::NetworkTree;
use super::pop_out_tree::PopOutTree;
use super::root::{HeuristicSearch, RootMove};
use super::sight::Sight;
use crate::engine::budget::Budget;
use crate::engine::network::{NetworkInput, NeuralNetwork};
use crate::engine::pop_out::in_arena;
use crate::rules::{Board, Column, LineLength, Move};

/// Moves this many points apart can look alike to the network's search, so that games differ.
const NETWORK_NOISE: i32 = 6;

/// The search of a player who counts lines and threats. The swap must be no longer to come.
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

/// The swap must be no longer to come.
pub fn strongest_search(board: &Board) -> Box<dyn HeuristicSearch> {
    match network_search(board) {
        Some(search) => Box::new(search),
        None => search_with(Sight::FULL, board),
    }
}

/// The move that looks best when `budget` is spent. `None` if the network does not know the rules,
/// or if every move loses at once.
pub fn network_move(board: &Board, budget: &Budget, rng: &mut Rng) -> Option<Move> {
    let mut search = network_search(board)?;
    let safe = search.tree.input.choices().safe.filter_map(Column::from_index);
    let with_noise = |column| RootMove::new(board, Move::Drop(column), rng.i32(0..=NETWORK_NOISE));
    let moves: Vec<_> = safe.map(with_noise).collect();
    Some(search.best_move(&moves, budget)?.0)
}

/// The network knows only drops, and lines of four.
fn network_search(board: &Board) -> Option<AlphaBeta<NetworkTree<'static>>> {
    let variant = board.rules().variant();
    (!variant.has_pops && variant.line == LineLength::FOUR).then(|| {
        NetworkTree { network: NeuralNetwork::trained(), input: NetworkInput::of(board) }.search(17)
    })
}

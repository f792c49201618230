//! Games of the network against itself, with a target for each position.

use fastrand::Rng;

use super::gradient::{self, TrainingTarget};
use crate::engine::budget::Budget;
use crate::engine::heuristic::{HeuristicSearch, NetworkTree, RootMove};
use crate::engine::network::{NetworkInput, NeuralNetwork};
use crate::engine::score::Estimate;
use crate::rules::{Column, Move, Size};

/// How much of a position's target comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// People stray, so the network must know where that leads.
const STRAY_PERCENT: u8 = 6;
const TABLE_BITS: u32 = 12;

pub struct PlayedGame {
    pub size: Size,
    /// With a target for the position before the move, where there was a choice.
    pub moves: Vec<(u8, Option<TrainingTarget>)>,
}

/// Mostly the boards that clubs play on.
pub fn some_size(rng: &mut Rng) -> Size {
    let (rows, columns) = match rng.u8(0..100) {
        0..30 => (7, 8),
        30..42 => (6, 7),
        42..54 => (8, 8),
        54..61 => (8, 9),
        61..67 => (7, 9),
        67..72 => (6, 10),
        72..78 => (10, 10),
        78..98 => (rng.usize(4..=11), rng.usize(4..=12)),
        _ => (rng.usize(4..=Size::MAX), rng.usize(4..=Size::MAX)),
    };
    Size::new(rows, columns).unwrap_or(Size::STANDARD)
}

pub fn play(
    network: &NeuralNetwork,
    empty: &NetworkInput,
    nodes: u64,
    rng: &mut Rng,
) -> PlayedGame {
    let mut search = NetworkTree { network, input: empty.clone() }.search(TABLE_BITS);
    let budget = Budget::default().with_nodes(nodes);
    let (opening, mut moves) = (rng.usize(1..=8), Vec::new());
    // For the side to move at the end.
    let mut chances = loop {
        let input = &search.tree().input;
        let choices = input.choices();
        let Some(stray) = rng.choice(choices.safe).filter(|_| choices.wins.len() == 0) else {
            break if input.empty_cells == 0 { 0.5 } else { f32::from(choices.wins.len() > 0) };
        };
        let (column, target) = if choices.safe.len() > 1
            && let moves_to_try = choices.safe.filter_map(root_move).collect::<Vec<_>>()
            && let Some((Move::Drop(best), estimate)) = search.best_move(&moves_to_try, &budget)
        {
            let (best, chances) =
                (best.index(), gradient::chances(estimate.0 as f32 / Estimate::POINTS_PER_ODDS));
            // Where everything loses, the longest defence teaches nothing.
            let target =
                TrainingTarget { chances, best_column: (chances > 0.01).then_some(best as u8) };
            let strays = moves.len() < opening || rng.u8(0..100) < STRAY_PERCENT;
            (if strays { stray } else { best } as u8, Some(target))
        } else {
            (stray as u8, None)
        };
        moves.push((column, target));
        search.play(column);
    };
    for (column, target) in moves.iter_mut().rev() {
        chances = 1.0 - chances;
        if let Some(target) = target {
            if target.best_column == Some(*column) {
                target.chances += HINDSIGHT * (chances - target.chances);
            }
            chances = target.chances;
        }
    }
    PlayedGame { size: empty.size, moves }
}

/// Of a drop that does not end the game.
fn root_move(column: usize) -> Option<RootMove> {
    Some(RootMove { chosen: Column::from_index(column)?.into(), bonus: 0, ending: None })
}

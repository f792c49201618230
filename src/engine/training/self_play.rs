//! Games of the network against itself, with a target for each position.

use fastrand::Rng;

use super::gradient::TrainingTarget;
use crate::engine::best_first::{BestFirst, Finding};
use crate::engine::budget::Budget;
use crate::engine::network::{NetworkInput, NeuralNetwork};
use crate::rules::Size;

/// How much of a position's target comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// People stray, so the network must know where that leads.
const STRAY_PERCENT: u8 = 4;
/// With such chances a game has little left to teach, and is searched less.
const LOPSIDED: f32 = 0.96;

pub struct PlayedGame {
    pub size: Size,
    /// With a target for the position before the move, where there was a choice.
    pub moves: Vec<(u8, Option<TrainingTarget>)>,
}

/// Mostly the boards that clubs play on.
pub fn some_size(rng: &mut Rng) -> Size {
    let (rows, columns) = match rng.u8(0..100) {
        0..30 => (7, 8),
        30..48 => (9, 9),
        48..63 => (8, 9),
        63..75 => (6, 7),
        75..80 => (6, 10),
        80..83 => (8, 8),
        83..86 => (10, 10),
        86..99 => (rng.usize(4..=11), rng.usize(4..=12)),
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
    let (mut search, mut input) = (BestFirst::new(network, empty.clone()), empty.clone());
    let (opening, mut moves) = (rng.usize(1..=8), Vec::new());
    let mut is_lopsided = false;
    while let safe = input.choices().safe
        && let Some(stray) = rng.choice(safe)
    {
        let mut choice = (stray as u8, None);
        if safe.len() > 1 {
            search.search(&Budget::default().with_nodes(if is_lopsided {
                nodes / 4
            } else {
                nodes
            }));
            if let Some(Finding { column, chances, .. }) = search.best() {
                // Where everything loses, the longest defence teaches nothing.
                let best_column = (chances > 0.01).then_some(column as u8);
                let target = TrainingTarget { chances: chances.clamp(0.0, 1.0), best_column };
                let strays = moves.len() < opening || rng.u8(0..100) < STRAY_PERCENT;
                choice = (if strays { stray } else { column } as u8, Some(target));
                is_lopsided = !strays && (chances - 0.5).abs() > LOPSIDED - 0.5;
            }
        }
        moves.push(choice);
        search.play(choice.0.into());
        input.play(choice.0.into());
    }
    // For the side to move at the end.
    let mut chances = if input.empty_cells == 0 { 0.5 } else { 0.0 };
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

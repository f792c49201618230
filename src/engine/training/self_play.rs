//! Games of the network against itself, with a lesson for each position.

use fastrand::Rng;

use super::gradient::{self, Lesson};
use crate::engine::estimate::{Memos, Search};
use crate::engine::network::{Field, Network};
use crate::engine::{Budget, Estimate};
use crate::rules::Size;

/// How much of a position's lesson comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// People stray, so the network must know where that leads.
const STRAY_PERCENT: u8 = 6;

pub struct PlayedGame {
    pub size: Size,
    /// With a lesson for the position before the move, where there was a choice.
    pub moves: Vec<(u8, Option<Lesson>)>,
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
    network: &Network,
    empty: &Field,
    nodes: u64,
    memos: &mut Memos,
    rng: &mut Rng,
) -> PlayedGame {
    let (mut field, budget) = (empty.clone(), Budget::default().with_nodes(nodes));
    let (opening, mut moves) = (rng.usize(1..=8), Vec::new());
    memos.clear();
    // For the side to move at the end.
    let mut chances = loop {
        let choices = field.choices();
        let Some(stray) = rng.choice(choices.safe).filter(|_| choices.wins.len() == 0) else {
            break if field.empty_cells == 0 { 0.5 } else { f32::from(choices.wins.len() > 0) };
        };
        if choices.safe.len() == 1 {
            moves.push((stray as u8, None));
        } else {
            let (best, points) = Search::new(network, field.clone(), memos, &budget)
                .best_of(choices.safe.map(|column| (column, 0)).collect());
            let chances = gradient::chances(points as f32 / Estimate::POINTS_PER_ODDS);
            // Where everything loses, the longest defence teaches nothing.
            let lesson = Lesson { chances, best_column: (chances > 0.01).then_some(best as u8) };
            let strays = moves.len() < opening || rng.u8(0..100) < STRAY_PERCENT;
            moves.push((if strays { stray } else { best } as u8, Some(lesson)));
        }
        if let Some(&(column, _)) = moves.last() {
            field.play(column.into());
        }
    };
    for (column, lesson) in moves.iter_mut().rev() {
        chances = 1.0 - chances;
        if let Some(lesson) = lesson {
            if lesson.best_column == Some(*column) {
                lesson.chances += HINDSIGHT * (chances - lesson.chances);
            }
            chances = lesson.chances;
        }
    }
    PlayedGame { size: field.size, moves }
}

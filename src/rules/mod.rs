//! The rules: sizes, moves, boards and games.

mod arrangement;
mod board;
mod clocks;
mod ending;
mod game;
mod grid;
mod line;
mod move_order;
mod moves;
mod player;
mod rule_set;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use arrangement::{Arrangement, Unreachable};
pub use board::Board;
pub(crate) use board::Stacks;
pub(crate) use clocks::{Clocks, Pace, Paces};
pub(crate) use ending::Ending;
pub use ending::Outcome;
pub use game::Game;
pub(crate) use grid::Direction;
pub use grid::{Cell, Column, Size, SizeError};
pub(crate) use line::Line;
pub use line::LineLength;
pub use moves::{Move, MoveError};
pub(crate) use player::PerPlayer;
pub use player::Player;
pub use rule_set::Rules;
pub(crate) use rule_set::{Swap, Variant};

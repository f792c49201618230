//! The rules: sizes, moves, boards and games.

mod arrangement;
mod board;
mod ending;
mod game;
mod grid;
mod move_order;
mod player;
mod rule_set;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use arrangement::{Arrangement, Unreachable};
pub use board::{Board, MoveError};
pub(crate) use ending::Ending;
pub use ending::Outcome;
pub use game::Game;
pub(crate) use grid::Direction;
pub use grid::{Cell, Column, Size, SizeError};
pub(crate) use player::PerPlayer;
pub use player::Player;
pub(crate) use rule_set::{Line, Move, Rules};

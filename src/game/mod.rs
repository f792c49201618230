//! The rules: sizes, boards, games, and the ways people write them down.

mod board;
mod grid;
mod history;
pub(crate) mod notation;
mod player;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, MoveError, Outcome};
pub use grid::{Cell, Column, Size, SizeError};
pub(crate) use grid::{Direction, Line};
pub use history::Game;
pub(crate) use player::PerPlayer;
pub use player::Player;

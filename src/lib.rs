//! Connect Four for the desktop.
//!
//! This library is the program, `run`, together with its rules and its exact [`Solver`] for
//! anyone who wants them without the window. With `default-features = false` it is only those two.
//!
//! ```
//! use std::time::Duration;
//! use connect_four::{Column, Game, Player, Size, Solver};
//!
//! let mut game = Game::new(Size::STANDARD, Player::One);
//! for column in "AABBCC".chars().filter_map(Column::from_letter) {
//!     game.play(column)?;
//! }
//! let score = Solver::new().solve(game.board(), Duration::from_secs(1));
//! assert_eq!(score.map(|score| score.value()), Some(18));
//! # Ok::<(), connect_four::MoveError>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "app"),
    expect(dead_code, unused_imports, reason = "the rules and the solver also serve the app")
)]

mod engine;
mod rules;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod net;
#[cfg(feature = "app")]
mod notation;
#[cfg(feature = "app")]
mod profile;
#[cfg(feature = "app")]
mod seats;
#[cfg(feature = "app")]
mod session;
#[cfg(feature = "app")]
mod task;
#[cfg(feature = "app")]
mod text;

#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod ui;

#[cfg(test)]
mod import_tests;
#[cfg(test)]
mod source_files;

#[cfg(feature = "app")]
pub use cli::run;
pub use engine::{Score, Solver};
pub use rules::{
    Board, Cell, Column, Game, LineLength, Move, MoveError, Outcome, Player, Rules, Size, SizeError,
};

//! Everything that searches. `docs/engine.md` explains the ideas.

#[cfg(feature = "app")]
mod analysis;
mod any_line;
#[cfg(feature = "app")]
mod best_first;
mod bits;
mod book;
#[cfg(all(feature = "app", any(test, feature = "maintain")))]
mod book_generator;
mod budget;
#[cfg(feature = "app")]
mod choice;
mod columns;
mod cpu;
#[cfg(feature = "app")]
mod estimates;
#[cfg(feature = "app")]
mod heuristic;
#[cfg(feature = "app")]
mod level;
#[cfg(feature = "app")]
mod manner;
#[cfg(feature = "app")]
mod master;
#[cfg(feature = "app")]
mod move_code;
mod network;
#[cfg(feature = "app")]
mod pop_out;
mod score;
mod shape;
mod solver;
#[cfg(feature = "app")]
mod swap;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(all(feature = "app", any(test, feature = "maintain")))]
mod training;

#[cfg(feature = "app")]
pub(crate) use analysis::Analysis;
pub(crate) use budget::Budget;
#[cfg(feature = "app")]
pub(crate) use level::Level;
#[cfg(feature = "app")]
pub(crate) use master::stubborn_defences;
#[cfg(feature = "app")]
pub(crate) use pop_out::winning_line;
pub use score::Score;
pub(crate) use score::{Evaluation, Prospect};
pub use solver::Solver;
#[cfg(all(feature = "app", any(test, feature = "maintain")))]
pub(crate) use {
    book::DISCS as BOOK_DISCS, book_generator::generate as generate_book, estimates::estimates,
    solver::Tuner, training::Trainer,
};

//! Everything that searches. `docs/engine.md` explains the ideas.

mod analysis;
mod book;
mod budget;
mod estimate;
mod job;
mod level;
mod master;
mod score;
mod solver;
pub(crate) mod sparring;
#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;
pub(crate) use book::generator::generate as generate_book;
pub(crate) use budget::Budget;
pub(crate) use job::{Job, Wake};
pub(crate) use level::Level;
pub use score::Score;
pub(crate) use score::{Estimate, Evaluation, Prospect};
pub use solver::Solver;

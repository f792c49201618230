//! What a move or a position is worth, in theory and in practice.

mod assessment;
mod best_line;
mod chances;
mod outlook;

pub use assessment::{Assessment, Verdict, best_move, perfect_play};
pub use best_line::BestLine;
pub use chances::{Chances, NOISE, chances_are_estimated, exact_chance, seen_by};
pub use outlook::Outlook;

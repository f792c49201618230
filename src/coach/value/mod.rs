//! What a move or a position is worth, in theory and in practice.

mod assessment;
mod best_line;
mod chances;
mod outlook;

pub use assessment::{
    Assessment, Stakes, Verdict, best_move, moves_for, perfect_play, proving_budget,
};
pub use best_line::BestLine;
pub use chances::{Audience, Chances, NOISE, chances_are_estimated, seen_by, value_for};
pub use outlook::Outlook;

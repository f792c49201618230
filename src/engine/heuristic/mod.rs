//! The search for where there is no proof. It goes only so deep, and evaluates what it finds there.
//!
//! `alpha_beta` is the search, and `tree` is what it asks of a game. There are three such trees,
//! and `searches` picks one for the rules.

mod alpha_beta;
mod estimates;
mod line_counts;
mod line_tree;
mod network_tree;
mod pop_out_tree;
mod root;
mod searches;
mod sight;
mod table;
mod tree;

pub use self::estimates::Estimates;
pub use self::root::RootMove;
pub use self::searches::{network_move, search_with};
pub use self::sight::Sight;
#[cfg(any(test, feature = "maintain"))]
pub use self::{estimates::estimates, network_tree::NetworkTree, root::HeuristicSearch};

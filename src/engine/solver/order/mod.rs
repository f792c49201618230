//! Which move to try first.
//!
//! A move's promise is a weighted count of what it makes and what it spoils. The tuner fits the
//! weights, so that the search takes as few nodes as it can.

mod guide;
mod queue;
mod ranking;
pub mod weights;

pub use self::guide::Guide;
pub use self::queue::{LANE_BITS, Queue};
pub use self::ranking::Ranking;
pub use self::weights::{Weights, weights};

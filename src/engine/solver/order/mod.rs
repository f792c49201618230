//! Which move to try first.
//!
//! A move's promise is a weighted count of what it makes and what it spoils. `tuning` fits the
//! weights, so that the search takes as few nodes as it can.

mod guide;
mod queue;
mod ranking;
#[cfg(feature = "app")]
pub mod tuning;

pub use self::guide::Guide;
pub use self::queue::{LANE_BITS, Queue};
pub use self::ranking::Ranking;
use self::ranking::{FEATURES, SITUATIONS};
use crate::rules::Size;

pub type Weights = [[i32; FEATURES]; SITUATIONS];

pub fn weights(size: Size) -> &'static Weights {
    static STANDARD: Weights = include!("../../../../assets/order/standard.txt");
    static OTHER: Weights = include!("../../../../assets/order/other.txt");
    if size == Size::STANDARD { &STANDARD } else { &OTHER }
}

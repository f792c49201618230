//! What each count of a move adds to its promise.

use crate::rules::Size;

pub const FEATURES: usize = 20;
/// Whether the player has to win or to hold, and whether they would drop the last disc.
pub const SITUATIONS: usize = 4;

pub type Weights = [[i32; FEATURES]; SITUATIONS];

pub fn weights(size: Size) -> &'static Weights {
    static STANDARD: Weights = include!("../../../../assets/order/standard.txt");
    static OTHER: Weights = include!("../../../../assets/order/other.txt");
    if size == Size::STANDARD { &STANDARD } else { &OTHER }
}

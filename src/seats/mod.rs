//! What moves for a seat that is not at this keyboard.

mod judge;
mod reply;
#[cfg(any(test, feature = "maintain"))]
pub mod sparring;

pub use reply::{reply, unbeaten_defence};

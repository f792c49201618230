//! What moves for a seat that is not at this keyboard.

mod judge;
mod reply;
pub mod sparring;

pub use reply::reply;

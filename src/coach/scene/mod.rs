//! Comments on the board. A scene is a position with a remark and a picture.

mod illustration;
mod picture;
mod reasons;
mod staging;

pub use illustration::Illustration;
pub use picture::{Mark, OwnRows, Picture};
pub use staging::{Remark, Scene};

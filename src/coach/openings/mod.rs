//! The opening course: what it teaches, and how.

mod chapter;
mod course;
mod departure;
#[cfg(any(test, feature = "maintain"))]
pub mod generator;
mod route;

pub use chapter::Chapter;
#[cfg(any(test, feature = "maintain"))]
pub use course::Course;
pub use course::{Entry, Line, Side, course};
pub use departure::Departure;
pub use route::{Route, Way};

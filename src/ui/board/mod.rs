//! The board widget. It draws what it is given and knows no rules of play.

mod access;
mod bevels;
mod circles;
mod confetti;
mod discs;
mod editor;
mod evaluations;
mod face;
mod geometry;
mod headings;
mod marks;
mod memory;
mod motion;
mod picture;
mod pops;
mod tallies;
mod view;

pub use access::describe_cell;
pub use confetti::Celebration;
pub use discs::Discs;
pub use editor::{BoardEditor, Gesture};
pub use memory::{BoardMemory, Pending};
pub use motion::fall_time;
pub use picture::Pen;
pub use view::{BoardView, aspect, paint_marked_thumbnail, paint_thumbnail, thumbnail};

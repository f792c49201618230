//! The Game Menu.

mod entries;
mod metrics;
mod seats;
mod tiles;
mod view;

pub use view::MenuScreen;

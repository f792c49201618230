//! The whole app, driven by its labels and keys, with no display.

mod coaching;
mod desktop;
mod driver;
#[cfg(feature = "online")]
mod friends;
mod games;
mod keeping;
mod keyboards;
mod layout;
mod learning;
mod listening;
mod matches;
mod menus;
mod monkey;
mod people;
mod playing;
mod positions;
mod progress;
mod snapshots;
mod studying;
mod trouble;
mod variants;

//! The whole app, driven by its labels and keys, with no display.

mod busy_computer;
mod coaching;
mod desktop;
mod driver;
mod elsewhere;
mod failing_disk;
mod first_minute;
#[cfg(feature = "online")]
mod friends;
mod games;
mod keeping;
mod keyboards;
mod languages;
mod launches;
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
mod proofreader;
mod snapshots;
mod studying;
mod tour;
mod training;
mod trouble;
#[cfg(feature = "online")]
mod two_computers;
mod variants;

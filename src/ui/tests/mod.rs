//! The whole app, driven by its labels and keys, with no display.

mod coaching;
mod desktop;
mod driver;
mod keeping;
mod keyboards;
mod layout;
mod learning;
mod listening;
mod menus;
mod monkey;
mod playing;
mod snapshots;
mod trouble;

//! The whole app, driven by its labels and keys, with no display.

mod coaching;
mod driver;
mod keeping;
mod layout;
mod menus;
mod monkey;
mod playing;
mod snapshots;
mod trouble;

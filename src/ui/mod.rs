//! The window and its screens. Nothing else knows egui.
//!
//! Imports run one way: `shell`, `screens` and `offscreen`, `panels`, `board` and `widgets`, `theme`.

mod board;
mod offscreen;
mod panels;
mod screens;
mod shell;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use shell::{Caller, Handover, Inbox, Opening, Renderer, Summons, WindowError, open_window};
#[cfg(any(test, feature = "maintain"))]
pub use {
    shell::{FrameTimer, app_icon_pixels},
    sound::as_wav as sound_as_wav,
};

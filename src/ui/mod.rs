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

pub use screens::make_screen;
pub use shell::{
    Caller, FrameTimer, Handover, Inbox, Opening, Renderer, Summons, WindowError, app_icon_pixels,
    open_empty_window, open_window,
};
pub use sound::as_wav as sound_as_wav;

//! The window. Screens read the state and return actions; nothing else knows egui.

mod app;
mod app_icon;
mod board;
mod command;
mod file_dialog;
mod fonts;
mod frame_timer;
mod icons;
mod keys;
mod message_bars;
mod overlays;
mod screens;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod viewport;
mod widgets;
mod window;

pub use app_icon::pixels as app_icon_pixels;
pub use frame_timer::FrameTimer;
pub use sound::as_wav as sound_as_wav;
pub use window::{Renderer, WindowError, open_empty_window, open_window};

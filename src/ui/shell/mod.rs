//! What surrounds the screens: the window, its input, and the bars and dialogs over them.

mod app_icon;
mod desktop_theme;
mod double_click;
mod file_dialog;
mod frame;
#[cfg(any(test, feature = "maintain"))]
mod frame_timer;
mod import_dialog;
mod inbox;
mod input;
mod keyboard;
mod keys;
mod message_bars;
mod overlays;
mod pacing;
mod path_dialog;
mod pictures;
mod viewport;
mod window;

pub use inbox::{Caller, Handover, Inbox, Summons};
pub use window::{Opening, Renderer, WindowError, open_window};
#[cfg(any(test, feature = "maintain"))]
pub use {app_icon::pixels as app_icon_pixels, frame_timer::FrameTimer};
#[cfg(test)]
pub use {file_dialog::FileDialog, frame::Shell};

//! Colours, spacing, type, icons and language, each named by its purpose.

pub mod fonts;
mod icons;
mod palette;
pub mod space;
mod typography;
mod words;

pub use icons::Icon;
pub use palette::{CHEQUERS, INK, MARK, Palette, RIGHT, WRONG, disc_colours, shade};
pub use typography::{Type, bold};
pub use words::say;

//! Colours, spacing, type, icons and language, each named by its purpose.

mod faces;
pub mod fonts;
mod han_font;
mod icons;
mod palette;
pub mod space;
mod typography;
mod words;

pub use faces::{Mood, paint_face};
pub use icons::Icon;
pub use palette::{CHEQUERS, GOLD, INK, MARK, Palette, RIGHT, WRONG, disc_colour, shade};
pub use typography::{Type, bold};
pub use words::{say, speak, wording};

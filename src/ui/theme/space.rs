//! Distances, in points.

pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
pub const SECTION: f32 = 24.0;
/// The height of a button, enough for a finger.
pub const CONTROL: f32 = 40.0;
pub const CORNER: f32 = 10.0;
pub const CARD_CORNER: f32 = 16.0;
/// The widest column of text and controls.
pub const PAGE: f32 = 720.0;

//! The controls that every screen is built from.

mod button;
mod inputs;
mod layout;
pub mod speech;
mod text;

pub use button::{Button, focus_ring};
pub use inputs::{Field, StepperWords, choice, stepper, switch};
pub use layout::{card, card_frame, centred_column, region, row_of, scroll_by_keys, scrolling};
pub use text::{Text, notice};

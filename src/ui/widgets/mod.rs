//! The controls that every screen is built from.

mod button;
mod inputs;
mod layout;
mod line_breaks;
mod press;
pub mod speech;
mod surface;
mod text;

pub use button::Button;
pub use inputs::{Field, StepperWords, choice, choice_among, fold, stepper, switch};
pub use layout::{
    at_most, card, card_frame, centred_column, progress_bar, region, row_of, scroll_by_keys,
    scrolling, steady, wrapped_row,
};
pub use press::Click;
pub use surface::{Inks, Surface, focus_ring, key_cap};
pub use text::{Text, notice};

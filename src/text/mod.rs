//! Every word that a player reads. The sentences are in `assets/text`; this chooses among them.

mod cast;
mod catalogue;
mod coaching;
mod explanations;
mod faults;
mod friends;
mod hints;
mod learning;
mod merits;
mod message;
mod openings;
mod opponents;
mod plans;
mod reviews;
mod settings;
mod studies;
mod terms;
#[cfg(test)]
mod tests;
mod trouble;
mod variants;
mod wording;

pub use cast::Cast;
pub use catalogue::{english, say_in, wording_in};
pub use coaching::{result_key, short_outlook, tiny_outlook, two_line_outlook, verdict_key};
pub use explanations::remark;
pub use faults::{cause, doubt, explanation, instead, stakes_key};
pub use friends::{accept, asked, awaited, declined, privacy};
pub use hints::hint;
pub use learning::{lesson, task, weakness};
pub(crate) use message::msg;
pub use message::{Argument, Message};
pub use openings::{chapter, departure};
pub use opponents::{Occasion, name_with_level, opponent, opponents_line, strength};
pub use reviews::{story, title};
pub use settings::{confirmation, symbols_set};
pub use studies::{assumptions, import_notes, reading};
pub use terms::{date, friend, game_title, names, person, players, short_name};
pub use trouble::unreachable;
pub use variants::{beside, clock_face, move_sign, rules, rules_of};
pub use wording::Wording;

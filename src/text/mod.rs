//! Every word that a player reads. The sentences are in `assets/text`; this chooses among them.

mod coaching;
mod explanations;
mod language;
mod message;
mod settings;
mod terms;
#[cfg(test)]
mod tests;
mod trouble;

pub use coaching::{
    advice, comment, lesson_text, merit, short_outlook, task, two_line_outlook, verdict_key,
};
pub use explanations::{explanation, refutation};
pub use language::{Language, english};
pub(crate) use message::msg;
pub use message::{Argument, Message};
pub use settings::{character, confirmation};
pub use terms::{date, game_title, names, players, short_name};

//! One game being played. An event and the time go in, and effects come out: nothing here reads a
//! clock, starts a thread or touches a file.

mod event;
mod exchange;
#[cfg(test)]
mod exchange_tests;
mod match_length;
mod name;
mod record;
mod remote;
mod saving;
mod seat;
mod state;
mod stepping;
mod study;
#[cfg(test)]
mod tests;
mod timing;
mod turns;

pub use event::{Allowance, Effect, Event, Prompt, Refusal, Reply, Sound};
pub use exchange::{Exchange, Foul, GivingUp, LogEntry, Report, Stance, Wish};
pub use match_length::MatchLength;
pub use name::{MOST_CODE_POINTS, Name, NameError, is_visible};
pub use record::{
    Amendment, Circumstances, Counting, FirstEnding, GameId, GameResult, PairingId, Record, Remote,
};
pub use seat::{Friend, Seat};
pub use state::{Session, Turn};
pub use study::{Passage, Study, StudyError};

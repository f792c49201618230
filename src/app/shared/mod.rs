//! What outlives any screen: the stored files, the running game, and the ways to other threads and
//! to the player.

mod clock;
mod export;
mod feedback;
mod game;
mod languages;
mod library;
mod running;
mod searches;
mod seating;
mod state;

pub use clock::Now;
pub use export::{Export, FileChoice, PictureFormat, Shot};
pub use feedback::{Notice, Tone, WindowRequest};
pub use game::{Link, LinkState, Presence, RunningGame, Trouble};
pub use languages::Languages;
pub use running::RunningSession;
pub use seating::PersonForm;
pub use state::{ResultsShown, Shared};

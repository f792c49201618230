//! What belongs to the players and outlasts a game: settings, progress and statistics.

mod progress;
mod settings;
mod statistics;
mod symbols;

pub use progress::{OwnPuzzle, Progress, ProgressChange, PuzzleKey, Repeat};
pub use settings::{
    BoardStyle, DiscColours, Numbering, Players, Setting, Settings, ThemeChoice, Volume,
};
pub use statistics::{Matchup, Statistics, Totals, Wins};
pub use symbols::{Symbol, SymbolError, Symbols};

//! What belongs to the players and outlasts a game: who they are, settings, progress and results.

mod career;
mod colours;
mod language;
mod looks;
mod past_games;
mod people;
mod preset;
mod progress;
mod rating;
mod repeat;
mod repertoire;
mod seating;
mod settings;
mod statistics;
mod symbols;

pub use career::{Career, OtherGames, Tally};
pub use colours::{Colour, DiscColours};
pub use language::Language;
pub use looks::looks;
pub use past_games::PastGames;
pub use people::{Look, Owner, People, Person};
pub use preset::Preset;
pub use progress::{AllProgress, OwnPuzzle, Progress, ProgressChange, Streak};
pub use rating::{Rating, RoundedRating};
pub use repeat::{PuzzleKey, Repeat};
pub use repertoire::{Knowledge, Repertoire};
pub use seating::Seating;
pub use settings::{BoardStyle, Numbering, Players, Setting, Settings, ThemeChoice, Volume};
pub use statistics::{Matchup, Statistics, Totals, Wins};
pub use symbols::{Symbol, SymbolError, Symbols};

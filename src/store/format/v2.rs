//! Version 2.
//!
//! A later release may add optional fields and further variants without a new version, as long as it
//! leaves them out where they are not used. A build that meets one that it does not know leaves the
//! file untouched, so it can neither drop it nor take the game for another.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub version: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub started: String,
    pub rules: Rules,
    #[serde(default)]
    pub seats: (Seat, Seat),
    pub first_player: u8,
    pub moves: String,
    #[serde(default)]
    pub undone: usize,
    /// Where the moves show the ending, they decide.
    #[serde(default)]
    pub ending: Option<Ending>,
    #[serde(default)]
    pub earlier_wins: (u16, u16),
    /// The wins that decide its match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_to: Option<u16>,
    #[serde(default)]
    pub helped: bool,
    #[serde(default)]
    pub counting: Counting,
    /// What belongs in the log, in a game that has counted. Never in an export.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_ending: Option<FirstEnding>,
    /// How many of the first moves nobody played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reconstructed: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Study>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clocks>,
    /// Never in an export.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Remote>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstEnding {
    pub ending: Ending,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remote {
    pub pairing: u64,
    pub round: u32,
    /// Such as `D vD:1500 back2`, where a number is milliseconds on the clock.
    pub log: String,
    pub own: Stance,
    pub theirs: Stance,
    pub delivered: bool,
    pub overtaken: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stance {
    pub wishes: Vec<String>,
    pub declined: Vec<String>,
    pub gave_up: Option<String>,
}

/// It holds a secret.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    pub version: u32,
    pub secret_key: String,
    pub port: u16,
    pub friends_key: String,
    pub friends_relay: Option<String>,
    pub friends_sockets: Vec<String>,
    pub relay: Option<String>,
    pub game: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clocks {
    pub paces: (Option<Pace>, Option<Pace>),
    /// What the player of each move had left after it.
    pub milliseconds_left: Vec<u32>,
    /// Since the last move.
    #[serde(default)]
    pub milliseconds_spent: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub seconds: u16,
    pub increment: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    #[serde(default)]
    pub played: String,
    /// Those beside the main line, each from the empty board. Where two part, the earlier is the main one.
    #[serde(default)]
    pub lines: Vec<String>,
    /// The moves that lead to each, and its text.
    #[serde(default)]
    pub comments: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub rows: usize,
    pub columns: usize,
    /// The discs that win, if they are not four.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub popout: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap_after_three: bool,
}

impl Rules {
    pub const fn usual(rows: usize, columns: usize) -> Self {
        Self { rows, columns, line: None, popout: false, swap: false, swap_after_three: false }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Seat {
    Person { name: String },
    Computer { level: Level },
    Friend { name: String, symbol: String },
}

impl Default for Seat {
    fn default() -> Self {
        Self::Person { name: String::new() }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
    RowBuilder,
    Climber,
    Attacker,
    Defender,
    Trapper,
    Waiter,
    Finisher,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ending {
    Connected { winner: u8 },
    FullBoard,
    Quit { loser: u8 },
    Repetition,
    TooLong,
    Agreed,
    OutOfTime { loser: u8 },
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum Counting {
    #[default]
    Never,
    WhenOver,
    Done,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Statistics {
    pub version: u32,
    #[serde(default)]
    pub carried_over: Vec<Totals>,
    #[serde(default)]
    pub results: Vec<GameResult>,
    /// The games whose results were reset.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forgotten: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    /// `None` for two people.
    pub computer: Option<Level>,
    pub wins: (Wins, Wins),
    pub draws: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wins {
    pub unaided: u32,
    pub helped: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    pub game: String,
    pub seats: (Seat, Seat),
    pub winner: Option<u8>,
    pub helped: bool,
    pub circumstances: Option<Circumstances>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circumstances {
    pub started: String,
    pub rules: Rules,
    pub first_player: u8,
    pub ending: Ending,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub version: u32,
    #[serde(default)]
    pub solved: Vec<Puzzle>,
    #[serde(default)]
    pub own: Vec<OwnPuzzle>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repeats: Vec<Repeat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub relearned: Vec<Puzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub streak: Option<Streak>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_run: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Repeat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wins_over_master: Vec<Puzzle>,
    /// The fields above are of whoever came first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<PersonalProgress>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PersonalProgress {
    /// The first that they had.
    pub name: String,
    pub solved: Vec<Puzzle>,
    pub own: Vec<OwnPuzzle>,
    pub repeats: Vec<Repeat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub relearned: Vec<Puzzle>,
    pub daily: Option<Daily>,
    pub streak: Option<Streak>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_run: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Repeat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wins_over_master: Vec<Puzzle>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub points: i16,
    pub deviation: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    pub last_day: String,
    pub days: usize,
    pub best: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    pub puzzle: Puzzle,
    pub due: String,
    pub round: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub puzzle: Puzzle,
    pub day: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub rules: Rules,
    pub moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnPuzzle {
    pub rules: Rules,
    pub first_player: u8,
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<char>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct People {
    pub version: u32,
    #[serde(default)]
    pub people: Vec<Person>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub symbol: String,
    pub colour: Colour,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherits_until: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Colour {
    Red,
    Yellow,
    Orange,
    Blue,
    Pink,
    Mint,
}

/// Which game "Continue" means, so that the menu need not read them all.
#[derive(Serialize, Deserialize)]
pub struct Resume {
    pub version: u32,
    pub game: String,
}

#[derive(Serialize, Deserialize)]
pub struct Window {
    pub version: u32,
    pub width: u16,
    pub height: u16,
}

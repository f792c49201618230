//! Version 1, which is only read. Its settings, `resume.ron` and `window.ron` read as version 2's do.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename = "GameFile")]
pub struct Game {
    #[expect(dead_code, reason = "a file without it is not a game")]
    version: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub started: String,
    pub rows: usize,
    pub columns: usize,
    pub first_player: u8,
    #[serde(default)]
    pub names: (String, String),
    /// Player 2's level, as its English label.
    #[serde(default)]
    pub computer: Option<String>,
    pub moves: String,
    #[serde(default)]
    pub undone: usize,
    #[serde(default)]
    pub quit_by: Option<u8>,
    #[serde(default)]
    pub earlier_wins: (u16, u16),
    #[serde(default)]
    pub helped: bool,
    #[serde(default)]
    pub ranked: bool,
    #[serde(default)]
    pub counted: bool,
}

/// Both are by the English label of a level, or "Two players".
#[derive(Deserialize)]
pub struct Statistics {
    #[serde(default)]
    pub earlier: BTreeMap<String, Totals>,
    #[serde(default)]
    pub recent: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub player_1: Wins,
    pub player_2: Wins,
    pub draws: u32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Wins {
    pub unaided: u32,
    pub helped: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Deserialize)]
pub struct Entry {
    pub game: String,
    pub against: String,
    pub finish: ResultForPlayer1,
}

#[derive(Clone, Copy, Deserialize)]
pub enum ResultForPlayer1 {
    Win,
    HelpedWin,
    Draw,
    Loss,
    HelpedLoss,
}

#[derive(Deserialize)]
pub struct Progress {
    /// Such as `6x7 DDEE`.
    #[serde(default)]
    pub solved: Vec<String>,
    #[serde(default)]
    pub own: Vec<OwnPuzzle>,
}

#[derive(Deserialize)]
pub struct OwnPuzzle {
    pub rows: usize,
    pub columns: usize,
    pub first_player: u8,
    pub moves: String,
}

//! Lines that say something about a game: its size, who started and how it stands.

use std::borrow::Cow;

use super::NotationError;
use super::words::{self, Word};
use crate::rules::{Player, Size};

#[derive(Clone, Copy)]
pub enum Status {
    ToMove(Player),
    Won(Player),
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub size: Size,
    pub first: Option<Player>,
    pub status: Option<Status>,
    pub reconstructed: usize,
}

impl Facts {
    pub fn assuming(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Beside a board, whose size is its own.
    pub fn stated_in(lines: &[Cow<str>]) -> Self {
        let mut facts = Self::default();
        for line in lines {
            _ = facts.take(&words::split(&words::plain(line)));
        }
        facts
    }

    /// Whether the line was a fact.
    pub fn take(&mut self, line: &[Word]) -> Result<bool, NotationError> {
        let lower: Vec<String> = line.iter().take(9).map(|word| word.text.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        let has_colon = line.first().is_some_and(|word| word.mark == Some(':'));
        if let Some((rows, columns)) = stated_size(&lower, has_colon, self.size) {
            self.size = Size::new(rows, columns)?;
            return Ok(true);
        }
        let player = |number: &str| number.parse().ok().and_then(Player::from_number);
        match lower[..] {
            ["player", number, "started" | "starts"] => self.first = player(number),
            ["player", number, "to", "move"] => self.status = player(number).map(Status::ToMove),
            ["game", "over", "player", number, "wins"] => {
                self.status = player(number).map(Status::Won)
            }
            ["game", "board", "is", "full", "game", "is", "a", "draw"] => {}
            ["reconstructed", "moves", count] if let Ok(count) = count.parse() => {
                self.reconstructed = count
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Who must have started, for it to be the stated player's turn after this many moves.
    pub fn first_by_turn(&self, moves: usize) -> Option<Player> {
        let Status::ToMove(player) = self.status? else { return None };
        Some(if moves.is_multiple_of(2) { player } else { player.opponent() })
    }

    pub fn winner(&self) -> Option<Player> {
        if let Status::Won(winner) = self.status? { Some(winner) } else { None }
    }
}

/// Rows and columns, from such lines as "Size: 8 by 9", "8x9" and "Rows: 8".
fn stated_size(words: &[&str], has_colon: bool, so_far: Size) -> Option<(usize, usize)> {
    let start = words.iter().position(|word| !matches!(*word, "size" | "board"))?;
    let (rows, columns) = match words[start..] {
        ["rows", rows] => return Some((rows.parse().ok()?, so_far.columns())),
        ["columns", columns] if has_colon => return Some((so_far.rows(), columns.parse().ok()?)),
        [both] => both.split_once('x')?,
        [rows, "by" | "x", columns]
        | [rows, "rows", "by" | "x", columns, "columns"]
        | [rows, "rows", columns, "columns"]
        | ["rows", rows, "columns", columns] => (rows, columns),
        _ => return None,
    };
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

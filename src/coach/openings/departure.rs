//! Where a game left the course.

use super::chapter::Chapter;
use super::course::{Line, course};
use crate::rules::{Cell, Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub chapter: Option<Chapter>,
    pub player: Player,
    /// Of the first move that the course does not have, from 1.
    pub number: usize,
    /// What it plays instead, if that move was the player's own.
    pub instead: Option<Cell>,
    /// The line that teaches the last position which the course knew.
    pub line: &'static Line,
}

impl Departure {
    /// `None` if the course knows no position that `player` had, or knows them all.
    pub fn of(game: &Game, player: Player) -> Option<Self> {
        let (mut last, mut turns) =
            (None, (0..game.cursor()).filter(|&it| game.mover(it) == player));
        let (number, instead) = turns.find_map(|made| {
            let board = game.board_after(made);
            let Some(entry) = course().entry_at(&board) else { return Some((made, None)) };
            last = Some(entry);
            let instead = board.landing(entry.column_on(&board)).ok();
            (!course().agrees(&board, game.moves()[made])).then_some((made + 1, instead))
        })?;
        let last = last.filter(|_| game.reconstructed() == 0)?;
        let line = course().line_teaching(last)?;
        Some(Self { chapter: Chapter::of(game, line.side()), player, number, instead, line })
    }
}

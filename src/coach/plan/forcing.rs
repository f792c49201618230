//! Wins in which every move is a threat, so that every reply is known.

use crate::coach::tactics::{Fork, winning_drop};
use crate::rules::{Board, Cell, Column};

/// A person can follow this many threats in a row before the fork.
const MOST_THREATS: usize = 3;

/// The threats and their blocks in turn, then the move that makes the fork.
pub type Forcing = (Vec<Cell>, Fork);

/// The shortest such win for the player to move that starts with one of `first`.
pub fn forcing_win(board: &Board, first: &[Column]) -> Option<Forcing> {
    if !board.rules().has_only_drops() || winning_drop(board).is_some() {
        return None;
    }
    (0..=MOST_THREATS).find_map(|threats| first.iter().find_map(|&it| after(board, it, threats)))
}

fn after(board: &Board, column: Column, threats: usize) -> Option<Forcing> {
    let (attacker, mut next) = (board.to_move(), board.clone());
    let cell = next.drop_disc(column).ok()?;
    let threat = next.winning_drops(attacker).next()?;
    if winning_drop(&next).is_some() {
        return None;
    }
    if let Some(fork) = Fork::of(&next, attacker) {
        return Some((vec![cell], fork));
    }
    let threats = threats.checked_sub(1)?;
    next.play(threat.column()).ok()?;
    let (later, fork) = next.open_columns().find_map(|column| after(&next, column, threats))?;
    Some(([cell, threat].into_iter().chain(later).collect(), fork))
}

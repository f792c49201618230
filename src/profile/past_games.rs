//! How a person's stored games went on from a position.

use std::collections::BTreeMap;

use super::{People, Tally};
use crate::rules::{Board, Cell, Column, Game, Move, Outcome, Player, Size};
use crate::session::{Counting, Name, Record};

/// The finished games that were played here from their first move.
pub struct PastGames(Vec<PastGame>);

struct PastGame {
    game: Game,
    outcome: Outcome,
    /// Player 1, in a game between two guests.
    side: Player,
}

impl PastGames {
    pub fn of(name: &Name, people: &People, records: Vec<Record>) -> Self {
        let name = people.name_today(name);
        let past = |record: Record| {
            let result = record.result().filter(|_| record.counting != Counting::Never)?;
            let side =
                Player::BOTH.into_iter().find(|&it| people.credited(&result, it) == Some(name))?;
            Some(PastGame { game: record.game, outcome: result.outcome, side })
        };
        Self(records.into_iter().filter_map(past).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The person's results after each move, whichever side they had and by whatever order they got here.
    pub fn after(&self, board: &Board) -> BTreeMap<Column, Tally> {
        let mut tallies = BTreeMap::<Column, Tally>::new();
        for past in self.0.iter().filter(|past| passes_through(&past.game, board)) {
            let Move::Drop(next) = past.game.history()[board.discs()] else { continue };
            let tally = tallies.entry(next).or_default();
            *match past.outcome.winner() {
                Some(winner) if winner == past.side => &mut tally.wins,
                Some(_) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
        }
        tallies
    }
}

/// And goes on from there. Which side started does not matter.
fn passes_through(game: &Game, board: &Board) -> bool {
    let (discs, mut heights) = (board.discs(), [0; Size::MAX]);
    let owner = |index: usize| -> Player {
        if (discs - index).is_multiple_of(2) { board.to_move() } else { board.to_move().opponent() }
    };
    game.rules() == board.rules()
        && game.rules().has_only_drops()
        && game.history().len() > discs
        && game.history()[..discs].iter().enumerate().all(|(index, made)| {
            let Move::Drop(column) = *made else { return false };
            let height = &mut heights[column.index()];
            *height += 1;
            board.at(Cell::new(column, *height - 1)) == Some(owner(index))
        })
}

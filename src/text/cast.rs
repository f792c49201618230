//! What the coach calls the players, the cells and the moves.

use super::message::{Message, msg};
use crate::profile::Numbering;
use crate::rules::{Board, Cell, Move, PerPlayer, Player, Rules};

pub struct Cast {
    names: PerPlayer<Message>,
    /// In an exercise, the side that is spoken to.
    pub(super) learner: Option<Player>,
    rules: Rules,
    numbering: Numbering,
}

impl Cast {
    pub fn of_game(names: PerPlayer<Message>, rules: Rules, numbering: Numbering) -> Self {
        Self { names, learner: None, rules, numbering }
    }

    pub fn of_exercise(learner: Player, rules: Rules, numbering: Numbering) -> Self {
        let name =
            |player| if player == learner { msg!("your-side") } else { msg!("the-computer") };
        Self { names: PerPlayer::from_fn(name), learner: Some(learner), rules, numbering }
    }

    /// With "you" for that side.
    #[must_use]
    pub fn speaking_to(mut self, learner: Player) -> Self {
        self.names[learner] = msg!("your-side");
        Self { learner: Some(learner), ..self }
    }

    /// A name that can begin a sentence.
    pub(super) fn subject(&self, player: Player) -> Message {
        let name = &self.names[player];
        if *name == msg!("the-computer") { msg!("computer") } else { name.clone() }
    }

    pub fn name(&self, player: Player) -> &Message {
        &self.names[player]
    }

    /// The discs that win.
    pub fn length(&self) -> usize {
        self.rules.line_length()
    }

    pub fn cell(&self, cell: Cell) -> Message {
        Message::cell(cell, self.rules.size(), self.numbering)
    }

    /// A move on `board`, as part of a sentence.
    pub fn move_on(&self, board: &Board, chosen: Move) -> Message {
        match (chosen, board.cell_of(chosen)) {
            (Move::Drop(_), Some(cell)) => self.cell(cell),
            (Move::Drop(column), None) => Message::verbatim(column.to_string()),
            (Move::Pop(column), _) => msg!("the-pop", column),
            (Move::Swap, _) => msg!("the-swap"),
            (Move::TakeDraw, _) => msg!("the-draw"),
        }
    }
}

//! What the coach calls the players and the cells.

use super::message::{Message, msg};
use crate::profile::Numbering;
use crate::rules::{Cell, PerPlayer, Player, Size};

pub struct Cast {
    names: PerPlayer<Message>,
    /// In an exercise, the side that is spoken to.
    pub(super) learner: Option<Player>,
    size: Size,
    numbering: Numbering,
}

impl Cast {
    pub fn of_game(names: PerPlayer<Message>, size: Size, numbering: Numbering) -> Self {
        Self { names, learner: None, size, numbering }
    }

    pub fn of_exercise(learner: Player, size: Size, numbering: Numbering) -> Self {
        let name =
            |player| if player == learner { msg!("your-side") } else { msg!("the-computer") };
        Self { names: PerPlayer::from_fn(name), learner: Some(learner), size, numbering }
    }

    pub fn name(&self, player: Player) -> &Message {
        &self.names[player]
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.numbering.cell_name(self.size, cell)
    }
}

//! One walk along a line of the course.

use super::course::{Line, course};
use crate::rules::{Board, Column, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    line: usize,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Way {
    /// The coach shows each move up to the plan, after so many that are known.
    Shown { from: usize },
    /// From the empty board to the last entry.
    FromMemory { is_mirrored: bool },
}

impl Route {
    pub fn new(line: &Line, way: Way) -> Self {
        Self { line: line.index, way }
    }

    pub fn line(self) -> &'static Line {
        &course().lines[self.line]
    }

    pub fn is_shown(self) -> bool {
        matches!(self.way, Way::Shown { .. })
    }

    pub fn start(self) -> Game {
        self.whole().up_to(if let Way::Shown { from } = self.way { from } else { 0 })
    }

    pub fn whole(self) -> Game {
        let line = self.line();
        let Way::FromMemory { is_mirrored } = self.way else { return line.game.clone() };
        let columns = line.game.moves()[..line.head()].iter().filter_map(|it| it.dropped());
        let size = line.game.size();
        let turned = columns.map(|it| if is_mirrored { size.mirrored(it) } else { it });
        line.side().start().followed_by(turned)
    }

    /// On a symmetric board the learner may have taken the twin of a move, so a mirror image will do.
    pub fn passes(self, board: &Board) -> bool {
        let whole = self.whole();
        board.discs() <= whole.cursor()
            && whole.board_after(board.discs()).likeness() == board.likeness()
    }

    /// `None` at its end.
    pub fn next_move(self, board: &Board) -> Option<Column> {
        let own = self.whole().moves().get(board.discs())?.dropped()?;
        let stays = |&column: &Column| board.after(column).is_ok_and(|next| self.passes(&next));
        [own, board.size().mirrored(own)].into_iter().find(stays)
    }
}

//! What the coach draws on a board. Each mark has one meaning wherever it appears.

use crate::coach::tactics::is_on_own_row;
use crate::coach::value::Stakes;
use crate::rules::{Board, Cell, Line, Move, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move that went wrong.
    Error,
    /// A move to recommend.
    Good,
    /// One of a few moves, of which a hint recommends one.
    Candidate,
    /// Where this player would complete four.
    Threat(Player),
    /// A threat of this player that is not on the board: it was averted, or is still to come.
    Averted(Player),
    /// Under a threat that is waited for: whoever plays here opens it.
    KeepOut,
    /// Can be played without opening a threat.
    Spare,
    /// Which of the learner's moves a disc was.
    Made(usize),
    /// A disc that is yet to be played, with its place in the order if there are several.
    Coming(Player, Option<usize>),
    /// A cell that this player gets if every move is answered.
    Gets(Player),
    /// One of two cells, of which each player gets one.
    Paired,
    /// This disc is to be popped.
    Pop,
}

/// Every second row, which is what a player gets when the board fills up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnRows {
    pub player: Player,
    /// The height of the lowest: 0 or 1.
    pub lowest: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub marks: Vec<(Cell, Mark)>,
    /// The lines of four to look at.
    pub lines: Vec<Line>,
    /// The lines of the threats on the way to those.
    pub earlier_lines: Vec<Line>,
    pub rows: Option<OwnRows>,
    /// What lies between the move that went wrong and the good one.
    pub stakes: Stakes,
}

impl OwnRows {
    pub fn of(board: &Board, player: Player) -> Self {
        let foot = Cell::new(board.size().last_column(), 0);
        Self { player, lowest: usize::from(!is_on_own_row(board, foot, player)) }
    }
}

impl Picture {
    #[must_use]
    pub fn with(mut self, cell: Cell, mark: Mark) -> Self {
        if !self.marks.contains(&(cell, mark)) {
            self.marks.push((cell, mark));
        }
        self
    }

    /// In place of whatever marks the cell had.
    #[must_use]
    pub fn with_only(mut self, cell: Cell, mark: Mark) -> Self {
        self.marks.retain(|&(other, _)| other != cell);
        self.with(cell, mark)
    }

    /// A move on `board`. A pop gets its arrow as well.
    #[must_use]
    pub fn with_move(self, board: &Board, chosen: Move, mark: Mark) -> Self {
        let Some(cell) = board.cell_of(chosen) else { return self };
        match (chosen, mark) {
            (Move::Pop(_), Mark::Coming(..)) => self.with(cell, Mark::Pop),
            (Move::Pop(_), _) => self.with(cell, Mark::Pop).with(cell, mark),
            _ => self.with(cell, mark),
        }
    }

    /// Both in one.
    #[must_use]
    pub fn beside(mut self, other: Self) -> Self {
        self.lines.extend(other.lines);
        self.earlier_lines.extend(other.earlier_lines);
        self.rows = self.rows.or(other.rows);
        other.marks.into_iter().fold(self, |picture, (cell, mark)| picture.with(cell, mark))
    }

    #[must_use]
    pub fn with_threats(self, board: &Board, player: Player) -> Self {
        board.threats(player).fold(self, |picture, cell| picture.with(cell, Mark::Threat(player)))
    }

    /// A threat with the rest of its four.
    pub(super) fn with_four(mut self, board: &Board, cell: Cell, player: Player) -> Self {
        self.lines.extend(board.line_completed_by(cell, player));
        self.with(cell, Mark::Threat(player))
    }

    pub(super) fn keeping_out_under(self, board: &Board, threat: Cell) -> Self {
        let is_free = |&cell: &Cell| board.at(cell).is_none() && !self.needs_empty(cell);
        threat
            .below()
            .filter(is_free)
            .into_iter()
            .fold(self, |it, cell| it.with(cell, Mark::KeepOut))
    }

    /// Whether a disc in `cell` would hide or contradict a mark.
    pub fn needs_empty(&self, cell: Cell) -> bool {
        let suits_a_disc =
            |mark| matches!(mark, Mark::Error | Mark::Good | Mark::Made(_) | Mark::Pop);
        self.marks.iter().any(|&(other, mark)| other == cell && !suits_a_disc(mark))
    }
}

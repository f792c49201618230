//! The rules of PopOut on bitboards.

use crate::engine::bits::Bits;
use crate::engine::shape::Shape;
use crate::rules::{Board, Move, Size, Stacks};

/// From the side of the player to move. Nobody has a line in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position<B> {
    pub own: B,
    pub theirs: B,
    /// Whether that player is the one who is to move at the root.
    pub is_roots_turn: bool,
}

/// A drop in this column, or from [`POP`] on, a pop.
pub type MoveCode = u8;
pub const POP: MoveCode = 32;

/// `None` for taking a draw.
pub fn code_of(chosen: Move) -> Option<MoveCode> {
    let first = if chosen.dropped().is_some() { 0 } else { POP };
    Some(first + chosen.column()?.index() as MoveCode)
}

/// The positions after the moves that do not lose at once.
pub struct Children<B> {
    moves: [(MoveCode, Position<B>); 2 * Size::MAX],
    count: usize,
}

impl<B> Children<B> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[(MoveCode, Position<B>)] {
        &self.moves[..self.count]
    }
}

/// What stays the same throughout one search.
pub struct Arena<S: Shape> {
    pub shape: S,
    pub board: Board,
    pub root: Position<S::Bits>,
    /// Those that have stood twice in the game. A shortest win never repeats a position of its
    /// own, so these are the only repetitions that can spoil one.
    drawn: Vec<Position<S::Bits>>,
    /// From the middle outwards.
    columns: Vec<usize>,
}

impl<S: Shape> Arena<S> {
    pub fn new(shape: S, board: &Board) -> Self {
        let position = |stacks: &Stacks, is_roots_turn| {
            let mut sides = [S::Bits::NONE; 2];
            for (column, stack) in (0..).zip(&stacks[..shape.size().columns()]) {
                for height in 0..stack.ilog2() {
                    let side = &mut sides[(stack >> height & 1) as usize];
                    *side = *side | S::Bits::bit(column * shape.stride() + height);
                }
            }
            Position { own: sides[1], theirs: sides[0], is_roots_turn }
        };
        let twice = board.stood_twice();
        let drawn = twice.iter().map(|(mover, stacks)| position(stacks, *mover == board.to_move()));
        let mut columns: Vec<_> = board.size().each_column().collect();
        columns.sort_by_key(|&column| board.size().off_centre(column));
        Self {
            root: position(&board.stacks(), true),
            drawn: drawn.collect(),
            columns: columns.into_iter().map(|column| column.index()).collect(),
            board: board.clone(),
            shape,
        }
    }

    /// Names a position exactly.
    #[inline(always)]
    pub fn key(&self, position: &Position<S::Bits>) -> (S::Bits, bool) {
        let markers = (position.own | position.theirs).plus(self.shape.bottom());
        (position.own | markers, position.is_roots_turn)
    }

    #[inline(always)]
    pub fn is_drawn(&self, position: &Position<S::Bits>) -> bool {
        self.drawn.contains(position)
    }

    /// The player to move may then take a draw.
    #[inline(always)]
    pub fn is_full(&self, position: &Position<S::Bits>) -> bool {
        position.own | position.theirs == self.shape.board()
    }

    #[inline(always)]
    fn has_line(&self, discs: S::Bits) -> bool {
        let mut starts = self.shape.starts(discs, 1);
        for step in self.shape.sideways() {
            starts = starts | self.shape.starts(discs, step);
        }
        starts.any()
    }

    #[inline(always)]
    fn fallen(&self, discs: S::Bits, column: usize) -> S::Bits {
        let cells = self.shape.column(column);
        discs & !cells | (discs & cells) >> 1 & cells
    }

    /// The empty cells that would complete a line of `discs`.
    #[inline(always)]
    pub fn threats(&self, discs: S::Bits, others: S::Bits) -> S::Bits {
        self.shape.completions(discs) & !(discs | others)
    }

    /// Whether the player to move has a win in one.
    #[inline(always)]
    pub fn can_win(&self, &Position { own, theirs, .. }: &Position<S::Bits>) -> bool {
        let completions = self.shape.completions(own);
        if (completions & self.shape.playable(own | theirs)).any() {
            return true;
        }
        // A pop wins by letting a disc fall into a cell that completes a line across the column.
        let falling = completions & own >> 1 & self.shape.columns_of(own & self.shape.bottom());
        let wins = |&column: &usize| {
            (falling & self.shape.column(column)).any() && self.has_line(self.fallen(own, column))
        };
        falling.any() && self.columns.iter().any(wins)
    }

    /// After a legal move that does not win. `None` if it makes a line for the opponent.
    #[inline(always)]
    pub fn after(&self, position: &Position<S::Bits>, code: MoveCode) -> Option<Position<S::Bits>> {
        let (&Position { own, theirs, .. }, column) = (position, usize::from(code % POP));
        let is_roots_turn = !position.is_roots_turn;
        if code < POP {
            let cell = self.shape.playable(own | theirs) & self.shape.column(column);
            return Some(Position { own: theirs, theirs: own | cell, is_roots_turn });
        }
        let (own, theirs) = (self.fallen(theirs, column), self.fallen(own, column));
        (!self.has_line(own)).then_some(Position { own, theirs, is_roots_turn })
    }

    /// Passes each move that does not lose at once to `is_enough`, until it says so: drops and then
    /// pops, each from the middle outwards. The player to move has no win in one.
    #[inline(always)]
    fn any_safe_move(
        &self,
        position: &Position<S::Bits>,
        mut is_enough: impl FnMut(MoveCode, Position<S::Bits>) -> bool,
    ) -> bool {
        let playable = self.shape.playable(position.own | position.theirs);
        for (first, cells) in [(0, playable), (POP, position.own & self.shape.bottom())] {
            for &column in &self.columns {
                let code = first + column as MoveCode;
                if (cells & self.shape.column(column)).any()
                    && let Some(child) = self.after(position, code)
                    && (!self.can_win(&child) || self.is_drawn(&child))
                    && is_enough(code, child)
                {
                    return true;
                }
            }
        }
        false
    }

    #[inline(always)]
    pub fn has_safe_move(&self, position: &Position<S::Bits>) -> bool {
        self.any_safe_move(position, |_, _| true)
    }

    #[inline(always)]
    pub fn children(&self, position: &Position<S::Bits>) -> Children<S::Bits> {
        let mut children = Children { moves: [(0, *position); _], count: 0 };
        self.any_safe_move(position, |code, child| {
            children.moves[children.count] = (code, child);
            children.count += 1;
            false
        });
        children
    }

    /// How promising a position is for the player who has just moved.
    #[inline(always)]
    pub fn promise(&self, child: &Position<S::Bits>) -> i32 {
        let (made, left) =
            (self.threats(child.theirs, child.own), self.threats(child.own, child.theirs));
        let is_forcing = (made & self.shape.playable(child.own | child.theirs)).any();
        2 * (made.count() as i32 - left.count() as i32) + i32::from(is_forcing)
    }
}

/// A table's place for a key, out of `1 << bits`.
#[inline(always)]
pub fn slot<B: Bits>((key, is_roots_turn): (B, bool), bits: u32) -> usize {
    (key.hash() >> (u64::BITS - bits)) as usize ^ usize::from(is_roots_turn)
}

//! The rules of PopOut on bitboards.

use crate::engine::bits::Bits;
use crate::engine::columns::Columns;
use crate::engine::move_code::{MoveCode, MoveSet, POP};
use crate::engine::shape::Shape;
use crate::rules::{Board, Size, Stacks};

/// From the side of the player to move. Nobody has a line in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PopOutPosition<B> {
    pub own: B,
    pub theirs: B,
    /// Whether that player is the one who is to move at the root.
    pub is_roots_turn: bool,
}

/// The positions after the moves that do not lose at once.
pub struct SafeChildren<B> {
    moves: [(MoveCode, PopOutPosition<B>); 2 * Size::MAX],
    count: usize,
}

impl<B> SafeChildren<B> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[(MoveCode, PopOutPosition<B>)] {
        &self.moves[..self.count]
    }
}

/// What stays the same throughout one search.
pub struct Arena<S: Shape> {
    pub shape: S,
    pub board: Board,
    pub root: PopOutPosition<S::Bits>,
    /// Those that have stood twice in the game. A shortest win never repeats a position of its
    /// own, so these are the only repetitions that can spoil one.
    drawn: Vec<PopOutPosition<S::Bits>>,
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
            PopOutPosition { own: sides[1], theirs: sides[0], is_roots_turn }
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
    pub fn key(&self, position: &PopOutPosition<S::Bits>) -> (S::Bits, bool) {
        let markers = (position.own | position.theirs).plus(self.shape.bottom());
        (position.own | markers, position.is_roots_turn)
    }

    #[inline(always)]
    pub fn is_drawn(&self, position: &PopOutPosition<S::Bits>) -> bool {
        self.drawn.contains(position)
    }

    /// The player to move may then take a draw.
    #[inline(always)]
    pub fn is_full(&self, position: &PopOutPosition<S::Bits>) -> bool {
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
    pub fn can_win(&self, &PopOutPosition { own, theirs, .. }: &PopOutPosition<S::Bits>) -> bool {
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

    /// After a legal move.
    #[inline(always)]
    pub fn after(
        &self,
        position: &PopOutPosition<S::Bits>,
        code: MoveCode,
    ) -> PopOutPosition<S::Bits> {
        let (&PopOutPosition { own, theirs, .. }, column) = (position, usize::from(code % POP));
        let (own, theirs) = if code < POP {
            (theirs, own | self.shape.playable(own | theirs) & self.shape.column(column))
        } else {
            (self.fallen(theirs, column), self.fallen(own, column))
        };
        PopOutPosition { own, theirs, is_roots_turn: !position.is_roots_turn }
    }

    /// Passes each move that does not lose at once to `is_enough`, until it says so: drops and then
    /// pops, each from the middle outwards. The player to move has no win in one.
    #[inline(always)]
    fn any_safe_move(
        &self,
        position: &PopOutPosition<S::Bits>,
        mut is_enough: impl FnMut(MoveCode, PopOutPosition<S::Bits>) -> bool,
    ) -> bool {
        let playable = self.shape.playable(position.own | position.theirs);
        for (first, cells) in [(0, playable), (POP, position.own & self.shape.bottom())] {
            for &column in &self.columns {
                let code = first + column as MoveCode;
                if (cells & self.shape.column(column)).any()
                    && let child = self.after(position, code)
                    && (code < POP || !self.has_line(child.own))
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
    pub fn has_safe_move(&self, position: &PopOutPosition<S::Bits>) -> bool {
        self.any_safe_move(position, |_, _| true)
    }

    #[inline(always)]
    pub fn safe_moves(&self, position: &PopOutPosition<S::Bits>) -> MoveSet {
        let mut codes = 0_u64;
        self.any_safe_move(position, |code, _| {
            codes |= 1 << code;
            false
        });
        let (drops, pops) = (Columns(codes as u32), Columns((codes >> POP) as u32));
        MoveSet { drops, pops, can_take_draw: self.is_full(position) }
    }

    #[inline(always)]
    pub fn children(&self, position: &PopOutPosition<S::Bits>) -> SafeChildren<S::Bits> {
        let mut children = SafeChildren { moves: [(0, *position); _], count: 0 };
        self.any_safe_move(position, |code, child| {
            children.moves[children.count] = (code, child);
            children.count += 1;
            false
        });
        children
    }

    /// How promising a position is for the player who has just moved.
    #[inline(always)]
    pub fn promise(&self, child: &PopOutPosition<S::Bits>) -> i32 {
        let (made, left) =
            (self.threats(child.theirs, child.own), self.threats(child.own, child.theirs));
        let is_forcing = (made & self.shape.playable(child.own | child.theirs)).any();
        2 * (made.count() as i32 - left.count() as i32) + i32::from(is_forcing)
    }
}

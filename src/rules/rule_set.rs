//! Which game is being played.

use super::{Cell, Direction, Line, LineLength, Move, Size};

/// Everything that decides what is legal and who wins.
///
/// ```
/// use connect_four::{Board, Column, LineLength, Move, Player, Rules, Size};
///
/// let rules = Rules::on(Size::new(6, 9)?).with_line(LineLength::FIVE).with_pops().with_swap();
/// let (mut board, middle) = (Board::new(rules, Player::One), Column::from_letter('E').unwrap());
/// board.play(middle)?;
/// board.play(Move::Swap)?;
/// board.play(middle)?;
/// assert!(board.legal_moves().any(|it| it == Move::Pop(middle)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    variant: Variant,
}

/// The rules, apart from the size of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Variant {
    pub line: LineLength,
    /// A player may pop a disc of their own out of the bottom row.
    pub has_pops: bool,
    pub swap: Option<Swap>,
}

/// The first player places some discs, and the second may then take that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Swap {
    AfterOne,
    /// The second of them is the other side's.
    AfterThree,
}

impl Swap {
    pub const fn discs(self) -> usize {
        match self {
            Self::AfterOne => 1,
            Self::AfterThree => 3,
        }
    }

    /// From a switch for each.
    pub fn chosen(after_one: bool, after_three: bool) -> Option<Self> {
        after_three.then_some(Self::AfterThree).or(after_one.then_some(Self::AfterOne))
    }
}

impl Variant {
    pub const USUAL: Self = Self { line: LineLength::FOUR, has_pops: false, swap: None };
    pub const POP_OUT: Self = Self { has_pops: true, ..Self::USUAL };
}

impl Rules {
    /// Four in a line on 6 by 7.
    pub const CLASSIC: Self = Self::on(Size::STANDARD);
    /// Only with pops can a game get this long. It is then a draw, so that every game can be stored.
    pub(crate) const MOST_MOVES: usize = 1_000;

    pub(crate) const fn new(size: Size, variant: Variant) -> Self {
        Self { size, variant }
    }

    /// The usual game on a board of any size.
    pub const fn on(size: Size) -> Self {
        Self::new(size, Variant::USUAL)
    }

    /// The rows and columns of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    pub(crate) const fn variant(self) -> Variant {
        self.variant
    }

    /// How many discs in a line win.
    pub const fn line_length(self) -> usize {
        self.variant.line.get()
    }

    /// Whether this is PopOut.
    pub const fn has_pops(self) -> bool {
        self.variant.has_pops
    }

    /// Whether the second player may take over the first player's side.
    pub const fn has_swap(self) -> bool {
        self.variant.swap.is_some()
    }

    /// Whether the first player makes the move that follows `played` others.
    pub(crate) fn is_first_players(self, played: usize) -> bool {
        played.is_multiple_of(2) || self.variant.swap.is_some_and(|it| played < it.discs())
    }

    /// The exact solver and the coach's plans rest on this.
    pub(crate) const fn has_only_drops(self) -> bool {
        !self.has_pops() && !self.has_swap()
    }

    /// The swap or the draw that `sign` stands for, if these rules have it.
    pub(crate) const fn move_of_sign(self, sign: char) -> Option<Move> {
        match sign.to_ascii_lowercase() {
            Move::SWAP_SIGN if self.has_swap() => Some(Move::Swap),
            Move::DRAW_SIGN if self.has_pops() => Some(Move::TakeDraw),
            _ => None,
        }
    }

    pub(crate) const fn resized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub(crate) const fn without_swap(self) -> Self {
        Self::new(self.size, Variant { swap: None, ..self.variant })
    }

    /// These rules, with lines of another length.
    #[must_use]
    pub const fn with_line(self, line: LineLength) -> Self {
        Self::new(self.size, Variant { line, ..self.variant })
    }

    /// These rules, with [`Move::Swap`] as the second move.
    #[must_use]
    pub const fn with_swap(self) -> Self {
        Self::new(self.size, Variant { swap: Some(Swap::AfterOne), ..self.variant })
    }

    /// These rules, with [`Move::Swap`] as the fourth move. The first player drops all three discs before it.
    #[must_use]
    pub const fn with_swap_after_three(self) -> Self {
        Self::new(self.size, Variant { swap: Some(Swap::AfterThree), ..self.variant })
    }

    /// These rules, as PopOut: with [`Move::Pop`] and [`Move::TakeDraw`]. A position that stands
    /// for the third time is a draw, and so is a game of 1,000 moves.
    #[must_use]
    pub const fn with_pops(self) -> Self {
        Self::new(self.size, Variant { has_pops: true, ..self.variant })
    }

    pub(crate) const fn fits_a_line(self) -> bool {
        self.size.rows() >= self.line_length() || self.size.columns() >= self.line_length()
    }

    /// Every place where a line fits.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        self.size.each_cell().flat_map(move |cell| {
            Direction::ALL.into_iter().filter_map(move |direction| self.line_from(cell, direction))
        })
    }

    pub(crate) fn lines_through(self, cell: Cell) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            (1 - self.line_length() as isize..=0).filter_map(move |back| {
                self.line_from(self.size.step(cell, direction, back)?, direction)
            })
        })
    }

    fn line_from(self, first: Cell, direction: Direction) -> Option<Line> {
        Line::along(direction, self.variant.line, |steps| self.size.step(first, direction, steps))
    }
}

impl From<Size> for Rules {
    fn from(size: Size) -> Self {
        Self::on(size)
    }
}

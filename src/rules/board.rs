use super::{Cell, Column, Ending, Move, MoveError, Outcome, Player, Rules, Size};

/// The discs of each column as bits from the bottom, 1 for the player to move, under a closing 1.
pub(crate) type Stacks = [u32; Size::MAX];

/// A position: the discs, and whose turn it is.
///
/// ```
/// use connect_four::{Board, Column, Outcome, Player, Size};
///
/// let mut board = Board::new(Size::STANDARD, Player::One);
/// for column in "ABACADA".chars().filter_map(Column::from_letter) {
///     board.play(column)?;
/// }
/// assert_eq!(board.outcome(), Some(Outcome::Win(Player::One)));
/// # Ok::<(), connect_four::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Player>>,
    heights: [u8; Size::MAX],
    to_move: Player,
    ending: Option<Ending>,
    /// With pops, the position before each move. Without, none can come back.
    earlier: Vec<(Player, Stacks)>,
}

impl Board {
    /// An empty board on which `first` is to move. A [`Size`] stands for the usual rules at that size.
    pub fn new(rules: impl Into<Rules>, first: Player) -> Self {
        let rules = rules.into();
        Self {
            rules,
            cells: vec![None; rules.size().cells()],
            heights: [0; Size::MAX],
            to_move: first,
            ending: None,
            earlier: Vec::new(),
        }
    }

    /// These discs, each column's from the bottom, whether or not a game can lead to them.
    pub(super) fn stacked(rules: Rules, stacks: &[Vec<Player>], to_move: Player) -> Self {
        let mut board = Self::new(rules, to_move);
        for (column, stack) in rules.size().each_column().zip(stacks) {
            for (height, &player) in stack.iter().enumerate() {
                board.cells[rules.size().index_of(Cell::new(column, height))] = Some(player);
                board.heights[column.index()] += 1;
            }
        }
        board
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The rules still in force, so without the swap once its moment has passed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or would be had the game not ended. The next disc is theirs.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// Who makes the next move. That is [`Self::to_move`], but for the second disc under
    /// [`Rules::with_swap_after_three`], which the first player drops for the other.
    pub fn mover(&self) -> Player {
        if self.discs_before_swap() == 2 { self.to_move.opponent() } else { self.to_move }
    }

    /// How many the first player has still to place.
    pub(crate) fn discs_before_swap(&self) -> usize {
        self.rules.variant().swap.map_or(0, |swap| swap.discs().saturating_sub(self.discs()))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whose disc is in `column` above `height` others. `None` if that is empty or off the board.
    pub fn disc(&self, column: Column, height: usize) -> Option<Player> {
        (height < self.height(column)).then(|| self.at(Cell::new(column, height))).flatten()
    }

    /// Drops and then pops from left to right, then any other move. There are none once the game has ended.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let columns = self.size().each_column();
        let all = columns.clone().map(Move::Drop).chain(columns.map(Move::Pop));
        all.chain([Move::Swap, Move::TakeDraw]).filter(|&it| self.check(it).is_ok())
    }

    /// Makes a move for the player to move. A [`Column`] stands for a drop there.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, chosen: impl Into<Move>) -> Result<(), MoveError> {
        let chosen = chosen.into();
        self.check(chosen)?;
        match chosen {
            Move::Drop(column) => _ = self.drop_disc(column)?,
            Move::Pop(column) => self.pop(column),
            Move::Swap => {
                self.pass_the_turn();
                self.cells.iter_mut().flatten().for_each(|owner| *owner = owner.opponent());
                self.conclude(None);
            }
            Move::TakeDraw => {
                self.pass_the_turn();
                self.ending = Some(Ending::FullBoard);
            }
        }
        Ok(())
    }

    pub(crate) fn check(&self, chosen: Move) -> Result<(), MoveError> {
        match chosen {
            Move::Drop(column) => self.landing(column).map(drop),
            _ if self.ending.is_some() => Err(MoveError::GameOver),
            Move::Pop(_) if !self.rules.has_pops() => Err(MoveError::NoPops),
            Move::Pop(_) if self.discs_before_swap() > 0 => Err(MoveError::PopBeforeSwap),
            Move::Pop(column) if !self.size().has(column) => Err(MoveError::NoSuchColumn(column)),
            Move::Pop(column) if self.disc(column, 0) != Some(self.to_move) => {
                Err(MoveError::NotOwnDisc(column))
            }
            Move::Swap if !self.rules.has_swap() || self.discs_before_swap() > 0 => {
                Err(MoveError::NoSwap)
            }
            Move::TakeDraw if self.empty_cells() > 0 => Err(MoveError::NoDrawToTake),
            Move::Pop(_) | Move::Swap | Move::TakeDraw => Ok(()),
        }
    }

    /// Says where it landed.
    pub(crate) fn drop_disc(&mut self, column: Column) -> Result<Cell, MoveError> {
        let cell = self.landing(column)?;
        let mover = self.pass_the_turn();
        self.cells[self.rules.size().index_of(cell)] = Some(mover);
        self.heights[column.index()] += 1;
        self.conclude(self.completes_line(cell, mover).then_some(mover));
        Ok(cell)
    }

    fn pop(&mut self, column: Column) {
        let mover = self.pass_the_turn();
        let (foot, height) = (self.size().index_of(Cell::new(column, 0)), self.height(column));
        self.cells[foot] = None;
        self.cells[foot..foot + height].rotate_left(1);
        self.heights[column.index()] -= 1;
        let has_line = |&player: &Player| {
            let mut fallen = (0..height - 1).map(|height| Cell::new(column, height));
            fallen.any(|cell| self.at(cell) == Some(player) && self.completes_line(cell, player))
        };
        self.conclude([mover, mover.opponent()].into_iter().find(has_line));
    }

    /// Comes before the discs change. Returns who is moving.
    fn pass_the_turn(&mut self) -> Player {
        if self.rules.has_pops() {
            self.earlier.push((self.to_move, self.stacks()));
        }
        if self.rules.has_swap() && self.discs_before_swap() == 0 {
            self.rules = self.rules.without_swap();
        }
        let mover = self.to_move;
        self.to_move = mover.opponent();
        mover
    }

    fn conclude(&mut self, winner: Option<Player>) {
        let can_pop = || self.size().each_column().any(|it| self.check(Move::Pop(it)).is_ok());
        self.ending = match winner {
            Some(winner) => Some(Ending::Connected { winner }),
            None if self.empty_cells() == 0 && !can_pop() => Some(Ending::FullBoard),
            None if !self.rules.has_pops() => None,
            None if self.times_before() >= 2 => Some(Ending::Repetition),
            None => (self.moves_left() == 0).then_some(Ending::TooLong),
        };
    }

    fn times_before(&self) -> usize {
        let position = (self.to_move, self.stacks());
        self.earlier.iter().filter(|&&other| other == position).count()
    }

    pub(crate) fn has_stood_before(&self) -> bool {
        self.rules.has_pops() && self.times_before() > 0
    }

    pub(crate) fn stacks(&self) -> Stacks {
        let mut stacks = [0; Size::MAX];
        for (stack, column) in stacks.iter_mut().zip(self.size().each_column()) {
            let is_own = |height| u32::from(self.disc(column, height) == Some(self.to_move));
            *stack = (0..self.height(column)).rfold(1, |bits, height| bits << 1 | is_own(height));
        }
        stacks
    }

    /// The same for a position, its mirror image, and either with the colours exchanged.
    pub(crate) fn likeness(&self) -> Stacks {
        let mut mirrored = self.stacks();
        mirrored[..self.size().columns()].reverse();
        mirrored.min(self.stacks())
    }

    /// The positions that have stood twice, this one perhaps among them, each with who was to move.
    pub(crate) fn stood_twice(&self) -> Vec<(Player, Stacks)> {
        let mut positions = self.earlier.clone();
        positions.push((self.to_move, self.stacks()));
        positions.sort_unstable_by_key(|&(player, stacks)| (player.number(), stacks));
        positions.array_windows().filter(|[one, two]| one == two).map(|[one, _]| *one).collect()
    }

    /// The most moves that the game can still last, a swap aside.
    pub(crate) fn moves_left(&self) -> usize {
        if self.rules.has_pops() {
            Rules::MOST_MOVES - self.earlier.len()
        } else {
            self.empty_cells()
        }
    }

    /// Those that take a disc, left to right.
    pub(crate) fn open_columns(&self) -> impl Iterator<Item = Column> + Clone {
        self.size().each_column().filter(|&column| self.landing(column).is_ok())
    }

    /// The cell that a move fills, empties or takes over.
    pub(crate) fn cell_of(&self, chosen: Move) -> Option<Cell> {
        match chosen {
            Move::Drop(column) => self.landing(column).ok(),
            Move::Pop(column) => Some(Cell::new(column, 0)),
            Move::Swap => self.occupied().next().map(|(cell, _)| cell),
            Move::TakeDraw => None,
        }
    }

    /// The same position in a game with no swap.
    pub(crate) fn without_swap(&self) -> Self {
        Self { rules: self.rules.without_swap(), ..self.clone() }
    }

    pub(crate) fn after(&self, chosen: impl Into<Move>) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(chosen)?;
        Ok(next)
    }

    /// The same discs, with the other player to move: for asking what they threaten.
    pub(crate) fn passed(&self) -> Self {
        Self { to_move: self.to_move.opponent(), ..self.clone() }
    }

    /// Each legal drop with the position it leads to.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Column, Self)> {
        self.size().each_column().filter_map(|column| Some((column, self.after(column).ok()?)))
    }

    /// Where a disc that is dropped in `column` would land.
    ///
    /// # Errors
    /// If that drop is illegal.
    pub fn landing(&self, column: Column) -> Result<Cell, MoveError> {
        if self.ending.is_some() {
            Err(MoveError::GameOver)
        } else if !self.size().has(column) {
            Err(MoveError::NoSuchColumn(column))
        } else if self.height(column) == self.size().rows() {
            Err(MoveError::ColumnFull(column))
        } else {
            Ok(Cell::new(column, self.height(column)))
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Player> {
        self.cells[self.size().index_of(cell)]
    }

    /// Each disc with its owner.
    pub(crate) fn occupied(&self) -> impl Iterator<Item = (Cell, Player)> {
        self.size().each_cell().filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    pub(crate) fn height(&self, column: Column) -> usize {
        self.heights[column.index()].into()
    }

    pub(crate) fn top(&self, column: Column) -> Option<Cell> {
        Some(Cell::new(column, self.height(column).checked_sub(1)?))
    }

    pub(crate) fn discs(&self) -> usize {
        self.heights.iter().map(|&height| usize::from(height)).sum()
    }

    pub(crate) fn empty_cells(&self) -> usize {
        self.size().cells() - self.discs()
    }

    pub(crate) fn is_playable(&self, cell: Cell) -> bool {
        self.height(cell.column()) == cell.height()
    }
}

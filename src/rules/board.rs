use super::{Cell, Column, Direction, Line, Move, Outcome, Player, Rules, Size};

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board is not that wide.
    #[error("There is no column {0}")]
    NoSuchColumn(Column),
    /// The column has no room.
    #[error("Column {0} is full")]
    ColumnFull(Column),
    /// The game has ended.
    #[error("The game is over")]
    GameOver,
}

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
    outcome: Option<Outcome>,
}

impl Board {
    /// An empty board on which `first` is to move.
    pub fn new(size: Size, first: Player) -> Self {
        Self::under(Rules::on(size), first)
    }

    pub(crate) fn under(rules: Rules, first: Player) -> Self {
        Self {
            rules,
            cells: vec![None; rules.size().cells()],
            heights: [0; Size::MAX],
            to_move: first,
            outcome: None,
        }
    }

    /// These discs, each column's from the bottom, whether or not a game can lead to them.
    pub(super) fn stacked(rules: Rules, stacks: &[Vec<Player>], to_move: Player) -> Self {
        let mut board = Self::under(rules, to_move);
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

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or would be had the game not ended.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose disc is in `column` above `height` others. `None` if that is empty or off the board.
    pub fn disc(&self, column: Column, height: usize) -> Option<Player> {
        (height < self.height(column)).then(|| self.at(Cell::new(column, height))).flatten()
    }

    /// The columns that take a disc, left to right. There are none once the game has ended.
    pub fn legal_moves(&self) -> impl Iterator<Item = Column> + Clone {
        self.size().each_column().filter(|&column| self.landing(column).is_ok())
    }

    /// Drops a disc for the player to move and says where it landed.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let cell = self.landing(column)?;
        let mover = self.to_move;
        self.cells[self.rules.size().index_of(cell)] = Some(mover);
        self.heights[column.index()] += 1;
        self.to_move = mover.opponent();
        if self.completes_four(cell, mover) {
            self.outcome = Some(Outcome::Win(mover));
        } else if self.discs() == self.size().cells() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(cell)
    }

    pub(crate) fn make(&mut self, chosen: Move) -> Result<Cell, MoveError> {
        match chosen {
            Move::Drop(column) => self.play(column),
        }
    }

    pub(crate) fn after(&self, column: Column) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(column)?;
        Ok(next)
    }

    /// The same discs, with the other player to move: for asking what they threaten.
    pub(crate) fn passed(&self) -> Self {
        Self { to_move: self.to_move.opponent(), ..self.clone() }
    }

    /// Each legal move with the position it leads to.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Column, Self)> {
        self.size().each_column().filter_map(|column| Some((column, self.after(column).ok()?)))
    }

    pub(crate) fn landing(&self, column: Column) -> Result<Cell, MoveError> {
        if self.outcome.is_some() {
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

    /// Whether a disc of `player` in `cell` is, or would be, one of four in a line.
    pub(crate) fn completes_four(&self, cell: Cell, player: Player) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            self.run(cell, player, direction, -1).count()
                + self.run(cell, player, direction, 1).count()
                >= Rules::LINE_LENGTH - 1
        })
    }

    /// A line in which `player` lacks only `cell`.
    pub(crate) fn line_completed_by(&self, cell: Cell, player: Player) -> Option<Line> {
        self.rules.lines_through(cell).find(|line| {
            line.cells.iter().all(|&other| other == cell || self.at(other) == Some(player))
        })
    }

    /// The empty cells where `player` would complete four, playable yet or not.
    pub(crate) fn threats(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.size()
            .each_cell()
            .filter(move |&cell| self.at(cell).is_none() && self.completes_four(cell, player))
    }

    /// The cells where `player` would win at once if it were their turn.
    pub(crate) fn winning_drops(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.size()
            .each_column()
            .filter_map(|column| self.landing(column).ok())
            .filter(move |&cell| self.completes_four(cell, player))
    }

    /// The lines through `cell` with discs of `player` alone, and how many each has.
    pub(crate) fn begun_lines(
        &self,
        cell: Cell,
        player: Player,
    ) -> impl Iterator<Item = (Line, usize)> {
        self.rules().lines_through(cell).filter_map(move |line| {
            let mut owners = line.cells.iter().filter_map(|&other| self.at(other));
            let discs = owners.clone().count();
            (discs > 0 && owners.all(|owner| owner == player)).then_some((line, discs))
        })
    }

    /// Every run of four or more through the disc in `cell`, each from end to end.
    pub(crate) fn runs_through(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let Some(player) = self.at(cell) else { return Vec::new() };
        let whole_run = |direction| {
            let mut cells: Vec<_> = self.run(cell, player, direction, -1).collect();
            cells.reverse();
            cells.push(cell);
            cells.extend(self.run(cell, player, direction, 1));
            cells
        };
        Direction::ALL
            .into_iter()
            .map(whole_run)
            .filter(|run| run.len() >= Rules::LINE_LENGTH)
            .collect()
    }

    fn run(
        &self,
        from: Cell,
        player: Player,
        direction: Direction,
        sign: isize,
    ) -> impl Iterator<Item = Cell> {
        (1..).map_while(move |steps| {
            self.size()
                .step(from, direction, sign * steps)
                .filter(|&cell| self.at(cell) == Some(player))
        })
    }
}

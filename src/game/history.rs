use super::{Board, Cell, Column, MoveError, Outcome, Player, Size};

/// A game: its moves, and a cursor that undo and redo move along them.
///
/// ```
/// use connect_four::{Column, Game, Player, Size};
///
/// let mut game = Game::new(Size::STANDARD, Player::One);
/// game.play(Column::from_letter('d').unwrap())?;
/// game.undo();
/// assert!(game.moves().is_empty());
/// game.redo();
/// assert_eq!(game.board().to_move(), Player::Two);
/// # Ok::<(), connect_four::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    first: Player,
    /// Every move, those that were undone included.
    line: Vec<Column>,
    /// The position at the cursor. Its number of discs is the cursor.
    board: Board,
    /// Who gave up at the end of `line`.
    quitter: Option<Player>,
}

impl Game {
    /// A game that `first` starts.
    pub fn new(size: Size, first: Player) -> Self {
        Self { first, line: Vec::new(), board: Board::new(size, first), quitter: None }
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that led to the current position.
    pub fn moves(&self) -> &[Column] {
        &self.line[..self.cursor()]
    }

    /// How the game stands at the current position, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome().or_else(|| Some(Outcome::Win(self.quitter()?.opponent())))
    }

    /// Makes a move, which replaces any that were undone.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let cursor = self.cursor();
        let cell = self.board.play(column)?;
        self.line.truncate(cursor);
        self.line.push(column);
        self.quitter = None;
        Ok(cell)
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) {
        self.go_to(self.cursor().saturating_sub(1));
    }

    /// Plays again a move that was undone, if there is one.
    pub fn redo(&mut self) {
        self.go_to(self.cursor() + 1);
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn first(&self) -> Player {
        self.first
    }

    pub(crate) fn cursor(&self) -> usize {
        self.board.discs()
    }

    pub(crate) fn line(&self) -> &[Column] {
        &self.line
    }

    /// Who plays the move that follows `played` others.
    pub(crate) fn mover(&self, played: usize) -> Player {
        if played.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    pub(crate) fn go_to(&mut self, cursor: usize) {
        self.board = self.board_after(cursor);
    }

    pub(crate) fn board_after(&self, moves: usize) -> Board {
        let mut board = Board::new(self.size(), self.first);
        for &column in self.line.iter().take(moves) {
            board.play(column).expect("the line holds only moves that the rules accepted");
        }
        board
    }

    /// The game with nothing undone.
    pub(crate) fn at_end(&self) -> Self {
        Self { board: self.board_after(self.line.len()), ..self.clone() }
    }

    /// The game up to a move, with nothing to redo.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        let board = self.board_after(moves);
        Self { first: self.first, line: self.line[..board.discs()].to_vec(), board, quitter: None }
    }

    pub(crate) fn with_sides_exchanged(&self) -> Self {
        let mut game = Self {
            first: self.first.opponent(),
            quitter: self.quitter.map(Player::opponent),
            ..self.clone()
        };
        game.go_to(self.cursor());
        game
    }

    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.board.top(*self.moves().last()?)
    }

    /// Every run of four or more that the last move completed.
    pub(crate) fn winning_runs(&self) -> Vec<Vec<Cell>> {
        self.last_move().map(|cell| self.board.runs_through(cell)).unwrap_or_default()
    }

    /// Ends the game here as a loss for `player`, unless it is over already.
    pub(crate) fn resign(&mut self, player: Player) {
        if self.outcome().is_none() {
            self.line.truncate(self.cursor());
            self.quitter = Some(player);
        }
    }

    /// Who gave up at the current position.
    pub(crate) fn quitter(&self) -> Option<Player> {
        self.quitter.filter(|_| self.cursor() == self.line.len())
    }
}

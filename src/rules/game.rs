use super::{Board, Cell, Column, Ending, Move, MoveError, Outcome, Player, Rules, Size};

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
    history: Vec<Move>,
    /// The column of each move up to the cursor, which [`Game::moves`] lends out.
    columns: Vec<Column>,
    /// The position at the cursor.
    board: Board,
    /// Who gave up at the end of the history.
    quitter: Option<Player>,
    /// How many of the first moves nobody played: they were found, to lead to a given position.
    reconstructed: usize,
}

impl Game {
    /// A game that `first` starts.
    pub fn new(size: Size, first: Player) -> Self {
        Self::under(Rules::on(size), first)
    }

    pub(crate) fn under(rules: Rules, first: Player) -> Self {
        let board = Board::under(rules, first);
        Self {
            first,
            history: Vec::new(),
            columns: Vec::new(),
            board,
            quitter: None,
            reconstructed: 0,
        }
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that led to the current position.
    pub fn moves(&self) -> &[Column] {
        &self.columns
    }

    /// How the game stands at the current position, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// Makes a move, which replaces any that were undone.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        self.make(Move::Drop(column))
    }

    pub(crate) fn make(&mut self, chosen: Move) -> Result<Cell, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let cell = self.board.make(chosen)?;
        self.drop_later_moves();
        self.history.push(chosen);
        self.columns.push(chosen.column());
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

    pub(crate) fn rules(&self) -> Rules {
        self.board.rules()
    }

    pub(crate) fn first(&self) -> Player {
        self.first
    }

    /// How many moves led to the current position.
    pub(crate) fn cursor(&self) -> usize {
        self.columns.len()
    }

    pub(crate) fn history(&self) -> &[Move] {
        &self.history
    }

    pub(crate) fn reconstructed(&self) -> usize {
        self.reconstructed
    }

    /// Marks as many of the first moves as found, not played.
    pub(crate) fn with_reconstructed(self, moves: usize) -> Self {
        Self { reconstructed: moves.min(self.history.len()), ..self }
    }

    /// Whether there is a move that somebody played.
    pub(crate) fn has_played_moves(&self) -> bool {
        self.history.len() > self.reconstructed
    }

    fn drop_later_moves(&mut self) {
        self.history.truncate(self.cursor());
        self.reconstructed = self.reconstructed.min(self.cursor());
    }

    /// Whether moves were undone, or stepped back over.
    pub(crate) fn has_later_moves(&self) -> bool {
        self.cursor() < self.history.len()
    }

    /// Why the game is over at the current position, if it is.
    pub(crate) fn ending(&self) -> Option<Ending> {
        match self.board.outcome() {
            Some(Outcome::Win(winner)) => Some(Ending::Connected { winner }),
            Some(Outcome::Draw) => Some(Ending::FullBoard),
            None => {
                self.quitter.filter(|_| !self.has_later_moves()).map(|loser| Ending::Quit { loser })
            }
        }
    }

    /// Why the game is over after its last move, wherever the cursor is.
    pub(crate) fn final_ending(&self) -> Option<Ending> {
        if self.has_later_moves() { self.at_end().ending() } else { self.ending() }
    }

    /// Who plays the move that follows `played` others.
    pub(crate) fn mover(&self, played: usize) -> Player {
        if played.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    pub(crate) fn go_to(&mut self, cursor: usize) {
        self.board = self.board_after(cursor);
        self.columns = self.history.iter().take(cursor).map(|made| made.column()).collect();
    }

    pub(crate) fn board_after(&self, moves: usize) -> Board {
        let mut board = Board::under(self.rules(), self.first);
        for &made in self.history.iter().take(moves) {
            board.make(made).expect("the history holds only moves that the rules accepted");
        }
        board
    }

    /// The game with nothing undone.
    pub(crate) fn at_end(&self) -> Self {
        let mut game = self.clone();
        game.go_to(self.history.len());
        game
    }

    /// The game up to a move, with nothing to redo.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        let mut game = Self { quitter: None, ..self.clone() };
        game.go_to(moves);
        game.drop_later_moves();
        game
    }

    /// The game with these moves made at the cursor, as far as they are legal.
    pub(crate) fn followed_by(&self, columns: impl IntoIterator<Item = Column>) -> Self {
        let mut game = self.up_to(self.cursor());
        columns.into_iter().all(|column| game.play(column).is_ok());
        game
    }

    /// The game with these moves in place of its own, as far as they are legal, and its cursor at `cursor`.
    pub(crate) fn with_history(&self, moves: &[Move], cursor: usize) -> Self {
        let mut game =
            Self::under(self.rules(), self.first).followed_by(moves.iter().map(|it| it.column()));
        game.go_to(cursor);
        game.with_reconstructed(self.reconstructed)
    }

    /// The moves that led to the current position.
    pub(crate) fn path(&self) -> &[Move] {
        &self.history[..self.cursor()]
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
            self.drop_later_moves();
            self.quitter = Some(player);
        }
    }

    /// Who gave up at the current position.
    pub(crate) fn quitter(&self) -> Option<Player> {
        self.quitter.filter(|_| !self.has_later_moves())
    }
}

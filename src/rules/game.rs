use std::time::Duration;

use super::{
    Board, Cell, Clocks, Ending, Move, MoveError, Outcome, Pace, Paces, PerPlayer, Player, Rules,
    Size,
};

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
    rules: Rules,
    first: Player,
    /// Every move, those that were undone included.
    history: Vec<Move>,
    cursor: usize,
    /// The position at the cursor.
    board: Board,
    /// An ending off the board, at the end of the history.
    declared: Option<Ending>,
    clocks: Clocks,
    /// How many of the first moves nobody played: they were found, to lead to a given position.
    reconstructed: usize,
}

impl Game {
    /// A game that `first` starts. A [`Size`] stands for the usual rules at that size.
    pub fn new(rules: impl Into<Rules>, first: Player) -> Self {
        let rules = rules.into();
        let board = Board::new(rules, first);
        Self {
            rules,
            first,
            history: Vec::new(),
            cursor: 0,
            board,
            declared: None,
            clocks: Clocks::default(),
            reconstructed: 0,
        }
    }

    pub(crate) fn timed(rules: Rules, first: Player, paces: Paces) -> Self {
        Self { clocks: Clocks::at(paces), ..Self::new(rules, first) }
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that led to the current position.
    pub fn moves(&self) -> &[Move] {
        &self.history[..self.cursor]
    }

    /// How the game stands at the current position, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// Makes a move, which replaces any that were undone. A [`Column`](super::Column) stands for a drop there.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, chosen: impl Into<Move>) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let chosen = chosen.into();
        let mover = self.board.mover();
        self.board.play(chosen)?;
        self.drop_later_moves();
        // Three discs are one turn.
        let pace = self.clocks.paces[mover].filter(|_| self.mover(self.cursor + 1) != mover);
        let left = self.time_left()[mover].unwrap_or_default();
        self.clocks.punch(left + pace.map_or(Duration::ZERO, Pace::gain));
        self.history.push(chosen);
        self.cursor += 1;
        Ok(())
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

    /// The rules that it began with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn first(&self) -> Player {
        self.first
    }

    /// How many moves led to the current position.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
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

    pub(crate) fn drop_later_moves(&mut self) {
        self.declared = self.declared.filter(|_| !self.has_later_moves());
        self.clocks.truncate(self.cursor());
        self.history.truncate(self.cursor());
        self.reconstructed = self.reconstructed.min(self.cursor());
    }

    /// Whether moves were undone, or stepped back over.
    pub(crate) fn has_later_moves(&self) -> bool {
        self.cursor() < self.history.len()
    }

    /// Why the game is over at the current position, if it is.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.board.ending().or(self.declared.filter(|_| !self.has_later_moves()))
    }

    /// Why the game is over after its last move, wherever the cursor is.
    pub(crate) fn final_ending(&self) -> Option<Ending> {
        if self.has_later_moves() { self.at_end().ending() } else { self.ending() }
    }

    /// Who plays the move that follows `played` others.
    pub(crate) fn mover(&self, played: usize) -> Player {
        if self.rules.is_first_players(played) { self.first } else { self.first.opponent() }
    }

    /// Whose disc that move drops.
    pub(crate) fn side(&self, played: usize) -> Player {
        if played.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// How many moves came before the last one of `player`, among the first `moves`.
    pub(crate) fn before_last_move(&self, player: Player, moves: usize) -> Option<usize> {
        (0..moves).rfind(|&played| self.mover(played) == player)
    }

    pub(crate) fn go_to(&mut self, cursor: usize) {
        self.board = self.board_after(cursor);
        self.cursor = cursor.min(self.history.len());
    }

    pub(crate) fn board_after(&self, moves: usize) -> Board {
        let mut board = Board::new(self.rules(), self.first);
        for &made in self.history.iter().take(moves) {
            board.play(made).expect("the history holds only moves that the rules accepted");
        }
        board
    }

    /// The game with nothing undone.
    pub(crate) fn at_end(&self) -> Self {
        let mut game = self.clone();
        game.go_to(self.history.len());
        game
    }

    /// The game up to a move, with nothing to redo and no clocks.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        let mut game = Self { declared: None, clocks: Clocks::default(), ..self.clone() };
        game.go_to(moves);
        game.drop_later_moves();
        game
    }

    /// The game with these moves made at the cursor, as far as they are legal.
    pub(crate) fn followed_by(&self, moves: impl IntoIterator<Item: Into<Move>>) -> Self {
        let mut game = self.up_to(self.cursor());
        moves.into_iter().all(|it| game.play(it).is_ok());
        game
    }

    /// The game with these moves in place of its own, as far as they are legal, and its cursor at `cursor`.
    pub(crate) fn with_history(&self, moves: &[Move], cursor: usize) -> Self {
        let mut game = Self::new(self.rules(), self.first).followed_by(moves.iter().copied());
        game.go_to(cursor);
        game.with_reconstructed(self.reconstructed)
    }

    pub(crate) fn with_sides_exchanged(&self) -> Self {
        let mut game = Self { first: self.first.opponent(), ..self.clone() };
        game.declared = self.declared.map(|ending| match ending {
            Ending::Quit { loser } => Ending::Quit { loser: loser.opponent() },
            Ending::OutOfTime { loser } => Ending::OutOfTime { loser: loser.opponent() },
            other => other,
        });
        game.clocks.paces.0.reverse();
        game.go_to(self.cursor());
        game
    }

    /// The disc that the last move dropped or took over.
    pub(crate) fn last_move(&self) -> Option<Cell> {
        match *self.moves().last()? {
            Move::Drop(column) => self.board.top(column),
            Move::Swap => self.board.cell_of(Move::Swap),
            Move::Pop(_) | Move::TakeDraw => None,
        }
    }

    /// Every run that the last move completed for the winner.
    pub(crate) fn winning_runs(&self) -> Vec<Vec<Cell>> {
        let column = self.moves().last().and_then(|last| last.column());
        column.map(|column| self.board.winning_runs_in(column)).unwrap_or_default()
    }

    /// Ends the game here, unless it is over already.
    pub(crate) fn declare(&mut self, ending: Ending) {
        if self.outcome().is_none() && ending.is_off_the_board() {
            self.drop_later_moves();
            self.declared = Some(ending);
        }
    }

    pub(crate) fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    /// `None` unless there is a reading for each move.
    pub(crate) fn with_clocks(self, clocks: Clocks) -> Option<Self> {
        let moves = if clocks.are_set() { self.history.len() } else { 0 };
        (clocks.readings.len() == moves).then_some(Self { clocks, ..self })
    }

    /// At the current position, for each player who has a clock.
    pub(crate) fn time_left(&self) -> PerPlayer<Option<Duration>> {
        PerPlayer::from_fn(|player| {
            let is_running =
                player == self.mover(self.cursor) && self.cursor == self.clocks.readings.len();
            self.clocks.left(player, self.before_last_move(player, self.cursor), is_running)
        })
    }

    /// Takes whole milliseconds off the clock of the player who is to make the next new move.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.clocks.spent += Duration::from_millis(time.as_millis() as u64);
    }
}

//! What a sketch means: which way up it is, which symbol is which, and who is to move.

use std::collections::HashSet;

use super::sketch::{Layout, Rows, Sketch, census};
use super::symbols::{Emptiness, emptiness, precedence};
use super::turn;
use crate::notation::facts::Facts;
use crate::notation::{BoardFault, NotationError, ReadOptions};
use crate::rules::{Arrangement, Board, Cell, Game, Outcome, PerPlayer, Player, Rules, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardReading {
    /// What stood for each player. It is blank for one with no disc.
    pub symbols: PerPlayer<String>,
    pub turn: TurnClue,
    /// It was an array that had to be turned for its discs to rest on the floor.
    pub is_turned: bool,
}

/// How it is known who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnClue {
    Counts,
    /// With the other side to move, no game would lead there.
    OnlyWay,
    Text,
    Convention,
    /// The reader was told.
    Choice,
}

type ReadPosition = Result<(Game, BoardReading), NotationError>;

/// The discs, with the side that starts by convention as player 1.
struct Colouring {
    arrangement: Arrangement,
    symbols: PerPlayer<String>,
}

impl Sketch {
    /// The first meaning under which it is a position, or else what is wrong under the likeliest.
    pub fn position(&self, text: &[&str], facts: &Facts, options: ReadOptions) -> ReadPosition {
        let (ways_up, is_own) = (self.ways_up()?, self.layout == Layout::OwnPicture);
        let meaning = |empty| {
            let resting = ways_up
                .iter()
                .enumerate()
                .map(|(way, rows)| Ok((way, Colouring::of(rows, empty, is_own, facts.rules)?)));
            let (way, discs) = first_success(resting)?;
            let (game, reading) = discs.position(text, facts, options, is_own)?;
            Ok((game, BoardReading { is_turned: way > 0, ..reading }))
        };
        first_success(possible_empties(&ways_up[0])?.into_iter().map(meaning))
    }

    /// Whether it shows `board`, whatever its symbols.
    pub fn shows(&self, board: &Board) -> bool {
        let size = board.size();
        let discs = |height| size.each_column().map(move |column| board.disc(column, height));
        let from_the_top = || (0..size.rows()).rev().map(discs);
        let kinds = HashSet::<_>::from_iter(from_the_top().flatten()).len();
        let is_it = |rows: &Rows| {
            let meanings: HashSet<_> =
                rows.iter().flatten().zip(from_the_top().flatten()).collect();
            Size::new(rows.len(), rows[0].len()) == Ok(size)
                && [meanings.len(), census(rows.iter().flatten()).len()] == [kinds; 2]
        };
        let counts = from_the_top().map(|row| row.flatten().count());
        self.layout == Layout::Squeezed { columns: size.columns() }
            && self.rows.iter().map(Vec::len).eq(counts)
            || self.ways_up().is_ok_and(|ways| ways.iter().any(is_it))
    }

    /// As written first, each with its top row first.
    fn ways_up(&self) -> Result<Vec<Rows>, NotationError> {
        let size = self.size()?;
        let mut written = self.rows.clone();
        // Some programs mark the last move with a capital.
        if census(written.iter().flatten()).len() > 3 {
            written.iter_mut().flatten().for_each(|cell| *cell = cell.to_lowercase());
        }
        let chunks = |length: usize| written[0].chunks(length).map(<[_]>::to_vec).collect::<Rows>();
        let (rows, columns) = match self.layout {
            Layout::Picture | Layout::OwnPicture => return Ok(vec![written]),
            Layout::Squeezed { .. } => return Err(BoardFault::SpacesLost.into()),
            Layout::Flat(_) if written[0].len() != size.cells() => {
                return Err(BoardFault::Cells { found: written[0].len(), size }.into());
            }
            Layout::Flat(_) => (chunks(size.columns()), chunks(size.rows())),
            Layout::Nested => (written.clone(), written),
        };
        let across: Rows = (0..columns[0].len())
            .map(|at| columns.iter().map(|it| it[at].clone()).collect())
            .collect();
        let flipped = |rows: &Rows| rows.iter().rev().cloned().collect::<Rows>();
        // The UCI data set goes up each column, and calls a blank b.
        let is_uci = matches!(self.layout, Layout::Flat(_))
            && rows.iter().flatten().all(|it| ["b", "x", "o"].contains(&it.as_str()));
        Ok(if is_uci {
            vec![flipped(&across), rows]
        } else {
            vec![rows.clone(), flipped(&rows), flipped(&across), across]
        })
    }
}

/// Or else the first failure.
fn first_success<T>(
    mut tries: impl Iterator<Item = Result<T, NotationError>>,
) -> Result<T, NotationError> {
    let first = tries.next().unwrap_or(Err(NotationError::NotAGame));
    first.or_else(|failure| tries.find_map(Result::ok).ok_or(failure))
}

/// The likeliest first. `None` is a full board.
fn possible_empties(rows: &Rows) -> Result<Vec<Option<&str>>, NotationError> {
    let mut symbols = census(rows.iter().flatten());
    if symbols.len() > 3 {
        let first_few = symbols.iter().take(5).map(|(symbol, _)| symbol.chars().take(24).collect());
        return Err(BoardFault::TooManySymbols(first_few.collect()).into());
    }
    let may_be_full = matches!(symbols[..], [(_, 1)])
        || matches!(symbols[..], [(_, more), (_, fewer)] if more - fewer <= 1);
    symbols.sort_by_key(|&(symbol, _)| emptiness(symbol));
    let mut empties: Vec<_> = symbols.iter().map(|&(symbol, _)| Some(symbol)).collect();
    if symbols.first().is_some_and(|&(symbol, _)| emptiness(symbol) <= Emptiness::Sure) {
        empties.truncate(1);
    } else if may_be_full {
        empties.insert(
            symbols.partition_point(|&(symbol, _)| emptiness(symbol) < Emptiness::Unknown),
            None,
        );
    }
    Ok(empties)
}

impl Colouring {
    fn of(
        rows: &Rows,
        empty: Option<&str>,
        is_own: bool,
        rules: Rules,
    ) -> Result<Self, NotationError> {
        let size = Size::new(rows.len(), rows[0].len())?;
        let mut sides: Vec<&str> = census(rows.iter().flatten())
            .into_iter()
            .map(|(it, _)| it)
            .filter(|&it| Some(it) != empty)
            .collect();
        sides.sort_by_key(|&symbol| (is_own && symbol == "X", precedence(symbol)));
        if is_own && sides == ["X"] {
            sides.insert(0, "O");
        }
        let symbols =
            PerPlayer([0, 1].map(|at| sides.get(at).copied().unwrap_or_default().to_owned()));
        let mut arrangement = Arrangement::empty(rules.resized(size));
        for cell in size.each_cell() {
            let symbol = &rows[size.row_number(cell) - 1][cell.column().index()];
            let owner = Player::BOTH
                .into_iter()
                .find(|&it| symbols[it] == *symbol)
                .filter(|_| Some(symbol.as_str()) != empty);
            if owner.is_some_and(|owner| {
                arrangement.add(cell.column(), owner).map(Cell::height) != Some(cell.height())
            }) {
                return Err(BoardFault::Floating(cell.column(), size.row_number(cell)).into());
            }
        }
        Ok(Self { arrangement, symbols })
    }

    fn position(
        self,
        text: &[&str],
        facts: &Facts,
        options: ReadOptions,
        is_own: bool,
    ) -> ReadPosition {
        let stated = turn::stated(text, &self.symbols);
        let usual = stated.unwrap_or_default();
        let started_by = |first| {
            self.arrangement
                .game(first)
                .map_err(|cause| BoardFault::Unreachable(cause, self.symbols.clone()))
        };
        let (game, turn) = match (self.arrangement.leader(), stated) {
            (Some(leader), _) => (started_by(leader)?, TurnClue::Counts),
            (None, _) if options.other_side_moves => {
                (started_by(usual.opponent())?, TurnClue::Choice)
            }
            (None, Some(first)) => (started_by(first)?, TurnClue::Text),
            (None, None) => match Player::BOTH.map(started_by) {
                [Ok(game), Ok(_)] => (game, TurnClue::Convention),
                [Ok(game), Err(_)] | [Err(_), Ok(game)] => (game, TurnClue::OnlyWay),
                [Err(fault), Err(_)] => return Err(fault.into()),
            },
        };
        // Whoever started is player 1, unless the text or our own symbols say otherwise.
        let by_winner = facts
            .winner()
            .zip(game.outcome().and_then(Outcome::winner))
            .map(|(stated, found)| stated != found);
        let named_first = facts.first.or(facts.first_by_turn(game.cursor()));
        let starter = if turn == TurnClue::Choice { usual } else { game.first() };
        let is_exchanged = named_first
            .map(|first| first != starter)
            .or(by_winner)
            .unwrap_or(starter == Player::Two && !(is_own && self.symbols.0 == ["O", "X"]));
        let (game, symbols) = if is_exchanged {
            (
                game.with_sides_exchanged(),
                PerPlayer::from_fn(|player| self.symbols[player.opponent()].clone()),
            )
        } else {
            (game, self.symbols)
        };
        Ok((game, BoardReading { symbols, turn, is_turned: false }))
    }
}

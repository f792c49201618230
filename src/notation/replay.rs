//! From words to single moves, and from those through the rules to a game.

use super::words::{Kind, Owner, Word};
use super::{MoveFault, NotationError};
use crate::rules::{Column, Game, MoveError, PerPlayer, Player, Size};

/// No game is longer, so nothing past this is looked at.
pub const MOST_MOVES: usize = Size::MAX * Size::MAX + 1;

#[derive(Clone, Copy)]
enum Written {
    Letter(char),
    Number(usize),
}

#[derive(Clone, Copy)]
pub struct Step {
    column: Written,
    row: Option<usize>,
    pub player: Option<Player>,
}

impl Step {
    pub fn letter(letter: char) -> Self {
        Self { column: Written::Letter(letter), row: None, player: None }
    }
}

pub fn spell_out(words: &[Word], size: Size) -> Result<Vec<Step>, NotationError> {
    // In a list of single columns, 12 is column twelve; in "44 12 3" it is two moves.
    let is_list = words.len() > 1
        && words.iter().all(|word| {
            word.number().is_some_and(|number| number <= Size::MAX)
                || word.text.len() <= 2 && size.columns() > 9
        });
    let numbers_stand_alone = is_list
        && (size.columns() > 9 || words[..words.len() - 1].iter().any(|word| word.text.len() == 1));
    let mut steps = Vec::new();
    let names = names_of_players(words)?;
    for word in words {
        let number = steps.len() + 1;
        if number > MOST_MOVES {
            break;
        }
        if (word.kind == Kind::Digits) != (words[0].kind == Kind::Digits) {
            return Err(MoveFault::MixedStyles.at(number));
        }
        let player = match &word.owner {
            Some(Owner::Player(player)) => Some(*player),
            Some(Owner::Named(name)) => names.and_then(|names| {
                Player::BOTH.into_iter().find(|&player| names[player] == &**name)
            }),
            None => None,
        };
        let mut push = |column, row| steps.push(Step { column, row, player });
        let text: String = word.text.chars().take(4 * MOST_MOVES).collect();
        match (word.kind, word.number()) {
            (Kind::Digits, Some(number)) if numbers_stand_alone => {
                push(Written::Number(number), None)
            }
            (Kind::Digits, _) => {
                let columns = split_digits(&text, size)
                    .map_err(|(before, pair)| MoveFault::RunTogether(pair).at(number + before))?;
                columns.into_iter().for_each(|column| push(Written::Number(column), None));
            }
            _ => {
                for (at, letter) in text.char_indices().filter(|(_, c)| !c.is_ascii_digit()) {
                    let row = text[at + letter.len_utf8()..]
                        .split(|c: char| !c.is_ascii_digit())
                        .next()
                        .filter(|row| !row.is_empty());
                    push(Written::Letter(letter), row.map(|row| row.parse().unwrap_or(usize::MAX)));
                }
            }
        }
    }
    Ok(steps)
}

/// Two labels are the players, in the order they come. One is a title, and tells nothing.
fn names_of_players(words: &[Word]) -> Result<Option<PerPlayer<&str>>, NotationError> {
    let mut names: Vec<&str> = Vec::new();
    for word in words.iter().take(MOST_MOVES) {
        if let Some(Owner::Named(name)) = &word.owner
            && !names.contains(&&**name)
        {
            names.push(name);
        }
    }
    match names[..] {
        [] | [_] => Ok(None),
        [one, two] if !one.contains("game") => Ok(Some(PerPlayer([one, two]))),
        _ => Err(NotationError::SeveralGames),
    }
}

/// The columns in a run of digits, or the place and text of a pair that has two readings.
fn split_digits(digits: &str, size: Size) -> Result<Vec<usize>, (usize, String)> {
    let digits: Vec<usize> = digits.bytes().map(|byte| usize::from(byte - b'0')).collect();
    let is_wide_column =
        |tens: usize, units: usize| (10..=size.columns()).contains(&(10 * tens + units));
    let mut columns = Vec::new();
    let mut rest = &digits[..];
    loop {
        rest = match rest {
            [] => return Ok(columns),
            [tens, 0, after @ ..] if is_wide_column(*tens, 0) => {
                columns.push(10 * tens);
                after
            }
            [tens, units, after @ ..]
                if is_wide_column(*tens, *units) && after.first() != Some(&0) =>
            {
                return Err((columns.len(), format!("{tens}{units}")));
            }
            [digit, after @ ..] => {
                columns.push(*digit);
                after
            }
        };
    }
}

pub fn play(steps: &[Step], size: Size, first: Player) -> Result<Game, NotationError> {
    let numbers = || {
        steps.iter().filter_map(|step| {
            if let Written::Number(number) = step.column { Some(number) } else { None }
        })
    };
    if numbers().any(|number| number == 0) && numbers().all(|number| number < size.columns()) {
        return Err(NotationError::CountsFromZero);
    }
    let mut game = Game::new(size, first);
    // The first disc with a row shows from which end rows are counted.
    let mut counts_from_bottom = None;
    for (before, step) in steps.iter().enumerate() {
        let refuse = |fault: MoveFault| fault.at(before + 1);
        let (column, name) = match step.column {
            Written::Letter(letter) => (
                Column::from_letter(letter),
                letter.to_ascii_uppercase().escape_debug().to_string(),
            ),
            Written::Number(number) => (Column::from_number(number), number.to_string()),
        };
        let mover = game.board().to_move();
        let cell = match column.map(|column| game.play(column)) {
            Some(Ok(cell)) => cell,
            Some(Err(MoveError::GameOver)) => return Err(refuse(MoveFault::GameEnded(before))),
            Some(Err(MoveError::ColumnFull(column))) => {
                return Err(refuse(MoveFault::ColumnFull(column)));
            }
            Some(Err(MoveError::NoSuchColumn(_))) | None => {
                return Err(refuse(MoveFault::NoSuchColumn(name)));
            }
        };
        if let Some(player) = step.player.filter(|&player| player != mover) {
            return Err(refuse(MoveFault::OutOfTurn(player)));
        }
        if let Some(row) = step.row {
            let from_bottom = *counts_from_bottom.get_or_insert(row == cell.height() + 1);
            if row != if from_bottom { cell.height() + 1 } else { size.row_number(cell) } {
                return Err(refuse(MoveFault::WrongRow(cell.column(), row)));
            }
        }
    }
    Ok(game)
}

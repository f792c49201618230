//! Lists of moves. A text passes through these steps, each with a small function for every form it knows:
//!
//! | Step | Job |
//! |---|---|
//! | `sources` | Links, logs and phrases that say where the moves are, or how columns count |
//! | `asides` | Drops comments, dates and results |
//! | `labels` | Takes "Red:" and "Move 3:" off a line |
//! | `finding` | Tells the lines of moves from titles and notes, by what `titles` makes of each |
//! | `pairs` | Refuses rows or players that would pass for moves |
//! | `numbering` | Takes the numbers off a numbered list |
//! | `spelling` | Turns words into columns |
//! | `replay` | Plays them by the rules |

mod asides;
mod finding;
mod labels;
mod numbering;
mod pairs;
mod replay;
mod sources;
mod spelling;
mod titles;

use std::borrow::Cow;

use self::labels::TextLine;
use self::sources::Origin;
use self::spelling::Step;
use super::facts::Facts;
use super::words::{self, MOST_WORDS, Word};
use super::{Form, MoveFault, NotationError, ReadOptions, Reading};
use crate::rules::{Game, Outcome, Player, Size};

#[derive(Clone)]
pub struct MoveList {
    pub game: Game,
    /// `None` if the columns are letters.
    from_zero: Option<bool>,
}

impl MoveList {
    pub fn into_reading(self) -> Reading {
        let form =
            self.from_zero.map_or(Form::Moves, |from_zero| Form::NumberedColumns { from_zero });
        Reading { game: self.game, form }
    }
}

/// Braces hold comments, unless there are no moves outside them.
pub fn read(lines: Vec<Cow<str>>, options: ReadOptions) -> Result<MoveList, NotationError> {
    let Some(outside) = asides::without_braces(&lines) else { return read_lines(lines, options) };
    match read_lines(outside, options) {
        Err(NotationError::NotAGame) => read_lines(lines, options),
        Ok(list) if list.game.cursor() == 0 => read_lines(lines, options).or(Ok(list)),
        other => other,
    }
}

fn words_of(line: &str) -> Vec<Word> {
    asides::words_without(&words::plain(line))
}

fn read_lines(mut lines: Vec<Cow<str>>, options: ReadOptions) -> Result<MoveList, NotationError> {
    let (mut facts, mut origin) = (Facts::assuming(options.size), Origin::Unstated);
    // Words take many times the room of their text, so a line is cut up again whenever it is needed.
    for (number, line) in (1..).zip(&mut lines) {
        if let Some(source) = sources::recognise(&words::plain(line)) {
            *line = source.line.into();
            facts.size = source.size.unwrap_or(facts.size);
            origin = origin.max(source.origin);
        }
        let words = words_of(line);
        if words.len() > MOST_WORDS {
            return Err(NotationError::LineTooLong(number));
        } else if words.is_empty() || asides::is_date_or_time(&words) || facts.take(&words)? {
            *line = "".into();
        }
    }
    let line =
        |number: usize| TextLine::without_labels(number, &words_of(&lines[number - 1]), facts.size);
    let words = finding::moves_among(lines.len(), line, facts.size)?;
    if pairs::have_rows_or_players(&words, facts.size) {
        return Err(NotationError::PairsOrMoves);
    }
    let list = numbering::in_order(words)?;
    let origin = options.from_zero.map_or(origin, Origin::stated);
    let (steps, from_zero) = spelling::spell_out(&list.words, facts.size, origin)?;
    let first = facts.first.or(list.first).or(steps.first().and_then(|step| step.player));
    let game = play(&steps, first, &facts)?.with_reconstructed(facts.reconstructed);
    Ok(MoveList { game, from_zero })
}

/// A stated result can show who started, or that the loser gave up.
fn play(steps: &[Step], first: Option<Player>, facts: &Facts) -> Result<Game, NotationError> {
    let from = |first| replay::play(steps, Game::new(facts.size, first));
    let mut game = from(first.or(facts.first_by_turn(steps.len())).unwrap_or_default())?;
    match (facts.winner(), game.outcome()) {
        (Some(winner), None) => game.resign(winner.opponent()),
        (Some(winner), Some(Outcome::Win(other))) if winner != other && first.is_none() => {
            game = from(Player::Two)?;
        }
        _ => {}
    }
    Ok(game)
}

/// Whether a line begins "Moves:" and goes on to name columns, not to count them.
pub fn are_announced(lines: &[Cow<str>]) -> bool {
    lines.iter().any(|line| match &words_of(line)[..] {
        [label, first, more @ ..] if label.is("moves") && label.mark == Some(':') => {
            !more.is_empty() || first.number().is_none_or(|number| number > Size::MAX * Size::MAX)
        }
        _ => false,
    })
}

/// Plays the columns in `text` after the game's own moves.
pub fn play_on(game: Game, text: &str, from_zero: Option<bool>) -> Result<Game, NotationError> {
    let origin = from_zero.map_or(Origin::Unstated, Origin::stated);
    replay::play(&spelling::spell_out(&words::split(text), game.size(), origin)?.0, game)
}

/// Reads one word of column digits or letters, and nothing else.
pub fn read_word(word: &str, size: Size, first: Player) -> Result<Game, NotationError> {
    let steps = if word.starts_with(|c: char| c.is_ascii_digit()) {
        digits_of_word(word, size)?
    } else {
        word.chars().take(spelling::MOST_MOVES).map(Step::letter).collect()
    };
    replay::play(&steps, Game::new(size, first))
}

fn digits_of_word(word: &str, size: Size) -> Result<Vec<Step>, NotationError> {
    match word.chars().enumerate().find(|(_, c)| !c.is_ascii_digit()) {
        Some((before, stray)) if stray.is_ascii_alphabetic() => {
            Err(MoveFault::MixedStyles.at(before + 1))
        }
        Some((before, stray)) => Err(MoveFault::NotAMove(stray.into()).at(before + 1)),
        None => match spelling::spell_out(&words::split(word), size, Origin::One) {
            // Spaces would end the word.
            Err(NotationError::Move { number, fault: MoveFault::RunTogether(pair) }) => {
                Err(MoveFault::NeedsLetters(pair).at(number))
            }
            other => other.map(|(steps, _)| steps),
        },
    }
}

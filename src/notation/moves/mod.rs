//! Lists of moves. A text passes through these steps, each with a small function for every form it knows:
//!
//! | Step | Job |
//! |---|---|
//! | `sources` | Links, logs and phrases that say where the moves are, or how columns count |
//! | `asides` | Drops comments, dates and results |
//! | `signs` | Takes the signs of pops, swaps and draws off the columns |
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
mod signs;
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
use crate::rules::{Ending, Game, Move, MoveError, Outcome, Player, Rules, Size};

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
    let (mut facts, mut origin) = (Facts::assuming(options.rules), Origin::Unstated);
    // Words take many times the room of their text, so a line is cut up again whenever it is needed.
    for (number, line) in (1..).zip(&mut lines) {
        if let Some(source) = sources::recognise(&words::plain(line)) {
            *line = source.line.into();
            facts.rules = source.size.map_or(facts.rules, |size| facts.rules.resized(size));
            origin = origin.max(source.origin);
        }
        let words = words_of(line);
        if words.len() > MOST_WORDS {
            return Err(NotationError::LineTooLong(number));
        } else if words.is_empty() || asides::is_date_or_time(&words) || facts.take(&words)? {
            *line = "".into();
        }
    }
    let size = facts.rules.size();
    let line = |number: usize| {
        TextLine::without_labels(
            number,
            &signs::taken_off(words_of(&lines[number - 1]), facts.rules),
            size,
        )
    };
    let words = finding::moves_among(lines.len(), line, size)?;
    if pairs::have_rows_or_players(&words, size) {
        return Err(NotationError::PairsOrMoves);
    }
    let list = numbering::in_order(words)?;
    let origin = options.from_zero.map_or(origin, Origin::stated);
    let (steps, from_zero) = spelling::spell_out(&list.words, size, origin)?;
    let first = facts.first.or(list.first).or(steps.first().and_then(|step| step.player));
    let game = facts.timed(play(&steps, first, &facts)?.with_reconstructed(facts.reconstructed));
    Ok(MoveList { game, from_zero })
}

/// A stated result can show who started, or that the loser gave up.
fn play(steps: &[Step], first: Option<Player>, facts: &Facts) -> Result<Game, NotationError> {
    let from = |first| replay::play(steps, Game::new(facts.rules, first));
    let moves = steps.len() + steps.iter().filter_map(|step| step.then).count();
    let mut game = from(first.or(facts.first_by_turn(moves)).unwrap_or_default())?;
    match (facts.winner(), game.outcome()) {
        _ if let Some(ending) = facts.declared => game.declare(ending),
        (Some(winner), None) => game.declare(Ending::Quit { loser: winner.opponent() }),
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

/// Reads one word of column digits or letters with their signs, and nothing else.
pub fn read_word(
    word: &str,
    rules: impl Into<Rules>,
    first: Player,
) -> Result<Game, NotationError> {
    let (rules, mut steps) = (rules.into(), Vec::new());
    let has_digits = word.starts_with(|c: char| c.is_ascii_digit());
    for piece in signs::pieces(word, rules).take(spelling::MOST_MOVES) {
        let before = steps.len() + steps.iter().filter_map(|step: &Step| step.then).count();
        let mut run = match piece.then {
            Some(sign) if piece.columns.is_empty() => {
                return Err(MoveFault::NotAMove(sign.to_string()).at(before + 1));
            }
            _ if has_digits => {
                digits_of_word(piece.columns, rules.size()).map_err(|it| it.after(before))?
            }
            _ => piece.columns.chars().take(spelling::MOST_MOVES).map(Step::letter).collect(),
        };
        Step::sign(&mut run, piece.is_pop, piece.then);
        steps.extend(run);
    }
    replay::play(&steps, Game::new(rules, first))
}

fn digits_of_word(word: &str, size: Size) -> Result<Vec<Step>, NotationError> {
    match word.chars().enumerate().find(|(_, c)| !c.is_ascii_digit()) {
        Some((before, Move::POP_SIGN)) => Err(MoveFault::Illegal(MoveError::NoPops).at(before + 1)),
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

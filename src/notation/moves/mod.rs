//! Lists of moves. A text passes through these steps:
//!
//! | Step | Job |
//! |---|---|
//! | `asides` | Takes out comments, variations and tags |
//! | `finding` | Finds the moves, in lines that `line` has cut into a title, labels and moves |
//! | `numbering` | Takes the numbers off a numbered list |
//! | `spacing` | Refuses what lies between the moves, if it could mean something |
//! | `spelling` | Turns words into columns, which `signs` has freed of pops and swaps |
//! | `replay` | Plays them by the rules |

mod asides;
mod finding;
mod line;
mod numbering;
mod replay;
mod signs;
mod spacing;
mod spelling;

pub use self::finding::facts_alone;
pub use self::line::could_be_in;

use self::asides::{Annotated, Aside};
use self::spelling::Step;
use super::facts::{Facts, Origin};
use super::result::{Claim, StatedResult};
use super::words::{self, Word};
use super::{Form, MoveFault, NotationError, Note, ReadOptions, Reading};
use crate::rules::{Game, Move, MoveError, PerPlayer, Player, Rules, Size};

/// Braces hold comments, unless there are no moves outside them.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, NotationError> {
    let read = |has_asides| read_annotated(&Annotated::of(text, has_asides), options);
    match read(true) {
        Err(NotationError::NotAGame) if text.contains('{') => read(false),
        Ok(empty) if empty.game.cursor() == 0 && empty.tags.is_empty() => read(false).or(Ok(empty)),
        other => other,
    }
}

fn read_annotated(annotated: &Annotated, options: ReadOptions) -> Result<Reading, NotationError> {
    let (words, mut facts) = finding::moves_in(&annotated.text, options.rules)?;
    let results = annotated.tags.iter().filter(|tag| tag.name == "Result");
    let results =
        results.filter_map(|it| StatedResult::taken_off(&mut words::split(&it.value), &it.value));
    results.for_each(|it| facts.add_result(it));
    let (list, size) = (numbering::in_order(words)?, facts.rules.size());
    spacing::check(&list, annotated, size)?;
    let origin = options.from_zero.map_or(facts.origin, Origin::stated);
    let (steps, from_zero) = spelling::spell_out(&list.words, size, origin)?;
    facts.first = facts.first.or(list.first).or(steps.first().and_then(|step| step.player));
    let game = play(&steps, &list.words, &facts)?;
    let mut notes = Vec::new();
    let origin = from_zero.map_or(origin, Origin::stated);
    annotate(annotated, &steps, &game, origin, &mut notes)?;
    Ok(Reading {
        game: facts.timed(game.with_reconstructed(facts.reconstructed)),
        form: from_zero.map_or(Form::Moves, |from_zero| Form::NumberedColumns { from_zero }),
        notes,
        tags: annotated.tags.clone(),
        title: facts.title,
    })
}

/// A stated result can show who started, or that the loser gave up.
fn play(steps: &[Step], words: &[Word], facts: &Facts) -> Result<Game, NotationError> {
    let colour = |at: usize| words.get(at).filter(|it| it.owner.is_none())?.text.get(..1);
    let initials = || steps.first()?.player.and(Some(PerPlayer([colour(0)?, colour(1)?])));
    let names = spelling::names_of_players(words).or_else(initials);
    let from = |first| {
        let mut game = replay::play(steps, Game::new(facts.rules, first))?;
        // A flag that fell says more than who won.
        let (flags, others): (Vec<_>, Vec<_>) =
            facts.results.iter().partition(|it| matches!(it.claim, Claim::Ends(_)));
        flags
            .iter()
            .chain(&others)
            .try_for_each(|result| result.end(&mut game, names))
            .map(|()| game)
    };
    match facts.first.or(facts.first_by_turn(Step::moves_in(steps))) {
        Some(first) => from(first),
        None if !facts.has_own_status => from(Player::One),
        None => from(Player::One).or_else(|error| from(Player::Two).or(Err(error))),
    }
}

/// `game` ends with `steps`, which are those of `annotated`.
fn annotate(
    annotated: &Annotated,
    steps: &[Step],
    game: &Game,
    origin: Origin,
    notes: &mut Vec<Note>,
) -> Result<(), NotationError> {
    for (at, aside) in &annotated.asides {
        let later = steps.iter().position(|step| step.at >= *at).unwrap_or(steps.len());
        // The sign of a swap belongs to the step before it, though the aside may stand between them.
        let is_sign = |it: &str| it.starts_with(|c| game.rules().move_of_sign(c).is_some());
        let sign = later > 0
            && is_sign(annotated.text[*at..].trim_start())
            && steps[later - 1].then.is_some();
        let made = game.cursor() - Step::moves_in(&steps[later..]) - usize::from(sign);
        match aside {
            Aside::Comment(comment) => {
                notes.push(Note { path: game.moves()[..made].to_vec(), comment: comment.clone() })
            }
            Aside::Variation(inner) => {
                let (steps, line) = made
                    .checked_sub(1)
                    .and_then(|made| variation(&inner.text, game.up_to(made), origin))
                    .ok_or_else(|| NotationError::not_understood(&format!("({})", inner.text)))?;
                notes.push(Note { path: line.moves().to_vec(), comment: String::new() });
                annotate(inner, &steps, &line, origin, notes)?;
            }
        }
    }
    Ok(())
}

fn variation(text: &str, mut start: Game, origin: Origin) -> Option<(Vec<Step>, Game)> {
    let mut words = words::split(text);
    words.retain(|word| !numbering::has_stop(word));
    // A sign has no step before it here.
    let sign = words.first().and_then(|it| start.rules().move_of_sign(it.text.parse().ok()?));
    let words = signs::taken_off(words.split_off(usize::from(sign.is_some())), start.rules());
    sign.map_or(Ok(()), |sign| start.play(sign)).ok()?;
    let steps = spelling::spell_out(&words, start.size(), origin).ok()?.0;
    replay::play(&steps, start).ok().map(|line| (steps, line))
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
        let before = Step::moves_in(&steps);
        let mut run = match piece.then {
            Some(sign) if piece.columns.is_empty() => {
                return Err(MoveFault::NotAMove(sign.to_string()).at(before + 1));
            }
            _ if has_digits => {
                digits_of_word(piece.columns, rules.size()).map_err(|it| it.after(before))?
            }
            _ => piece.columns.chars().take(spelling::MOST_MOVES).map(Step::letter).collect(),
        };
        Step::sign(&mut run, &Word { is_pop: piece.is_pop, then: piece.then, ..Word::default() });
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

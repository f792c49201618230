//! The result that a text states, which its game must have.

use super::NotationError;
use super::words::{Kind, Word};
use crate::rules::{Ending, Game, Outcome, PerPlayer, Player};

const COLOURS: [&str; 5] = ["red", "yellow", "blue", "x", "o"];

#[derive(Clone)]
pub struct StatedResult {
    pub claim: Claim,
    pub quote: String,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Claim {
    Is(Outcome),
    Ends(Ending),
    /// As in `1-0`. White starts, as in chess.
    Starter {
        wins: bool,
    },
    /// Only the labels of the moves can tell who that is.
    Colour {
        name: String,
        wins: bool,
    },
}

impl StatedResult {
    /// Takes `1-0`, `draw` or `White wins` off the end of a line of moves, or of one that has nothing else.
    pub fn taken_off(words: &mut Vec<Word>, line: &str) -> Option<Self> {
        let (claim, length) = in_points(words).or_else(|| in_words(words))?;
        let (before, own) = words.split_at(words.len() - length);
        let is_in_prose = before.last().is_some_and(|it| {
            let is_prose =
                it.is_run_of_letters() && !it.is_upper_case() && it.text.contains(|c| c > 'g');
            (is_prose || it.is_any(&["a"]) && length == 1) && !it.is_any(&["and", "result"])
        });
        let start = before.first().unwrap_or(&own[0]).at;
        let quote =
            line.trim_start_matches(|c: char| !c.is_alphanumeric())[own[0].at - start..].trim();
        let kept = before.len() - usize::from(before.last().is_some_and(|it| it.is_any(&["and"])));
        let result =
            (!is_in_prose).then(|| Self { claim, quote: quote.chars().take(40).collect() })?;
        words.truncate(kept);
        Some(result)
    }

    /// A game that is not over was given up, or agreed to be a draw.
    pub fn end(
        &self,
        game: &mut Game,
        names: Option<PerPlayer<&str>>,
    ) -> Result<(), NotationError> {
        let won_by = |side: Player, wins| Outcome::Win(if wins { side } else { side.opponent() });
        let outcome = match self.claim {
            Claim::Is(outcome) => Some(outcome),
            Claim::Ends(ending) => {
                game.declare(ending);
                Some(ending.outcome())
            }
            Claim::Starter { wins } => Some(won_by(game.first(), wins)),
            Claim::Colour { ref name, wins } => names.and_then(|names| {
                let side = Player::BOTH.into_iter().find(|&it| {
                    [name, &name[..1]].iter().any(|text| names[it].eq_ignore_ascii_case(text))
                });
                side.map(|side| won_by(side, wins))
            }),
        };
        match outcome {
            Some(Outcome::Win(winner)) => game.declare(Ending::Quit { loser: winner.opponent() }),
            Some(Outcome::Draw) => game.declare(Ending::Agreed),
            None => {}
        }
        let fits =
            outcome.map_or(game.outcome() != Some(Outcome::Draw), |it| game.outcome() == Some(it));
        fits.then_some(()).ok_or_else(|| NotationError::ResultDiffers(self.quote.clone()))
    }
}

/// With the number of its words.
fn in_points(words: &[Word]) -> Option<(Claim, usize)> {
    let forms = [
        ("1-0", 2, Claim::Starter { wins: true }),
        ("0-1", 2, Claim::Starter { wins: false }),
        ("1/2-1/2", 4, Claim::Is(Outcome::Draw)),
        ("0.5-0.5", 4, Claim::Is(Outcome::Draw)),
        ("½-½", 2, Claim::Is(Outcome::Draw)),
    ];
    forms.into_iter().find_map(|(form, length, claim)| {
        let (before, own) = words.split_at(words.len().checked_sub(length)?);
        let written: String = own.iter().flat_map(|it| [it.text, it.gap.trim()]).collect();
        let stands_apart =
            before.last().is_none_or(|it| it.kind != Kind::Digits || !it.gap.contains('-'));
        (stands_apart && written.replace('–', "-").trim_end_matches([')', '.']) == form)
            .then_some((claim, length))
    })
}

fn in_words(words: &[Word]) -> Option<(Claim, usize)> {
    let (verb, before) = words.split_last()?;
    if verb.is_any(&["draw", "drawn", "tie"]) {
        return Some((Claim::Is(Outcome::Draw), 1));
    }
    let wins = verb.is_any(&["wins", "won"]);
    match before {
        _ if !wins && !verb.is_any(&["resigns", "resigned"]) => None,
        [.., label, number] if label.is_any(&["player"]) => {
            let side = Player::from_number(number.text.parse().ok()?)?;
            Some((Claim::Is(Outcome::Win(if wins { side } else { side.opponent() })), 3))
        }
        [.., side] if side.is_any(&["white", "black"]) => {
            Some((Claim::Starter { wins: wins == side.is_any(&["white"]) }, 2))
        }
        [.., side] if side.is_any(&COLOURS) => {
            Some((Claim::Colour { name: side.text.to_owned(), wins }, 2))
        }
        _ => None,
    }
}

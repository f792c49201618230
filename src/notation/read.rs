//! Every way in which a text can be read.

use super::several::{self, Lines};
use super::{Contents, Form, NotationError, ReadOptions, Reading, single, table};
use crate::rules::{Move, Rules, Swap, Variant};

type Readings = Result<Vec<Contents>, NotationError>;

/// No game with pops needs a longer text, and a second reading of one would double the wait for its refusal.
const LONGEST_RETRIED: usize = 64 << 10;

/// Reads any text that [`super::write`] makes, or that a person or another program might. There is
/// at least one reading, and no two have the same games.
pub fn read(text: &str, options: ReadOptions) -> Readings {
    let text = &without_colours(text).replace("\r\n", "\n");
    counted_alike(text, options).map_err(|error| {
        let is_with = |variant, is_meant: fn(&Move) -> bool| {
            let rules = Rules::new(options.rules.size(), variant);
            let has_one = |it: &Reading| it.game.history().iter().any(is_meant);
            rules != options.rules
                && text.len() <= LONGEST_RETRIED
                && readings(text, ReadOptions { rules, ..options })
                    .is_ok_and(|all| all[0].games().any(has_one))
        };
        let variant = options.rules.variant();
        let has_swap =
            |&swap: &Swap| is_with(Variant { swap: Some(swap), ..variant }, |it| *it == Move::Swap);
        if is_with(Variant { has_pops: true, ..variant }, |it| matches!(it, Move::Pop(_))) {
            return NotationError::UnstatedPops;
        }
        let swap = [Swap::AfterOne, Swap::AfterThree].into_iter().find(has_swap);
        swap.map_or(error, NotationError::UnstatedSwap)
    })
}

/// `ESC[31m`, as a terminal has it.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1B}[");
    let after_code =
        |part| str::trim_start_matches(part, |c: char| c.is_ascii_digit() || c == ';').get(1..);
    parts.next().into_iter().chain(parts.filter_map(after_code)).collect()
}

/// A game with no 0 in it counts its columns as those around it do.
fn counted_alike(text: &str, options: ReadOptions) -> Readings {
    let found = readings(text, options)?;
    let [from_zero, from_one] = [true, false].map(|from_zero| {
        found
            .iter()
            .flat_map(Contents::games)
            .filter(|it| it.form == Form::NumberedColumns { from_zero })
            .count()
    });
    if from_zero.min(from_one) == 0 {
        return Ok(found);
    }
    let [zero, one] =
        [true, false].map(|it| readings(text, ReadOptions { from_zero: Some(it), ..options }));
    let faults = |it: &Readings| it.as_ref().map_or(usize::MAX, |all| all[0].bad_rows().count());
    match (faults(&zero) < faults(&one), from_zero >= from_one) {
        (false, _) => one,
        (true, true) => zero,
        // A rare 0 may be a slip.
        (true, false) => Err(NotationError::CountsFromZero),
    }
}

fn readings(text: &str, options: ReadOptions) -> Readings {
    let whole = single::read(text, options);
    let mut found: Vec<_> =
        whole.iter().flatten().map(|it| Contents::One(it.clone().into())).collect();
    if found.is_empty() || !single::is_surely_a_board(text, options) {
        let paragraphs = several::read(text, Lines::Joined, options)?;
        // An empty line parts two games beyond doubt.
        if paragraphs.as_ref().is_some_and(|it| it.bad_rows().next().is_none()) {
            found.retain(|it| it.games().any(Reading::is_board));
        }
        // Of equal readings the first stays, and a table knows most about its games.
        found.extend(table::read(text, options)?);
        found.extend(paragraphs);
        found.extend(several::read(text, Lines::Apart, options)?);
    }
    let fewest = found.iter().map(|it| it.bad_rows().count()).min();
    let mut distinct: Vec<Contents> = Vec::new();
    for contents in found.into_iter().filter(|it| Some(it.bad_rows().count()) == fewest) {
        let is_same = |other: &Contents| {
            other.games().map(|it| &it.game).eq(contents.games().map(|it| &it.game))
        };
        if !distinct.iter().any(is_same) {
            distinct.push(contents);
        }
    }
    whole.err().filter(|_| distinct.is_empty()).map_or(Ok(distinct), Err)
}

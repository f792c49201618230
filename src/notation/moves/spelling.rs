//! From words to single moves.

use crate::notation::facts::Origin;
use crate::notation::words::{Kind, Mover, Word};
use crate::notation::{MoveFault, NotationError};
use crate::rules::{Column, Move, PerPlayer, Player, Rules, Size};

/// No game is longer, so nothing past this is looked at.
pub const MOST_MOVES: usize = Rules::MOST_MOVES + 1;

#[derive(Clone, Copy)]
pub enum Written {
    Letter(char),
    Number(usize),
    /// A number that counts from 0.
    Index(usize),
}

#[derive(Clone, Copy)]
pub struct Step {
    /// Of its word in the text.
    pub at: usize,
    pub column: Written,
    pub row: Option<usize>,
    pub player: Option<Player>,
    pub is_pop: bool,
    /// A swap or a draw, which has no column to be a step of its own.
    pub then: Option<Move>,
}

impl Step {
    pub fn letter(letter: char) -> Self {
        let column = Written::Letter(letter);
        Self { at: 0, column, row: None, player: None, is_pop: false, then: None }
    }

    /// Gives a run of steps the place of its word, and the signs that stood before and after it.
    pub fn sign(run: &mut [Self], word: &Word) {
        run.iter_mut().for_each(|step| step.at = word.at);
        run.iter_mut().take(1).for_each(|first| first.is_pop = word.is_pop);
        run.iter_mut().rev().take(1).for_each(|last| last.then = word.then);
    }

    pub fn moves_in(steps: &[Self]) -> usize {
        steps.len() + steps.iter().filter_map(|step| step.then).count()
    }

    fn number(number: usize) -> Self {
        Self { column: Written::Number(number), ..Self::letter(' ') }
    }

    fn written_number(&self) -> Option<usize> {
        if let Written::Number(number) = self.column { Some(number) } else { None }
    }
}

/// The moves, and if their columns are numbers, whether those count from 0.
pub fn spell_out(
    words: &[Word],
    size: Size,
    origin: Origin,
) -> Result<(Vec<Step>, Option<bool>), NotationError> {
    let spell = |from_zero| {
        colours_with_columns(words, size).map_or_else(|| each_word(words, size, from_zero), Ok)
    };
    let steps = spell(origin == Origin::Zero)?;
    let numbers = || steps.iter().filter_map(Step::written_number);
    if numbers().next().is_none() {
        return Ok((steps, None));
    }
    let fits_from_zero = numbers().all(|number| number < size.columns());
    let needs_zero = fits_from_zero && numbers().any(|number| number == 0);
    // After a run of digits, a short number with a 0 is more likely a score.
    let is_alike =
        words.iter().all(|it| it.text.len() <= 2) || words.iter().all(|it| it.text.len() > 2);
    match origin {
        Origin::Zero => {}
        Origin::LikelyZero if fits_from_zero => {}
        Origin::Unstated if needs_zero && is_alike => {}
        _ if needs_zero => return Err(NotationError::CountsFromZero),
        _ => return Ok((steps, Some(false))),
    }
    let as_index = |step: Step| Step {
        column: step.written_number().map_or(step.column, Written::Index),
        ..step
    };
    Ok((spell(true)?.into_iter().map(as_index).collect(), Some(true)))
}

/// `R4 Y4 R5`, unless the board is so wide that these could be cells.
fn colours_with_columns(words: &[Word], size: Size) -> Option<Vec<Step>> {
    const PAIRS: [[char; 2]; 6] =
        [['r', 'y'], ['x', 'o'], ['r', 'b'], ['w', 'b'], ['r', 'g'], ['b', 'y']];
    words.iter().all(|word| word.kind == Kind::Cells).then_some(())?;
    let cells = words
        .iter()
        .flat_map(|word| letters_and_cells(word.text).map(|it| Step { at: word.at, ..it }))
        .take(MOST_MOVES);
    let colour_and_column = |step: Step| match step.column {
        Written::Letter(letter) => Some((letter.to_ascii_lowercase(), step.row?, step.at)),
        _ => None,
    };
    let moves: Vec<_> = cells.map(colour_and_column).collect::<Option<_>>()?;
    let is_column = |&(letter, ..): &(char, usize, usize)| {
        Column::from_letter(letter).is_some_and(|it| size.has(it))
    };
    let is_pair = PAIRS.iter().any(|pair| moves.iter().all(|(letter, ..)| pair.contains(letter)));
    let starter = moves.first().filter(|_| is_pair && !moves.iter().all(is_column))?.0;
    let step = |(letter, column, at)| Step {
        at,
        player: Some(Player::BOTH[usize::from(letter != starter)]),
        ..Step::number(column)
    };
    Some(moves.into_iter().map(step).collect())
}

fn each_word(words: &[Word], size: Size, from_zero: bool) -> Result<Vec<Step>, NotationError> {
    let (is_list, names) = (numbers_stand_alone(words, size), names_of_players(words));
    let mut steps = Vec::new();
    for word in words {
        let number = steps.len() + 1;
        if number > MOST_MOVES {
            break;
        } else if (word.kind == Kind::Digits) != (words[0].kind == Kind::Digits) {
            return Err(MoveFault::MixedStyles.at(number));
        }
        let text: String = word.text.chars().take(4 * MOST_MOVES).collect();
        let mut spelt = match (word.kind, word.number()) {
            (Kind::Digits, Some(column)) if is_list => vec![Step::number(column)],
            (Kind::Digits, _) => run_of_digits(&text, size, from_zero)
                .map_err(|(before, pair)| MoveFault::RunTogether(pair).at(number + before))?,
            _ => letters_and_cells(&text).collect(),
        };
        Step::sign(&mut spelt, word);
        let player = match word.owner {
            Some(Mover::Player(player)) => Some(player),
            Some(Mover::Named(name)) => names.and_then(|names| {
                Player::BOTH.into_iter().find(|&it| names[it].eq_ignore_ascii_case(name))
            }),
            None => None,
        };
        steps.extend(spelt.into_iter().map(|step| Step { player, ..step }));
    }
    Ok(steps)
}

/// In a list of single columns, 12 is column twelve; in `44 12 3` it is two moves.
fn numbers_stand_alone(words: &[Word], size: Size) -> bool {
    let is_wide = size.columns() > 9;
    let is_one_column = |word: &Word| {
        word.number().is_some_and(|it| it <= Size::MAX) || is_wide && word.text.len() <= 2
    };
    let [before @ .., _] = words else { return false };
    !before.is_empty()
        && words.iter().all(|word| is_one_column(word) && (is_wide || !word.is_cut))
        && (is_wide || before.iter().any(|word| word.text.len() == 1))
}

/// `DDEC` or `d1d2`
fn letters_and_cells(text: &str) -> impl Iterator<Item = Step> {
    text.char_indices().filter(|(_, c)| !c.is_ascii_digit()).map(|(at, letter)| {
        let row = text[at + letter.len_utf8()..].split(|c: char| !c.is_ascii_digit()).next();
        let row = row.filter(|row| !row.is_empty()).map(|row| row.parse().unwrap_or(usize::MAX));
        Step { row, ..Step::letter(letter) }
    })
}

/// `4453`. The error is the place and text of a pair that has two readings.
fn run_of_digits(digits: &str, size: Size, from_zero: bool) -> Result<Vec<Step>, (usize, String)> {
    let digits: Vec<usize> = digits.bytes().map(|byte| usize::from(byte - b'0')).collect();
    let last = size.columns() - usize::from(from_zero);
    let is_wide_column = |tens: usize, units: usize| (10..=last).contains(&(10 * tens + units));
    let (mut steps, mut rest) = (Vec::new(), &digits[..]);
    loop {
        let (column, after) = match *rest {
            [] => return Ok(steps),
            [tens, 0, ref after @ ..] if is_wide_column(tens, 0) && !from_zero => {
                (10 * tens, after)
            }
            [tens, units, ref after @ ..]
                if is_wide_column(tens, units) && (from_zero || after.first() != Some(&0)) =>
            {
                return Err((steps.len(), format!("{tens}{units}")));
            }
            [digit, ref after @ ..] => (digit, after),
        };
        steps.push(Step::number(column));
        rest = after;
    }
}

/// Two labels are the players, in the order in which they come.
pub fn names_of_players<'a>(words: &[Word<'a>]) -> Option<PerPlayer<&'a str>> {
    let names = || {
        words.iter().filter_map(|it| {
            if let Some(Mover::Named(name)) = it.owner { Some(name) } else { None }
        })
    };
    let one = names().next()?;
    let two = names().find(|it| !it.eq_ignore_ascii_case(one))?;
    let is_known = |name: &str| [one, two].iter().any(|it| it.eq_ignore_ascii_case(name));
    names().all(is_known).then_some(PerPlayer([one, two]))
}

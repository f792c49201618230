//! Lines that say something about a game: its rules, who started and how it stands.

use std::time::Duration;

use super::NotationError;
use super::result::{Claim, StatedResult};
use super::words::{self, Word};
use crate::rules::{
    Clocks, Ending, Game, LineLength, Outcome, Pace, Paces, PerPlayer, Player, Rules, Size, Swap,
    Variant,
};

/// The number of the first column. A later variant overrides an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    #[default]
    Unstated,
    /// As is usual where the text comes from.
    LikelyZero,
    One,
    Zero,
}

impl Origin {
    pub const fn stated(from_zero: bool) -> Self {
        if from_zero { Self::Zero } else { Self::One }
    }

    pub fn is_zero(self) -> Option<bool> {
        (self >= Self::One).then_some(self == Self::Zero)
    }
}

#[derive(Clone, Default)]
pub struct Facts {
    pub rules: Rules,
    pub origin: Origin,
    pub first: Option<Player>,
    to_move: Option<Player>,
    pub results: Vec<StatedResult>,
    pub reconstructed: usize,
    /// Before the moves, on their line.
    pub title: String,
    /// Our own status line names the winner by a number that need not say who started.
    pub has_own_status: bool,
    paces: Paces,
    time_left: PerPlayer<Option<Duration>>,
}

impl Facts {
    pub fn assuming(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Beside a board, whose size is its own.
    pub fn stated_in(lines: &[&str], assumed: Rules) -> Self {
        let mut facts = Self::assuming(assumed);
        lines.iter().for_each(|line| _ = facts.take(line, &words::split(line)));
        facts
    }

    /// Whether they are such as follow a game.
    pub fn are_closing(&self) -> bool {
        !self.results.is_empty() || self.to_move.is_some() || self.reconstructed > 0
    }

    pub fn add_result(&mut self, result: StatedResult) {
        if self.results.iter().all(|it| it.claim != result.claim) && self.results.len() < 8 {
            self.results.push(result);
        }
    }

    /// Whether the line was a fact.
    pub fn take(&mut self, text: &str, line: &[Word]) -> Result<bool, NotationError> {
        let lower: Vec<String> =
            line.iter().take(14).map(|word| word.text.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        let has_colon = line.first().is_some_and(|word| word.gap.starts_with(':'));
        // With the swap rule, "4x3" is three moves.
        let may_be_moves = self.rules.has_swap()
            && line.first().is_some_and(|it| it.text.starts_with(char::is_numeric));
        if let Some((rows, columns)) =
            stated_size(&lower, has_colon, self.rules.size()).filter(|_| !may_be_moves)
        {
            self.rules = self.rules.resized(Size::new(rows, columns)?);
            return Ok(true);
        }
        let player = |number: &str| number.parse().ok().and_then(Player::from_number);
        let mut claim = |claim: Option<Claim>| {
            let result = |claim| StatedResult { claim, quote: text.trim().to_owned() };
            claim.map(result).into_iter().for_each(|it| self.add_result(it));
        };
        let has_own_status = matches!(lower[..], ["game", "over", ..]);
        match lower[..] {
            ["player", number, "started" | "starts"] => self.first = player(number),
            ["player", number, "to", "move"] => self.to_move = player(number),
            ["game", "over", "player", number, "wins"] => {
                claim(player(number).map(|it| Claim::Is(Outcome::Win(it))))
            }
            ["game", "board", "is", "full", "game", "is", "a", "draw"]
            | ["game", "is", "a", "draw", "by", "repetition" | "length" | "agreement"] => {
                claim(Some(Claim::Is(Outcome::Draw)))
            }
            ["rules", ref named @ ..] if let Some(variant) = stated_variant(named) => {
                self.rules = Rules::new(self.rules.size(), variant?)
            }
            ["player", number, "ran", "out", "of", "time"] => {
                claim(player(number).map(|loser| Claim::Ends(Ending::OutOfTime { loser })))
            }
            ["player", number, "has", left, "seconds", "from", seconds, "plus", increment, ..]
                if let (Some(player), Ok(left), Ok(seconds @ 1..), Ok(increment)) =
                    (player(number), left.parse::<u32>(), seconds.parse(), increment.parse()) =>
            {
                self.paces[player] = Some(Pace { seconds, increment });
                self.time_left[player] = Some(Duration::from_secs(left.into()));
            }
            ["reconstructed", "moves", count] if let Ok(count) = count.parse() => {
                self.reconstructed = count
            }
            _ => return Ok(false),
        }
        self.has_own_status |= has_own_status;
        Ok(true)
    }

    /// Who must have started, for it to be the stated player's turn after this many moves.
    pub fn first_by_turn(&self, moves: usize) -> Option<Player> {
        let player = self.to_move?;
        Some(if self.rules.is_first_players(moves) { player } else { player.opponent() })
    }

    /// A text has only the time that is left now, which then stands for every earlier move too.
    pub fn timed(&self, game: Game) -> Game {
        let mut clocks = Clocks::at(self.paces);
        if clocks.are_set() {
            let left = |moves| self.time_left[game.mover(moves)].unwrap_or_default();
            clocks.readings = (0..game.history().len()).map(left).collect();
        }
        let mut game = game.clone().with_clocks(clocks).unwrap_or(game);
        // Before a player's first move, there is no reading to hold it.
        let mover = game.board().mover();
        let spent = game.time_left()[mover]
            .zip(self.time_left[mover])
            .map(|(read, stated)| read.saturating_sub(stated));
        game.spend(spent.unwrap_or_default());
        game
    }

    pub fn winner(&self) -> Option<Player> {
        self.results
            .iter()
            .find_map(|it| if let Claim::Is(outcome) = it.claim { outcome.winner() } else { None })
    }
}

/// Rows and columns, from such lines as "Size: 8 by 9", "8x9" and "Rows: 8".
fn stated_size(words: &[&str], has_colon: bool, so_far: Size) -> Option<(usize, usize)> {
    let start = words.iter().position(|word| !matches!(*word, "size" | "board"))?;
    let (rows, columns) = match words[start..] {
        ["rows", rows] => return Some((rows.parse().ok()?, so_far.columns())),
        ["columns", columns] if has_colon => return Some((so_far.rows(), columns.parse().ok()?)),
        [both] if both.len() <= 5 => both.split_once('x')?,
        [rows, "by" | "x", columns]
        | [rows, "rows", "by" | "x", columns, "columns"]
        | [rows, "rows", columns, "columns"]
        | ["rows", rows, "columns", columns] => (rows, columns),
        _ => return None,
    };
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

/// From the words after "Rules:", such as "5 in a row, PopOut, swap". `None` if one of them is unknown.
fn stated_variant(mut words: &[&str]) -> Option<Result<Variant, NotationError>> {
    const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];
    let mut variant = words.first().map(|_| Variant::USUAL)?;
    loop {
        words = match words {
            [] => return Some(Ok(variant)),
            ["classic" | "and" | "rule", rest @ ..] => rest,
            ["popout", rest @ ..] | ["pop", "out", rest @ ..] => {
                variant.has_pops = true;
                rest
            }
            ["swap", "after", "three" | "3", rest @ ..] => {
                variant.swap = Some(Swap::AfterThree);
                rest
            }
            ["swap", rest @ ..] => {
                variant.swap = Some(Swap::AfterOne);
                rest
            }
            [discs, "in", "a", "row", rest @ ..] => {
                let discs = discs.parse().ok().or(NUMBERS.iter().position(|it| it == discs))?;
                let Some(line) = LineLength::new(discs) else {
                    return Some(Err(NotationError::LineLength(discs)));
                };
                variant.line = line;
                rest
            }
            _ => return None,
        };
    }
}

//! Lines that say something about a game: its rules, who started and how it stands.

use std::borrow::Cow;
use std::time::Duration;

use super::NotationError;
use super::words::{self, Word};
use crate::rules::{
    Clocks, Ending, Game, LineLength, Pace, Paces, PerPlayer, Player, Rules, Size, Variant,
};

#[derive(Clone, Copy)]
pub enum Stated {
    ToMove(Player),
    Won(Player),
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub rules: Rules,
    pub first: Option<Player>,
    pub status: Option<Stated>,
    pub reconstructed: usize,
    paces: Paces,
    time_left: PerPlayer<Option<Duration>>,
    pub declared: Option<Ending>,
}

impl Facts {
    pub fn assuming(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Beside a board, whose size is its own.
    pub fn stated_in(lines: &[Cow<str>], assumed: Rules) -> Self {
        let mut facts = Self::assuming(assumed);
        for line in lines {
            _ = facts.take(&words::split(&words::plain(line)));
        }
        facts
    }

    /// Whether the line was a fact.
    pub fn take(&mut self, line: &[Word]) -> Result<bool, NotationError> {
        let lower: Vec<String> =
            line.iter().take(14).map(|word| word.text.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        let has_colon = line.first().is_some_and(|word| word.mark == Some(':'));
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
        match lower[..] {
            ["player", number, "started" | "starts"] => self.first = player(number),
            ["player", number, "to", "move"] => self.status = player(number).map(Stated::ToMove),
            ["game", "over", "player", number, "wins"] => {
                self.status = player(number).map(Stated::Won)
            }
            ["game", "board", "is", "full", "game", "is", "a", "draw"]
            | ["game", "is", "a", "draw", "by", "repetition" | "length"] => {}
            ["game", "is", "a", "draw", "by", "agreement"] => self.declared = Some(Ending::Agreed),
            ["rules", ref named @ ..] if let Some(variant) = stated_variant(named) => {
                self.rules = Rules::new(self.rules.size(), variant?)
            }
            ["player", number, "ran", "out", "of", "time"] => {
                self.declared = player(number).map(|loser| Ending::OutOfTime { loser })
            }
            [
                "player",
                number,
                "has",
                left,
                "seconds",
                "from",
                seconds,
                "plus",
                increment,
                "a",
                "move",
            ] if let (Some(player), Ok(left), Ok(seconds @ 1..), Ok(increment)) =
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
        Ok(true)
    }

    /// Who must have started, for it to be the stated player's turn after this many moves.
    pub fn first_by_turn(&self, moves: usize) -> Option<Player> {
        let Stated::ToMove(player) = self.status? else { return None };
        Some(if moves.is_multiple_of(2) { player } else { player.opponent() })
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
        let mover = game.board().to_move();
        let spent = game.time_left()[mover]
            .zip(self.time_left[mover])
            .map(|(read, stated)| read.saturating_sub(stated));
        game.spend(spent.unwrap_or_default());
        game
    }

    pub fn winner(&self) -> Option<Player> {
        if let Stated::Won(winner) = self.status? { Some(winner) } else { None }
    }
}

/// Rows and columns, from such lines as "Size: 8 by 9", "8x9" and "Rows: 8".
fn stated_size(words: &[&str], has_colon: bool, so_far: Size) -> Option<(usize, usize)> {
    let start = words.iter().position(|word| !matches!(*word, "size" | "board"))?;
    let (rows, columns) = match words[start..] {
        ["rows", rows] => return Some((rows.parse().ok()?, so_far.columns())),
        ["columns", columns] if has_colon => return Some((so_far.rows(), columns.parse().ok()?)),
        [both] => both.split_once('x')?,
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
            ["swap", rest @ ..] => {
                variant.has_swap = true;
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

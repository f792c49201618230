//! A log and a stance as they are written in a letter. None of these may change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Column, Move, Player};
use crate::session::{Exchange, GivingUp, LogEntry, Stance, Wish};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpeltStance {
    wishes: Vec<String>,
    declined: Vec<String>,
    gave_up: Option<String>,
}

const fn wish_word(wish: Wish) -> &'static str {
    match wish {
        Wish::Draw => "draw",
        Wish::TakeBack(Player::One) => "back1",
        Wish::TakeBack(Player::Two) => "back2",
        Wish::Rematch => "rematch",
    }
}

fn wish(word: &str) -> Option<Wish> {
    Wish::ALL.into_iter().find(|&wish| wish_word(wish) == word)
}

const fn giving_up_word(how: GivingUp) -> &'static str {
    match how {
        GivingUp::Quit => "quit",
        GivingUp::OutOfTime => "time",
    }
}

impl SpeltStance {
    pub fn of(stance: &Stance) -> Self {
        let words = |wishes: &[Wish]| wishes.iter().map(|&it| wish_word(it).to_owned()).collect();
        let gave_up = stance.gave_up.map(|how| giving_up_word(how).to_owned());
        Self { wishes: words(&stance.wishes), declined: words(&stance.declined), gave_up }
    }

    pub fn read(&self) -> Option<Stance> {
        let wishes =
            |words: &[String]| words.iter().map(|word| wish(word)).collect::<Option<Vec<_>>>();
        let gave_up = match &self.gave_up {
            Some(word) => Some(GivingUp::ALL.into_iter().find(|&it| giving_up_word(it) == word)?),
            None => None,
        };
        Some(Stance { wishes: wishes(&self.wishes)?, declined: wishes(&self.declined)?, gave_up })
    }
}

/// Such as `D vD:1500 back2`, where a number is milliseconds on the clock.
pub fn spelt_entries(log: &[LogEntry]) -> String {
    let word = |entry: &LogEntry| match *entry {
        LogEntry::Move(chosen, Duration::ZERO) => chosen.to_string(),
        LogEntry::Move(chosen, time) => format!("{chosen}:{}", time.as_millis()),
        LogEntry::Agreed(wish) => wish_word(wish).to_owned(),
    };
    log.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn entries(text: &str) -> Option<Vec<LogEntry>> {
    let words = text.split_whitespace();
    words.clone().nth(Exchange::MOST_ENTRIES).is_none().then(|| words.map(entry).collect())?
}

fn entry(word: &str) -> Option<LogEntry> {
    if let Some(wish) = wish(word) {
        return Some(LogEntry::Agreed(wish));
    }
    let (name, time) = word.split_once(':').unwrap_or((word, "0"));
    let chosen = match name.chars().take(3).collect::<Vec<_>>()[..] {
        [Move::SWAP_SIGN] => Move::Swap,
        [Move::DRAW_SIGN] => Move::TakeDraw,
        [Move::POP_SIGN, letter] => Move::Pop(Column::from_letter(letter)?),
        [letter] => Move::Drop(Column::from_letter(letter)?),
        _ => return None,
    };
    Some(LogEntry::Move(chosen, Duration::from_millis(time.parse::<u32>().ok()?.into())))
}

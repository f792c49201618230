//! `PLAYERS ROWS COLUMNS`, and the form that asks again for the bad ones.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use crate::profile::{Players, Settings};
use crate::rules::{Paces, Rules, Size};
use crate::text::{Message, msg};

/// What a new game takes from the command line or else from the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Without it, the seats are as they were chosen.
    pub players: Option<Players>,
    pub rules: Rules,
    pub paces: Paces,
}

impl Setup {
    pub fn of(settings: &Settings) -> Self {
        Self { players: None, rules: settings.rules(), paces: settings.paces }
    }

    /// Four in a row with no clock, whatever the settings say.
    pub fn usual(players: Players, size: Size) -> Self {
        Self { players: Some(players), rules: Rules::on(size), paces: Paces::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupField {
    Players,
    Rows,
    Columns,
}

impl SetupField {
    pub const ALL: [Self; 3] = [Self::Players, Self::Rows, Self::Columns];

    pub fn label(self) -> Message {
        match self {
            Self::Players => msg!("players"),
            Self::Rows => msg!("rows"),
            Self::Columns => msg!("columns"),
        }
    }

    pub const fn most(self) -> usize {
        match self {
            Self::Players => Players::ALL.len(),
            Self::Rows | Self::Columns => Size::MAX,
        }
    }

    /// Its value, or a sentence that names it, the text and the range.
    pub fn read(self, text: &str) -> Result<usize, Message> {
        let most = self.most();
        let number = text.trim().nfkc().collect::<String>().parse().ok();
        number.filter(|number| (1..=most).contains(number)).ok_or_else(|| {
            let text = format!("{:?}", text.chars().take(24).collect::<String>());
            match self {
                Self::Players => msg!("bad-players", most, text),
                Self::Rows => msg!("bad-rows", most, text),
                Self::Columns => msg!("bad-columns", most, text),
            }
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArgumentForm {
    /// The text of each field. A bad argument leaves its field empty.
    pub values: [String; 3],
    /// What was wrong with the arguments as given.
    pub problems: Vec<Message>,
}

impl ArgumentForm {
    pub fn check(arguments: &[String]) -> Result<Setup, Self> {
        let (mut form, count) = (Self::default(), arguments.len());
        match count.cmp(&SetupField::ALL.len()) {
            Ordering::Less => form.problems.push(msg!("too-few-arguments", count)),
            Ordering::Greater => form.problems.push(msg!("too-many-arguments", count)),
            Ordering::Equal => {}
        }
        for ((field, argument), value) in
            SetupField::ALL.into_iter().zip(arguments).zip(&mut form.values)
        {
            match field.read(argument) {
                Ok(number) => *value = number.to_string(),
                Err(problem) => form.problems.push(problem),
            }
        }
        Self::setup(&form.values).filter(|_| form.problems.is_empty()).ok_or(form)
    }

    pub fn setup([players, rows, columns]: &[String; 3]) -> Option<Setup> {
        let size =
            Size::new(SetupField::Rows.read(rows).ok()?, SetupField::Columns.read(columns).ok()?);
        Some(Setup::usual(
            Players::from_count(SetupField::Players.read(players).ok()?)?,
            size.ok()?,
        ))
    }
}

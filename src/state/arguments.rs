//! `PLAYERS ROWS COLUMNS`, and the form that asks again for the bad ones.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use crate::rules::Size;
use crate::store::{Players, Settings};

/// What a new game takes from the command line or else from the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub players: Players,
    pub size: Size,
}

impl Setup {
    pub fn of(settings: &Settings) -> Self {
        Self { players: settings.players, size: settings.size }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArgumentForm {
    /// The text of each field. A bad argument leaves its field empty.
    pub values: [String; 3],
    /// What was wrong with the arguments as given.
    pub problems: Vec<String>,
}

impl ArgumentForm {
    /// Each field's name and greatest value.
    pub const FIELDS: [(&str, usize); 3] =
        [("Players", 2), ("Rows", Size::MAX), ("Columns", Size::MAX)];

    pub fn check(arguments: &[String]) -> Result<Setup, Self> {
        let mut form = Self::default();
        let expected = format!(
            "{} instead of 3. Give players, rows and columns, such as 2 6 7",
            arguments.len()
        );
        match arguments.len().cmp(&Self::FIELDS.len()) {
            Ordering::Less => form.problems.push(format!("Too few arguments: {expected}.")),
            Ordering::Greater => form.problems.push(format!("Too many arguments: {expected}.")),
            Ordering::Equal => {}
        }
        for (field, argument) in arguments.iter().enumerate().take(Self::FIELDS.len()) {
            match Self::number(field, argument) {
                Ok(number) => form.values[field] = number.to_string(),
                Err(problem) => form.problems.push(problem),
            }
        }
        Self::setup(&form.values).filter(|_| form.problems.is_empty()).ok_or(form)
    }

    /// The value of a field, or a sentence that names it, the text and the range.
    pub fn number(field: usize, text: &str) -> Result<usize, String> {
        let (name, most) = Self::FIELDS[field];
        let number = text
            .trim()
            .nfkc()
            .collect::<String>()
            .parse()
            .ok()
            .filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| {
            let shown: String = text.chars().take(24).collect();
            format!("{name} must be a whole number from 1 to {most}, not {shown:?}.")
        })
    }

    pub fn setup(values: &[String; 3]) -> Option<Setup> {
        let number = |field: usize| Self::number(field, &values[field]).ok();
        Some(Setup {
            players: Players::from_count(number(0)?)?,
            size: Size::new(number(1)?, number(2)?).ok()?,
        })
    }
}

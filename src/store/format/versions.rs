//! Reading RON by its version, and writing it.

use std::cmp::Ordering;

use ron::error::SpannedError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::v2::VERSION;
use crate::store::problem::{Damage, FileError};

/// Parses the current version, or version 1 and migrates it.
pub fn parse<Old: DeserializeOwned, Current: DeserializeOwned>(
    text: &str,
    migrate: impl FnOnce(Old) -> Result<Current, Damage>,
) -> Result<Current, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    // Finding the version by parsing takes longer than the parse itself, so our own layout is known by sight.
    let version = match text.starts_with(&format!("(\n    version: {VERSION},")) {
        true => Ok(VERSION.into()),
        false => ron::from_str::<Versioned>(text).map(|file| file.version),
    };
    match version.map(|version: u64| version.cmp(&VERSION.into())) {
        Ok(Ordering::Greater) => Err(FileError::Newer),
        Ok(Ordering::Equal) => ron::from_str(text).map_err(|error| match error.code {
            ron::Error::NoSuchStructField { found, .. }
            | ron::Error::NoSuchEnumVariant { found, .. } => FileError::Unknown {
                line: error.span.start.line,
                word: found.chars().take(40).collect(),
            },
            _ => damage(&error).into(),
        }),
        Err(SpannedError { code: ron::Error::MissingStructField { field, .. }, .. }) => {
            Err(Damage::Missing(field).into())
        }
        Ok(Ordering::Less) | Err(_) => {
            Ok(migrate(ron::from_str(text).map_err(|error| damage(&error))?)?)
        }
    }
}

fn damage(error: &SpannedError) -> Damage {
    match error.code {
        ron::Error::MissingStructField { field, .. } => Damage::Missing(field),
        _ => Damage::Syntax { line: error.span.start.line },
    }
}

/// What is nested deeper than `depth` stays on one line.
pub fn to_ron(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types are plain data") + "\n"
}

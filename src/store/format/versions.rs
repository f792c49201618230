//! Reading RON by its version, and writing it.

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
    match ron::from_str::<Versioned>(text).map(|file| file.version.cmp(&VERSION.into())) {
        Ok(std::cmp::Ordering::Greater) => Err(FileError::Newer),
        Ok(std::cmp::Ordering::Equal) => ron::from_str(text).map_err(|error| match error.code {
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
        Ok(std::cmp::Ordering::Less) | Err(_) => {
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

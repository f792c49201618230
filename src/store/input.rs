//! Reading text as people's editors save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::problem::FileError;

/// The most that is read of a game, the settings, a paste or a line.
pub const LIMIT: usize = 1 << 20;

pub fn read_file(path: &Path, limit: usize) -> Result<String, FileError> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        Err(FileError::Folder)
    } else if metadata.len() > limit as u64 {
        Err(FileError::TooLarge { limit })
    } else {
        read(File::open(path)?, limit)
    }
}

pub fn read(source: impl Read, limit: usize) -> Result<String, FileError> {
    let mut bytes = Vec::with_capacity(1024);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(FileError::TooLarge { limit }) } else { Ok(decode(&bytes)) }
}

/// UTF-8 or UTF-16, with or without a byte-order mark; failing those, one of Windows' own encodings.
pub fn decode(bytes: &[u8]) -> String {
    // In UTF-16, the high byte of ordinary and of full-width characters.
    let high_bytes_from = |start| {
        bytes.iter().skip(start).step_by(2).filter(|byte| matches!(byte, 0x00 | 0xFF)).count()
    };
    // Moves are ASCII in all the others, unless they were typed full-width.
    let has_full_width = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.is_some_and(|text| {
            text.contains(|c| matches!(c, '０'..='９' | 'Ａ'..='Ｔ' | 'ａ'..='ｔ'))
        })
    };
    let guess = if high_bytes_from(1) > bytes.len() / 4 {
        UTF_16LE
    } else if high_bytes_from(0) > bytes.len() / 4 {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        [SHIFT_JIS, GBK].into_iter().find(has_full_width).unwrap_or(WINDOWS_1252)
    };
    // A byte-order mark overrides the guess.
    guess.decode(bytes).0.into_owned()
}

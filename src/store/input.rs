//! Reading text as people's editors save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::problem::FileError;

/// The most that is read of a game, the settings or a line.
pub const LIMIT: usize = 1 << 20;
/// Of a text that may hold several games.
pub const GAMES_LIMIT: usize = 8 * LIMIT;

pub fn read_file(path: &Path, limit: usize) -> Result<String, FileError> {
    Ok(decode(&file_bytes(path, limit)?))
}

pub fn read(source: impl Read, limit: usize) -> Result<String, FileError> {
    Ok(decode(&bytes(source, limit)?))
}

pub(super) fn file_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        Err(FileError::Folder)
    } else if metadata.len() > limit as u64 {
        Err(FileError::TooLarge { limit })
    } else {
        bytes(File::open(path)?, limit)
    }
}

fn bytes(source: impl Read, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(1024);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(FileError::TooLarge { limit }) } else { Ok(bytes) }
}

/// UTF-8, or UTF-16 after its byte-order mark. What is neither becomes [`char::REPLACEMENT_CHARACTER`].
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Whether some of it did not decode.
pub(super) fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

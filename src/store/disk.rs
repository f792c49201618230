//! Changing files, behind a trait so that tests can make it fail.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Usual,
    /// From its first byte. On Windows the folder is the owner's alone already.
    Owner,
}

pub trait Disk: Send + Sync {
    /// Whatever happens, the file is left with all of its old text or all of `text`.
    fn replace(&self, path: &Path, text: &str, readers: Readers) -> io::Result<()>;
    /// Likewise after a kill, but with no wait for the hardware, which takes minutes for thousands of files.
    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        self.replace(path, text, Readers::Usual)
    }
    fn remove(&self, path: &Path) -> io::Result<()>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn replace(&self, path: &Path, text: &str, readers: Readers) -> io::Result<()> {
        replace_bytes(path, text.as_bytes(), readers)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        // Named so that it counts among the `leftovers`.
        let name = path.file_name().unwrap_or_default().display();
        let temporary = path.with_file_name(format!(".{name}.Import"));
        fs::write(&temporary, text)?;
        fs::rename(temporary, path)
    }
}

pub fn replace_bytes(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    let options = &mut AtomicWriteFile::options();
    if readers == Readers::Owner {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            atomic_write_file::unix::OpenOptionsExt::preserve_mode(options, false),
            0o600,
        );
    }
    // Through a symbolic link, or the link itself would be replaced.
    let mut file = options.open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(bytes)?;
    file.commit()
}

/// The temporary files in `folder` that kills have left, of the files that `is_ours` accepts.
/// [`AtomicWriteFile`] calls them `.NAME.` and six random letters or digits.
pub fn leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    // As a person might name a copy. One real leftover in two hundred looks so too, and stays.
    let is_word_or_date = |text: &str| {
        text.bytes().all(|byte| byte.is_ascii_lowercase())
            || text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_leftover = |name: &str| {
        name.strip_prefix('.').and_then(|name| name.rsplit_once('.')).is_some_and(
            |(file, random)| {
                let looks_random =
                    random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
                is_ours(file) && looks_random && !is_word_or_date(random)
            },
        )
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_leftover))
        .map(|entry| entry.path())
        .collect()
}

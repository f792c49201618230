//! A panic becomes a log file and a plain message, never a trace on the terminal.

use std::backtrace::Backtrace;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Written by a crash, and renamed once the player has been pointed to it.
const UNSEEN: &str = "crash-new.log";
const SEEN: &str = "crash.log";

static LAST_PANIC: Mutex<Option<String>> = Mutex::new(None);

/// From now on, a panic on any thread is written to a log in `home`.
pub fn log_panics(home: Option<PathBuf>) {
    std::panic::set_hook(Box::new(move |panic| {
        *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(panic.payload_as_str().unwrap_or("unknown error").to_owned());
        let Some(home) = &home else { return };
        let (version, system, time) =
            (env!("CARGO_PKG_VERSION"), std::env::consts::OS, chrono::Utc::now());
        let log = format!(
            "connect_four {version} on {system}, {time}\n{panic}\n{}\n",
            Backtrace::force_capture()
        );
        // There is nobody left to tell if this fails too.
        let _ = fs::create_dir_all(home).and_then(|()| fs::write(home.join(UNSEEN), log));
    }));
}

pub fn take_panic_message() -> String {
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take().unwrap_or_default()
}

/// The path of the log that a crash has left since the last call, if one has.
pub fn take_log(home: &Path) -> Option<PathBuf> {
    fs::rename(home.join(UNSEEN), home.join(SEEN)).ok().map(|()| home.join(SEEN))
}

/// Forgets a panic that only meant that one way of drawing does not work here.
pub fn discard_log(home: &Path) {
    let _ = fs::remove_file(home.join(UNSEEN));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_pointed_to_once() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(UNSEEN), "trace").unwrap();
        assert_eq!(fs::read_to_string(take_log(home.path()).unwrap()).unwrap(), "trace");
        assert_eq!(take_log(home.path()), None);
    }
}

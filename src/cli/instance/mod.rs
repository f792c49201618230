//! One window to a folder. The first launch locks the folder and listens, and later ones hand it
//! what they were asked for.
//!
//! A caller sends its [`LaunchRequest`] as a line of JSON. The window answers with an empty line when it
//! has taken it, and for `--invite` with the invitation as a second line.

mod meeting_place;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use interprocess::local_socket::traits::ListenerExt;
use interprocess::local_socket::{Listener, Stream};

use self::meeting_place::MeetingPlace;
use super::request::LaunchRequest;
use crate::store::input;
use crate::ui::{Caller, Handover, Inbox, Summons};

/// The open window may itself be just starting, on a slow computer.
pub const PATIENCE: Duration = Duration::from_secs(12);
const BETWEEN_TRIES: Duration = Duration::from_millis(25);
/// JSON may spell a character in six.
const LONGEST_REQUEST: u64 = 8 * input::GAMES_LIMIT as u64;

pub enum Claim {
    /// This launch opens the window, and has the folder until this is dropped or the process ends.
    Folder(Locks),
    /// The open window has taken the request. These are the lines that it has to print.
    HandedOver(Receiver<String>),
    NoAnswer,
}

/// The system lets go of them after a crash too.
pub struct Locks {
    _files: Vec<File>,
}

/// What later launches ask for arrives in `inbox`.
pub fn claim(home: &Path, request: &LaunchRequest, inbox: &Inbox, patience: Duration) -> Claim {
    // A folder has its one true name only once it exists. If it cannot, the store says so.
    let _ = fs::create_dir_all(home);
    let (place, deadline) = (MeetingPlace::of(home), Instant::now() + patience);
    loop {
        if let Some(locks) = lock(home, place.as_ref()) {
            // A window that cannot listen still plays, and a second launch says that it got no answer.
            if let Some(Ok(listener)) = place.as_ref().map(MeetingPlace::listen) {
                let inbox = inbox.clone();
                std::thread::spawn(move || answer_calls(&listener, &inbox));
            }
            return Claim::Folder(locks);
        }
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            return Claim::NoAnswer;
        };
        // Without an answer, the window may be not yet listening, or closing.
        let lines = place.clone().map(|place| call(place, request.clone()));
        match lines.filter(|lines| lines.recv_timeout(time_left).is_ok()) {
            Some(lines) => return Claim::HandedOver(lines),
            None => std::thread::sleep(BETWEEN_TRIES),
        }
    }
}

/// `None` if another program has the folder. The lock at the meeting place serves a folder that is
/// read-only, and the one in the folder keeps out another user or computer.
fn lock(home: &Path, place: Option<&MeetingPlace>) -> Option<Locks> {
    let paths = place.map(MeetingPlace::lock_file).into_iter().chain([home.join(".lock")]);
    let open = |path| File::options().create(true).write(true).truncate(false).open(path).ok();
    let take =
        |file: File| (!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file);
    Some(Locks { _files: paths.filter_map(open).map(take).collect::<Option<_>>()? })
}

/// The lines of the answer. They come from a thread, since Windows' pipes have no time limit.
fn call(place: MeetingPlace, request: LaunchRequest) -> Receiver<String> {
    let (sender, lines) = channel();
    std::thread::spawn(move || -> io::Result<()> {
        let mut stream = place.connect()?;
        stream.write_all((serde_json::to_string(&request)? + "\n").as_bytes())?;
        BufReader::new(stream)
            .lines()
            .try_for_each(|line| sender.send(line?).map_err(io::Error::other))
    });
    lines
}

fn answer_calls(listener: &Listener, inbox: &Inbox) {
    for call in listener.incoming() {
        let Ok(stream) = call else {
            std::thread::sleep(BETWEEN_TRIES);
            continue;
        };
        let inbox = inbox.clone();
        // One caller that stalls must not hold up the next.
        let _ = std::thread::Builder::new().spawn(move || -> io::Result<()> {
            let mut line = String::new();
            BufReader::new((&stream).take(LONGEST_REQUEST)).read_line(&mut line)?;
            let request: LaunchRequest = serde_json::from_str(&line)?;
            let (launch, language) = (request.launch(), request.language());
            inbox.send(Summons::Handover(
                Handover { launch, language, caller: Box::new(stream) }.into(),
            ));
            Ok(())
        });
    }
}

impl Caller for Stream {
    fn acknowledge(&mut self) -> io::Result<()> {
        self.print("")
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        self.write_all(format!("{line}\n").as_bytes())
    }
}

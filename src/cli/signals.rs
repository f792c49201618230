//! Being told to end, as by `kill` or at logging out.

use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::ui::{Inbox, Summons};

/// Longer than the store waits for a disk.
const PATIENCE: Duration = Duration::from_secs(10);

/// From now on, these signals close the window as Exit does. One that is stuck is ended all the same.
pub fn close_on_signals(inbox: Inbox) {
    // `nohup` asks for one to be ignored.
    // SAFETY: ignoring a signal installs no handler, and these have none yet that it could replace.
    let is_heeded = |&signal: &i32| unsafe { libc::signal(signal, libc::SIG_IGN) } != libc::SIG_IGN;
    let heeded: Vec<_> = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_heeded).collect();
    let Ok(mut signals) = Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        let signal = signals.forever().next()?;
        inbox.send(Summons::Close);
        std::thread::sleep(PATIENCE);
        emulate_default_handler(signal).ok()
    });
}

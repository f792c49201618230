//! The thread that writes, and goes on trying for as long as something is unsaved.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::outbox::Outbox;
use super::problem::{Moved, Unsaved};
use super::write::Write;

const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);
/// A disk that takes this long to answer may never do so.
const STALLED: Duration = Duration::from_secs(3);
const LONGEST_EXIT: Duration = Duration::from_secs(8);
/// A virus scanner lets go of a file sooner than this, and the player need not hear of it.
const BRIEF: Duration = Duration::from_millis(300);

enum Signal {
    Work,
    /// The sender is dropped after a try at everything.
    Flush(Sender<()>),
    /// Likewise, but it is the last chance.
    Close(Sender<()>),
}

/// Never locked during anything that takes time.
#[derive(Default)]
struct Shared {
    outbox: Outbox,
    unsaved: Option<Unsaved>,
    rounds_finished: u64,
}

fn locked(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Writer {
    shared: Arc<Mutex<Shared>>,
    signals: Sender<Signal>,
}

impl Writer {
    pub fn start(folder: Arc<Folder>) -> Self {
        let (signals, inbox) = channel();
        let shared = Arc::default();
        let thread = WriterThread { folder, shared: Arc::clone(&shared), failing_since: None };
        std::thread::spawn(move || thread.run(&inbox));
        Self { shared, signals }
    }

    pub fn submit(&self, write: Write) {
        locked(&self.shared).outbox.submit(write);
        self.signal(Signal::Work);
    }

    pub fn pending(&self) -> Vec<Write> {
        locked(&self.shared).outbox.pending()
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        locked(&self.shared).unsaved.clone()
    }

    pub fn take_moves(&self) -> Vec<Moved> {
        locked(&self.shared).outbox.take_moves()
    }

    pub fn flush(&self) {
        self.wait_for(Signal::Flush, Duration::MAX);
    }

    pub fn close(&self) {
        if self.unsaved() != Some(Unsaved::Stalled) {
            self.wait_for(Signal::Close, LONGEST_EXIT);
        }
    }

    fn wait_for(&self, signal: fn(Sender<()>) -> Signal, patience: Duration) {
        let (done, is_done) = channel();
        self.signal(signal(done));
        while is_done.recv_timeout(patience).is_ok() {}
    }

    fn signal(&self, signal: Signal) {
        // Sending fails only if the thread has panicked, which the crash log already tells.
        let _ = self.signals.send(signal);
    }
}

struct WriterThread {
    folder: Arc<Folder>,
    shared: Arc<Mutex<Shared>>,
    failing_since: Option<Instant>,
}

impl WriterThread {
    fn run(mut self, inbox: &Receiver<Signal>) {
        self.folder.sweep();
        loop {
            // The longer it has failed, the less often it is tried.
            let pause =
                self.failing_since.map(|since| since.elapsed().clamp(FIRST_RETRY, SLOWEST_RETRY));
            let first = match inbox.recv_timeout(pause.unwrap_or(Duration::MAX)) {
                Ok(signal) => signal,
                Err(RecvTimeoutError::Timeout) => Signal::Work,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let signals: Vec<_> = std::iter::once(first).chain(inbox.try_iter()).collect();
            let is_closing = signals.iter().any(|signal| matches!(signal, Signal::Close(_)));
            let (start, _watchdog) = (Instant::now(), self.watchdog());
            let mut outcome = self.write_all(is_closing);
            while is_closing && outcome.is_err() && start.elapsed() < BRIEF {
                std::thread::sleep(FIRST_RETRY);
                outcome = self.write_all(true);
            }
            let is_awaited = signals.iter().any(|signal| !matches!(signal, Signal::Work));
            self.publish(outcome, start, is_awaited);
            for signal in signals {
                if let Signal::Flush(done) | Signal::Close(done) = signal {
                    drop(done);
                }
            }
        }
    }

    /// Tries each write once, unless an earlier one to its file has just failed.
    fn write_all(&self, is_closing: bool) -> Result<(), Unsaved> {
        locked(&self.shared).outbox.take_in_arrivals();
        let (mut failed_files, mut outcome) = (Vec::new(), Ok(()));
        let (mut next, mut wants_lock) = (0, true);
        while let Some(write) = self.queued(next) {
            if failed_files.contains(&write.file()) {
                next += 1;
                continue;
            }
            let _lock = match wants_lock.then(|| self.folder.lock()).transpose() {
                Err(unsaved) if !is_closing => return Err(unsaved),
                // Whoever holds it is stuck, and a race with them is better than a sure loss.
                lock => {
                    wants_lock &= lock.is_ok();
                    lock
                }
            };
            match write.perform(&self.folder) {
                Ok(written) => {
                    let has_news = written.moved.is_some();
                    locked(&self.shared).outbox.complete(next, written);
                    if has_news {
                        (self.folder.wake)();
                    }
                }
                Err(error) => {
                    failed_files.push(write.file());
                    outcome = outcome.and(Err(self.folder.unsaved(error)));
                }
            }
        }
        outcome
    }

    /// Raises the warning if this round stalls or panics. Dropping the sender ends the watch.
    fn watchdog(&self) -> Sender<()> {
        let (sender, round_is_over) = channel();
        let (shared, wake) = (Arc::clone(&self.shared), Arc::clone(&self.folder.wake));
        let round = locked(&shared).rounds_finished;
        // Without a thread for it, the writing goes on unwatched.
        let _ = std::thread::Builder::new().spawn(move || {
            let _ = round_is_over.recv_timeout(STALLED);
            let mut shared = locked(&shared);
            if shared.rounds_finished == round && !shared.outbox.pending().is_empty() {
                shared.unsaved = Some(Unsaved::Stalled);
                drop(shared);
                wake();
            }
        });
        sender
    }

    fn queued(&self, index: usize) -> Option<Write> {
        locked(&self.shared).outbox.queue.get(index).cloned()
    }

    fn publish(&mut self, outcome: Result<(), Unsaved>, start: Instant, is_awaited: bool) {
        self.failing_since = outcome.is_err().then(|| self.failing_since.unwrap_or(start));
        let is_lasting = self.failing_since.is_some_and(|since| since.elapsed() >= BRIEF);
        let mut shared = locked(&self.shared);
        shared.rounds_finished += 1;
        let unsaved =
            outcome.err().filter(|_| is_lasting || is_awaited || shared.unsaved.is_some());
        if shared.unsaved != unsaved {
            shared.unsaved = unsaved;
            drop(shared);
            (self.folder.wake)();
        }
    }
}

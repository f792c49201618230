//! The thread that writes, and goes on trying for as long as something is unsaved.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::outbox::Outbox;
use super::problem::Unsaved;
use super::repair::LaunchRepair;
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
    #[cfg(any(test, feature = "maintain"))]
    Flush(Sender<()>),
    /// Likewise, but it is the last chance.
    Close(Sender<()>),
}

/// Never locked during anything that takes time.
#[derive(Default)]
struct WriterState {
    outbox: Outbox,
    unsaved: Option<Unsaved>,
    rounds_finished: u64,
}

fn locked(shared: &Mutex<WriterState>) -> MutexGuard<'_, WriterState> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Writer {
    shared: Arc<Mutex<WriterState>>,
    signals: Sender<Signal>,
}

impl Writer {
    pub fn start(folder: Arc<Folder>, repair: LaunchRepair) -> Self {
        let (signals, inbox) = channel();
        let shared = Arc::default();
        let thread = WriterThread { folder, shared: Arc::clone(&shared), failing_since: None };
        std::thread::spawn(move || thread.run(&repair, &inbox));
        let writer = Self { shared, signals };
        writer.signal(Signal::Work);
        writer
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

    #[cfg(any(test, feature = "maintain"))]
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
    shared: Arc<Mutex<WriterState>>,
    failing_since: Option<Instant>,
}

impl WriterThread {
    fn run(mut self, repair: &LaunchRepair, inbox: &Receiver<Signal>) {
        self.folder.sweep();
        let repair = repair.of(&self.folder);
        locked(&self.shared)
            .outbox
            .queue
            .extend(repair.is_needed().then_some(Write::Repair(repair)));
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
            let mut outcome = self.write_all();
            while is_closing && outcome.is_err() && start.elapsed() < BRIEF {
                std::thread::sleep(FIRST_RETRY);
                outcome = self.write_all();
            }
            let is_awaited = signals.iter().any(|signal| !matches!(signal, Signal::Work));
            self.publish(outcome, start, is_awaited);
            for signal in signals {
                match signal {
                    Signal::Work => {}
                    #[cfg(any(test, feature = "maintain"))]
                    Signal::Flush(done) => drop(done),
                    Signal::Close(done) => drop(done),
                }
            }
        }
    }

    /// Tries each write once, unless one that it waits for has just failed.
    fn write_all(&self) -> Result<(), Unsaved> {
        locked(&self.shared).outbox.take_in_arrivals();
        let (mut failed_files, mut outcome, mut next) = (Vec::new(), Ok(()), 0);
        while let Some(write) = self.queued(next) {
            if failed_files.iter().any(|file| write.waits_for(file)) {
                next += 1;
            } else if let Err(error) = write.perform(&self.folder) {
                failed_files.push(write.file());
                outcome = outcome.and(Err(self.folder.unsaved(error)));
            } else {
                locked(&self.shared).outbox.queue.remove(next);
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

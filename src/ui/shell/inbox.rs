//! What other programs ask of the window: a later launch, or the system as it shuts down.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::Launch;
use crate::profile::Language;
use crate::task::Wake;

pub enum Summons {
    Handover(Box<Handover>),
    /// As Exit does, with nobody there to ask.
    #[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "only Unix has signals"))]
    Close,
}

pub struct Handover {
    pub launch: Launch,
    pub language: Option<Language>,
    pub caller: Box<dyn Caller>,
}

/// A launch that waits to hear from the window, until this is dropped.
pub trait Caller: Send {
    /// Fails if it has given up.
    fn acknowledge(&mut self) -> io::Result<()>;
    /// As a line on its standard output.
    fn print(&mut self, line: &str) -> io::Result<()>;
}

/// Its clones are one inbox, which fills even before there is a window.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    waiting: VecDeque<Summons>,
    wake: Option<Wake>,
}

impl Inbox {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, summons: Summons) {
        let mut contents = self.contents();
        contents.waiting.push_back(summons);
        let wake = contents.wake.clone();
        drop(contents);
        wake.inspect(|wake| wake());
    }

    pub fn wake_with(&self, wake: Wake) {
        self.contents().wake = Some(wake);
    }

    pub fn take(&self) -> Option<Summons> {
        self.contents().waiting.pop_front()
    }
}

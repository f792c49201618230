//! The thread that writes, so that a slow disk never stalls a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{Sender, channel};

struct Task {
    /// The file that the task replaces whole, if it does.
    replaces: Option<String>,
    work: Box<dyn FnOnce() + Send>,
}

pub struct Clerk {
    tasks: Sender<Task>,
}

impl Clerk {
    pub fn start() -> Self {
        let (tasks, inbox) = channel::<Task>();
        std::thread::spawn(move || {
            let mut waiting = VecDeque::new();
            while let Some(task) = waiting.pop_front().or_else(|| inbox.recv().ok()) {
                waiting.extend(inbox.try_iter());
                let is_overtaken = task.replaces.is_some()
                    && waiting.front().is_some_and(|next| next.replaces == task.replaces);
                if !is_overtaken {
                    (task.work)();
                }
            }
        });
        Self { tasks }
    }

    pub fn submit(&self, replaces: Option<String>, work: impl FnOnce() + Send + 'static) {
        // Sending fails only if the thread has panicked, which the crash log already tells.
        let _ = self.tasks.send(Task { replaces, work: Box::new(work) });
    }

    /// A function that returns once everything submitted so far is done.
    pub fn waiter(&self) -> impl FnOnce() + Send + use<> {
        let (done, is_done) = channel::<()>();
        self.submit(None, move || drop(done));
        move || while is_done.recv().is_ok() {}
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.waiter()();
    }
}

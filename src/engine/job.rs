//! Work on a thread of its own, whose answers can only reach whoever holds the job.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::Budget;

/// Tells the window that there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping a job cancels it.
pub struct Job<T> {
    answers: Receiver<T>,
    budget: Budget,
    is_finished: bool,
}

impl<T: Send + 'static> Job<T> {
    /// `work` gets the budget to search under and a function that takes each answer.
    pub fn start(
        wake: &Wake,
        work: impl FnOnce(&Budget, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Self {
        let (sender, answers) = channel();
        let job = Self { answers, budget: Budget::default(), is_finished: false };
        let (budget, wake) = (job.budget.clone(), Arc::clone(wake));
        std::thread::spawn(move || {
            work(&budget, &mut |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
            drop(sender);
            wake();
        });
        job
    }

    pub fn next_answer(&mut self) -> Option<T> {
        let answer = self.answers.try_recv();
        self.is_finished = matches!(answer, Err(TryRecvError::Disconnected));
        answer.ok()
    }

    /// Whether the work has ended and every answer was collected.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

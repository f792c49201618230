//! Work on a thread of its own, which answers, fails or is cancelled.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::engine::Budget;

/// Tells the window that there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Its answers reach only whoever holds it, and dropping it cancels the work.
pub struct Task<T> {
    state: State<T>,
    answer: Option<T>,
}

enum State<T> {
    Idle,
    Working(Worker<T>),
    Failed,
}

struct Worker<T> {
    reports: Receiver<Delivery<T>>,
    budget: Budget,
}

enum Delivery<T> {
    SoFar(T),
    Final(T),
}

/// What a look at a task found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polled {
    Nothing,
    Answered,
    /// The work panicked, gave up, or could not be started.
    Failed,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(wake: &Wake, work: impl FnOnce(&Budget) -> Option<T> + Send + 'static) -> Self {
        Self::start_reporting(wake, |budget, _| work(budget))
    }

    /// `work` also gets a function that takes its answer so far.
    pub fn start_reporting(
        wake: &Wake,
        work: impl FnOnce(&Budget, &mut dyn FnMut(T)) -> Option<T> + Send + 'static,
    ) -> Self {
        let (sender, reports) = channel();
        let worker = Worker { reports, budget: Budget::default() };
        let (budget, wake_from_thread) = (worker.budget.clone(), Arc::clone(wake));
        let thread = std::thread::Builder::new().spawn(move || {
            let mut report = |answer| {
                if sender.send(Delivery::SoFar(answer)).is_ok() {
                    wake_from_thread();
                }
            };
            if let Ok(Some(answer)) = catch_unwind(AssertUnwindSafe(|| work(&budget, &mut report)))
            {
                // Nobody listens to a cancelled task.
                let _ = sender.send(Delivery::Final(answer));
            }
            drop(sender);
            wake_from_thread();
        });
        if thread.is_err() {
            wake();
        }
        Self { state: State::Working(worker), answer: None }
    }
}

impl<T> Task<T> {
    /// Takes in what has arrived. A failure is reported once.
    pub fn poll(&mut self) -> Polled {
        let mut polled = Polled::Nothing;
        while let State::Working(worker) = &self.state {
            match worker.reports.try_recv() {
                Ok(Delivery::SoFar(answer)) => self.answer = Some(answer),
                Ok(Delivery::Final(answer)) => {
                    (self.state, self.answer) = (State::Idle, Some(answer))
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.state = State::Failed;
                    return Polled::Failed;
                }
            }
            polled = Polled::Answered;
        }
        polled
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn take_answer(&mut self) -> Option<T> {
        self.answer.take()
    }

    pub fn is_working(&self) -> bool {
        matches!(self.state, State::Working(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed)
    }

    /// Whether there is neither work nor anything that came of it.
    pub fn is_blank(&self) -> bool {
        matches!(self.state, State::Idle) && self.answer.is_none()
    }
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { state: State::Idle, answer: None }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// What the first look after being woken finds.
    fn outcome_of(work: fn(&Budget) -> Option<u8>) -> (Polled, Task<u8>) {
        let (waker, woken) = channel();
        let mut task = Task::start(&(Arc::new(move || waker.send(()).unwrap()) as Wake), work);
        woken.recv_timeout(Duration::from_secs(60)).unwrap();
        (task.poll(), task)
    }

    #[test]
    fn work_ends_in_an_answer_or_a_failure_and_either_wakes_the_window() {
        let (polled, task) = outcome_of(|_| Some(7));
        assert_eq!((polled, task.answer(), task.is_working()), (Polled::Answered, Some(&7), false));
        for work in [(|_| None) as fn(&Budget) -> _, |_| panic!("a fault in a search")] {
            let (polled, mut task) = outcome_of(work);
            assert_eq!((polled, task.poll()), (Polled::Failed, Polled::Nothing));
            assert!(task.has_failed() && !task.is_working());
        }
    }

    #[test]
    fn dropping_a_task_cancels_its_work() {
        let (sender, budgets) = channel();
        let task =
            Task::start(&(Arc::new(|| {}) as Wake), move |budget| sender.send(budget.clone()).ok());
        let budget = budgets.recv().unwrap();
        assert!(!budget.is_cancelled());
        drop(task);
        assert!(budget.is_cancelled());
    }
}

//! Starting the solver's work on other threads.

use std::sync::Arc;

use crate::engine::{Budget, Solver};
use crate::task::{Task, Wake};

/// Its clones share one solver.
#[derive(Clone)]
pub struct Searches {
    solver: Arc<Solver>,
    wake: Wake,
    #[cfg(test)]
    must_panic: Arc<std::sync::atomic::AtomicBool>,
}

impl Searches {
    pub fn new(wake: &Wake) -> Self {
        Self {
            solver: Arc::default(),
            wake: Arc::clone(wake),
            #[cfg(test)]
            must_panic: Arc::default(),
        }
    }

    /// From now on, every search panics or none does.
    #[cfg(test)]
    pub fn make_panic(&self, must_panic: bool) {
        self.must_panic.store(must_panic, std::sync::atomic::Ordering::Relaxed);
    }

    /// `work` also gets a function that takes its answer so far.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Solver, &Budget, &mut dyn FnMut(T)) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let searches = self.clone();
        Task::start_reporting(&self.wake, move |budget, report| {
            #[cfg(test)]
            assert!(
                !searches.must_panic.load(std::sync::atomic::Ordering::Relaxed),
                "as the test asked"
            );
            work(&searches.solver, budget, report)
        })
    }
}

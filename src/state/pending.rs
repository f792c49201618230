use crate::engine::{Budget, Job, Wake};

/// A value that another thread works out, and may go on improving. Dropping it cancels the work.
pub struct Pending<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn none() -> Self {
        Self { job: None, value: None }
    }

    pub fn of(job: Job<T>) -> Self {
        Self { job: Some(job), value: None }
    }

    pub fn start(wake: &Wake, work: impl FnOnce(&Budget) -> Option<T> + Send + 'static) -> Self {
        Self::of(Job::start(wake, |budget, answer| work(budget).into_iter().for_each(answer)))
    }

    /// Takes in what has arrived, and says whether anything had.
    pub fn collect(&mut self) -> bool {
        let Some(job) = &mut self.job else { return false };
        let latest = std::iter::from_fn(|| job.next_answer()).last();
        self.job.take_if(|job| job.is_finished());
        latest.map(|value| self.value = Some(value)).is_some()
    }

    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn value_mut(&mut self) -> Option<&mut T> {
        self.value.as_mut()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

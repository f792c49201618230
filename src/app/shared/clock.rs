//! The time, which the app is told and never reads.

use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local, NaiveTime, TimeDelta};

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// From any fixed moment, and never going back.
    pub elapsed: Duration,
    pub local: DateTime<FixedOffset>,
}

impl Now {
    /// The system's clock. It goes on while the window is hidden, unlike the time of its frames.
    pub fn clock() -> impl Fn() -> Self {
        let start = Instant::now();
        move || Self { elapsed: start.elapsed(), local: Local::now().fixed_offset() }
    }

    /// So long after half past nine on a fixed day.
    #[cfg(test)]
    pub fn after(elapsed: Duration) -> Self {
        Self {
            elapsed,
            local: DateTime::parse_from_rfc3339("2026-12-25T09:30:00Z").unwrap() + elapsed,
        }
    }

    /// The coming midnight, on the clock of `elapsed`.
    pub fn midnight(self) -> Duration {
        let since_midnight = self.local.time() - NaiveTime::MIN;
        self.elapsed + (TimeDelta::days(1) - since_midnight).to_std().unwrap_or_default()
    }
}

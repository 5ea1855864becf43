//! Bounds on work, and progress through it, in steps of about one multiply and add.

use crate::progress::Progress;

/// The most steps that one fight, one roster or one sweep may take.
pub(super) const MAX_STEPS: u64 = 20_000_000_000;
/// The most steps for each of the fifty or so fights in a sweep.
pub(super) const MAX_TRIAL_STEPS: u64 = MAX_STEPS / 20;

/// A millisecond's work, or less.
const STEPS_BETWEEN_REPORTS: u64 = 2_000_000;

/// Turns steps of work into reports of progress, at even intervals.
pub(super) struct Meter<'a> {
    progress: Progress<'a>,
    /// The shares of the whole at which the present part starts and ends.
    part: (f64, f64),
    expected: u64,
    spent: u64,
    unreported: u64,
    total: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(progress: Progress<'a>) -> Self {
        Self { progress, part: (0.0, 0.0), expected: 0, spent: 0, unreported: 0, total: 0 }
    }

    /// Starts the next part, which is `share` of the whole and should take about `steps`.
    pub(super) fn begin(&mut self, share: f64, steps: u64) {
        self.part = (self.part.1, self.part.1 + share);
        (self.expected, self.spent) = (steps, 0);
    }

    /// The steps spent in all parts.
    pub(super) fn total(&self) -> u64 {
        self.total
    }

    pub(super) fn spend(&mut self, steps: u64) {
        self.total += steps;
        self.spent += steps;
        self.unreported += steps;
        if self.unreported >= STEPS_BETWEEN_REPORTS {
            self.unreported = 0;
            let (start, end) = self.part;
            let done = self.spent as f64 / self.expected.max(1) as f64;
            self.progress.report((start + (end - start) * done).min(end));
        }
    }
}

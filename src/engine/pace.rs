//! Lets long calculations pause, so that the page stays responsive.
//!
//! Such a calculation is an `async fn` that tells a [`Pace`] what it spends. It waits on nothing:
//! whoever holds the future polls it for another slice, or drops it to cancel.

use std::{
    cell::Cell,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Arithmetic steps between pauses: well under a frame's worth on a phone.
const SLICE: u64 = 200_000;

/// Counts work, to pause at even intervals and to report progress.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    since_pause: Cell<u64>,
    /// Which part of the whole job is running, and of how many.
    part: Cell<(usize, usize)>,
    /// Steps spent in this part, and how many were expected.
    steps: Cell<(u64, u64)>,
}

impl Pace {
    pub(crate) fn begin_part(&self, index: usize, of: usize) {
        self.part.set((index, of));
        self.steps.set((0, 0));
    }

    /// Announces the size of the current part.
    pub(crate) fn expect(&self, steps: u64) {
        self.steps.set((0, steps));
    }

    /// Records work, and pauses if a slice's worth has built up.
    pub(crate) fn spend(&self, steps: usize) -> Pause {
        let (spent, expected) = self.steps.get();
        self.steps.set((spent + steps as u64, expected));
        let since_pause = self.since_pause.get() + steps as u64;
        let due = since_pause >= SLICE;
        self.since_pause.set(if due { 0 } else { since_pause });
        Pause { due }
    }

    /// Pauses whatever has been spent.
    pub(crate) fn pause(&self) -> Pause {
        self.spend(SLICE as usize)
    }

    /// How far the job has come, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        let (index, parts) = self.part.get();
        let (spent, expected) = self.steps.get();
        let within = spent.min(expected) as f64 / expected.max(1) as f64;
        ((index as f64 + within) / parts.max(1) as f64).min(1.0)
    }
}

/// Gives way to the caller once, if a pause is due.
#[must_use = "a pause does nothing unless it is awaited"]
pub(crate) struct Pause {
    due: bool,
}

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.due) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// Runs a paced calculation up to its next pause.
pub(crate) fn poll_once<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

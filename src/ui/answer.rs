//! Keeps a report up to date with the form, in slices short enough not to block typing.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;

use super::{
    browser::{self, Timer},
    view::watch,
};
use crate::text::{
    Calculation, Mode, Progress, Setup,
    form::Field,
    report::{Block, Headline, Report, Section},
};

/// How long to calculate before the browser gets a turn.
const SLICE_MS: u64 = 12;
/// How long typing must pause before work that can wait begins.
const REST: Duration = Duration::from_millis(150);

/// A part of a report. A stale one is from before the last edit, and holds the place of its
/// successor so that the page does not jump.
pub(super) struct Shown<T> {
    pub(super) part: Arc<T>,
    pub(super) stale: bool,
}

impl<T> Clone for Shown<T> {
    fn clone(&self) -> Self {
        Self { part: Arc::clone(&self.part), stale: self.stale }
    }
}

impl<T> PartialEq for Shown<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.part, &other.part) && self.stale == other.stale
    }
}

#[derive(Default)]
pub(super) struct Display {
    pub(super) report: Report,
    pub(super) headline: Option<Shown<Headline>>,
    pub(super) sections: Vec<Shown<Section>>,
}

impl Display {
    fn take(&mut self, report: Report, finished: bool) {
        fn shown<T>(part: &Arc<T>, stale: bool) -> Shown<T> {
            let part = Arc::clone(part);
            Shown { part, stale }
        }
        let held = self.headline.take().filter(|_| !finished).map(|old| shown(&old.part, true));
        self.headline = report.headline.as_ref().map(|new| shown(new, false)).or(held);
        let mut sections: Vec<_> = report.sections.iter().map(|new| shown(new, false)).collect();
        for old in self.sections.iter().filter(|_| !finished) {
            if report.sections.iter().all(|new| new.id != old.part.id) {
                sections.push(shown(&old.part, true));
            }
        }
        (self.sections, self.report) = (sections, report);
    }

    /// Whether a section on show holds this field.
    pub(super) fn places(&self, field: &Field) -> bool {
        let mut blocks = self.sections.iter().flat_map(|shown| &shown.part.blocks);
        blocks.any(|block| matches!(block, Block::Field(placed) if placed.key == field.key))
    }

    pub(super) fn section(&self, id: &str) -> Option<Shown<Section>> {
        self.sections.iter().find(|shown| shown.part.id == id).cloned()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub(super) display: RwSignal<Display>,
    /// From 0 to 1 while work remains.
    pub(super) progress: RwSignal<Option<f64>>,
    next_slice: Timer,
}

impl Answer {
    /// Answers `setup` for as long as it is in `mode`.
    pub(super) fn follow(setup: RwSignal<Setup>, mode: &'static Mode) -> Self {
        let answer = Self {
            display: RwSignal::default(),
            progress: RwSignal::default(),
            next_slice: Timer::new(),
        };
        watch(move || {
            let setup = setup.get();
            // The calculation that waits there is dropped, which cancels it.
            answer.next_slice.cancel();
            if setup.mode == mode {
                answer.work_on(Calculation::start(setup));
            }
        });
        answer
    }

    fn work_on(self, mut calculation: Calculation) {
        let deadline = browser::now() + SLICE_MS;
        let mut progress = calculation.advance();
        while progress == Progress::Working && browser::now() < deadline {
            progress = calculation.advance();
        }
        let finished = progress == Progress::Done;
        if let Some(report) = calculation.fresh_report() {
            self.display.update(|display| display.take(report, finished));
        }
        self.progress.set((!finished).then(|| calculation.fraction_done()));
        if !finished {
            let delay = if progress == Progress::Resting { REST } else { Duration::ZERO };
            self.next_slice.start(delay, Box::new(move || self.work_on(calculation)));
        }
    }
}

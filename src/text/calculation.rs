//! Runs a mode's solver, at once or a slice at a time.

use std::{
    cell::{Cell, RefCell, RefMut},
    pin::Pin,
    rc::Rc,
    task::Poll,
};

use super::{
    Setup,
    form::{Invalid, Values},
    report::Report,
};
use crate::engine::{Pace, poll_once};

pub(crate) type Work = Pin<Box<dyn Future<Output = Result<(), Invalid>>>>;

/// How a mode fills its report.
pub(crate) enum Solver {
    Instant(fn(&Values, &mut Report) -> Result<(), Invalid>),
    /// Adds to the report as it goes, and pauses often.
    Paced(fn(Rc<Job>) -> Work),
}

/// What a paced solver works with.
pub(crate) struct Job {
    setup: Setup,
    pub(crate) pace: Pace,
    report: RefCell<Report>,
    changed: Cell<bool>,
    resting: Cell<bool>,
}

impl Job {
    pub(crate) fn values(&self) -> Values<'_> {
        self.setup.values()
    }

    /// The report so far. Drop it before the next pause.
    pub(crate) fn report(&self) -> RefMut<'_, Report> {
        self.changed.set(true);
        self.report.borrow_mut()
    }

    /// Puts off what follows until typing has paused.
    pub(crate) async fn rest(&self) {
        self.resting.set(true);
        self.pace.pause().await;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Working,
    /// The main answer is ready, and the rest can wait.
    Resting,
    Done,
}

/// A calculation under way. Dropping it cancels it.
pub(crate) struct Calculation {
    job: Rc<Job>,
    work: Option<Work>,
}

impl Calculation {
    pub(crate) fn start(setup: Setup) -> Self {
        let report = Report { remarks: setup.values().remarks(), ..Report::default() };
        let solver = &setup.mode.solver;
        let job = Rc::new(Job {
            setup,
            pace: Pace::default(),
            report: RefCell::new(report),
            changed: Cell::new(true),
            resting: Cell::new(false),
        });
        let work = match solver {
            Solver::Paced(solve) => Some(solve(Rc::clone(&job))),
            Solver::Instant(solve) => {
                let outcome = solve(&job.values(), &mut job.report());
                job.report().conclude(outcome);
                None
            }
        };
        Self { job, work }
    }

    /// Works for one short slice.
    pub(crate) fn advance(&mut self) -> Progress {
        let Some(work) = &mut self.work else {
            return Progress::Done;
        };
        match poll_once(work.as_mut()) {
            Poll::Ready(outcome) => {
                self.work = None;
                self.job.report().conclude(outcome);
                Progress::Done
            }
            Poll::Pending if self.job.resting.take() => Progress::Resting,
            Poll::Pending => Progress::Working,
        }
    }

    /// The report, if it has changed since the last call.
    pub(crate) fn fresh_report(&self) -> Option<Report> {
        (self.job.changed.take()).then(|| self.job.report.borrow().clone())
    }

    pub(crate) fn fraction_done(&self) -> f64 {
        self.job.pace.progress()
    }

    /// Runs to the end without a pause.
    pub(crate) fn finish(mut self) -> Report {
        while self.advance() != Progress::Done {}
        self.job.report.take()
    }
}

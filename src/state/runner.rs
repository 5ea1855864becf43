//! Keeps a worker on whichever task is wanted now.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use wartable_calculators::work::{Finding, Findings, Task};

use crate::browser::worker::{Reply, Worker};

/// How long an unwanted task may run on. Most end sooner, which spares starting a new worker.
const GRACE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) findings: RwSignal<Findings>,
    /// Of the wanted task, from 0 to 1.
    pub(super) progress: RwSignal<f64>,
    inner: StoredValue<Inner, LocalStorage>,
}

#[derive(Default)]
struct Inner {
    wanted: Option<Task>,
    running: Option<Task>,
    /// Tells a timer whether the run that it was set for is still the present one.
    runs_started: u64,
    worker: Option<Worker>,
    /// Started ahead, so that cancelling costs no wait.
    spare: Option<Worker>,
    /// A worker has failed, so tasks run in the page from now on.
    has_failed: bool,
}

impl Inner {
    fn is_on_unwanted_task(&self) -> bool {
        self.running.is_some() && self.running != self.wanted
    }
}

impl Runner {
    pub(super) fn new() -> Self {
        let runner = Self {
            findings: RwSignal::default(),
            progress: RwSignal::default(),
            inner: StoredValue::new_local(Inner::default()),
        };
        // Ahead of need, because a worker is slow to start while the page is busy drawing.
        runner.inner.write_value().worker = runner.start_worker();
        runner
    }

    fn start_worker(self) -> Option<Worker> {
        Worker::start(move |reply| self.hear(reply))
    }

    /// Gets the task's finding into [`Self::findings`], and gives up any other.
    pub(super) fn want(self, task: Option<Task>) {
        let mut inner = self.inner.write_value();
        if inner.wanted == task {
            return;
        }
        inner.wanted = task;
        self.progress.set(0.0);
        if inner.is_on_unwanted_task() {
            let run = inner.runs_started;
            set_timeout(move || self.cancel_if_unwanted(run), GRACE);
        }
        self.start_if_idle(&mut inner);
    }

    fn cancel_if_unwanted(self, run: u64) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        if inner.runs_started == run && inner.is_on_unwanted_task() {
            (inner.running, inner.worker) = (None, inner.spare.take());
            self.start_if_idle(&mut inner);
        }
    }

    fn start_if_idle(self, inner: &mut Inner) {
        let (None, Some(task)) = (&inner.running, inner.wanted.clone()) else { return };
        for slot in [&mut inner.worker, &mut inner.spare] {
            if slot.is_none() && !inner.has_failed {
                *slot = self.start_worker();
            }
        }
        let is_sent = inner.worker.as_ref().is_some_and(|worker| worker.run(&task));
        inner.running = Some(task.clone());
        inner.runs_started += 1;
        if !is_sent {
            // A late answer that holds up the page is better than none.
            spawn_local(async move { self.hear(Reply::Done(task.run(&mut |_| ()))) });
        }
    }

    fn hear(self, reply: Reply) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        match reply {
            Reply::Progress(done) if !inner.is_on_unwanted_task() => self.progress.set(done),
            Reply::Progress(_) => {}
            Reply::Done(finding) => self.finish(&mut inner, finding),
            Reply::Failed => {
                *inner =
                    Inner { wanted: inner.wanted.take(), has_failed: true, ..Inner::default() };
            }
        }
        self.start_if_idle(&mut inner);
    }

    fn finish(self, inner: &mut Inner, finding: Finding) {
        // An unwanted finding would push out one that the report on screen may rest on.
        let running = inner.running.take();
        if let Some(task) = inner.wanted.take_if(|wanted| running.as_ref() == Some(wanted)) {
            self.findings.write().insert(task, finding);
        }
    }
}

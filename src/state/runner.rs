//! Keeps a worker on whichever task is wanted now.

use std::time::Duration;

use leptos::prelude::*;
use wartable_calculators::work::{Finding, Findings, Task};

use crate::browser::worker::{Worker, WorkerEvent};

/// How long an unwanted task may run on. Most end sooner, which spares starting a new worker.
const GRACE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) findings: RwSignal<Findings>,
    /// Of the wanted task, from 0 to 1.
    pub(super) progress: RwSignal<f64>,
    /// The last task that brought its worker down. In the page it would bring the app down.
    pub(super) crashed: RwSignal<Option<Task>>,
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
    /// A worker could not start, so no more are tried.
    are_workers_refused: bool,
}

impl Inner {
    fn is_on_unwanted_task(&self) -> bool {
        self.running.is_some() && self.running != self.wanted
    }

    /// Ends the worker, and returns the task that it was on.
    fn replace_worker(&mut self) -> Option<Task> {
        self.worker = self.spare.take();
        self.running.take()
    }
}

impl Runner {
    pub(super) fn new() -> Self {
        let runner = Self {
            findings: RwSignal::default(),
            progress: RwSignal::default(),
            crashed: RwSignal::default(),
            inner: StoredValue::new_local(Inner::default()),
        };
        // Ahead of need, because a worker is slow to start while the page is busy drawing.
        runner.inner.write_value().worker = runner.start_worker();
        runner
    }

    fn start_worker(self) -> Option<Worker> {
        Worker::start(move |event| self.hear(event))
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
        if inner.runs_started == run && inner.is_on_unwanted_task() && inner.worker.is_some() {
            inner.replace_worker();
            self.start_if_idle(&mut inner);
        }
    }

    fn start_if_idle(self, inner: &mut Inner) {
        let (None, Some(task)) = (&inner.running, inner.wanted.clone()) else { return };
        for slot in [&mut inner.worker, &mut inner.spare] {
            if slot.is_none() && !inner.are_workers_refused {
                *slot = self.start_worker();
            }
        }
        inner.worker.take_if(|worker| !worker.run(&task));
        inner.running = Some(task.clone());
        inner.runs_started += 1;
        if inner.worker.is_none() {
            // A late answer that holds up the page is better than none.
            let run_here = move || self.hear(WorkerEvent::Done(task.run(&mut |_| ())));
            set_timeout(run_here, Duration::ZERO);
        }
    }

    fn hear(self, event: WorkerEvent) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        match event {
            WorkerEvent::Progress(done) if !inner.is_on_unwanted_task() => self.progress.set(done),
            WorkerEvent::Progress(_) => {}
            WorkerEvent::Done(finding) => self.finish(&mut inner, finding),
            WorkerEvent::CouldNotStart => {
                inner.are_workers_refused = true;
                inner.spare.take_if(|spare| spare.is_broken());
                if inner.worker.as_ref().is_some_and(Worker::is_broken) {
                    inner.replace_worker();
                }
            }
            WorkerEvent::Crashed => {
                let running = inner.replace_worker();
                self.crashed.set(inner.wanted.take_if(|wanted| running.as_ref() == Some(wanted)));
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

//! Keeps a worker on whichever task is wanted now.

use std::time::Duration;

use leptos::prelude::*;
use wartable_calculators::SITE;
use wartable_forms::work::{Task, TaskResults};

use crate::browser::worker::{Worker, WorkerEvent};

/// How long an unwanted task may run on. Most end sooner, which spares starting a new worker.
const GRACE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) results: RwSignal<TaskResults>,
    /// Of the wanted task, from 0 to 1.
    pub(super) progress: RwSignal<f64>,
    inner: StoredValue<Inner, LocalStorage>,
}

#[derive(Default)]
struct Inner {
    wanted: Option<Task>,
    running: Option<Task>,
    /// Lets a timer check that the run which it was set for is still the present one.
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
            results: RwSignal::default(),
            progress: RwSignal::default(),
            inner: StoredValue::new_local(Inner::default()),
        };
        // Ahead of need, because a worker is slow to start while the page is busy drawing.
        runner.inner.write_value().worker = runner.start_worker();
        runner
    }

    fn start_worker(self) -> Option<Worker> {
        Worker::start(move |event| self.hear(event))
    }

    /// Gets the task's result into [`Self::results`], and gives up any other.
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
        inner.worker.take_if(|worker| !worker.run(&task.request));
        inner.running = Some(task.clone());
        inner.runs_started += 1;
        if inner.worker.is_none() {
            // A late answer that holds up the page is better than none.
            let run_here =
                move || self.hear(WorkerEvent::Done(task.request.run(SITE.jobs(), &mut |_| ())));
            set_timeout(run_here, Duration::ZERO);
        }
    }

    fn hear(self, event: WorkerEvent) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        match event {
            WorkerEvent::Progress(done) if !inner.is_on_unwanted_task() => self.progress.set(done),
            WorkerEvent::Progress(_) => {}
            WorkerEvent::Done(output) => {
                let task = inner.running.take();
                self.finish(&mut inner, task.as_ref(), output.as_deref());
            }
            WorkerEvent::CouldNotStart => {
                inner.are_workers_refused = true;
                inner.spare.take_if(|spare| spare.is_broken());
                if inner.worker.as_ref().is_some_and(Worker::is_broken) {
                    inner.replace_worker();
                }
            }
            WorkerEvent::Crashed => {
                // It counts as failed, since in the page it would bring the app down.
                let task = inner.replace_worker();
                self.finish(&mut inner, task.as_ref(), None);
            }
        }
        self.start_if_idle(&mut inner);
    }

    fn finish(self, inner: &mut Inner, task: Option<&Task>, output: Option<&[u8]>) {
        // An unwanted result would push out one that the report on screen may rest on.
        if let Some(task) = inner.wanted.take_if(|wanted| task == Some(wanted)) {
            self.results.write().insert(task, output);
        }
    }
}

//! Keeps workers on whichever task is wanted now.

use std::time::Duration;

use leptos::prelude::*;
use wartable_forms::{
    AnyCalculator,
    work::{Share, Task, TaskResults},
};

use crate::browser::worker::{self, Worker, WorkerEvent};

/// How long an unwanted task may run on. Most end sooner, which spares starting new workers.
const GRACE: Duration = Duration::from_millis(30);

/// How long work for a closed fold leaves the cores to the page, which has an answer to draw.
const TIME_TO_DRAW: Duration = Duration::from_millis(30);

/// A task, and the calculator that asks for it.
#[derive(Clone)]
pub(super) struct Order {
    pub(super) calculator: &'static AnyCalculator,
    pub(super) task: Task,
}

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) results: RwSignal<TaskResults>,
    /// Of the wanted task, from 0 to 1.
    pub(super) progress: RwSignal<f64>,
    inner: StoredValue<Inner, LocalStorage>,
}

#[derive(Default)]
struct Inner {
    wanted: Option<Order>,
    running: Option<Run>,
    /// Lets a timer check that the run which it was set for is still the present one.
    runs_started: u64,
    /// One more than a run needs is started ahead, so that cancelling it costs no wait.
    idle: Vec<Worker>,
    /// A worker could not start, so no more are tried.
    are_workers_refused: bool,
}

/// Dropping it ends its workers.
struct Run {
    task: Task,
    shares: Vec<Assignment>,
}

struct Assignment {
    worker: Worker,
    /// From 0 to 1.
    progress: f64,
    piece: Option<Vec<u8>>,
}

impl Inner {
    fn is_wanted(&self, task: &Task) -> bool {
        self.wanted.as_ref().is_some_and(|order| order.task == *task)
    }

    fn is_on_unwanted_task(&self) -> bool {
        self.running.as_ref().is_some_and(|run| !self.is_wanted(&run.task))
    }

    fn assignment(&mut self, worker: worker::Id) -> Option<&mut Assignment> {
        self.running.as_mut()?.shares.iter_mut().find(|share| share.worker.id == worker)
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
        runner.have_idle(&mut runner.inner.write_value(), 2);
        runner
    }

    fn have_idle(self, inner: &mut Inner, count: usize) {
        while inner.idle.len() < count && !inner.are_workers_refused {
            match Worker::start(move |id, event| self.hear(id, event)) {
                Some(worker) => inner.idle.push(worker),
                None => inner.are_workers_refused = true,
            }
        }
    }

    /// Gets the task's result into [`Self::results`], and gives up any other.
    pub(super) fn want(self, order: Option<Order>) {
        let mut inner = self.inner.write_value();
        if order.as_ref().is_some_and(|order| inner.is_wanted(&order.task)) {
            return;
        }
        let takes_every_core = |task: &Task| task.share_count(worker::most_at_once()) > 1;
        let can_wait =
            order.as_ref().is_some_and(|it| it.task.is_folded && takes_every_core(&it.task));
        inner.wanted = order;
        self.progress.set(0.0);
        if inner.is_on_unwanted_task() {
            let run = inner.runs_started;
            set_timeout(move || self.cancel_if_unwanted(run), GRACE);
        }
        if can_wait {
            let start = move || self.inner.try_update_value(|inner| self.start_if_idle(inner));
            set_timeout(move || _ = start(), TIME_TO_DRAW);
        } else {
            self.start_if_idle(&mut inner);
        }
    }

    fn cancel_if_unwanted(self, run: u64) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        if inner.runs_started == run && inner.is_on_unwanted_task() {
            inner.running = None;
            self.start_if_idle(&mut inner);
        }
    }

    fn start_if_idle(self, inner: &mut Inner) {
        let (None, Some(Order { calculator, task })) = (&inner.running, inner.wanted.clone())
        else {
            return;
        };
        let count = task.share_count(worker::most_at_once());
        self.have_idle(inner, count);
        if inner.idle.is_empty() {
            // A late answer that holds up the page is better than none.
            return set_timeout(move || self.run_here(), Duration::ZERO);
        }
        let count = count.min(inner.idle.len());
        let assign = |(worker, share): (Worker, Share)| {
            worker.run(calculator.mode.path, &task.request, share);
            Assignment { worker, progress: 0.0, piece: None }
        };
        let shares = inner.idle.drain(..count).zip(Share::all(count)).map(assign).collect();
        inner.running = Some(Run { task, shares });
        inner.runs_started += 1;
        self.have_idle(inner, 1);
    }

    fn run_here(self) {
        let wanted = self.inner.try_write_value().and_then(|mut inner| inner.wanted.take());
        if let Some(Order { calculator, task }) = wanted {
            self.results.write().run(task, calculator.jobs, &mut |_| ());
        }
    }

    fn hear(self, worker: worker::Id, event: WorkerEvent) {
        let Some(mut inner) = self.inner.try_write_value() else { return };
        match (event, inner.assignment(worker)) {
            (WorkerEvent::Progress(done), Some(share)) => {
                share.progress = done;
                if let Some(run) = inner.running.as_ref().filter(|run| inner.is_wanted(&run.task)) {
                    let sum: f64 = run.shares.iter().map(|share| share.progress).sum();
                    self.progress.set(sum / run.shares.len() as f64);
                }
            }
            (WorkerEvent::Done(piece), Some(share)) => {
                (share.progress, share.piece) = (1.0, Some(piece));
                let is_done = |run: &mut Run| run.shares.iter().all(|share| share.piece.is_some());
                if let Some(Run { task, shares }) = inner.running.take_if(is_done) {
                    let mut pieces = Vec::new();
                    for Assignment { worker, piece, .. } in shares {
                        // First in line, since it has the code linked and warm.
                        inner.idle.insert(0, worker);
                        pieces.extend(piece);
                    }
                    self.finish(&mut inner, task, Some(&pieces));
                }
            }
            (WorkerEvent::Failed, Some(_)) => {
                // It is not tried in the page, where it could bring the app down.
                if let Some(Run { task, .. }) = inner.running.take() {
                    self.finish(&mut inner, task, None);
                }
            }
            (WorkerEvent::CouldNotStart, Some(_)) => {
                (inner.running, inner.are_workers_refused) = (None, true);
            }
            (_, None) => {
                inner.idle.retain(|idle| idle.id != worker);
                inner.are_workers_refused = true;
            }
        }
        self.start_if_idle(&mut inner);
    }

    fn finish(self, inner: &mut Inner, task: Task, pieces: Option<&[Vec<u8>]>) {
        // An unwanted result would push out one that the report on screen may rest on.
        if inner.is_wanted(&task) {
            inner.wanted = None;
            self.results.write().insert(task, pieces);
        }
    }
}

//! A Web Worker that runs tasks: the page's end of it, and the worker's own.
//!
//! A worker runs the page's own compiled module, from a script that `assets/boot.js` keeps in
//! memory. So starting one fetches nothing, and works offline and after a new release has replaced
//! the site's files. Messages are JSON: a [`Task`] one way, and [`Reply`]s the other.

use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use wartable_calculators::work::{Finding, Task};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};

use super::clock;

/// The global in which the loader leaves the address of the worker's script.
const SCRIPT_ADDRESS: &str = "wartableWorkerScript";
/// In milliseconds.
const PROGRESS_INTERVAL: u64 = 50;

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// From 0 to 1.
    Progress(f64),
    Done(Finding),
    /// The worker could not start, or has broken down.
    Failed,
}

/// Dropping it ends the worker, which is the only way to stop a task that has begun.
pub struct Worker {
    thread: web_sys::Worker,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Worker {
    /// `None` if the browser refuses, or if something other than the loader started the app.
    pub fn start(on_reply: impl Fn(Reply) + 'static) -> Option<Self> {
        let script = Reflect::get(&js_sys::global(), &SCRIPT_ADDRESS.into()).ok()?.as_string()?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let listener = Closure::new(move |event| on_reply(read(&event).unwrap_or(Reply::Failed)));
        thread.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        thread.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let worker = Self { thread, _listener: listener };
        worker.thread.post_message(&wasm_bindgen::module()).ok()?;
        Some(worker)
    }

    /// Says whether the task was sent.
    pub fn run(&self, task: &Task) -> bool {
        serde_json::to_string(task).is_ok_and(|json| self.thread.post_message(&json.into()).is_ok())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.set_onmessage(None);
        self.thread.set_onerror(None);
        self.thread.terminate();
    }
}

fn read<T: for<'a> Deserialize<'a>>(event: &JsValue) -> Option<T> {
    serde_json::from_str(&event.dyn_ref::<MessageEvent>()?.data().as_string()?).ok()
}

/// In a worker, starts to answer the page's tasks and returns `true`. In a page, does nothing.
#[must_use]
pub fn serve_if_worker() -> bool {
    let Ok(scope) = js_sys::global().dyn_into::<DedicatedWorkerGlobalScope>() else {
        return false;
    };
    let page = scope.clone();
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event| answer(&page, &event));
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    true
}

fn answer(page: &DedicatedWorkerGlobalScope, event: &JsValue) {
    let send = |reply: &Reply| {
        let _ = page.post_message(&serde_json::to_string(reply).unwrap_or_default().into());
    };
    let Some(task) = read::<Task>(event) else { return send(&Reply::Failed) };
    let mut last_sent = clock::now();
    let finding = task.run(&mut |done| {
        let now = clock::now();
        if now.abs_diff(last_sent) >= PROGRESS_INTERVAL {
            last_sent = now;
            send(&Reply::Progress(done));
        }
    });
    send(&Reply::Done(finding));
}

//! A Web Worker that runs tasks: the page's end of it, and the worker's own.
//!
//! A worker runs the page's own compiled module, from a script that `assets/boot.js` keeps in
//! memory. So starting one fetches nothing, and works offline and after a new release has replaced
//! the site's files. Messages are in postcard's binary form: a [`Request`] one way, and [`Reply`]s the other.

use std::{cell::Cell, rc::Rc};

use js_sys::{Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use wartable_calculators::SITE;
use wartable_forms::work::Request;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};

use super::clock;

/// The global in which the loader leaves the address of the worker's script.
const SCRIPT_ADDRESS: &str = "wartableWorkerScript";
/// In milliseconds.
const PROGRESS_INTERVAL: u64 = 50;

#[derive(Serialize, Deserialize)]
enum Reply {
    Ready,
    Progress(f64),
    /// `None` if the request could not be run.
    Done(Option<Vec<u8>>),
}

pub enum WorkerEvent {
    /// From 0 to 1.
    Progress(f64),
    Done(Option<Vec<u8>>),
    CouldNotStart,
    /// It broke down on its task, such as for lack of memory.
    Crashed,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Starting,
    Ready,
    Broken,
}

/// Dropping it ends the worker, which is the only way to stop a task that has begun.
pub struct Worker {
    thread: web_sys::Worker,
    health: Rc<Cell<Health>>,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Worker {
    /// `None` if the browser refuses, or if something other than the loader started the app.
    pub fn start(on_event: impl Fn(WorkerEvent) + 'static) -> Option<Self> {
        let script = Reflect::get(&js_sys::global(), &SCRIPT_ADDRESS.into()).ok()?.as_string()?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let health = Rc::new(Cell::new(Health::Starting));
        let heard = Rc::clone(&health);
        let listener = Closure::new(move |message_or_error| match read(&message_or_error) {
            Some(Reply::Ready) => heard.set(Health::Ready),
            Some(Reply::Progress(done)) => on_event(WorkerEvent::Progress(done)),
            Some(Reply::Done(output)) => on_event(WorkerEvent::Done(output)),
            None => on_event(match heard.replace(Health::Broken) {
                Health::Ready => WorkerEvent::Crashed,
                Health::Starting | Health::Broken => WorkerEvent::CouldNotStart,
            }),
        });
        thread.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        thread.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let worker = Self { thread, health, _listener: listener };
        worker.thread.post_message(&wasm_bindgen::module()).ok()?;
        Some(worker)
    }

    pub fn is_broken(&self) -> bool {
        self.health.get() == Health::Broken
    }

    /// Says whether the task was sent.
    pub fn run(&self, request: &Request) -> bool {
        self.thread.post_message(&write(request)).is_ok()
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
    postcard::from_bytes(&event.dyn_ref::<MessageEvent>()?.data().dyn_ref::<Uint8Array>()?.to_vec())
        .ok()
}

/// What cannot be written arrives empty, and so as unreadable.
fn write(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default().as_slice().into()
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
    send(&scope, &Reply::Ready);
    true
}

fn send(page: &DedicatedWorkerGlobalScope, reply: &Reply) {
    // Handed over and not copied, since a large roster's results are many megabytes.
    let bytes = write(reply);
    let _ = page.post_message_with_transfer(&bytes, &js_sys::Array::of1(&bytes.buffer()));
}

fn answer(page: &DedicatedWorkerGlobalScope, event: &JsValue) {
    let Some(request) = read::<Request>(event) else { return send(page, &Reply::Done(None)) };
    let mut last_sent = clock::now();
    let output = request.run(SITE.jobs(), &mut |done| {
        let now = clock::now();
        if now.abs_diff(last_sent) >= PROGRESS_INTERVAL {
            last_sent = now;
            send(page, &Reply::Progress(done));
        }
    });
    send(page, &Reply::Done(output));
}

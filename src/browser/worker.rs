//! A Web Worker that runs tasks: the page's end of it, and the worker's own.
//!
//! A worker runs the page's own compiled modules, from a script that `assets/boot.js` keeps in
//! memory. So starting one fetches nothing, and works offline and after a new release has replaced
//! the site's files. Messages are in postcard's binary form: an [`Order`] one way, and [`Reply`]s the other.

use std::{
    cell::Cell,
    sync::atomic::{AtomicU32, Ordering},
};

use js_sys::{Map, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use wartable_forms::work::{JobKind, Request, Share};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};

use super::clock;

/// The global in which the loader leaves the address of the worker's script.
const SCRIPT_ADDRESS: &str = "wartableWorkerScript";
/// The global in which `assets/parts.js` keeps the compiled modules of the parts that have arrived.
const PART_MODULES: &str = "wartableModules";
/// In milliseconds.
const PROGRESS_INTERVAL: u64 = 50;
/// Each has memory of its own, and a phone has few fast cores.
const MAX_AT_ONCE: usize = 4;

#[derive(Serialize, Deserialize)]
struct Order<R> {
    /// Of the mode whose code has the job.
    path: String,
    request: R,
    share: Share,
}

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
    Done(Vec<u8>),
    CouldNotStart,
    /// It broke down on its task, such as for lack of memory.
    Failed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Id(u32);

/// Dropping it ends the worker, which is the only way to stop a task that has begun.
pub struct Worker {
    pub id: Id,
    thread: web_sys::Worker,
    /// How many files' modules it has been sent.
    files_sent: Cell<u32>,
    _listener: Closure<dyn Fn(JsValue)>,
}

fn global(name: &str) -> Option<JsValue> {
    Reflect::get(&js_sys::global(), &name.into()).ok()
}

/// How many workers are worth running together.
pub fn most_at_once() -> usize {
    let cores = web_sys::window().map_or(1.0, |window| window.navigator().hardware_concurrency());
    MAX_AT_ONCE.min(cores as usize)
}

impl Worker {
    /// `None` if the browser refuses, or if something other than the loader started the app.
    pub fn start(on_event: impl Fn(Id, WorkerEvent) + 'static) -> Option<Self> {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let script = global(SCRIPT_ADDRESS)?.as_string()?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let (id, is_ready) = (Id(STARTED.fetch_add(1, Ordering::Relaxed)), Cell::new(false));
        let listener = Closure::new(move |message_or_error| {
            let event = match bytes_of(&message_or_error).and_then(|bytes| read(&bytes)) {
                Some(Reply::Ready) => return is_ready.set(true),
                Some(Reply::Progress(done)) => WorkerEvent::Progress(done),
                Some(Reply::Done(Some(piece))) => WorkerEvent::Done(piece),
                _ if is_ready.get() => WorkerEvent::Failed,
                _ => WorkerEvent::CouldNotStart,
            };
            on_event(id, event);
        });
        thread.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        thread.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let worker = Self { id, thread, files_sent: Cell::new(0), _listener: listener };
        worker.thread.post_message(&wasm_bindgen::module()).ok()?;
        Some(worker)
    }

    /// `path` is that of the mode which asks for it. A message that cannot be sent counts as the worker's error.
    pub fn run(&self, path: &str, request: &Request, share: Share) {
        let modules = global(PART_MODULES).and_then(|modules| modules.dyn_into::<Map>().ok());
        let modules = modules.filter(|it| self.files_sent.replace(it.size()) != it.size());
        let order = write(&Order { path: path.to_owned(), request, share });
        let sent = modules.map_or(Ok(()), |modules| self.thread.post_message(&modules));
        if sent.and_then(|()| self.thread.post_message(&order)).is_err() {
            let thread = self.thread.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let _ =
                    web_sys::Event::new("error").and_then(|error| thread.dispatch_event(&error));
            });
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.set_onmessage(None);
        self.thread.set_onerror(None);
        self.thread.terminate();
    }
}

fn bytes_of(event: &JsValue) -> Option<Vec<u8>> {
    Some(event.dyn_ref::<MessageEvent>()?.data().dyn_ref::<Uint8Array>()?.to_vec())
}

fn read<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// What cannot be written arrives empty, and so as unreadable.
fn write(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default().as_slice().into()
}

/// In a worker, starts to answer the page's tasks. `jobs_at` loads the code of the mode with a path.
pub fn serve(jobs_at: impl AsyncFn(&str) -> Option<&'static [JobKind]> + Copy + 'static) {
    let Ok(scope) = js_sys::global().dyn_into::<DedicatedWorkerGlobalScope>() else { return };
    let page = scope.clone();
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event| {
        // Any other message is for `assets/parts.js`.
        let Some(bytes) = bytes_of(&event) else { return };
        let page = page.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let piece = match read::<Order<Request>>(&bytes) {
                Some(order) => jobs_at(&order.path).await.and_then(|jobs| run(&page, &order, jobs)),
                None => None,
            };
            send(&page, &Reply::Done(piece));
        });
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    send(&scope, &Reply::Ready);
}

fn send(page: &DedicatedWorkerGlobalScope, reply: &Reply) {
    // Handed over and not copied, since a large roster's results are many megabytes.
    let bytes = write(reply);
    let _ = page.post_message_with_transfer(&bytes, &js_sys::Array::of1(&bytes.buffer()));
}

fn run(
    page: &DedicatedWorkerGlobalScope,
    order: &Order<Request>,
    jobs: &[JobKind],
) -> Option<Vec<u8>> {
    let mut last_sent = clock::now();
    order.request.run(jobs, order.share, &mut |done| {
        let now = clock::now();
        if now.abs_diff(last_sent) >= PROGRESS_INTERVAL {
            last_sent = now;
            send(page, &Reply::Progress(done));
        }
    })
}

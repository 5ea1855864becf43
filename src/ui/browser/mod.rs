//! The only user of history, storage, the clipboard, files and timers.
//!
//! Any browser call may throw or be missing, so none is unwrapped.

pub(super) mod address;
mod storage;
pub(super) mod transfer;

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

pub(super) use self::storage::STORE;
use crate::text::Locale;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["Number", "prototype", "toLocaleString"], js_name = call)]
    fn format_in_language(number: f64, language: &str) -> Result<String, JsValue>;
}

pub(super) fn locale() -> Locale {
    let language = window().navigator().language().unwrap_or_default();
    match format_in_language(1.5, &language) {
        Ok(text) if text.contains(',') => Locale::DecimalComma,
        _ => Locale::DecimalPoint,
    }
}

/// Milliseconds since 1970.
pub(super) fn now() -> u64 {
    Date::now() as u64
}

/// Calls `handler` on each such event, until the current view is removed.
pub(super) fn listen(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    let _ = target.add_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
    let target = target.clone();
    when_removed(Box::new(move || {
        let _ = target.remove_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
    }));
}

/// Like `on_cleanup`, for browser objects, which are not `Send`.
pub(super) fn when_removed(clean_up: Box<dyn FnOnce()>) {
    struct Guard(Option<Box<dyn FnOnce()>>);

    impl Drop for Guard {
        fn drop(&mut self) {
            if let Some(clean_up) = self.0.take() {
                clean_up();
            }
        }
    }

    // The view that owns the stored guard drops it.
    StoredValue::new_local(Guard(Some(clean_up)));
}

/// Runs one task later. Starting it again, or removing its view, cancels the task that waits.
#[derive(Clone, Copy)]
pub(super) struct Timer(StoredValue<Option<Waiting>, LocalStorage>);

struct Waiting {
    handle: i32,
    /// Owned here so that a cancelled task is freed at once.
    _task: Closure<dyn FnMut()>,
}

impl Drop for Waiting {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.handle);
    }
}

impl Timer {
    pub(super) fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub(super) fn start(self, delay: Duration, task: Box<dyn FnOnce()>) {
        let task = Closure::once(task);
        let (callback, delay) = (task.as_ref().unchecked_ref(), delay.as_millis() as i32);
        let handle =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay);
        self.0.set_value(handle.ok().map(|handle| Waiting {
            handle,
            _task: task,
        }));
    }

    pub(super) fn cancel(self) {
        self.0.set_value(None);
    }
}

/// Opens the folds around the element with this id, scrolls to it and gives it the focus.
pub(super) fn reveal(id: &str) {
    let Some(element) = document().get_element_by_id(id) else {
        return;
    };
    let mut enclosing = Some(element.clone());
    while let Some(fold) = enclosing.and_then(|inner| inner.closest("details").ok().flatten()) {
        let _ = fold.set_attribute("open", "");
        enclosing = fold.parent_element();
    }
    element.scroll_into_view();
    let handle = element.query_selector(":scope > summary, :scope > * > input");
    if let Ok(handle) = handle
        .ok()
        .flatten()
        .unwrap_or(element)
        .dyn_into::<HtmlElement>()
    {
        let _ = handle.focus();
    }
}

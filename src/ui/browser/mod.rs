//! The only user of history, storage, the clipboard, files and timers.
//!
//! Any browser call may throw or be missing, so none is unwrapped.

pub(super) mod address;
mod storage;
pub(super) mod transfer;

use std::{any::Any, time::Duration};

use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlDialogElement, HtmlElement};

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

/// A time from [`now`], as the visitor's browser writes it.
pub(super) fn date_and_time(milliseconds: u64) -> String {
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &JsValue::UNDEFINED).into()
}

/// Calls a handler on each event of one kind, until it is dropped.
pub(super) struct Listener {
    target: EventTarget,
    event: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub(super) fn new(
        target: &EventTarget,
        event: &'static str,
        handler: Box<dyn Fn(Event)>,
    ) -> Self {
        let handler = Closure::wrap(handler);
        let _ = target.add_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
        let target = target.clone();
        Self { target, event, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback(self.event, handler);
    }
}

/// Calls `handler` on each such event, until the current view is removed.
pub(super) fn listen(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) {
    keep_with_view(Box::new(Listener::new(target, event, handler)));
}

/// Drops `value` when the current view is removed.
pub(super) fn keep_with_view(value: Box<dyn Any>) {
    Slot::new_local(value);
}

type Slot = StoredValue<Box<dyn Any>, LocalStorage>;

/// Runs one task later. Starting it again, or removing its view, cancels the task that waits.
#[derive(Clone, Copy)]
pub(super) struct Timer(Slot);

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
        Self(Slot::new_local(Box::new(())))
    }

    pub(super) fn start(self, delay: Duration, task: Box<dyn FnOnce()>) {
        let task = Closure::once(task);
        let (callback, delay) = (task.as_ref().unchecked_ref(), delay.as_millis() as i32);
        let handle =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay);
        if let Ok(handle) = handle {
            self.0.set_value(Box::new(Waiting { handle, _task: task }));
        }
    }

    pub(super) fn cancel(self) {
        self.0.set_value(Box::new(()));
    }
}

pub(super) fn dialog(id: &str) -> Option<HtmlDialogElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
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
    if let Ok(handle) = handle.ok().flatten().unwrap_or(element).dyn_into::<HtmlElement>() {
        let _ = handle.focus();
    }
}

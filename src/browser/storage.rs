//! `localStorage`, which may be blocked, full or cleared by the browser.

use js_sys::{Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wartable_documents::Storage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const EVICTION_NOTE_SEEN: &str = "wartable/eviction-note-seen";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

pub struct Local;

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else { return Vec::new() };
        let indices = 0..storage.length().unwrap_or(0);
        indices.filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        local().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = local() {
            let _ = storage.remove_item(key);
        }
    }
}

fn navigator_property(name: &str) -> JsValue {
    Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}

/// Asks the browser not to clear the storage by itself.
pub fn ask_to_keep() {
    // Firefox, which names no vendor, would interrupt the visitor with a question.
    if navigator_property("vendor").is_truthy()
        && let Ok(asking) = persist()
    {
        spawn_local(async move { drop(JsFuture::from(asking).await) });
    }
}

/// Safari, and so every browser on an iPhone, clears a site that goes unvisited for seven days.
/// It spares an app on the Home Screen.
pub fn needs_eviction_note() -> bool {
    navigator_property("vendor") == "Apple Computer, Inc."
        && navigator_property("standalone").is_falsy()
        && Local.get(EVICTION_NOTE_SEEN).is_none()
}

pub fn mark_eviction_note_seen() {
    Local.set(EVICTION_NOTE_SEEN, "1");
}

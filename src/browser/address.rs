//! The address bar and history.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{NavigationType, PerformanceNavigationTiming};

const UNWRITTEN: &str = "wartable:unwritten";

thread_local! {
    /// The hash that the page was last brought in line with.
    static FOLLOWED: RefCell<String> = const { RefCell::new(String::new()) };
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The hash, which the caller is about to show.
pub fn follow() -> String {
    FOLLOWED.set(hash());
    hash()
}

/// The whole address that `hash` would have.
pub fn absolute(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), hash].concat()
}

/// Goes to `hash`, as a link would.
pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Changes the address without a new history entry. Browsers refuse this in a burst.
pub fn replace(new: &str) {
    // After a navigation whose event has yet to arrive, the entry belongs to the next page.
    if let (true, Ok(history)) = (is_followed(), window().history()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(new));
        follow();
    }
}

/// Whether the page shows what the address says.
pub fn is_followed() -> bool {
    FOLLOWED.with_borrow(|followed| *followed == hash())
}

/// Notes the latest link as the page closes: a reload has by then chosen its address.
pub fn leave_for_reload(hash: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(UNWRITTEN, hash);
    }
}

/// Brings the address up to date after a reload that came in the midst of typing.
pub fn catch_up_after_reload() -> Option<()> {
    follow();
    let storage = window().session_storage().ok()??;
    let latest = storage.get_item(UNWRITTEN).ok()??;
    storage.remove_item(UNWRITTEN).ok()?;
    let arrival = window().performance()?.get_entries_by_type("navigation").get(0);
    let arrival: PerformanceNavigationTiming = arrival.dyn_into().ok()?;
    (arrival.type_() == NavigationType::Reload && latest.starts_with("#/"))
        .then(|| replace(&latest))
}

pub fn reload() {
    let _ = window().location().reload();
}

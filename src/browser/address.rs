//! The address bar and history. An entry's state is the key under which its entries are stored.

use std::cell::RefCell;

use leptos::prelude::*;
use wartable_calculators::store::Address;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{NavigationType, PerformanceNavigationTiming};

const LAST_KEY: &str = "wartable:last-key";

thread_local! {
    /// The hash that the page was last brought in line with.
    static FOLLOWED: RefCell<String> = const { RefCell::new(String::new()) };
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The present address, which the caller is about to show.
pub fn follow() -> Address {
    FOLLOWED.set(hash());
    if let Ok(Some(session)) = window().session_storage() {
        let _ = session.set_item(LAST_KEY, &key().unwrap_or_default());
    }
    Address { link: hash(), key: key() }
}

/// The address that the page was loaded at.
pub fn follow_first() -> Address {
    let last_key = key_before_reload();
    let Address { link, key } = follow();
    Address { link, key: key.or(last_key) }
}

/// If the address is written while a reload is under way, the page comes back at the older
/// address and with no state.
fn key_before_reload() -> Option<String> {
    let arrival = window().performance()?.get_entries_by_type("navigation").get(0);
    let arrival: PerformanceNavigationTiming = arrival.dyn_into().ok()?;
    let key = window().session_storage().ok()??.get_item(LAST_KEY).ok()??;
    (arrival.type_() == NavigationType::Reload && !key.is_empty()).then_some(key)
}

pub fn key() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Whether the page shows what the address says.
pub fn is_followed() -> bool {
    FOLLOWED.with_borrow(|followed| *followed == hash())
}

/// The whole address that `hash` would have.
pub fn absolute(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), hash].concat()
}

fn state(address: &Address) -> JsValue {
    address.key.as_deref().map_or(JsValue::NULL, JsValue::from_str)
}

/// Adds a history entry for what the page now shows.
pub fn push(address: &Address) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&state(address), "", Some(&address.link));
    }
    follow();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Changes the address without a new history entry. Browsers refuse this in a burst.
pub fn replace(address: &Address) {
    // After a navigation whose event has yet to arrive, the entry belongs to the next page.
    if let (true, Ok(history)) = (is_followed(), window().history()) {
        let _ = history.replace_state_with_url(&state(address), "", Some(&address.link));
        follow();
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

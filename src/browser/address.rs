//! The address bar and history. An entry's state says which document it showed.

use std::cell::RefCell;

use leptos::prelude::*;
use wartable_documents::Address;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{NavigationType, PerformanceNavigationTiming};

const LAST_STATE: &str = "wartable:last-state";

thread_local! {
    /// The address that the page was last brought in line with.
    static FOLLOWED: RefCell<Option<Address>> = const { RefCell::new(None) };
}

pub fn current() -> Address {
    let state = window().history().and_then(|history| history.state());
    Address {
        link: window().location().hash().unwrap_or_default(),
        state: state.ok().and_then(|state| state.as_string()),
    }
}

/// The present address, which the caller is about to show.
pub fn follow() -> Address {
    let address = current();
    if let Ok(Some(session)) = window().session_storage() {
        let _ = session.set_item(LAST_STATE, address.state.as_deref().unwrap_or_default());
    }
    FOLLOWED.set(Some(address.clone()));
    address
}

/// The address that the page was loaded at.
pub fn follow_first() -> Address {
    let last_state = state_before_reload();
    let Address { link, state } = follow();
    Address { link, state: state.or(last_state) }
}

/// If the address is written while a reload is under way, the page comes back at the older
/// address and with no state.
fn state_before_reload() -> Option<String> {
    let arrival = window().performance()?.get_entries_by_type("navigation").get(0);
    let arrival: PerformanceNavigationTiming = arrival.dyn_into().ok()?;
    let state = window().session_storage().ok()??.get_item(LAST_STATE).ok()??;
    (arrival.type_() == NavigationType::Reload && !state.is_empty()).then_some(state)
}

/// Whether the page shows what the address says.
pub fn is_followed() -> bool {
    FOLLOWED.with_borrow(|followed| followed.as_ref() == Some(&current()))
}

/// The whole address that `hash` would have.
pub fn absolute(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), hash].concat()
}

fn state(address: &Address) -> JsValue {
    address.state.as_deref().map_or(JsValue::NULL, JsValue::from_str)
}

/// Adds a history entry for what the page now shows.
pub fn push(address: &Address) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&state(address), "", Some(&address.link));
    }
    follow();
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

//! Listening to the whole window.

use leptos::{
    ev::{Custom, Event, EventDescriptor},
    prelude::window,
};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Hears each such event before any element does, for as long as the calling component lasts.
pub fn on_window<E>(event: &E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    // Autofill, for one, sends plain events under the name of a keyboard event.
    let handle = move |event: Event| drop(event.dyn_into().map(&handle));
    listen(Custom::new(event.name()), Box::new(handle));
}

fn listen(event: Custom<Event>, handle: Box<dyn Fn(Event)>) {
    let first = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(window(), event, handle, first);
}

/// Tells the loader, which listens on the window.
pub fn send(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether an event happened to an element that matches `selector`, or to one inside it.
pub fn is_within(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

//! Listening to the whole window.

use leptos::{
    ev::{Custom, Event, EventDescriptor},
    prelude::window,
};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;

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

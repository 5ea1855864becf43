//! The few shapes that every view is made of.
//!
//! Each takes its closure boxed, so that Leptos's generic machinery is compiled once for all.

mod element;

use std::sync::Arc;

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

pub(super) use self::element::{Element, element};
use super::browser;

/// Leptos leaves a removed view subscribed to the signals that outlive it, so memory would grow
/// with each change of page. Every effect and memo calls this first.
fn unsubscribe_when_removed() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

pub(super) fn memo<T: PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| {
        unsubscribe_when_removed();
        value()
    })
}

pub(super) fn nothing() -> AnyView {
    Vec::<AnyView>::new().into_any()
}

/// A view that follows the signals it reads, and is patched in place when they change.
pub(super) fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let view = move || {
            unsubscribe_when_removed();
            view()
        };
        view.into_any()
    }
    boxed(Box::new(view))
}

/// A view that is built anew when `key` changes, and otherwise keeps its state and its focus.
pub(super) fn keyed(
    key: impl Fn() -> String + Send + Sync + 'static,
    view: impl Fn(&str) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    type Key = Box<dyn Fn() -> String + Send + Sync>;
    fn boxed(key: Key, view: Arc<dyn Fn(&str) -> AnyView + Send + Sync>) -> AnyView {
        let key = memo(key);
        live(move || {
            let (key, view) = (key.get(), Arc::clone(&view));
            // Leptos never patches one closure's view into another's.
            live(move || untrack(|| view(&key)))
        })
    }
    boxed(Box::new(key), Arc::new(view))
}

/// A view that is there only while `condition` holds.
pub(super) fn shown_while(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(
        move || if condition() { "shown" } else { "" }.to_owned(),
        move |key| if key.is_empty() { nothing() } else { view() },
    )
}

/// Runs `effect` now, and again when a signal that it read changes, until its view is removed.
pub(super) fn watch(effect: impl FnMut() + 'static) {
    fn boxed(mut effect: Box<dyn FnMut()>) {
        browser::keep_with_view(Box::new(RenderEffect::new(move |_| {
            unsubscribe_when_removed();
            effect();
        })));
    }
    boxed(Box::new(effect));
}

//! The small parts that every view is made of.

mod field;
mod file;

use std::sync::Arc;

use leptos::prelude::*;

pub(super) use self::{field::field, file::file_picker};
use crate::text::report::Tone;

/// A view that follows the signals it reads, and is patched in place when they change.
///
/// Every such closure goes through one type, so the machinery is compiled once.
pub(super) fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        view.into_any()
    }
    erased(Box::new(view))
}

/// One view for each key. A view, and the focus inside it, lasts as long as its key.
pub(super) fn keyed(
    keys: impl Fn() -> Vec<&'static str> + Send + Sync + 'static,
    view: impl Fn(&'static str) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        keys: Box<dyn Fn() -> Vec<&'static str> + Send + Sync>,
        view: Arc<dyn Fn(&'static str) -> AnyView + Send + Sync>,
    ) -> AnyView {
        let keys = Memo::new(move |_| keys());
        view! { <For each=move || keys.get() key=|key| *key children=move |key| untrack(|| view(key)) /> }.into_any()
    }
    erased(Box::new(keys), Arc::new(view))
}

pub(super) fn button(label: &str, class: &'static str, press: impl Fn() + 'static) -> AnyView {
    fn erased(label: String, class: &'static str, press: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| press()>{label}</button> }
            .into_any()
    }
    erased(label.to_owned(), class, Box::new(press))
}

pub(super) fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::A => "side-a",
        Tone::B => "side-b",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Marked => "marked",
    }
}

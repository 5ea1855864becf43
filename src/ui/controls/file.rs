//! A button that opens a file, and says why if it cannot be used.

use std::sync::Arc;

use leptos::{ev::Event, prelude::*};

use super::live;
use crate::ui::browser::transfer;

type Import = Arc<dyn Fn(&str) -> Result<(), String> + Send + Sync>;

pub(crate) fn file_picker(
    label: &'static str,
    accept: &'static str,
    largest: usize,
    import: Import,
) -> AnyView {
    let error = RwSignal::new(String::new());
    let on_change = move |event: Event| {
        let import = Arc::clone(&import);
        let finish = move |text: Result<String, String>| {
            // The visitor may have left this page while the file was being read.
            if !error.is_disposed() {
                error.set(
                    text.and_then(|text| import(&text))
                        .err()
                        .unwrap_or_default(),
                );
            }
        };
        transfer::read_file(&event_target(&event), largest, Box::new(finish));
    };
    view! {
        <label class="button">
            {label}
            <input type="file" class="visually-hidden" accept=accept on:change=on_change />
        </label>
        <p class="message error" role="alert">{live(move || error.get().into_any())}</p>
    }
    .into_any()
}

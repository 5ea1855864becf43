//! A button that opens a file, and says why if it cannot be used.

use std::sync::Arc;

use leptos::{ev::Event, prelude::*};

use crate::ui::{
    browser::transfer,
    view::{element, live},
};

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
                error.set(text.and_then(|text| import(&text)).err().unwrap_or_default());
            }
        };
        transfer::read_file(&event_target(&event), largest, Box::new(finish));
    };
    let input = element("input")
        .class("visually-hidden")
        .attribute("type", "file")
        .attribute("accept", accept);
    let picker = element("label")
        .class("button")
        .child(element("span").text(label))
        .child(input.on("change", on_change));
    let message = move || {
        element("p").class("message error").attribute("role", "alert").text(&error.get()).into_any()
    };
    vec![picker.into_any(), live(message)].into_any()
}

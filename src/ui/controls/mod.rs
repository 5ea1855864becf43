//! Buttons, fields and other small parts.

mod field;
mod file;

use wasm_bindgen::prelude::*;

pub(super) use self::{field::field, file::file_picker};
use super::view::{Element, element};
use crate::text::report::Tone;

#[wasm_bindgen]
extern "C" {
    /// What inputs, menus and text areas have in common.
    #[wasm_bindgen(extends = web_sys::Element)]
    pub(crate) type Control;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn value(this: &Control) -> String;
    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_value(this: &Control, value: &str);
    #[wasm_bindgen(method, getter)]
    fn checked(this: &Control) -> bool;
    #[wasm_bindgen(method, setter)]
    fn set_checked(this: &Control, checked: bool);
}

/// A button whose presses something around it listens for.
pub(super) fn bare_button(label: &str) -> Element {
    element("button").attribute("type", "button").text(label)
}

pub(super) fn button(label: &str, class: &str, press: impl Fn() + Send + 'static) -> Element {
    bare_button(label).class(class).on("click", move |_| press())
}

pub(super) fn text_input(name: &str) -> Element {
    named("input", name).attribute("type", "text").attribute("autocomplete", "off")
}

fn named(tag: &'static str, name: &str) -> Element {
    element(tag).attribute("id", name).attribute("name", name).attribute("spellcheck", "false")
}

pub(super) fn group(label: &str) -> Element {
    element("div").attribute("role", "group").attribute("aria-label", label)
}

pub(super) fn hint(text: &str) -> Element {
    element("p").class("hint").text(text)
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

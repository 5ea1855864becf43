//! Taking a calculation away, and starting over.

use leptos::prelude::*;

use super::{
    browser::{address, transfer},
    controls::button,
    page::Calculator,
    saved::Saved,
    view::{Element, element},
};
use crate::text::{link::LONGEST_LINK, store::StoreError};

pub(super) fn toolbar(calculator: Calculator, saved: Saved) -> Element {
    let Calculator { workspace, answer, .. } = calculator;
    let feedback = workspace.feedback;
    let summary = move || answer.display.read_untracked().report.summary();
    // Built from the form, since the address bar may lag behind it.
    let with_link = move |then: &dyn Fn(String)| match workspace.link() {
        link if link.len() > LONGEST_LINK => feedback.say(&StoreError::TooLong.to_string()),
        link => then(address::absolute(&link)),
    };
    let mut toolbar = element("div")
        .class("toolbar")
        .child(button("Copy link", "", move || {
            with_link(&|link| feedback.copy(link, "Link copied."));
        }))
        .child(button("Copy text", "", move || feedback.copy(summary(), "Summary copied.")));
    if transfer::can_share() {
        toolbar = toolbar.child(button("Share", "", move || {
            with_link(&|link| transfer::share(&summary(), &link));
        }));
    }
    toolbar
        .child(button("Save", "", move || saved.open()))
        .child(button("Reset", "", move || workspace.load_example(0, "Reset to the example.")))
}

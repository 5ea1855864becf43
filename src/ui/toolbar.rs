//! Taking a calculation away, and starting over.

use leptos::prelude::*;

use super::{
    browser::{address, transfer},
    controls::button,
    page::Calculator,
    saved::Saved,
};
use crate::text::{link::LONGEST_LINK, store::StoreError};

pub(super) fn toolbar(calculator: Calculator, saved: Saved) -> AnyView {
    let Calculator {
        mode,
        workspace,
        answer,
    } = calculator;
    let feedback = workspace.feedback;
    let summary = move || answer.display.read_untracked().report.summary();
    // Built from the form, since the address bar may lag behind it.
    let with_link = move |then: &dyn Fn(String)| match workspace.link() {
        link if link.len() > LONGEST_LINK => feedback.say(&StoreError::TooLong.to_string()),
        link => then(address::absolute(&link)),
    };
    let mut buttons = vec![
        button("Copy link", "", move || {
            with_link(&|link| feedback.copy(link, "Link copied."))
        }),
        button("Copy summary", "", move || {
            feedback.copy(summary(), "Summary copied.")
        }),
    ];
    if transfer::can_share() {
        buttons.push(button("Share", "", move || {
            with_link(&|link| transfer::share(&summary(), &link))
        }));
    }
    buttons.push(button("Save", "", move || saved.open()));
    buttons.push(button("Reset", "", move || {
        let example = mode.example(0, workspace.setup.get_untracked().locale);
        workspace.replace(example, "Reset to the example.");
    }));
    view! { <div class="toolbar">{buttons}</div> }.into_any()
}

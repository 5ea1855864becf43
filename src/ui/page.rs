//! One calculator: its answer, its form and its results.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    answer::Answer,
    browser::Timer,
    controls::{button, group},
    form, results,
    saved::Saved,
    toolbar::toolbar,
    view::{Element, element, watch},
    workspace::Workspace,
};
use crate::text::{Mode, form::Values, report::Place};

/// How long typing must pause before a screen reader hears the answer.
const ANNOUNCE_DELAY: Duration = Duration::from_millis(700);

/// What every part of a calculator needs.
#[derive(Clone, Copy)]
pub(super) struct Calculator {
    pub(super) mode: &'static Mode,
    pub(super) workspace: Workspace,
    pub(super) answer: Answer,
}

impl Calculator {
    /// Reads the form, and subscribes to it.
    pub(super) fn with_values<T>(self, read: impl FnOnce(&Values) -> T) -> T {
        let setup = self.workspace.setup.read();
        read(&Values::new(&self.mode.form, &setup.inputs, setup.locale))
    }
}

pub(super) fn page(workspace: Workspace, saved: Saved, mode: &'static Mode) -> Element {
    let calculator = Calculator { mode, workspace, answer: Answer::follow(workspace.setup, mode) };
    let entry = element("section")
        .class("entry")
        .attribute("aria-label", "Inputs")
        .child(examples(calculator));
    let results = element("div")
        .class("results")
        .view(results::sentence(calculator))
        .child(toolbar(calculator, saved))
        .view(results::sections(calculator, Place::Lead, 0))
        .view(results::sections(calculator, Place::Results, 0))
        .view(results::sections(calculator, Place::Folded, 0));
    element("div")
        .class("calculator")
        .attribute("data-mode", mode.route)
        .child(results::headline(calculator))
        .child(entry.view(form::items(calculator, &mode.form.items)))
        .child(results)
        .child(announcer(calculator))
}

fn examples(calculator: Calculator) -> Element {
    let mut chips = group("Examples").class("examples");
    for (index, (label, _)) in calculator.mode.examples.iter().enumerate() {
        chips = chips.child(button(label, "chip", move || {
            calculator.workspace.load_example(index, "Example loaded.");
        }));
    }
    chips
}

/// Gives a screen reader the answer, or what is wrong, once typing pauses.
fn announcer(calculator: Calculator) -> Element {
    let (display, timer) = (calculator.answer.display, Timer::new());
    let announce = move |region: &web_sys::Element| {
        let report = &display.read_untracked().report;
        let mut text = report.summary();
        for error in report.errors() {
            if !text.contains(&error.message) {
                text = format!("{text}\n{}", error.message);
            }
        }
        if region.text_content().as_ref() != Some(&text) {
            region.set_text_content(Some(&text));
        }
    };
    element("p").class("visually-hidden").attribute("aria-live", "polite").when_built(
        move |region| {
            let region = region.clone();
            watch(move || {
                display.track();
                let region = region.clone();
                timer.start(ANNOUNCE_DELAY, Box::new(move || announce(&region)));
            });
        },
    )
}

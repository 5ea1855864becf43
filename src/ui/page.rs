//! One calculator: its answer, its form and its results.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    answer::Answer,
    browser::Timer,
    controls::{button, live},
    form, results,
    saved::Saved,
    toolbar::toolbar,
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

pub(super) fn page(workspace: Workspace, saved: Saved, mode: &'static Mode) -> AnyView {
    let calculator = Calculator {
        mode,
        workspace,
        answer: Answer::follow(workspace.setup, mode),
    };
    view! {
        <div class="calculator" data-mode=mode.route>
            {results::headline(calculator)}
            <section class="entry" aria-label="Inputs">
                {examples(calculator)}
                {form::items(calculator, &mode.form.items)}
            </section>
            <div class="results">
                {results::sentence(calculator)}
                {toolbar(calculator, saved)}
                {results::sections(calculator, Place::Results)}
                {results::sections(calculator, Place::Folded)}
            </div>
            <p class="visually-hidden" aria-live="polite">{announcement(calculator)}</p>
        </div>
    }
    .into_any()
}

fn examples(
    Calculator {
        mode, workspace, ..
    }: Calculator,
) -> AnyView {
    let chip = |(index, &(label, _)): (usize, &(&'static str, &str))| {
        button(label, "chip", move || {
            let example = mode.example(index, workspace.setup.get_untracked().locale);
            workspace.replace(example, "Example loaded.");
        })
    };
    let chips: Vec<_> = mode.examples.iter().enumerate().map(chip).collect();
    view! { <div class="examples" role="group" aria-label="Examples">{chips}</div> }.into_any()
}

fn announcement(calculator: Calculator) -> AnyView {
    let (spoken, timer) = (RwSignal::new(String::new()), Timer::new());
    let display = calculator.answer.display;
    let speak = move || {
        let report = &display.read_untracked().report;
        let errors = report.errors().map(|error| error.message.as_str());
        spoken.set(
            [report.summary().as_str()]
                .into_iter()
                .chain(errors)
                .collect::<Vec<_>>()
                .join("\n"),
        );
    };
    Effect::new(move || {
        display.track();
        timer.start(ANNOUNCE_DELAY, Box::new(speak));
    });
    live(move || spoken.get().into_any())
}

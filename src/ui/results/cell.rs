//! One result, with the attributes that programs read.

use leptos::prelude::*;

use super::staleness;
use crate::{
    text::report::{Cell, Figure},
    ui::{
        controls::{button, tone_class},
        page::Calculator,
        view::{Element, element},
    },
};

/// Gives `holder` the cell's tone, `data-result` and `data-value`. A stale result has no value.
pub(super) fn marked(holder: Element, cell: &Cell, stale: bool) -> Element {
    let holder = holder.class(tone_class(cell.tone)).optional("data-result", &cell.name);
    if stale || cell.name.is_empty() {
        return holder;
    }
    holder.optional("data-value", &cell.value.unrounded())
}

pub(super) fn bar(fill: f64) -> Element {
    element("progress")
        .attribute("max", "1000")
        .attribute("value", &((fill * 1000.0) as usize).to_string())
}

pub(super) fn cell(calculator: Calculator, cell: &Cell, stale: bool) -> AnyView {
    if let Some(action) = cell.action.clone() {
        let press = move || {
            if !stale {
                calculator.workspace.run(&action);
            }
        };
        return button(&cell.text, "", press).into_any();
    }
    let text = marked(element("span"), cell, stale).text(&cell.text).into_any();
    let Some(fill) = cell.fill else {
        return text;
    };
    // The figure beside the bar says the same, so a screen reader skips it.
    let bar = bar(fill).class(tone_class(cell.tone)).attribute("aria-hidden", "true");
    vec![text, bar.into_any()].into_any()
}

pub(super) fn figures(
    calculator: Calculator,
    figures: &[Figure],
    class: &str,
    stale: bool,
) -> Element {
    // The more characters, the smaller they are set, so as to stay on one line of a phone.
    let size = match figures.iter().map(|figure| figure.cell.text.chars().count() + 1).sum() {
        0..=16_usize => "",
        17..=24 => " long",
        _ => " longer",
    };
    let mut list = element("dl").class(&staleness(&[class, size].concat(), stale));
    for figure in figures {
        list = list.child(
            element("div")
                .class(tone_class(figure.cell.tone))
                .child(element("dt").text(&figure.label))
                .child(element("dd").view(cell(calculator, &figure.cell, stale))),
        );
    }
    list
}

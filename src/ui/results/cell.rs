//! One result, with the attributes that programs read.

use leptos::prelude::*;

use crate::{
    text::report::{Cell, Figure, Value},
    ui::{
        controls::{button, tone_class},
        page::Calculator,
    },
};

/// `data-result` and `data-value`. A stale result has no value.
pub(super) fn result_attributes(cell: &Cell, stale: bool) -> (Option<String>, Option<String>) {
    let name = (!cell.name.is_empty()).then(|| cell.name.clone());
    let has_value = name.is_some() && !stale && cell.value != Value::None;
    (name, has_value.then(|| cell.value.unrounded()))
}

pub(super) fn cell(calculator: Calculator, cell: &Cell, stale: bool) -> AnyView {
    if let Some(action) = cell.action.clone() {
        return button(&cell.text, if stale { "stale" } else { "" }, move || {
            if !stale {
                calculator.workspace.run(&action);
            }
        });
    }
    let (name, value) = result_attributes(cell, stale);
    let class = tone_class(cell.tone);
    let text =
        view! { <span class=class data-result=name data-value=value>{cell.text.clone()}</span> };
    let Some(fill) = cell.fill else {
        return text.into_any();
    };
    // The figure beside the bar says the same, so a screen reader skips it.
    let thousandths = ((fill * 1000.0) as usize).to_string();
    view! { {text.into_any()}<progress class=class max="1000" aria-hidden="true" value=thousandths></progress> }.into_any()
}

pub(super) fn figures(
    calculator: Calculator,
    figures: &[Figure],
    class: &str,
    stale: bool,
) -> AnyView {
    /// Longer figures are set smaller, to stay on one line of a phone.
    const LONG: usize = 9;

    let figure = |figure: &Figure| {
        view! {
            <div class=tone_class(figure.cell.tone)>
                <dt>{figure.label.clone()}</dt>
                <dd>{cell(calculator, &figure.cell, stale)}</dd>
            </div>
        }
        .into_any()
    };
    let length = figures
        .iter()
        .map(|figure| figure.cell.text.len())
        .max()
        .unwrap_or(0);
    let size = if length > LONG && figures.len() > 1 {
        " long"
    } else {
        ""
    };
    let class = [class, size, if stale { " stale" } else { "" }].concat();
    view! { <dl class=class>{figures.iter().map(figure).collect::<Vec<_>>()}</dl> }.into_any()
}

//! Single results, with the attributes that programs read.

use leptos::{either::Either, prelude::*};
use wartable_forms::report::{Cell, Figure};

use crate::{
    components::tone::tone_class,
    state::{LiveReport, Workspace, scoped_memo},
};

/// For `data-value`. Only a named result has one, and only while it is current.
pub fn data_value(cell: &Cell, is_stale: bool) -> Option<String> {
    cell.name.as_ref().filter(|_| !is_stale).and_then(|_| cell.unrounded())
}

/// A result, with its bar if it has a fill, or else a button.
#[component]
pub fn CellView(cell: Cell, #[prop(optional)] is_stale: bool) -> impl IntoView {
    if let Some(action) = cell.action {
        let workspace = expect_context::<Workspace>();
        let press = move |_| {
            if !is_stale {
                workspace.run((*action).clone());
            }
        };
        return Either::Left(view! { <button type="button" on:click=press>{cell.text}</button> });
    }
    let (class, value) = (tone_class(cell.tone), data_value(&cell, is_stale));
    // The figure beside the bar says the same, so a screen reader skips it.
    let bar =
        cell.fill.map(|fill| view! { <progress class=class value=fill aria-hidden="true" /> });
    Either::Right(view! {
        <span class=class data-result=cell.name data-value=value>{cell.text}</span>
        {bar}
    })
}

#[component]
pub fn Figures(figures: Vec<Figure>, class: &'static str, is_stale: bool) -> impl IntoView {
    // The more characters, the smaller they are set, so as to stay on one line of a phone.
    let length: usize = figures.iter().map(|figure| figure.cell.text.chars().count() + 1).sum();
    let figure = |Figure { label, cell }| {
        let class = tone_class(cell.tone);
        view! {
            <div class=class>
                <dt>{label}</dt>
                <dd><CellView cell is_stale /></dd>
            </div>
        }
    };
    view! {
        <dl
            class=class
            class:long=matches!(length, 17..=24)
            class:longer={length > 24}
            class:stale=is_stale
        >
            {figures.into_iter().map(figure).collect_view()}
        </dl>
    }
}

/// The results that stand inside the form, at the field or fold with this id.
#[component]
pub fn Annotation(#[prop(into)] id: String) -> impl IntoView {
    let answer = expect_context::<LiveReport>();
    let cells = scoped_memo(move || {
        answer
            .with_report(|report| report.remarks.annotations.get(&id).cloned().unwrap_or_default())
    });
    let cells =
        move || cells.get().into_iter().map(|cell| view! { <CellView cell /> }).collect_view();
    view! { <span class="annotation">{cells}</span> }
}

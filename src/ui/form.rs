//! Lays out a form's groups.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::{
    controls::{button, field, file_picker, live, tone_class},
    page::Calculator,
    results,
};
use crate::text::{
    files::LARGEST_FILE,
    form::{Group, Item, Look},
};

pub(super) fn items(calculator: Calculator, items: &'static [Item]) -> Vec<AnyView> {
    items.iter().map(|each| item(calculator, each)).collect()
}

fn item(calculator: Calculator, item: &'static Item) -> AnyView {
    let workspace = calculator.workspace;
    match item {
        Item::Field(declared) => field(calculator, declared),
        Item::Unplaced(declared) => {
            // Its place is in a report, which its own error may have taken away.
            let stranded = Memo::new(move |_| {
                let display = calculator.answer.display.read();
                display
                    .report
                    .errors()
                    .any(|error| error.key == declared.key)
                    && !display.places(declared)
            });
            live(move || {
                stranded
                    .get()
                    .then(|| field(calculator, declared))
                    .into_any()
            })
        }
        Item::Group(group) if group.is_conditional() => {
            let shown = Memo::new(move |_| {
                calculator.with_values(|values| group.applies(values))
                    || holds_error(calculator, group)
            });
            live(move || {
                shown
                    .get()
                    .then(|| untrack(|| self::group(calculator, group)))
                    .into_any()
            })
        }
        Item::Group(group) => self::group(calculator, group),
        Item::Readout(id) => results::section(calculator, id),
        Item::Annotation(id) => results::annotation(calculator, id),
        Item::Note(text) => view! { <p class="hint">{*text}</p> }.into_any(),
        Item::Button(label, action) => button(label, "", move || workspace.run(action)),
        Item::File {
            label,
            accept,
            read,
        } => {
            let import = move |text: &str| {
                workspace.apply(&read(text, &workspace.setup.get_untracked().values())?);
                Ok(())
            };
            file_picker(label, accept, LARGEST_FILE, Arc::new(import))
        }
    }
}

fn holds_error(calculator: Calculator, group: &Group) -> bool {
    let display = calculator.answer.display.read();
    display
        .report
        .errors()
        .any(|error| group.keys.contains(&error.key))
}

fn group(calculator: Calculator, group: &'static Group) -> AnyView {
    let inside = items(calculator, &group.items);
    let class = match group.look {
        Look::Fold => return fold(calculator, group, inside),
        Look::Sheet => return sheet(group, inside),
        Look::SheetRow => {
            let cells = inside
                .into_iter()
                .map(|cell| view! { <td>{cell}</td> }.into_any());
            return view! { <tr><th scope="row">{group.title}</th>{cells.collect::<Vec<_>>()}</tr> }.into_any();
        }
        Look::Card if !group.title.is_empty() => {
            let class = format!("card {}", tone_class(group.tone));
            return view! { <fieldset class=class><legend>{group.title}</legend>{inside}</fieldset> }.into_any();
        }
        Look::Plain => return inside.into_any(),
        Look::Card => "card",
        Look::Columns => "columns",
        Look::Pairs => "pairs",
        Look::Wrap => "wrap",
        Look::Line => "line",
    };
    view! { <div class=class>{inside}</div> }.into_any()
}

fn fold(calculator: Calculator, group: &'static Group, inside: Vec<AnyView>) -> AnyView {
    let details = NodeRef::<html::Details>::new();
    let is_named = move || {
        let arrival = calculator.workspace.arrival.read();
        !group.id.is_empty() && arrival.named.iter().any(|key| group.keys.contains(key))
    };
    let has_error = Memo::new(move |_| holds_error(calculator, group));
    // Only ever opens: closing is left to the visitor, who may be typing inside.
    Effect::new(move || {
        if let Some(details) = details.get().filter(|_| has_error.get() | is_named()) {
            details.set_open(true);
        }
    });
    let status = if group.id.is_empty() {
        let settings =
            Memo::new(move |_| calculator.with_values(|values| group.settings(values).join(" · ")));
        live(move || view! { <span class="settings">{settings.get()}</span> }.into_any())
    } else {
        results::annotation(calculator, group.id)
    };
    let id = (!group.id.is_empty()).then_some(group.id);
    view! {
        <details node_ref=details class="fold" id=id>
            <summary><span class="title">{group.title}</span>{status}</summary>
            <div class="inside">{inside}</div>
        </details>
    }
    .into_any()
}

/// A table of fields, headed by the labels in its first row.
fn sheet(group: &'static Group, rows: Vec<AnyView>) -> AnyView {
    let first_row = match group.items.first() {
        Some(Item::Group(row)) => &row.items[..],
        _ => &[],
    };
    let labels = first_row.iter().map(|item| match item {
        Item::Field(field) => field.label,
        Item::Button(label, _) => label,
        _ => "",
    });
    let headers: Vec<_> = ["#"]
        .into_iter()
        .chain(labels)
        .map(results::column_header)
        .collect();
    view! {
        <div class="scroller sheet">
            <table aria-label=group.title><thead><tr>{headers}</tr></thead><tbody>{rows}</tbody></table>
        </div>
    }
    .into_any()
}

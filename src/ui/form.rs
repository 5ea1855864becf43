//! Lays out a form's groups.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    controls::{button, field, file_picker, hint, tone_class},
    page::Calculator,
    results,
    view::{Element, element, live, shown_while, watch},
};
use crate::text::{
    files::LARGEST_FILE,
    form::{Group, Item, Look},
};

pub(super) fn items(calculator: Calculator, items: &'static [Item]) -> AnyView {
    items.iter().map(|each| item(calculator, each)).collect::<Vec<_>>().into_any()
}

fn item(calculator: Calculator, item: &'static Item) -> AnyView {
    let workspace = calculator.workspace;
    match item {
        Item::Field(declared) => field(calculator, declared),
        Item::Unplaced(declared) => {
            // Its place is in a report, which its own error may have taken away.
            let is_stranded = move || {
                let display = calculator.answer.display.read();
                display.report.errors().any(|error| error.key == declared.key)
                    && !display.places(declared)
            };
            shown_while(is_stranded, move || field(calculator, declared))
        }
        Item::Group(inner) if inner.is_conditional() => shown_while(
            move || {
                calculator.with_values(|values| inner.applies(values))
                    || holds_error(calculator, inner)
            },
            move || group(calculator, inner),
        ),
        Item::Group(inner) => group(calculator, inner),
        Item::Readout(id) => results::section(calculator, id),
        Item::Annotation(id) => results::annotation(calculator, id),
        Item::Note(text) => hint(text).into_any(),
        Item::Button(label, action) => button(label, "", move || workspace.run(action)).into_any(),
        Item::File { label, accept, read } => {
            let import = move |text: &str| {
                workspace.apply(&read(text, &workspace.current().values())?);
                Ok(())
            };
            file_picker(label, accept, LARGEST_FILE, Arc::new(import))
        }
    }
}

fn holds_error(calculator: Calculator, group: &Group) -> bool {
    let display = calculator.answer.display.read();
    display.report.errors().any(|error| group.keys.contains(&error.key))
}

fn group(calculator: Calculator, group: &'static Group) -> AnyView {
    let inside = || items(calculator, &group.items);
    let boxed = |class| element("div").class(class).view(inside());
    let titled = |class| match group.title {
        "" => boxed(class),
        title => element("fieldset")
            .class(&format!("{class} {}", tone_class(group.tone)))
            .child(element("legend").text(title))
            .view(inside()),
    };
    let built = match group.look {
        Look::Plain => return inside(),
        Look::Card => titled("card"),
        Look::Entry => titled("item"),
        Look::Triples => boxed("triples"),
        Look::Fold => fold(calculator, group),
        Look::Columns => boxed("columns"),
        Look::Pairs => boxed("pairs"),
        Look::Wrap => boxed("wrap"),
        Look::Line => boxed("line"),
        Look::Sheet => sheet(group, inside()),
        Look::SheetRow => {
            let row = element("tr").child(results::header("row").text(group.title));
            group
                .items
                .iter()
                .fold(row, |row, each| row.child(element("td").view(item(calculator, each))))
        }
    };
    built.into_any()
}

fn fold(calculator: Calculator, group: &'static Group) -> Element {
    let status = live(move || {
        if let Some(cells) = calculator.answer.display.read().report.annotation(group.id) {
            return results::annotation_of(calculator, cells).into_any();
        }
        let settings = calculator.with_values(|values| group.settings(values));
        element("span").class("settings").text(&settings.join(" · ")).into_any()
    });
    let summary = element("summary").child(element("span").text(group.title)).view(status);
    let fold = results::fold(summary, items(calculator, &group.items)).optional("id", group.id);
    // It only ever opens by itself: the visitor may be typing inside.
    fold.when_built(move |details| {
        let details = details.clone();
        let open = move || drop(details.set_attribute("open", ""));
        let (open_for_error, mut was_marked) = (open.clone(), false);
        watch(move || {
            let has_error = holds_error(calculator, group);
            if !std::mem::replace(&mut was_marked, has_error) && has_error {
                open_for_error();
            }
        });
        watch(move || {
            let arrival = calculator.workspace.arrival.read();
            if !group.id.is_empty() && arrival.named.iter().any(|key| group.keys.contains(key)) {
                open();
            }
        });
    })
}

/// A table of fields, headed by the labels in its first row.
fn sheet(group: &'static Group, rows: AnyView) -> Element {
    let mut headers = element("tr").child(results::header("col").text("#"));
    if let Some(Item::Group(first_row)) = group.items.first() {
        for item in &first_row.items {
            let label = match item {
                Item::Field(field) => field.label,
                Item::Button(label, _) => label,
                _ => "",
            };
            headers = headers.child(results::header("col").text(label));
        }
    }
    let table = element("table")
        .attribute("aria-label", group.title)
        .child(element("thead").child(headers))
        .child(element("tbody").view(rows));
    element("div").class("scroller sheet").child(table)
}

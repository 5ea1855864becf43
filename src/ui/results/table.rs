//! A table of results, with its CSV download.

use leptos::prelude::*;
use web_sys::Event;

use super::{cell::marked, staleness};
use crate::{
    text::report::{Block, Cell, Section, Shape, Table},
    ui::{
        answer::Shown,
        controls::{bare_button, button, group},
        page::Calculator,
        view::{Element, element},
    },
};

/// The highest shade in a grid. `style/results.css` gives the colours.
const HOTTEST: f64 = 8.0;

fn table_at(shown: &Shown<Section>, index: usize) -> Option<&Table> {
    match shown.part.blocks.get(index)? {
        Block::Table(table) | Block::FoldedTable(table) => Some(table),
        _ => None,
    }
}

pub(super) fn table(
    calculator: Calculator,
    shown: &Shown<Section>,
    index: usize,
) -> Option<Element> {
    let table = table_at(shown, index)?;
    let (workspace, stale) = (calculator.workspace, shown.stale);
    let (for_press, for_export) = (shown.clone(), shown.clone());
    // One listener serves all cells: a roster has thousands.
    let on_click = move |event: Event| {
        let pressed = table_at(&for_press, index).and_then(|table| pressed_cell(table, &event));
        if let Some(action) = pressed.and_then(|cell| cell.action.as_ref()).filter(|_| !stale) {
            workspace.run(action);
        }
    };
    let export = button("Download CSV", "quiet", move || {
        if let Some(table) = table_at(&for_export, index).filter(|_| !stale) {
            workspace.feedback.download(&table.to_csv());
        }
    });

    let headers = table.headers.iter().fold(element("tr"), |row, text| {
        row.child(titled(header("col"), table.shape, text).text(text))
    });
    let body = table
        .rows
        .iter()
        .fold(element("tbody"), |body, cells| body.child(row(table.shape, cells, stale)));
    let shape = match table.shape {
        Shape::Even => "even",
        Shape::Labelled => "labelled",
        Shape::Prose => "worded",
        Shape::Grid => "grid",
    };
    let grid = element("table")
        .class(shape)
        .on("click", on_click)
        .child(element("thead").child(headers))
        .child(body);
    let caption =
        element("div").class("caption").child(element("p").text(&table.caption)).child(export);
    let scroller = group(&table.caption).class("scroller").attribute("tabindex", "0").child(grid);
    Some(element("div").class(&staleness("table", stale)).child(caption).child(scroller))
}

pub(crate) fn header(scope: &str) -> Element {
    element("th").attribute("scope", scope)
}

/// A grid cuts long headers short, so they show in full on hover.
fn titled(header: Element, shape: Shape, text: &str) -> Element {
    header.optional("title", if shape == Shape::Grid { text } else { "" })
}

fn row(shape: Shape, cells: &[Cell], stale: bool) -> Element {
    let mut row = element("tr");
    for (column, cell) in cells.iter().enumerate() {
        let mut holder = marked(
            if column == 0 { titled(header("row"), shape, &cell.text) } else { element("td") },
            cell,
            stale,
        );
        if let Some(fill) = cell.fill.filter(|_| shape == Shape::Grid) {
            holder = holder.attribute("data-heat", &((fill * HOTTEST + 0.5) as usize).to_string());
        }
        row = row.child(match cell.action {
            Some(_) => holder.child(bare_button(&cell.text)),
            None => holder.text(&cell.text),
        });
    }
    row
}

fn pressed_cell<'a>(table: &'a Table, event: &Event) -> Option<&'a Cell> {
    let before = web_sys::Element::previous_element_sibling;
    let position =
        |element: &web_sys::Element| std::iter::successors(before(element), before).count();
    let cell =
        event_target::<web_sys::Element>(event).closest("tbody button").ok()??.parent_element()?;
    table.rows.get(position(&cell.parent_element()?))?.get(position(&cell))
}

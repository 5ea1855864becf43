//! A table of results, with its CSV download.

use leptos::{ev::MouseEvent, prelude::*};
use web_sys::Element;

use super::cell::result_attributes;
use crate::{
    text::report::{Block, Cell, Section, Shape, Table},
    ui::{
        answer::Shown,
        controls::{button, tone_class},
        page::Calculator,
    },
};

/// How many shades a grid has. `style/results.css` gives their colours.
const HEATS: f64 = 9.0;

fn table_at(shown: &Shown<Section>, index: usize) -> Option<&Table> {
    match shown.part.blocks.get(index)? {
        Block::Table(table) => Some(table),
        _ => None,
    }
}

pub(super) fn table(calculator: Calculator, shown: &Shown<Section>, index: usize) -> AnyView {
    let Some(table) = table_at(shown, index) else {
        return ().into_any();
    };
    let workspace = calculator.workspace;
    let (for_press, for_export) = (shown.clone(), shown.clone());
    // One listener serves all cells: a roster has thousands.
    let on_click = move |event: MouseEvent| {
        let pressed = table_at(&for_press, index).and_then(|table| pressed_cell(table, &event));
        if let Some(action) = pressed
            .and_then(|cell| cell.action.as_ref())
            .filter(|_| !for_press.stale)
        {
            workspace.run(action);
        }
    };
    let export = button("Download CSV", "quiet", move || {
        if let Some(table) = table_at(&for_export, index).filter(|_| !for_export.stale) {
            workspace.feedback.download(&table.to_csv());
        }
    });
    let shape = match table.shape {
        Shape::Even => "even",
        Shape::Labelled => "labelled",
        Shape::Prose => "worded",
        Shape::Grid => "grid",
    };
    let headers: Vec<_> = table
        .headers
        .iter()
        .map(|header| column_header(header))
        .collect();
    let rows: Vec<_> = table
        .rows
        .iter()
        .map(|cells| row(table.shape, cells, shown.stale))
        .collect();
    view! {
        <div class=if shown.stale { "table stale" } else { "table" }>
            <div class="caption"><p>{table.caption.clone()}</p>{export}</div>
            <div class="scroller" tabindex="0" role="group" aria-label=table.caption.clone()>
                <table class=shape on:click=on_click>
                    <thead><tr>{headers}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
        </div>
    }
    .into_any()
}

pub(crate) fn column_header(text: &str) -> AnyView {
    view! { <th scope="col">{text.to_owned()}</th> }.into_any()
}

fn row(shape: Shape, cells: &[Cell], stale: bool) -> impl IntoView + use<> {
    let header = cells.first().cloned().unwrap_or_default();
    let data = |cell: &Cell| {
        let (name, value) = result_attributes(cell, stale);
        let heat = cell.fill.filter(|_| shape == Shape::Grid);
        let heat = heat.map(|fill| ((fill * (HEATS - 1.0)).round() as usize).to_string());
        view! { <td class=tone_class(cell.tone) data-result=name data-value=value data-heat=heat>{content(cell)}</td> }
    };
    view! {
        <tr>
            <th scope="row" class=tone_class(header.tone)>{content(&header)}</th>
            {cells.iter().skip(1).map(data).collect::<Vec<_>>()}
        </tr>
    }
}

fn content(cell: &Cell) -> AnyView {
    match cell.action {
        Some(_) => view! { <button type="button">{cell.text.clone()}</button> }.into_any(),
        None => cell.text.clone().into_any(),
    }
}

fn pressed_cell<'a>(table: &'a Table, event: &MouseEvent) -> Option<&'a Cell> {
    let position = |element: &Element| {
        std::iter::successors(
            element.previous_element_sibling(),
            Element::previous_element_sibling,
        )
        .count()
    };
    let cell = event_target::<Element>(event)
        .closest("tbody button")
        .ok()??
        .parent_element()?;
    table
        .rows
        .get(position(&cell.parent_element()?))?
        .get(position(&cell))
}

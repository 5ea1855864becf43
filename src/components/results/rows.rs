//! The rows of a table, and what a tap on one of their cells does.

use leptos::{either::EitherOf4, ev::MouseEvent};
use web_sys::Element;

use super::cell::data_value;
use crate::{components::tone::tone_class, prelude::*};

/// The highest shade in a grid. `style/grids.css` gives the colours.
const HOTTEST: f64 = 8.0;

pub fn header_row(table: &Table) -> impl IntoView + use<> {
    let header = |(column, text): (usize, &String)| {
        let action = table.header_actions.get(column).cloned().map(Box::new);
        let cell = Cell { action, ..Cell::text(text) };
        view! { <th scope="col" title=hover_title(table.shape, text)>{content(&cell)}</th> }
    };
    view! { <tr>{table.headers.iter().enumerate().map(header).collect_view()}</tr> }
}

/// A grid cuts long headers short, so they show in full on hover.
fn hover_title(shape: TableShape, text: &str) -> Option<String> {
    (shape == TableShape::Grid).then(|| text.to_owned())
}

pub fn row(shape: TableShape, cells: &[Cell], is_stale: bool) -> Option<impl IntoView + use<>> {
    let (header, cells) = cells.split_first()?;
    let data = |cell: &Cell| {
        let heat = cell.fill.filter(|_| shape == TableShape::Grid);
        view! {
            <td
                class=tone_class(cell.tone)
                data-result=cell.name.clone()
                data-value=data_value(cell, is_stale)
                data-heat=heat.map(|fill| (fill * HOTTEST).round() as u8)
            >
                {content(cell)}
                {unseen(cell, is_stale)}
            </td>
        }
    };
    Some(view! {
        <tr>
            <th
                scope="row"
                class=tone_class(header.tone)
                data-result=header.name.clone()
                data-value=data_value(header, is_stale)
                title=hover_title(shape, &header.text)>
                {content(header)}
            </th>
            {cells.iter().map(data).collect_view()}
        </tr>
    })
}

fn unseen(cell: &Cell, is_stale: bool) -> impl IntoView + use<> {
    let result = |(name, value): &(String, f64)| {
        view! { <span hidden data-result=name.clone() data-value=(!is_stale).then(|| format::unrounded(*value)) /> }
    };
    (!cell.unseen.is_empty()).then(|| cell.unseen.iter().map(result).collect_view())
}

fn content(cell: &Cell) -> impl IntoView + use<> {
    let text = cell.text.clone();
    match (&cell.action, cell.detail.clone()) {
        (None, None) => EitherOf4::A(text),
        (Some(_), None) => EitherOf4::B(view! { <button type="button">{text}</button> }),
        (None, Some(detail)) => EitherOf4::C(view! { {text}<small>{detail}</small> }),
        (Some(_), Some(detail)) => EitherOf4::D(
            view! { <button type="button"><span>{text}</span><small>{detail}</small></button> },
        ),
    }
}

pub fn pressed<'a>(table: &'a Table, event: &MouseEvent) -> Option<&'a Action> {
    let before = Element::previous_element_sibling;
    let position = |element: &Element| std::iter::successors(before(element), before).count();
    let cell = event_target::<Element>(event).closest("button").ok()??.parent_element()?;
    if cell.closest("thead").ok()?.is_some() {
        return table.header_actions.get(position(&cell));
    }
    table.rows.get(position(&cell.parent_element()?))?.get(position(&cell))?.action.as_deref()
}

//! A table of results.

use std::sync::Arc;

use leptos::ev::MouseEvent;

use super::rows::{header_row, pressed, row};
use crate::prelude::*;

#[component]
pub fn TableView(table: Arc<Table>, is_stale: bool) -> impl IntoView {
    let workspace = use_workspace();
    let (shape, caption) = (table.shape, table.caption_on_page());
    let class = match shape {
        TableShape::Even => "even",
        TableShape::Labelled => "labelled",
        TableShape::Prose => "worded",
        TableShape::Grid => "grid",
    };
    let headers = header_row(&table);
    let rows = table.rows.iter().map(|cells| row(shape, cells, is_stale)).collect_view();
    // One listener serves all cells. What is out of date cannot be pressed.
    let press = move |event: MouseEvent| {
        if let Some(action) = pressed(&table, &event).filter(|_| !is_stale) {
            workspace.run(action.clone());
        }
    };

    view! {
        <div class="table" class:stale=is_stale>
            <p class="caption">{caption.clone()}</p>
            <div class="scroller" role="group" aria-label=caption tabindex="0">
                <table class=class on:click=press>
                    <thead>{headers}</thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
        </div>
    }
}

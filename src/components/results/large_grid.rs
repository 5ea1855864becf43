//! A grid with too many cells to draw in one frame.
//!
//! Its rows are replaced a few to a frame, and the browser lays out only those on screen.

use std::sync::Arc;

use leptos::{ev::MouseEvent, html::Tbody};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::rows::{header_row, pressed, row};
use crate::prelude::*;

/// About as many as a phone draws in a frame.
const CELLS_PER_FRAME: usize = 250;

pub fn is_large_grid(table: &Table) -> bool {
    table.shape == TableShape::Grid && table.rows.len() * table.headers.len() > CELLS_PER_FRAME
}

#[component]
pub fn LargeGrid(shown: Memo<Option<Shown<Arc<Table>>>>) -> impl IntoView {
    let (workspace, body) = (use_workspace(), NodeRef::<Tbody>::new());
    let table = move || shown.get().map(|shown| shown.part).unwrap_or_default();
    let is_stale = move || shown.read().as_ref().is_none_or(|shown| shown.is_stale);
    // For each row, the edition of the table that it shows, or 0 if it is still blank.
    let editions = RwSignal::new(Vec::<u32>::new());
    let latest = StoredValue::new(0);

    Effect::new(move || {
        let Some(body) = body.get() else { return };
        let table = table();
        withdraw_values(&body);
        latest.update_value(|latest| *latest += 1);
        editions.write().resize(table.rows.len(), 0);
        if !is_stale() {
            let rows_per_frame = (CELLS_PER_FRAME / table.headers.len().max(1)).max(1);
            Redraw { editions, latest, edition: latest.get_value(), rows_per_frame }
                .go_on_from(first_row_in_view(&body));
        }
    });

    let press = move |event: MouseEvent| {
        if let Some(action) = pressed(&table(), &event).filter(|_| !is_stale()) {
            workspace.run(action.clone());
        }
    };
    let draw = move |(index, edition): (usize, u32)| {
        let table = untrack(table);
        let cells = table.rows.get(index).filter(|_| edition > 0);
        match cells.and_then(|cells| row(table.shape, cells, false)) {
            Some(row) => Either::Left(row),
            None => Either::Right(view! { <tr /> }),
        }
    };
    let is_busy = move || editions.read().iter().any(|&edition| edition != latest.get_value());
    view! {
        <div class="table" class:stale=is_stale>
            <p class="caption">{move || table().caption_on_page()}</p>
            <div class="scroller" role="group" aria-label=move || table().caption_on_page() tabindex="0">
                <table class="grid large" aria-busy=move || is_busy().to_string() on:click=press>
                    <thead>{move || header_row(&table())}</thead>
                    <tbody node_ref=body>
                        <For each=move || editions.get().into_iter().enumerate() key=|&row| row children=draw />
                    </tbody>
                </table>
            </div>
        </div>
    }
}

#[derive(Clone, Copy)]
struct Redraw {
    editions: RwSignal<Vec<u32>>,
    latest: StoredValue<u32>,
    edition: u32,
    rows_per_frame: usize,
}

impl Redraw {
    /// Goes round the rows from this one, and stops if a later edition has begun.
    fn go_on_from(self, first: usize) {
        // A timer, since a tab in the background has no frames.
        let step = move || {
            if self.latest.try_get_value() != Some(self.edition) {
                return;
            }
            let mut editions = self.editions.write();
            let first = first.min(editions.len());
            let (above, below) = editions.split_at_mut(first);
            let mut behind = below.iter_mut().chain(above).filter(|it| **it != self.edition);
            behind.by_ref().take(self.rows_per_frame).for_each(|it| *it = self.edition);
            if behind.next().is_some() {
                self.go_on_from(first);
            }
        };
        set_timeout(step, std::time::Duration::from_millis(4));
    }
}

/// A row keeps its old text until its turn comes, but no program may take that for the answer.
fn withdraw_values(body: &Element) {
    let Ok(results) = body.query_selector_all("[data-value]") else { return };
    for result in (0..results.length()).filter_map(|index| results.item(index)) {
        let _ = result.unchecked_into::<Element>().remove_attribute("data-value");
    }
}

fn first_row_in_view(body: &Element) -> usize {
    let scroller = body.closest(".scroller").ok().flatten();
    let share = |it: Element| f64::from(it.scroll_top()) / f64::from(it.scroll_height().max(1));
    (scroller.map_or(0.0, share) * f64::from(body.child_element_count())) as usize
}

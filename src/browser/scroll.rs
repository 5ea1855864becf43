//! Where the page and its tables are scrolled to.

use leptos::prelude::{document, request_animation_frame, window};
use web_sys::Element;

/// The browser restores a page's own before the mode that it belongs to is drawn, and never a table's.
pub struct Scroll {
    page: f64,
    tables: Vec<(i32, i32)>,
}

fn tables() -> impl Iterator<Item = Element> {
    let all = document().get_elements_by_class_name("scroller");
    (0..all.length()).filter_map(move |index| all.item(index))
}

impl Scroll {
    pub fn now() -> Self {
        let tables = tables().map(|table| (table.scroll_left(), table.scroll_top()));
        Self { page: window().scroll_y().unwrap_or_default(), tables: tables.collect() }
    }

    /// Waits two frames, for the mode and then its charts to be drawn.
    pub fn restore(self) {
        let restore = move || {
            for (table, (left, top)) in tables().zip(self.tables) {
                table.scroll_to_with_x_and_y(left.into(), top.into());
            }
            window().scroll_to_with_x_and_y(0.0, self.page);
        };
        request_animation_frame(|| request_animation_frame(restore));
    }
}

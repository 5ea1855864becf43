//! Where the page and its tables are scrolled to.

use leptos::{html::Section, prelude::*};
use leptos_use_resize_observer::use_resize_observer;
use web_sys::Element;

/// Any later, and the page would jump under a visitor who has begun to read.
const MAX_FRAMES_TO_WAIT: u32 = 45;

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

    /// Waits for the mode and its charts to be drawn, and briefly for results that are being worked out again.
    pub fn restore(self) {
        request_animation_frame(|| self.restore_within(MAX_FRAMES_TO_WAIT));
    }

    fn restore_within(self, frames: u32) {
        request_animation_frame(move || {
            if frames > 0 && tables().count() < self.tables.len() {
                return self.restore_within(frames - 1);
            }
            for (table, (left, top)) in tables().zip(self.tables) {
                table.scroll_to_with_x_and_y(left.into(), top.into());
            }
            window().scroll_to_with_x_and_y(0.0, self.page);
        });
    }
}

/// Keeps the field that is being typed in still on the screen, when a card above it grows or shrinks.
///
/// Browsers that have scroll anchoring do so by themselves.
pub fn hold_fields_below(card: NodeRef<Section>) {
    if web_sys::css::supports("overflow-anchor: auto").unwrap_or(true) {
        return;
    }
    let mut last_height = None;
    use_resize_observer(card, move |entries, _| {
        let Some(card) = entries.last().map(|it| it.target().get_bounding_client_rect()) else {
            return;
        };
        let growth = last_height.replace(card.height()).map_or(0.0, |last| card.height() - last);
        let is_below = |field: Element| {
            let area = field.get_bounding_client_rect();
            field.tag_name() == "INPUT" && area.top() > card.bottom() && area.right() > card.left()
        };
        if document().active_element().is_some_and(is_below) {
            window().scroll_by_with_x_and_y(0.0, growth);
        }
    });
}

//! Makes a double tap on a button act once.

use std::{cell::Cell, rc::Rc};

use leptos::ev::{self, PointerEvent};
use web_sys::Element;

use super::events::{is_within, on_window, target};

/// A button that is meant to be tapped in a row, such as a stepper's, lies in an element with this attribute.
const REPEATS: &str = "[data-repeats]";

/// When and where a finger lifted.
#[derive(Clone, Copy)]
struct Touch {
    milliseconds: f64,
    place: (i32, i32),
}

impl Touch {
    fn of(event: &PointerEvent) -> Option<Self> {
        let touch =
            Self { milliseconds: event.time_stamp(), place: (event.client_x(), event.client_y()) };
        (event.pointer_type() == "touch").then_some(touch)
    }

    fn repeats(self, last: Self) -> bool {
        const MAX_MILLISECONDS: f64 = 350.0;
        const MAX_PIXELS: u32 = 20;
        self.milliseconds - last.milliseconds < MAX_MILLISECONDS
            && self.place.0.abs_diff(last.place.0).max(self.place.1.abs_diff(last.place.1))
                < MAX_PIXELS
    }
}

/// Drops the second tap of two, which would remove the next row, or hit whatever came into its place.
pub fn drop_second_taps() {
    // Not every browser counts a finger's taps in the click's `detail`.
    let (last_touch, is_second_touch) = (Cell::new(None), Rc::new(Cell::new(false)));
    let noted = Rc::clone(&is_second_touch);
    on_window(&ev::pointerup, move |event| {
        let touch = Touch::of(&event);
        noted
            .set(touch.zip(last_touch.replace(touch)).is_some_and(|(now, last)| now.repeats(last)));
    });
    let last_target = Cell::new(None::<Element>);
    on_window(&ev::click, move |event| {
        let is_second = is_second_touch.take() || event.detail() > 1;
        let last = last_target.take();
        let has_moved = last.as_ref().is_some_and(|last| !last.is_connected());
        if is_second && (has_moved || is_within(&event, "button")) && !is_within(&event, REPEATS) {
            event.prevent_default();
            event.stop_propagation();
            last_target.set(last);
        } else {
            last_target.set(target(&event));
        }
    });
}

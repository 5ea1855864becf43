//! What a drawing depends on beyond its data: size, pixel ratio and theme.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, ResizeObserver};

use super::{draw::Frame, palette::Palette};
use crate::ui::browser;

#[derive(Clone, PartialEq)]
pub(super) struct Surface {
    pub(super) frame: Frame,
    pub(super) palette: Palette,
}

struct Watching {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn(Event)>,
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Surface {
    /// Measures only on a change, which spares each edit a forced layout.
    pub(super) fn follow(canvas: &HtmlCanvasElement) -> RwSignal<Option<Self>> {
        let surface = RwSignal::new(None);
        let measured = canvas.clone();
        let measure = move |_: Event| {
            let size = (f64::from(measured.client_width()), f64::from(measured.client_height()));
            let now = (size.0 > 0.0).then(|| Self {
                frame: Frame::new(size, window().device_pixel_ratio(), false),
                palette: Palette::current(),
            });
            if now != surface.get_untracked() {
                surface.set(now);
            }
        };
        // Zooming changes the pixel ratio, and moving to another screen may change nothing else.
        browser::listen(&window(), "resize", Box::new(measure.clone()));
        for query in ["(prefers-color-scheme: dark)", "(min-resolution: 1.5dppx)", "print"] {
            if let Ok(Some(media)) = window().match_media(query) {
                browser::listen(&media, "change", Box::new(measure.clone()));
            }
        }
        let callback = Closure::<dyn Fn(Event)>::wrap(Box::new(measure));
        if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
            observer.observe(canvas);
            browser::keep_with_view(Box::new(Watching { observer, _callback: callback }));
        }
        surface
    }
}

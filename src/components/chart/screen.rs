//! What every drawing depends on beyond its data and its size.

use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_media_query::use_media_query;

use super::palette::Palette;

#[derive(Clone, Copy)]
pub struct Screen {
    pub(super) pixel_ratio: Signal<f64>,
    /// Read from the page only when the theme changes, which spares each edit a forced layout.
    pub(super) palette: Memo<Palette>,
}

impl Screen {
    pub fn follow() -> Self {
        let themes = ["(prefers-color-scheme: dark)", "print"].map(use_media_query);
        let palette = Memo::new(move |_| {
            themes.iter().for_each(Track::track);
            Palette::current()
        });
        Self { pixel_ratio: use_device_pixel_ratio(), palette }
    }
}

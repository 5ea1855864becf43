//! What every drawing depends on beyond its data and its size: the colours and the pixel ratio.

use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_media_query::use_media_query;
use plotters::style::RGBColor;
use wartable_forms::report::Tone;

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

/// Read from the CSS tokens.
#[derive(Clone, PartialEq)]
pub struct Palette {
    pub surface: RGBColor,
    pub ink: RGBColor,
    pub muted: RGBColor,
    pub line: RGBColor,
    accent: RGBColor,
    side_a: RGBColor,
    side_b: RGBColor,
    mark: RGBColor,
}

impl Palette {
    pub fn current() -> Self {
        let root = document().document_element();
        let style = root.and_then(|root| window().get_computed_style(&root).ok()?);
        let token = |name: &str| {
            let value = style.as_ref().and_then(|style| style.get_property_value(name).ok());
            value.as_deref().and_then(hex_colour).unwrap_or(RGBColor(128, 128, 128))
        };
        Self {
            surface: token("--surface"),
            ink: token("--ink"),
            muted: token("--muted"),
            line: token("--line"),
            accent: token("--accent"),
            side_a: token("--side-a"),
            side_b: token("--side-b"),
            mark: token("--mark"),
        }
    }

    pub fn of_tone(&self, tone: Tone) -> RGBColor {
        match tone {
            Tone::A => self.side_a,
            Tone::B => self.side_b,
            Tone::Marked => self.mark,
            Tone::Muted => self.muted,
            Tone::Plain | Tone::Good | Tone::Bad => self.accent,
        }
    }
}

/// Reads `#rrggbb`, or the `#rgb` that a minifier makes of it.
fn hex_colour(text: &str) -> Option<RGBColor> {
    let digits = text.trim().strip_prefix('#')?;
    let value = u32::from_str_radix(digits, 16).ok()?;
    let channel = |index: u32| match digits.len() {
        3 => (value >> (4 * index) & 0xf) as u8 * 0x11,
        _ => (value >> (8 * index)) as u8,
    };
    Some(RGBColor(channel(2), channel(1), channel(0)))
}

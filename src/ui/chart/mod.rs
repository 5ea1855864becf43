//! A chart on a canvas, with its legend, readout and PNG download. The only user of plotters.

mod draw;
mod palette;
mod surface;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, HtmlCanvasElement, PointerEvent};

use self::{
    draw::{Frame, draw},
    palette::Palette,
    surface::Surface,
};
use super::{
    browser::{self, transfer},
    controls::{button, tone_class},
    page::Calculator,
    results::Followed,
    view::{Element, element, live, watch},
};
use crate::text::{
    files::file_name,
    report::{Block, Chart},
};

/// In CSS pixels. A picture is drawn at twice this size.
const PICTURE: (f64, f64) = (720.0, 460.0);

/// Where a chart's data is, and which of its slots is pointed at.
#[derive(Clone, Copy)]
struct Source {
    section: Followed,
    index: usize,
    pointed: RwSignal<Option<usize>>,
}

impl Source {
    fn with<T>(self, read: impl FnOnce(&Chart) -> Option<T>) -> Option<T> {
        match self.section.try_get()??.part.blocks.get(self.index)? {
            Block::Chart(chart) => read(chart),
            _ => None,
        }
    }
}

pub(super) fn chart(calculator: Calculator, section: Followed, index: usize) -> Element {
    let source = Source { section, index, pointed: RwSignal::new(None) };
    let readout = move || {
        let values = source.with(|chart| chart.readout(source.pointed.get()?));
        element("p").text(values.as_deref().unwrap_or("Tap or hover for values")).into_any()
    };
    let export = button("Download PNG", "quiet", move || {
        let headline = calculator.answer.display.read_untracked().report.headline.clone();
        let sentence = headline.as_ref().map_or("", |headline| &headline.sentence);
        if untrack(|| source.with(|chart| download(chart, sentence))).is_none() {
            calculator.workspace.feedback.say("The browser could not make the picture.");
        }
    });
    let canvas = element("canvas")
        .attribute("role", "img")
        .when_built(move |canvas| keep_drawn(source, canvas.unchecked_ref()));
    element("figure")
        .class("chart")
        .view(live(move || caption(source).into_any()))
        .child(canvas)
        .child(element("div").class("caption").view(live(readout)).child(export))
}

fn caption(source: Source) -> Element {
    let stale = source.section.get().is_some_and(|shown| shown.stale);
    let with_legend = source.with(|chart| {
        let mut caption = element("figcaption").child(element("span").text(&chart.title));
        for series in chart.series.iter().filter(|_| chart.series.len() > 1) {
            caption = caption.child(
                element("span")
                    .class(&format!("key {}", tone_class(series.tone)))
                    .text(&series.name),
            );
        }
        Some(caption)
    });
    with_legend.unwrap_or_else(|| element("figcaption")).class(if stale { "stale" } else { "" })
}

fn keep_drawn(source: Source, canvas: &HtmlCanvasElement) {
    let surface = Surface::follow(canvas);
    let point = move |event: Event| {
        let event: PointerEvent = event.unchecked_into();
        let slot = match event.type_().as_str() {
            // A finger leaves as soon as it lifts, and its values should stay.
            "pointerleave" if event.pointer_type() != "mouse" => return,
            "pointerleave" => None,
            _ => untrack(|| {
                source.with(|chart| surface.get()?.frame.slot_at(chart, event.offset_x().into()))
            }),
        };
        if slot != source.pointed.get_untracked() {
            source.pointed.set(slot);
        }
    };
    for event in ["pointerdown", "pointermove", "pointerleave"] {
        browser::listen(canvas, event, Box::new(point));
    }
    let canvas = canvas.clone();
    watch(move || {
        source.with(|chart| {
            canvas.set_attribute("aria-label", &chart.description()).ok()?;
            let Surface { frame, palette } = surface.get()?;
            draw(&canvas, chart, frame, &palette, source.pointed.get(), "")
        });
    });
}

/// Draws the chart again with its title, the answer and its legend, which on the page are HTML.
fn download(chart: &Chart, sentence: &str) -> Option<()> {
    let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    draw(&picture, chart, Frame::new(PICTURE, 2.0, true), &Palette::current(), None, sentence)?;
    let name = file_name(&chart.title, "png");
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        let _ = blob.map(|blob| transfer::download_blob(&name, &blob));
    });
    picture.to_blob(save.unchecked_ref()).ok()
}

//! A chart on a canvas, with its legend, readout and PNG download. The only user of plotters.

mod draw;
mod palette;

use leptos::{ev::PointerEvent, html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlCanvasElement, ResizeObserver};

use self::{
    draw::{Frame, draw},
    palette::Palette,
};
use super::{
    browser::{self, transfer},
    controls::{button, live, tone_class},
    feedback::Feedback,
    results::Followed,
};
use crate::text::{
    files::file_name,
    report::{Block, Chart},
};

/// In CSS pixels. A picture is drawn at twice this size.
const PICTURE: (f64, f64) = (720.0, 420.0);

/// What a drawing depends on beyond its data.
#[derive(Clone, PartialEq)]
struct Surface {
    frame: Frame,
    palette: Palette,
}

pub(super) fn chart(feedback: Feedback, shown: Followed, index: usize) -> AnyView {
    let with_chart = move |read: &mut dyn FnMut(&Chart)| {
        let shown = shown.try_get().flatten();
        if let Some(Block::Chart(chart)) = shown
            .as_ref()
            .and_then(|shown| shown.part.blocks.get(index))
        {
            read(chart);
        }
    };
    let canvas = NodeRef::<html::Canvas>::new();
    let surface = watch_surface(canvas);
    let pointed = RwSignal::new(None::<usize>);
    Effect::new(move || {
        with_chart(&mut |chart| {
            if let Some(canvas) = canvas.get() {
                let _ = canvas.set_attribute("aria-label", &chart.description());
                if let Some(Surface { frame, palette }) = surface.get() {
                    draw(&canvas, chart, frame, &palette, pointed.get());
                }
            }
        });
    });
    let point = move |event: PointerEvent| {
        untrack(|| {
            with_chart(&mut |chart| {
                let slot = surface
                    .get()
                    .and_then(|surface| surface.frame.slot_at(chart, event.offset_x().into()));
                if slot != pointed.get() {
                    pointed.set(slot);
                }
            });
        });
    };
    // A finger leaves as soon as it lifts, and its values should stay.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            pointed.set(None);
        }
    };
    let caption = move || {
        let mut caption = ().into_any();
        with_chart(&mut |chart| {
            caption = self::caption(chart, shown.get().is_some_and(|shown| shown.stale))
        });
        caption
    };
    let readout = move || {
        let mut text = None;
        with_chart(&mut |chart| text = pointed.get().and_then(|slot| chart.readout(slot)));
        text.unwrap_or_else(|| "Tap or hover for values".to_owned())
            .into_any()
    };
    let export = button("Download PNG", "quiet", move || {
        untrack(|| {
            with_chart(&mut |chart| {
                if canvas
                    .get()
                    .and_then(|canvas| download(&canvas, chart))
                    .is_none()
                {
                    feedback.say("The browser could not make the picture.");
                }
            });
        });
    });
    view! {
        <figure class="chart">
            {live(caption)}
            <canvas node_ref=canvas role="img" on:pointermove=point on:pointerdown=point on:pointerleave=leave></canvas>
            <div class="caption"><p>{live(readout)}</p>{export}</div>
        </figure>
    }
    .into_any()
}

fn caption(chart: &Chart, stale: bool) -> AnyView {
    let key = |name: &str, tone| {
        view! { <span class=format!("key {}", tone_class(tone))>{name.to_owned()}</span> }
            .into_any()
    };
    let named = chart.series.iter().filter(|_| chart.series.len() > 1);
    let legend: Vec<_> = named.map(|series| key(&series.name, series.tone)).collect();
    let class = if stale { "stale" } else { "" };
    view! { <figcaption class=class><span>{chart.title.clone()}</span>{legend}</figcaption> }
        .into_any()
}

/// Follows the canvas's size, the pixel ratio and the theme. Measuring only on a change spares
/// each edit a forced layout.
fn watch_surface(canvas: NodeRef<html::Canvas>) -> RwSignal<Option<Surface>> {
    let surface = RwSignal::new(None);
    let measure = move || {
        let Some(canvas) = canvas.try_get_untracked().flatten() else {
            return;
        };
        let size = (
            f64::from(canvas.client_width()),
            f64::from(canvas.client_height()),
        );
        let measured = (size.0 > 0.0).then(|| Surface {
            frame: Frame::new(size, window().device_pixel_ratio(), false),
            palette: Palette::of(&canvas),
        });
        if measured != surface.get_untracked() {
            surface.set(measured);
        }
    };
    browser::listen(&window(), "resize", Box::new(move |_| measure()));
    for query in ["(prefers-color-scheme: dark)", "print"] {
        if let Ok(Some(media)) = window().match_media(query) {
            browser::listen(&media, "change", Box::new(move |_| measure()));
        }
    }
    let on_resize = Closure::<dyn Fn()>::new(measure);
    if let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
        let watcher = observer.clone();
        canvas.on_load(move |canvas| watcher.observe(&canvas));
        browser::when_removed(Box::new(move || {
            observer.disconnect();
            drop(on_resize);
        }));
    }
    surface
}

/// Draws the chart again with its title and legend, which on the page are HTML.
fn download(on_page: &HtmlCanvasElement, chart: &Chart) -> Option<()> {
    let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    draw(
        &picture,
        chart,
        Frame::new(PICTURE, 2.0, true),
        &Palette::of(on_page),
        None,
    )?;
    let name = file_name(&chart.title, "png");
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        let _ = blob.map(|blob| transfer::download_blob(&name, &blob));
    });
    picture.to_blob(save.unchecked_ref()).ok()
}

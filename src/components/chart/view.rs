//! The chart component.

use leptos::{ev::PointerEvent, html::Canvas, prelude::*};
use leptos_use_resize_observer::use_resize_observer;
use wartable_calculators::{
    files::file_name,
    report::{Chart, Series},
};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlCanvasElement};

use super::{
    draw::{Frame, draw},
    palette::Palette,
    screen::Screen,
};
use crate::{
    browser::files,
    components::tone::with_tone,
    state::{LiveReport, Shown, Workspace, scoped_memo},
};

/// In CSS pixels. A picture is drawn at twice this size.
const PICTURE_SIZE: (f64, f64) = (720.0, 460.0);

#[component]
pub fn ChartView(chart: Memo<Option<Shown<Chart>>>) -> impl IntoView {
    let (screen, answer) = (expect_context::<Screen>(), expect_context::<LiveReport>());
    let feedback = expect_context::<Workspace>().feedback;
    let is_stale = move || chart.read().as_ref().is_some_and(|shown| shown.is_stale);
    // Going stale changes nothing on the canvas.
    let data = Memo::new(move |_| chart.get().map(|shown| shown.part));

    let canvas = NodeRef::<Canvas>::new();
    let size = RwSignal::new(None);
    use_resize_observer(canvas, move |entries, _| {
        let area = entries.last().map(web_sys::ResizeObserverEntry::content_rect);
        size.set(area.map(|area| (area.width(), area.height())).filter(|&(width, _)| width > 0.0));
    });
    let frame = scoped_memo(move || Some(Frame::new(size.get()?, screen.pixel_ratio.get(), false)));
    let palette = scoped_memo(move || screen.palette.get());

    let pointer_x = RwSignal::new(None);
    let pointed = Memo::new(move |_| frame.get()?.slot_at(data.read().as_ref()?, pointer_x.get()?));
    let point = move |event: PointerEvent| pointer_x.set(Some(f64::from(event.offset_x())));
    let leave = move |event: PointerEvent| {
        // A finger leaves as soon as it lifts, and its values should stay.
        if event.pointer_type() == "mouse" {
            pointer_x.set(None);
        }
    };
    Effect::new(move || {
        if let (Some(canvas), Some(chart), Some(frame)) = (canvas.get(), &*data.read(), frame.get())
        {
            draw(&canvas, chart, frame, &palette.read(), pointed.get(), "");
        }
    });

    let readout = move || {
        let values = pointed.get().and_then(|slot| data.read().as_ref()?.readout(slot));
        values.unwrap_or_else(|| "Tap or hover for values".to_owned())
    };
    let download = move |_| {
        let headline = answer.with_report(|report| report.headline.clone());
        let sentence = headline.map(|headline| headline.sentence).unwrap_or_default();
        if data.get().and_then(|chart| download_picture(&chart, &sentence)).is_none() {
            feedback.say("The browser could not make the picture.");
        }
    };

    view! {
        <figure class="chart">
            <figcaption class:stale=is_stale>{move || data.read().as_ref().map(caption)}</figcaption>
            <canvas
                node_ref=canvas
                role="img"
                aria-label=move || data.read().as_ref().map(Chart::description)
                on:pointerdown=point
                on:pointermove=point
                on:pointerleave=leave
            />
            <div class="caption">
                <p>{readout}</p>
                <button type="button" class="quiet" on:click=download>"Download PNG"</button>
            </div>
        </figure>
    }
}

/// The title, and a legend if there are several series.
fn caption(chart: &Chart) -> impl IntoView + use<> {
    let key = |series: &Series| view! { <span class=with_tone("key", series.tone)>{series.name.clone()}</span> };
    let keys = chart.series.iter().filter(|_| chart.series.len() > 1).map(key);
    view! {
        <span>{chart.title.clone()}</span>
        {keys.collect_view()}
    }
}

/// Draws the chart again with its title, the answer and its legend, which on the page are HTML.
fn download_picture(chart: &Chart, sentence: &str) -> Option<()> {
    let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let frame = Frame::new(PICTURE_SIZE, 2.0, true);
    draw(&picture, chart, frame, &Palette::current(), None, sentence)?;
    let name = file_name(&chart.title, "png");
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        let _ = blob.map(|blob| files::download_blob(&name, blob.into()));
    });
    picture.to_blob(save.unchecked_ref()).ok()
}

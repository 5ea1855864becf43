//! Draws a report.

mod cell;
mod table;

use leptos::prelude::*;

use self::cell::{cell, figures};
pub(super) use self::table::column_header;
use super::{
    answer::Shown,
    chart::chart,
    controls::{button, field, keyed, live},
    page::Calculator,
};
use crate::text::report::{Block, Place, Section};

/// The figures that stay in view, and the progress of any work that remains.
pub(super) fn headline(calculator: Calculator) -> AnyView {
    let answer = calculator.answer;
    let content = move || {
        let display = answer.display.read();
        match &display.headline {
            Some(shown) if shown.part.figures.is_empty() => {
                let first_error = display.report.errors().next().map(|error| error.key);
                let find = first_error.map(|key| {
                    button("Show me", "quiet", move || calculator.workspace.reveal(key))
                });
                view! { <p class="refusal">{shown.part.sentence.clone()}</p>{find} }.into_any()
            }
            Some(shown) => figures(calculator, &shown.part.figures, "figures", shown.stale),
            None => view! { <p class="refusal">"Working it out…"</p> }.into_any(),
        }
    };
    let progress = move || {
        let bar = |done: f64| view! { <progress aria-label="Calculating" max="100" value=((done * 100.0) as usize).to_string()></progress> };
        answer
            .progress
            .get()
            .map(|done| bar(done).into_any())
            .into_any()
    };
    view! { <section class="headline" aria-label="Answer">{live(content)}{live(progress)}</section> }.into_any()
}

pub(super) fn sentence(calculator: Calculator) -> AnyView {
    live(move || {
        let display = calculator.answer.display.read();
        let shown = display
            .headline
            .as_ref()
            .filter(|shown| !shown.part.figures.is_empty());
        let class = if shown.is_some_and(|shown| shown.stale) {
            "sentence stale"
        } else {
            "sentence"
        };
        view! { <p class=class>{shown.map(|shown| shown.part.sentence.clone()).unwrap_or_default()}</p> }.into_any()
    })
}

/// Results that stand inside the form.
pub(super) fn annotation(calculator: Calculator, id: &'static str) -> AnyView {
    live(move || {
        let display = calculator.answer.display.read();
        let cells = display.report.annotation(id).map_or(&[][..], |cells| cells);
        let views: Vec<_> = cells
            .iter()
            .map(|each| cell(calculator, each, false))
            .collect();
        view! { <span class="annotation">{views}</span> }.into_any()
    })
}

pub(super) fn sections(calculator: Calculator, place: Place) -> AnyView {
    let ids = move || {
        let display = calculator.answer.display.read();
        let here = display
            .sections
            .iter()
            .filter(|shown| shown.part.place == place);
        here.map(|shown| shown.part.id).collect()
    };
    keyed(ids, move |id| section(calculator, id))
}

pub(super) type Followed = Memo<Option<Shown<Section>>>;

pub(super) fn section(calculator: Calculator, id: &'static str) -> AnyView {
    let shown: Followed = Memo::new(move |_| calculator.answer.display.read().section(id));
    // Blocks are rebuilt only when their kinds change, so canvases and focus last through edits.
    let kinds = Memo::new(move |_| {
        let blocks = |shown: Shown<Section>| {
            shown
                .part
                .blocks
                .iter()
                .map(std::mem::discriminant)
                .collect()
        };
        shown.get().map_or(Vec::new(), blocks)
    });
    let blocks = live(move || {
        let count = kinds.with(Vec::len);
        untrack(|| {
            (0..count)
                .map(|index| block(calculator, shown, index))
                .collect::<Vec<_>>()
        })
        .into_any()
    });
    let place = shown
        .get_untracked()
        .map_or(Place::Form, |shown| shown.part.place);
    let title = live(
        move || match shown.get().map(|shown| shown.part.title.clone()) {
            Some(title) if place == Place::Folded => title.into_any(),
            Some(title) if !title.is_empty() => view! { <h2>{title}</h2> }.into_any(),
            _ => ().into_any(),
        },
    );
    if place == Place::Folded {
        return view! { <details class="fold"><summary>{title}</summary><div class="inside">{blocks}</div></details> }.into_any();
    }
    let class = if place == Place::Form {
        "readout"
    } else {
        "panel"
    };
    view! { <div class=class data-section=id>{title}{blocks}</div> }.into_any()
}

fn block(calculator: Calculator, shown: Followed, index: usize) -> AnyView {
    let first = shown.get_untracked();
    match first
        .as_ref()
        .and_then(|shown| shown.part.blocks.get(index))
    {
        Some(Block::Field(declared)) => field(calculator, declared),
        Some(Block::Chart(_)) => chart(calculator.workspace.feedback, shown, index),
        _ => live(move || {
            let shown = shown.get();
            let drawn = shown.map(|shown| patched_block(calculator, &shown, index));
            drawn.into_any()
        }),
    }
}

/// A block that holds no state, and so can be drawn afresh from each report.
fn patched_block(calculator: Calculator, shown: &Shown<Section>, index: usize) -> AnyView {
    let stale = shown.stale;
    let paragraph = |class: &'static str, text: &String| {
        let class = if stale { "stale" } else { class };
        view! { <p class=class>{text.clone()}</p> }.into_any()
    };
    match shown.part.blocks.get(index) {
        Some(Block::Text(text)) => paragraph("prose", text),
        Some(Block::Callout(text)) => paragraph("callout", text),
        Some(Block::List(items)) => {
            let items: Vec<_> = items
                .iter()
                .map(|item| view! { <li>{item.clone()}</li> }.into_any())
                .collect();
            view! { <ul class=if stale { "stale" } else { "" }>{items}</ul> }.into_any()
        }
        Some(Block::Figures(list)) => figures(calculator, list, "figures", stale),
        Some(Block::Meters(list)) => figures(calculator, list, "meters", stale),
        Some(Block::Buttons(cells)) => {
            let buttons: Vec<_> = cells
                .iter()
                .map(|each| cell(calculator, each, stale))
                .collect();
            view! { <div class="wrap">{buttons}</div> }.into_any()
        }
        Some(Block::Table(_)) => table::table(calculator, shown, index),
        Some(Block::Chart(_) | Block::Field(_)) | None => ().into_any(),
    }
}

//! Draws a report.

mod cell;
mod table;

use leptos::prelude::*;

use self::cell::{bar, cell, figures};
pub(super) use self::table::header;
use super::{
    answer::Shown,
    chart::chart,
    controls::{button, field},
    page::Calculator,
    view::{Element, element, keyed, live, memo, nothing},
};
use crate::text::report::{Block, Cell, Place, Section};

/// The figures that stay in view, and the progress of any work that remains.
pub(super) fn headline(calculator: Calculator) -> Element {
    let answer = calculator.answer;
    let content = move || {
        let display = answer.display.read();
        let refusal = |text| element("p").class("refusal").text(text).into_any();
        match &display.headline {
            Some(shown) if shown.part.figures.is_empty() => {
                let first_error = display.report.errors().next().map(|error| error.key);
                let find = |key| {
                    button("Show me", "quiet", move || calculator.workspace.reveal(key)).into_any()
                };
                vec![refusal(&shown.part.sentence), first_error.map_or_else(nothing, find)]
                    .into_any()
            }
            Some(shown) => {
                figures(calculator, &shown.part.figures, "figures", shown.stale).into_any()
            }
            None => refusal("Working it out…"),
        }
    };
    let progress = move || match answer.progress.get() {
        Some(done) => bar(done).attribute("aria-label", "Calculating").into_any(),
        None => nothing(),
    };
    element("section")
        .class("headline")
        .attribute("aria-label", "Answer")
        .view(live(content))
        .view(live(progress))
}

/// Adds the class that fades what is out of date.
fn staleness(class: &str, stale: bool) -> String {
    [class, if stale { " stale" } else { "" }].concat()
}

pub(super) fn sentence(calculator: Calculator) -> AnyView {
    live(move || match &calculator.answer.display.read().headline {
        Some(shown) if !shown.part.figures.is_empty() => element("p")
            .class(&staleness("sentence", shown.stale))
            .text(&shown.part.sentence)
            .into_any(),
        _ => nothing(),
    })
}

fn cells(calculator: Calculator, holder: Element, cells: &[Cell], stale: bool) -> Element {
    cells.iter().fold(holder, |holder, each| holder.view(cell(calculator, each, stale)))
}

/// Results that stand inside the form.
pub(super) fn annotation(calculator: Calculator, id: &'static str) -> AnyView {
    live(move || {
        let display = calculator.answer.display.read();
        annotation_of(calculator, display.report.annotation(id).unwrap_or_default()).into_any()
    })
}

pub(super) fn annotation_of(calculator: Calculator, results: &[Cell]) -> Element {
    cells(calculator, element("span").class("annotation"), results, false)
}

/// The sections in `place`, from the one at `index` on. Each lasts while it keeps its position.
pub(super) fn sections(calculator: Calculator, place: Place, index: usize) -> AnyView {
    let id = move || {
        let display = calculator.answer.display.read();
        let mut here = display.sections.iter().filter(|shown| shown.part.place == place);
        here.nth(index).map(|shown| shown.part.id)
    };
    keyed(
        move || id().unwrap_or_default().to_owned(),
        move |_| match id() {
            Some(id) => {
                vec![section(calculator, id), sections(calculator, place, index + 1)].into_any()
            }
            None => nothing(),
        },
    )
}

pub(super) type Followed = Memo<Option<Shown<Section>>>;

pub(super) fn fold(summary: Element, inside: AnyView) -> Element {
    element("details")
        .class("fold")
        .child(summary)
        .child(element("div").class("inside").view(inside))
}

pub(super) fn section(calculator: Calculator, id: &'static str) -> AnyView {
    let shown: Followed = memo(move || calculator.answer.display.read().section(id));
    let place = shown.get_untracked().map_or(Place::Form, |shown| shown.part.place);
    let title = live(move || match shown.get() {
        Some(shown) if !shown.part.title.is_empty() => {
            element(if place == Place::Folded { "span" } else { "h2" })
                .text(&shown.part.title)
                .into_any()
        }
        _ => nothing(),
    });
    let blocks = blocks(calculator, shown, 0);
    let built = match place {
        Place::Folded => fold(element("summary").view(title), blocks),
        Place::Lead | Place::Results => element("div").class("panel").view(title).view(blocks),
        Place::Form => element("div").class("readout").view(title).view(blocks),
    };
    built.attribute("data-section", id).into_any()
}

/// A section's blocks from `index` on. A canvas, or a field with its focus, lasts through edits.
fn blocks(calculator: Calculator, shown: Followed, index: usize) -> AnyView {
    const CHART: &str = "(chart)";
    const PATCHED: &str = "(patched)";
    let kind = move || match shown.get().as_ref().and_then(|shown| shown.part.blocks.get(index)) {
        Some(Block::Field(declared)) => declared.key,
        Some(Block::Chart(_)) => CHART,
        Some(_) => PATCHED,
        None => "",
    };
    let view = move |kind: &str| {
        let block = match (kind, calculator.mode.form.field(kind)) {
            (_, Some(declared)) => field(calculator, declared),
            (CHART, _) => chart(calculator, shown, index).into_any(),
            (PATCHED, _) => live(move || {
                let drawn = shown.get().and_then(|shown| patched_block(calculator, &shown, index));
                drawn.map_or_else(nothing, IntoAny::into_any)
            }),
            _ => return nothing(),
        };
        vec![block, blocks(calculator, shown, index + 1)].into_any()
    };
    keyed(move || kind().to_owned(), view)
}

/// A block that holds no state, and so can be drawn afresh from each report.
fn patched_block(calculator: Calculator, shown: &Shown<Section>, index: usize) -> Option<Element> {
    let stale = shown.stale;
    let styled = |tag, class| element(tag).class(&staleness(class, stale));
    Some(match shown.part.blocks.get(index)? {
        Block::Text(text) => styled("p", "prose").text(text),
        Block::Callout(text) => styled("p", "callout").text(text),
        Block::List(items) => {
            items.iter().fold(styled("ul", ""), |list, item| list.child(element("li").text(item)))
        }
        Block::Figures(list) => figures(calculator, list, "figures", stale),
        Block::Meters(list) => figures(calculator, list, "meters", stale),
        Block::Buttons(buttons) => cells(calculator, styled("div", "wrap"), buttons, stale),
        Block::Table(_) => table::table(calculator, shown, index)?,
        Block::FoldedTable(_) => fold(
            element("summary").text("The values as a table"),
            table::table(calculator, shown, index)?.into_any(),
        ),
        Block::Chart(_) | Block::Field(_) => return None,
    })
}

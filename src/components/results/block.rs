//! The blocks of a section.

use wartable_forms::report::{Section, Todo};

use super::{
    cell::{Figures, cell_views},
    large_grid::{LargeGrid, is_large_grid},
    table::TableView,
};
use crate::{
    components::{chart::ChartView, fields::FieldByKey, icon::Icon},
    prelude::*,
};

pub type ShownSection = Memo<Option<Shown<Section>>>;

/// What must last from one report to the next: a chart has its canvas, a large grid its rows, and a control the focus.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Slot {
    Chart { index: usize },
    LargeGrid { index: usize },
    Control { key: String },
    Controls { keys: Vec<String> },
    Stateless { index: usize },
}

#[component]
pub fn Blocks(section: ShownSection) -> impl IntoView {
    let slots = scoped_memo(move || {
        let slot = |(index, block): (usize, &Block)| match block {
            Block::Chart(_) => Slot::Chart { index },
            Block::Table(table) if is_large_grid(table) => Slot::LargeGrid { index },
            Block::Control(key) => Slot::Control { key: key.clone() },
            Block::Controls(keys) => Slot::Controls { keys: keys.clone() },
            _ => Slot::Stateless { index },
        };
        let section = section.read();
        let blocks = section.iter().flat_map(|shown| &shown.part.blocks);
        blocks.enumerate().map(slot).collect::<Vec<_>>()
    });
    let block_at = move |index: usize| {
        let section = section.read();
        let Shown { part, is_stale } = section.as_ref()?;
        Some(Shown { part: part.blocks.get(index)?.clone(), is_stale: *is_stale })
    };
    let fill = move |slot| match slot {
        Slot::Control { key } => view! { <FieldByKey key /> }.into_any(),
        Slot::Controls { keys } => {
            let fields = keys.into_iter().map(|key| view! { <FieldByKey key /> });
            view! { <div class="controls">{fields.collect_view()}</div> }.into_any()
        }
        Slot::Chart { index } => {
            let chart = scoped_memo(move || match block_at(index)? {
                Shown { part: Block::Chart(part), is_stale } => Some(Shown { part, is_stale }),
                _ => None,
            });
            view! { <ChartView chart /> }.into_any()
        }
        Slot::LargeGrid { index } => {
            let shown = scoped_memo(move || match block_at(index)? {
                Shown { part: Block::Table(part), is_stale } => Some(Shown { part, is_stale }),
                _ => None,
            });
            view! { <LargeGrid shown /> }.into_any()
        }
        Slot::Stateless { index } => {
            let block = scoped_memo(move || block_at(index));
            (move || block.get().map(stateless)).into_any()
        }
    };
    view! { <For each=move || slots.get() key=Slot::clone children=fill /> }
}

/// Leptos patches the last view of the same kind to match, so a table keeps its rows and its scroll.
fn stateless(Shown { part: block, is_stale }: Shown<Block>) -> AnyView {
    match block {
        Block::Text(text) => view! { <p class="prose" class:stale=is_stale>{text}</p> }.into_any(),
        Block::Callout(text) => {
            view! { <p class="callout" class:stale=is_stale>{text}</p> }.into_any()
        }
        Block::List(items) => {
            let items = items.into_iter().map(|item| view! { <li>{item}</li> });
            view! { <ul class:stale=is_stale>{items.collect_view()}</ul> }.into_any()
        }
        Block::Heading(title, cells) => {
                        view! { <div class="subheading" class:stale=is_stale><h3>{title}</h3>{cell_views(cells, is_stale)}</div> }.into_any()
        }
        Block::Todos(todos) => {
            let item = |Todo { icon, text, detail, gain }| {
                view! { <li><Icon name=icon /><span>{text}<small>{detail}</small></span><b>{gain}</b></li> }
            };
            view! { <ol class="todos" class:stale=is_stale>{todos.into_iter().map(item).collect_view()}</ol> }.into_any()
        }
        Block::Figures(figures) => {
            view! { <Figures figures class="figures" is_stale /> }.into_any()
        }
        Block::Meters(figures) => view! { <Figures figures class="meters" is_stale /> }.into_any(),
        Block::Buttons(cells) => {
                        view! { <div class="wrap" class:stale=is_stale>{cell_views(cells, is_stale)}</div> }
                .into_any()
        }
        Block::Table(table) => view! { <TableView table is_stale /> }.into_any(),
        Block::FoldedTable(table) => view! {
            <details class="fold" on:toggle=|event| focus::show_marked_cells(&event_target(&event))>
                <summary>"The values as a table"</summary>
                <div class="inside"><TableView table is_stale /></div>
            </details>
        }
        .into_any(),
        Block::Chart(_) | Block::Control(_) | Block::Controls(_) => ().into_any(),
    }
}

//! Guide: what scores on which day.

use wartable_engine::whiteout::{GuideCell, GuideRow};
use wartable_forms::files::file_name;
use wartable_whiteout::{
    guide::{self, DAY, Grid, SEASON},
    names::day_mark,
    sections,
};

use super::{event::EventChoice, guide_picture};
use crate::{components::*, prelude::*};

#[component]
pub fn Guide() -> impl IntoView {
    let workspace = use_workspace();
    let grid = of_form(|values| Grid::of(values).ok());
    let save = move |_| {
        let saved = grid.get().and_then(|grid| {
            let day = grid.only.map(|stage| format!("day {}", stage.number())).unwrap_or_default();
            let name = file_name(&format!("{} guide {day}", grid.season.event()), "png");
            download_canvas(&guide_picture::draw(&grid)?, name)
        });
        if saved.is_none() {
            workspace.feedback.say("The browser could not make the picture.");
        }
    };
    let for_chat = move || grid.get().map(|grid| grid.for_chat()).unwrap_or_default();
    view! {
        <Inputs>
            <EventChoice season_field=SEASON hides_expert=true><FormField field=DAY /></EventChoice>
        </Inputs>
        <Results>
            <div class="panel" hidden=move || grid.read().is_none()>
                {move || grid.get().map(|grid| view! { <GridView grid /> })}
                <Wrap>
                    <button type="button" class="primary" on:click=save>"Save as a picture"</button>
                    <button type="button" on:click=move |_| workspace.run(Action::Copy(for_chat()))>"Copy for game chat"</button>
                </Wrap>
            </div>
            <Panel id=sections::DOUBTS />
            <FoldedPanel id=sections::POINTS />
        </Results>
    }
}

#[component]
fn GridView(grid: Grid) -> impl IntoView {
    let cell = |cell: Option<GuideCell>| {
        let content = cell.map(|cell| {
            let meaning = if cell.is_best { "Best:" } else { "Scores less:" };
            view! { <b role="img" aria-label=meaning>{guide::sign(cell.is_best)}</b><small>{guide::points(cell)}</small> }
        });
        view! { <td class:best=cell.is_some_and(|cell| cell.is_best)>{content}</td> }
    };
    let row = |GuideRow { topic, yardstick, cells, .. }| {
        let unit = guide::unit(grid.season, yardstick);
        view! {
            <tr>
                <th scope="row"><div><Icon name=topic.key /><span>{topic.name}<small>{unit}</small></span></div></th>
                {cells.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    let headers = grid.stages.iter().map(|&stage| view! { <th scope="col">{day_mark(stage)}</th> });
    view! {
        <table class="guide">
            <thead><tr><th scope="col">"Day"</th>{headers.collect_view()}</tr></thead>
            <tbody>{grid.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

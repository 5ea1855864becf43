//! Plan: what to spend on which day.

use leptos::prelude::*;
use wartable_calculators::{
    modes::hall_of_chief::{
        fields::{rate_scope, stock_field, target_key},
        names::stage_title,
        plan::fields::{SEASON, SHELVES, Shelf, stage_target},
    },
    report::SectionId,
};
use wartable_engine::whiteout::Item;

use super::{
    helpers::HelperCard,
    stages::{ForEachStage, Rates},
};
use crate::components::{FieldRow, Fold, FormField, Inputs, Panel, Results};

#[component]
pub fn Plan() -> impl IntoView {
    view! {
        <Inputs>
            <FormField field=SEASON />
            <Fold title="Targets" id="targets">
                <ForEachStage season=SEASON names=|stage| vec![target_key(stage)] let:stage>
                    <FieldRow field=stage_target(stage) />
                </ForEachStage>
            </Fold>
            {SHELVES.iter().map(|shelf| view! { <Stock shelf /> }).collect_view()}
            <HelperCard />
            <Fold title="Correct the points">
                <ForEachStage season=SEASON names=|stage| vec![rate_scope(stage)] let:stage>
                    <Fold title=stage_title(stage)><Rates stage /></Fold>
                </ForEachStage>
            </Fold>
        </Inputs>
        <Results>
            <Panel id=SectionId::Checklist />
            <Panel id=SectionId::Stages />
            <Panel id=SectionId::Cost />
            <Panel id=SectionId::Items />
        </Results>
    }
}

#[component]
fn Stock(shelf: &'static Shelf) -> impl IntoView {
    let line = |item: Item| view! { <FieldRow field=stock_field(item) only_if_entered=item.is_promotion() /> };
    view! { <Fold title=shelf.title id=shelf.id>{shelf.items().map(line).collect_view()}</Fold> }
}

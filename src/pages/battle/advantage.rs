//! Advantage: who hits harder, from four numbers.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::{
        battle::{
            advantage::{ATTACK, DEFENSE},
            fields::{PLAYER_NAMES, name_field, swap_players},
        },
        sides::SCOPES,
    },
    report::SectionId,
};
use wartable_engine::Side;

use crate::components::{
    ActionButton, Card, FormField, Inputs, Panel, Results, StatRows, StatTable,
};

#[component]
pub fn Advantage() -> impl IntoView {
    let name = |side: Side| {
        view! { <FormField field=name_field(PLAYER_NAMES[side]) scope=SCOPES[side] /> }.into_any()
    };
    view! {
        <Inputs>
            <Card>
                <StatTable heading=name labels=PLAYER_NAMES><StatRows of=fields![ATTACK, DEFENSE] /></StatTable>
            </Card>
            <ActionButton label="Swap players" action=|_| swap_players() />
        </Inputs>
        <Results>
            <Panel id=SectionId::Lacking />
            <Panel id=SectionId::Effective />
        </Results>
    }
}

//! Advantage: who hits harder, from four numbers.

use leptos::prelude::*;
use wartable_battle::{
    advantage::{ATTACK, DEFENSE},
    fields::{PLAYER_NAMES, name_field, swap_players},
    sections,
};
use wartable_engine::Side;
use wartable_forms::{fields, sides::SCOPES};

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
            <Panel id=sections::LACKING />
            <Panel id=sections::EFFECTIVE />
        </Results>
    }
}

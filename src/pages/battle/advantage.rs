//! Advantage: who hits harder, from four numbers.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::battle::{
        advantage::{ATTACK, DEFENSE},
        fields::{PLAYER_NAMES, name_field, swap_players},
    },
    report::SectionId,
};
use wartable_engine::Sides;

use crate::components::{ActionButton, Card, Inputs, Panel, Results, StatTable};

#[component]
pub fn Advantage() -> impl IntoView {
    let names = Sides::from_fn(|side| name_field(PLAYER_NAMES[side]).into());
    view! {
        <Inputs>
            <Card><StatTable names stats=fields![ATTACK, DEFENSE] /></Card>
            <ActionButton label="Swap players" action=|_| swap_players() />
        </Inputs>
        <Results>
            <Panel id=SectionId::Lacking />
            <Panel id=SectionId::Effective />
        </Results>
    }
}

//! Advantage: who hits harder, from four numbers.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::{
        battle::{
            advantage::{ATTACK, DEFENSE},
            fields::{PLAYER_NAMES, swap_players},
        },
        sides::SCOPES,
    },
    report::SectionId,
};
use wartable_engine::Side;

use crate::components::{ActionButton, Card, Columns, Fields, Inputs, Pairs, Panel, Results};

#[component]
pub fn Advantage() -> impl IntoView {
    view! {
        <Inputs>
            <Columns>
                <Player side=Side::A />
                <Player side=Side::B />
            </Columns>
            <ActionButton label="Swap players" action=|_| swap_players() />
        </Inputs>
        <Results>
            <Panel id=SectionId::Effective />
            <Panel id=SectionId::Lacking />
        </Results>
    }
}

#[component]
fn Player(side: Side) -> impl IntoView {
    view! {
        <Card title=PLAYER_NAMES[side] tone=side>
            <Pairs><Fields of=fields![ATTACK, DEFENSE] scope=SCOPES[side] /></Pairs>
        </Card>
    }
}

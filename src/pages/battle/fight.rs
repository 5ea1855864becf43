//! Full fight: who wins, and how to balance it.

use leptos::prelude::*;
use wartable_calculators::{
    modes::{
        battle::{
            fields::{PLAYER_NAMES, name_field, stat_fields, swap_players},
            fight::{COMMON_STATS, RARE_STATS},
        },
        sides::SCOPES,
    },
    report::SectionId,
};
use wartable_engine::Side;

use super::rules::Rules;
use crate::components::{
    ActionButton, Card, Columns, Fields, Fold, FormField, Inputs, Pairs, Panel, Results,
};

#[component]
pub fn FullFight() -> impl IntoView {
    view! {
        <Inputs>
            <Columns>
                <Fighter side=Side::A />
                <Fighter side=Side::B />
            </Columns>
            <Rules />
            <ActionButton label="Swap players" action=|_| swap_players() />
        </Inputs>
        <Results>
            <Panel id=SectionId::Outcomes />
            <Panel id=SectionId::Rounds />
            <Panel id=SectionId::Strikes />
            <Panel id=SectionId::Balance />
            <Panel id=SectionId::BalanceResult />
            <Panel id=SectionId::Matters />
        </Results>
    }
}

#[component]
fn Fighter(side: Side) -> impl IntoView {
    let scope = SCOPES[side];
    view! {
        <Card title=PLAYER_NAMES[side] tone=side>
            <Pairs><Fields of=stat_fields(COMMON_STATS) scope /></Pairs>
            <Fold title="Name, speed, strikes, poison">
                <FormField field=name_field(PLAYER_NAMES[side]) scope />
                <Pairs><Fields of=stat_fields(RARE_STATS) scope /></Pairs>
            </Fold>
        </Card>
    }
}

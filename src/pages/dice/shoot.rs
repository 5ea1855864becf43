//! Shoot: a volley through hit, obstructions, wound and Fate.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::dice::{
        fields::{DEFENCE, EDITION, FATE, WOUND_MODIFIER, WOUND_REROLL, WOUNDS},
        shoot::{
            ACCURACY, HIT_REROLL, MOVED, OBSTRUCTIONS, SHOOT, SHOTS, TARGET_COUNT, WEAPON_STRENGTH,
        },
    },
    report::SectionId,
};

use crate::components::{Card, Fields, Fold, FormField, Inputs, Pairs, Panel, Results};

#[component]
pub fn Shoot() -> impl IntoView {
    view! {
        <Inputs>
            <Card title="Shooters">
                <Pairs><Fields of=fields![SHOTS, WEAPON_STRENGTH] /></Pairs>
                <Fields of=fields![SHOOT, MOVED] />
                <Fold title="Special rules">
                    <Fields of=fields![HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY] />
                </Fold>
            </Card>
            <Card title="Target">
                <Pairs><Fields of=fields![DEFENCE, TARGET_COUNT, WOUNDS, OBSTRUCTIONS] /></Pairs>
                <Fold title="Hero"><FormField field=FATE /></Fold>
            </Card>
            <FormField field=EDITION />
        </Inputs>
        <Results>
            <Panel id=SectionId::Counts />
            <Panel id=SectionId::Steps />
            <Panel id=SectionId::Chart />
        </Results>
    }
}

//! Fight: a duel, its wounds, and what a side should do.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::{
        dice::{
            fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS},
            fight::fields::{
                ATTACKS, BANNER, BURLY, CHARGE, DAMAGE, DUEL_MODIFIER, ELVEN, FIGHT, HELPER_COUNT,
                HELPER_NAMES, HEROIC, LEAD_COUNT, MIGHT, MONSTER, PRONE, ROLE, SIDE_NAMES, TRAPPED,
                WEAPON, helpers, swap_sides,
            },
        },
        sides::SCOPES,
    },
    report::SectionId,
};
use wartable_engine::{
    Side,
    mesbg::{HelperCount, Role},
};

use crate::{
    components::{
        ActionButton, Card, Columns, Fields, FieldsWhen, Fold, FormField, Inputs, Pairs, Panel,
        Results,
    },
    state::Workspace,
};

#[component]
pub fn Fight() -> impl IntoView {
    view! {
        <Inputs>
            <Columns>
                <Force side=Side::A />
                <Force side=Side::B />
            </Columns>
            <ActionButton label="Swap sides" action=|_| swap_sides() />
            <FormField field=EDITION />
        </Inputs>
        <Results>
            <Panel id=SectionId::Outcome />
            <Panel id=SectionId::Advice />
            <Panel id=SectionId::Counts />
        </Results>
    }
}

#[component]
fn Force(side: Side) -> impl IntoView {
    let scope = SCOPES[side];
    view! {
        <Card title=SIDE_NAMES[side] tone=side>
            <Pairs>
                <Fields of=fields![FIGHT, STRENGTH, DEFENCE, ATTACKS, WOUNDS, LEAD_COUNT] scope />
            </Pairs>
            <FormField field=WEAPON scope />
            <Fold title="Hero">
                <Pairs><Fields of=fields![MIGHT, FATE] scope /></Pairs>
                <FormField field=HEROIC scope />
            </Fold>
            <Fold title="Banner, charge, trapped">
                <Pairs><Fields of=fields![BANNER, CHARGE, TRAPPED, PRONE] scope /></Pairs>
            </Fold>
            <Fold title="Special rules">
                <SpecialRules scope />
                <Fields of=fields![DAMAGE, MONSTER] scope />
            </Fold>
            {(0..HELPER_NAMES.len()).map(|index| view! { <Helpers side index /> }).collect_view()}
        </Card>
    }
}

#[component]
fn SpecialRules(#[prop(into)] scope: String) -> impl IntoView {
    let reroll = WOUND_REROLL.within(&scope);
    view! {
        <Pairs><Fields of=fields![ELVEN, BURLY, DUEL_MODIFIER, WOUND_MODIFIER] scope /></Pairs>
        <FormField field=reroll />
    }
}

#[component]
fn Helpers(side: Side, index: usize) -> impl IntoView {
    let (form, groups) = (expect_context::<Workspace>().form, helpers(side));
    let scope = move || groups.scope(index);
    let is_used =
        move |index| form.value(&HELPER_COUNT.within(&groups.scope(index))) != Ok(HelperCount::MIN);
    let are_fighters = move || form.value(&ROLE.within(&scope())) == Ok(Role::Fighter);
    view! {
        <FieldsWhen applies=move || groups.is_offered(index, is_used) names=[scope()]>
            <Fold title=HELPER_NAMES[index]>
                <FormField field=HELPER_COUNT scope=scope() />
                <FieldsWhen applies=move || is_used(index) names=[scope()]>
                    <FormField field=ROLE scope=scope() />
                    <Pairs><Fields of=fields![FIGHT, STRENGTH] scope=scope() /></Pairs>
                    <FieldsWhen applies=are_fighters names=[ATTACKS.within(&scope()).key().to_owned()]>
                        <FormField field=ATTACKS scope=scope() />
                    </FieldsWhen>
                    <FormField field=WEAPON scope=scope() />
                    <SpecialRules scope=scope() />
                </FieldsWhen>
            </Fold>
        </FieldsWhen>
    }
}

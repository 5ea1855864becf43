//! Fight: a duel, its wounds, and what a side should do.

use leptos::prelude::*;
use wartable_dice::{
    fields::{DEFENCE, EDITION, FATE, MOUNT_DEFENCE, MOUNT_WOUNDS, STRENGTH, WOUNDS},
    fight::{
        edits::swap_sides,
        fields::{
            ATTACKS, BANNER, BOW, CAN, CHARGE, COURAGE, DAMAGE, FIGHT, HEROIC, LANCE, LEAD_COUNT,
            MIGHT, MIGHTY_HERO, MONSTER, MONSTROUS_CHARGE, POINTS, PRONE, RANK, REND, SHIELD,
            SHOOT, SIDE_NAMES, STRIKE_AT, TRAPPED, WEAPON, special_rules,
        },
        own_model,
    },
    picker::Slot,
    sections,
};
use wartable_engine::Side;
use wartable_forms::{action::Action, field::FieldSpec, fields, report::SectionId, sides::SCOPES};

use super::{
    catalogue::CatalogueFold,
    fight_helpers::{Helpers, SpearRow},
    picker::ModelPicker,
    side_name::SideName,
};
use crate::{
    components::{
        ActionButton, Card, Columns, FieldsWhen, Fold, FoldedPanel, FormField, Hint, Inputs, Panel,
        Results, SideBox, StatRow, StatRows, StatTable,
    },
    state::{LiveReport, Models, Workspace},
};

#[component]
pub fn Fight() -> impl IntoView {
    let picker = |side: Side| view! { <SideBox side><ModelPicker at=Slot::Lead(side) label=SIDE_NAMES[side] /></SideBox> };
    view! {
        <Inputs>
            <Card>
                <Columns>{Side::BOTH.map(picker)}</Columns>
                <BothSides>
                    <StatRows of=fields![FIGHT, STRENGTH, DEFENCE, ATTACKS, WOUNDS, MIGHT, FATE, LEAD_COUNT] />
                    <RowIfOffered field=HEROIC option="combat" />
                    <SpearRow />
                    <StatRows of=fields![BANNER] />
                    <RowIfOffered field=CHARGE option="1" />
                    <RowIfOffered field=MONSTROUS_CHARGE option="1" />
                    <StatRows of=fields![TRAPPED] />
                </BothSides>
                <Fold title="More rules and models">
                    <MoreRules />
                    <Helpers />
                    <OwnModels />
                    <CatalogueFold />
                    <FormField field=EDITION />
                    <ActionButton label="Swap sides" action=|_| swap_sides() />
                </Fold>
            </Card>
        </Inputs>
        <Results>
            <Panel id=sections::GOAL />
            <Panel id=sections::ADVICE />
            <Panel id=sections::OUTCOME />
            <Panel id=sections::ADVANTAGES />
            <Panel id=sections::ALIVE />
            <FoldedPanel id=SectionId::COUNTS />
        </Results>
    }
}

#[component]
fn MoreRules() -> impl IntoView {
    let choices = |side: Side| view! { <SideBox side><SideName side /><FormField field=CAN scope=SCOPES[side] /></SideBox> };
    view! {
        <Fold title="Weapons and choices">
            <BothSides><StatRows of=fields![WEAPON, SHIELD] /></BothSides>
            <Columns>{Side::BOTH.map(choices)}</Columns>
        </Fold>
        <Fold title="Mounts, monsters, prone">
            <BothSides>
                <StatRows of=fields![MOUNT_WOUNDS, MOUNT_DEFENCE, LANCE, STRIKE_AT, MONSTER, REND, PRONE] />
            </BothSides>
            <Hint>"A mount with 0 Wounds means on foot. Give a rider the better Fight, Attacks and Strength of the two."</Hint>
        </Fold>
        <Fold title="Special rules">
            <BothSides>
                <StatRows of=special_rules() />
                <StatRows of=fields![DAMAGE, MIGHTY_HERO, RANK] />
            </BothSides>
        </Fold>
    }
}

#[component]
fn BothSides(children: Children) -> impl IntoView {
    view! { <StatTable heading=|side: Side| view! { <SideName side /> }.into_any()>{children()}</StatTable> }
}

/// A row that is there only while some side could choose `option`, or has the field set.
#[component]
fn RowIfOffered(#[prop(into)] field: FieldSpec, option: &'static str) -> impl IntoView {
    let (form, answer) = (expect_context::<Workspace>().form, expect_context::<LiveReport>());
    let both = Side::BOTH.map(|side| field.within(SCOPES[side]));
    let names = both.each_ref().map(|field| field.key().to_owned());
    let is_of_use = move |field: &FieldSpec| {
        form.text(field) != field.default
            || !answer.with_offers(|offers| offers.is_withheld(field.key(), option))
    };
    view! {
        <FieldsWhen applies=move || both.iter().any(is_of_use) names>
            <StatRows of=[field.clone()] />
        </FieldsWhen>
    }
}

#[component]
fn OwnModels() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let models = expect_context::<Models>();
    let record = move |side| {
        workspace
            .form
            .peek(|values| models.peek(|library| own_model::record(values, library, side)))
    };
    let save = move |side: Side| match record(side) {
        Ok(model) => {
            workspace.change(|desk, time| desk.save_model(&model, time));
            workspace.feedback.say("Saved. It now comes first when you look for a model.");
        }
        Err(reason) => workspace.run(Action::Refuse(reason.to_owned())),
    };
    let button = move |side: Side| {
        view! { <button type="button" on:click=move |_| save(side)>"Save model"</button> }
            .into_any()
    };
    view! {
        <Fold title="Courage, points, saving a model">
            <BothSides>
                <StatRows of=fields![COURAGE, POINTS, SHOOT, BOW] />
                <StatRow label="Keep it" cell=button />
            </BothSides>
            <Hint>
                "A saved model has its name and all these numbers, here and in Armies, Shoot and Courage. In a fight, \
                 Courage counts only against Blades of the Dead."
            </Hint>
        </Fold>
    }
}

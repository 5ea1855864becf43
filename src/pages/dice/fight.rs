//! Fight: a duel, its wounds, and what a side should do.

use wartable_dice::{
    fields::{DEFENCE, EDITION, FATE, MOUNT_DEFENCE, MOUNT_WOUNDS, STRENGTH, WOUNDS},
    fight::{
        attacks::{HURL, REND, SPECIAL, special_attack_fields},
        edits::{add_helper, has_spear, remove_helper, swap_sides, toggle_spear},
        fields::*,
        spear_key,
    },
    picker::Slot,
    sections,
};
use wartable_engine::mesbg::{HelperSlot, Role};

use super::{
    catalogue::CatalogueFold, effects::OwnEffects, own_models::OwnModels, picker::ModelPicker,
};
use crate::{components::*, prelude::*};

#[component]
pub fn Fight() -> impl IntoView {
    // The scope of a side's helpers is its own, with a number.
    provide_context(SideScopes(|side, it| it.trim_end_matches(char::is_numeric) == SCOPES[side]));
    let picker = |side: Side| view! { <SideBox side><ModelPicker at=Slot::Lead(side) label=SIDE_NAMES[side] /></SideBox> };
    let effects = |side: Side| view! { <SideBox side><SideName side /><OwnEffects at=Slot::Lead(side) /></SideBox> };
    view! {
        <Inputs>
            <Card>
                <Columns>{Side::BOTH.map(picker)}</Columns>
                <BothSides>
                    <StatRows of=fields![FIGHT, STRENGTH, DEFENCE, ATTACKS, WOUNDS, MIGHT, FATE, LEAD_COUNT] />
                    <RowIfOffered field=HEROIC option="combat" />
                    <RowIfOffered field=ACCEPTS option="1" />
                    <SpearRow />
                    <StatRows of=fields![BANNER] />
                    <RowIfOffered field=CHARGE option="1" />
                    <RowIfOffered field=MONSTROUS_CHARGE option="1" />
                    <RowIfOffered field=CHARGED option="1" />
                    <StatRows of=fields![TRAPPED] />
                </BothSides>
                <Fold title="More rules and models">
                    <Columns>{Side::BOTH.map(effects)}</Columns>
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
            <BothSides><StatRows of=fields![WEAPON, TWO_HANDED_ONLY, SHIELD] /></BothSides>
            <Columns>{Side::BOTH.map(choices)}</Columns>
        </Fold>
        <Fold title="Mounts, monsters, prone">
            <BothSides>
                <StatRows of=fields![MOUNT_WOUNDS, MOUNT_DEFENCE, LANCE, STRIKE_AT, MONSTER, REND, HURL] />
                <StatRows of=fields![PRONE, BEARS_BANNER, SHIELDWALL] />
            </BothSides>
            <Hint>"A mount with 0 Wounds means on foot. Give a rider the better Fight, Attacks and Strength of the two."</Hint>
        </Fold>
        <Fold title="Rider and mount apart">
            <BothSides>
                <StatRows of=fields![RIDER_FIGHT, RIDER_STRENGTH, RIDER_ATTACKS, MOUNT_STRENGTH] />
            </BothSides>
            <Hint>"A thrown rider has its figures on foot, and 0 leaves one as it is. A Rend at the mount needs the mount’s Strength."</Hint>
        </Fold>
        <Fold title="A monster’s special attack">
            <BothSides>
                <StatRows of=special_attack_fields() />
                <StatRows of=fields![SPECIAL] />
            </BothSides>
        </Fold>
        <Fold title="Special rules">
            <BothSides>
                <StatRows of=special_rules() />
                <StatRows of=fields![DAMAGE, MIGHTY_HERO, RANK, TIER] />
            </BothSides>
        </Fold>
    }
}

#[component]
pub(super) fn BothSides(children: Children) -> impl IntoView {
    view! { <StatTable heading=|side: Side| view! { <SideName side /> }.into_any()>{children()}</StatTable> }
}

/// A row that is there only while some side could choose `option`, or has the field set.
#[component]
fn RowIfOffered(#[prop(into)] field: FieldSpec, option: &'static str) -> impl IntoView {
    let (form, answer) = (use_form(), use_report());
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
fn SpearRow() -> impl IntoView {
    let (models, answer) = (use_models(), use_report());
    let cell = move |side: Side| {
        let is_on = of_form(move |values| has_spear(values, side));
        let is_disabled = scoped_memo(move || {
            !is_on.get() && answer.with_offers(|offers| offers.is_withheld(&spear_key(side), "1"))
        });
        let on_toggle = move || models.run(|values, library| toggle_spear(values, library, side));
        view! { <Toggle label="Spear support" is_on=is_on.into() is_disabled on_toggle /> }
            .into_any()
    };
    view! { <StatRow label="Spear support" cell /> }
}

#[component]
fn Helpers() -> impl IntoView {
    let of_side = |side: Side| {
        view! {
            <SideBox side>
                <SideName side />
                {HelperSlot::all().map(|place| view! { <Group side place /> }).collect_view()}
                <Wrap>
                    <ActionButton label="Add a fighter or hero" action=move |values| add_helper(values, side, Role::Fighter) />
                </Wrap>
            </SideBox>
        }
    };
    view! { <Fold title="Spears, helpers, a second hero">{Side::BOTH.map(of_side)}</Fold> }
}

#[component]
fn Group(side: Side, place: HelperSlot) -> impl IntoView {
    let (form, models) = (use_form(), use_models());
    let scope = move || Slot::Helpers(side, place).scope();
    let is_used = move || form.with(|setup| is_in_use(&setup.values(), side, place));
    let are_fighters = move || form.value(&ROLE.within(&scope())) == Ok(Role::Fighter);
    let remove = move |_| models.run(|values, library| remove_helper(values, library, side, place));
    view! {
        <FieldsWhen applies=is_used names=[scope()]>
            <Entry>
                <ModelPicker at=Slot::Helpers(side, place) label="Helper" />
                <FormField field=ROLE scope=scope() />
                <Pairs>
                    <Fields of=fields![HELPER_COUNT, FIGHT, STRENGTH] scope=scope() />
                    <FieldWhen applies=are_fighters field=ATTACKS.within(&scope()) />
                    <Fields of=fields![MIGHT, HEROIC] scope=scope() />
                </Pairs>
                <Fold title="Weapon and special rules">
                    <Pairs>
                        <FormField field=WEAPON scope=scope() />
                        <Fields of=special_rules() scope=scope() />
                        <Fields of=fields![TWO_HANDED_ONLY, TIER] scope=scope() />
                    </Pairs>
                    <OwnEffects at=Slot::Helpers(side, place) />
                </Fold>
                <button type="button" on:click=remove>"Remove this helper"</button>
            </Entry>
        </FieldsWhen>
    }
}

#[component]
fn SideName(side: Side) -> impl IntoView {
    view! { <b class="side-name">{of_form(move |values| side_name(values, side))}</b> }
}

//! Courage: the chance to pass, and how many of a broken army flee.

use wartable_dice::{
    courage::{
        edits::{add_group, add_hero, has_heroes, remove},
        fields::*,
        needs_reason,
    },
    fields::EDITION,
    picker::Slot,
    sections,
};
use wartable_engine::mesbg::Edition;

use super::{catalogue::CatalogueFold, effects::OwnEffects, picker::ModelPicker};
use crate::{components::*, prelude::*};

#[component]
pub fn Courage() -> impl IntoView {
    let needs_reason = of_form(needs_reason);
    view! {
        <Inputs>
            <Card>
                <ModelPicker at=Slot::Tester(Tester::Group(0)) label="Who tests" />
                <Pairs>
                    <CourageField scope=String::new() />
                    <Fields of=fields![MODELS, MODIFIER, POINTS] />
                </Pairs>
                <FormField field=WAR_HORN />
                <FieldWhen applies=move || needs_reason.get() field=REASON />
                <StandFast scope=String::new() />
                <Fold title="Special rules"><OwnEffects at=Slot::Tester(Tester::Group(0)) /></Fold>
            </Card>
            {Tester::all().skip(1).map(|tester| view! { <OtherTester tester /> }).collect_view()}
            <Fold title="A broken army" id="broken-army">
                <Pairs><Fields of=fields![STARTING, ENGAGED] /></Pairs>
                <Wrap>
                    <ActionButton label="Add other warriors" action=add_group />
                    <ActionButton label="Add a hero for Stand Fast" action=add_hero />
                </Wrap>
            </Fold>
            <CatalogueFold />
            <FormField field=EDITION />
        </Inputs>
        <Results>
            <Panel id=SectionId::COUNTS />
            <Panel id=SectionId::TABLE />
            <Panel id=sections::POINTS />
        </Results>
    }
}

/// Each edition gives Courage in its own way.
#[component]
fn CourageField(scope: String) -> impl IntoView {
    let form = use_form();
    let is = move |edition| form.value(&EDITION) == Ok(edition);
    view! {
        <FieldWhen applies=move || is(Edition::E2024) field=TARGET.within(&scope) />
        <FieldWhen applies=move || is(Edition::E2018) field=COURAGE.within(&scope) />
    }
}

#[component]
fn StandFast(scope: String) -> impl IntoView {
    let has_heroes = of_form(has_heroes);
    view! { <FieldWhen applies=move || has_heroes.get() field=STAND_FAST.within(&scope) /> }
}

/// A hero, or any group but the first.
#[component]
fn OtherTester(tester: Tester) -> impl IntoView {
    let models = use_models();
    let is_group = matches!(tester, Tester::Group(_));
    let is_in_use = of_form(move |values| tester.is_in_use(values));
    let number = move || if is_group { FieldSpec::from(MORE_MODELS) } else { POINTS.into() };
    let removal = if is_group { "Remove this group" } else { "Remove this hero" };
    view! {
        <FieldsWhen applies=move || is_in_use.get() names=[tester.scope()]>
            <Card>
                <ModelPicker at=Slot::Tester(tester) label=tester.label() />
                <Pairs>
                    <CourageField scope=tester.scope() />
                    <FormField field=number() scope=tester.scope() />
                </Pairs>
                {is_group.then(|| view! { <StandFast scope=tester.scope() /> })}
                <Fold title="Special rules"><OwnEffects at=Slot::Tester(tester) /></Fold>
                <button type="button" on:click=move |_| models.run(|values, library| remove(values, library, tester))>{removal}</button>
            </Card>
        </FieldsWhen>
    }
}

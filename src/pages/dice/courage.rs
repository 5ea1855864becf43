//! Courage: the chance to pass, and how many of a broken army flee.

use leptos::prelude::*;
use wartable_dice::{
    courage::{
        edits::{add_group, add_hero, has_heroes, remove},
        fields::{
            COURAGE, ENGAGED, GROUPS, HEROES, MODELS, MODIFIER, MORE_MODELS, POINTS, STAND_FAST,
            STARTING, TARGET, Tester, WAR_HORN,
        },
    },
    fields::EDITION,
    picker::Slot,
    sections,
};
use wartable_engine::mesbg::Edition;
use wartable_forms::{field::FieldSpec, fields, report::SectionId};

use super::{catalogue::CatalogueFold, picker::ModelPicker};
use crate::{
    components::{
        ActionButton, Card, Fields, FieldsWhen, Fold, FormField, Inputs, Pairs, Panel, Results,
        Wrap,
    },
    state::Workspace,
};

#[component]
pub fn Courage() -> impl IntoView {
    view! {
        <Inputs>
            <Card>
                <ModelPicker at=Slot::Testers(0) label="Who tests" />
                <Pairs>
                    <CourageField scope=String::new() />
                    <Fields of=fields![MODELS, MODIFIER, POINTS] />
                </Pairs>
                <Fields of=fields![WAR_HORN] />
                <StandFast group=0 />
            </Card>
            {(1..=GROUPS.max_copies).map(|index| view! { <Group index /> }).collect_view()}
            {(0..HEROES.max_copies).map(|index| view! { <Hero index /> }).collect_view()}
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
    let form = expect_context::<Workspace>().form;
    let in_edition = move |(edition, field): (Edition, FieldSpec)| {
        let field = field.within(&scope);
        view! {
            <FieldsWhen applies=move || form.value(&EDITION) == Ok(edition) names=[field.key().to_owned()]>
                <FormField field=field.clone() />
            </FieldsWhen>
        }
    };
    [(Edition::E2024, TARGET.into()), (Edition::E2018, COURAGE.into())].map(in_edition)
}

#[component]
fn StandFast(group: usize) -> impl IntoView {
    let (form, field) =
        (expect_context::<Workspace>().form, STAND_FAST.within(&Tester::Group(group).scope()));
    let applies = move || form.with(|setup| has_heroes(&setup.values()));
    view! {
        <FieldsWhen applies names=[field.key().to_owned()]>
            <FormField field=field.clone() />
        </FieldsWhen>
    }
}

#[component]
fn Group(index: usize) -> impl IntoView {
    let (form, group) = (expect_context::<Workspace>().form, Tester::Group(index));
    view! {
        <FieldsWhen applies=move || form.with(|setup| group.is_in_use(&setup.values())) names=[group.scope()]>
            <Card>
                <ModelPicker at=Slot::Testers(index) label=group.label() />
                <Pairs>
                    <CourageField scope=group.scope() />
                    <FormField field=MORE_MODELS scope=group.scope() />
                </Pairs>
                <StandFast group=index />
                <ActionButton label="Remove this group" action=move |values| remove(values, group) />
            </Card>
        </FieldsWhen>
    }
}

#[component]
fn Hero(index: usize) -> impl IntoView {
    let (form, hero) = (expect_context::<Workspace>().form, Tester::Hero(index));
    view! {
        <FieldsWhen applies=move || form.with(|setup| hero.is_in_use(&setup.values())) names=[hero.scope()]>
            <Card>
                <ModelPicker at=Slot::Hero(index) label=hero.label() />
                <Pairs>
                    <CourageField scope=hero.scope() />
                    <FormField field=POINTS scope=hero.scope() />
                </Pairs>
                <ActionButton label="Remove this hero" action=move |values| remove(values, hero) />
            </Card>
        </FieldsWhen>
    }
}

//! The spears, other fighters and second heroes of a fight.

use leptos::prelude::*;
use wartable_dice::{
    fields::STRENGTH,
    fight::{
        edits::{add_helper, has_spear, remove_helper, toggle_spear},
        fields::{
            ATTACKS, FIGHT, HELPER_COUNT, HEROIC, MIGHT, ROLE, WEAPON, is_in_use, special_rules,
        },
        spear_key,
    },
    picker::Slot,
};
use wartable_engine::{
    Side,
    mesbg::{HelperSlot, Role},
};
use wartable_forms::fields;

use super::{picker::ModelPicker, side_name::SideName};
use crate::{
    components::{
        ActionButton, Entry, Fields, FieldsWhen, Fold, FormField, Pairs, SideBox, StatRow, Toggle,
        Wrap,
    },
    state::{LiveReport, Models, Workspace, scoped_memo},
};

#[component]
pub fn SpearRow() -> impl IntoView {
    let (workspace, answer) = (expect_context::<Workspace>(), expect_context::<LiveReport>());
    let form = workspace.form;
    let cell = move |side: Side| {
        let is_on = scoped_memo(move || form.with(|setup| has_spear(&setup.values(), side)));
        let is_disabled = scoped_memo(move || {
            !is_on.get() && answer.with_offers(|offers| offers.is_withheld(&spear_key(side), "1"))
        });
        let on_toggle = move || workspace.run(form.peek(|values| toggle_spear(values, side)));
        view! { <Toggle label="Spear support" is_on=is_on.into() is_disabled on_toggle /> }
            .into_any()
    };
    view! { <StatRow label="Spear support" cell /> }
}

#[component]
pub fn Helpers() -> impl IntoView {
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
    let form = expect_context::<Workspace>().form;
    let models = expect_context::<Models>();
    let scope = move || Slot::Helpers(side, place).scope();
    let is_used = move || form.with(|setup| is_in_use(&setup.values(), side, place));
    let are_fighters = move || form.value(&ROLE.within(&scope())) == Ok(Role::Fighter);
    view! {
        <FieldsWhen applies=is_used names=[scope()]>
            <Entry>
                <ModelPicker at=Slot::Helpers(side, place) label="Helper" />
                <FormField field=ROLE scope=scope() />
                <Pairs>
                    <Fields of=fields![HELPER_COUNT, FIGHT, STRENGTH] scope=scope() />
                    <FieldsWhen applies=are_fighters names=[ATTACKS.within(&scope()).key().to_owned()]>
                        <FormField field=ATTACKS scope=scope() />
                    </FieldsWhen>
                    <Fields of=fields![MIGHT, HEROIC] scope=scope() />
                </Pairs>
                <Fold title="Weapon and special rules">
                    <Pairs>
                        <FormField field=WEAPON scope=scope() />
                        <Fields of=special_rules() scope=scope() />
                    </Pairs>
                </Fold>
                <ActionButton label="Remove this helper" action=move |values| models.peek(|library| remove_helper(values, library, side, place)) />
            </Entry>
        </FieldsWhen>
    }
}

//! The rules that Full fight and Roster share.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::battle::fields::{ARMOR_CONSTANT, FORMULA, MIN_DAMAGE, ROUNDS},
};
use wartable_engine::battle::Formula;

use crate::{
    components::{Fields, FieldsWhen, Fold, FormField, Pairs},
    state::Workspace,
};

#[component]
pub fn Rules() -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let uses_armor = move || form.value(&FORMULA) == Ok(Formula::Armor);
    view! {
        <Fold title="Damage formula and round limit">
            <FormField field=FORMULA />
            <FieldsWhen applies=uses_armor names=[ARMOR_CONSTANT.key().to_owned()]>
                <FormField field=ARMOR_CONSTANT />
            </FieldsWhen>
            <Pairs><Fields of=fields![MIN_DAMAGE, ROUNDS] /></Pairs>
        </Fold>
    }
}

//! Courage: the chance to pass, and how many of a force will.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::dice::{
        courage::{COURAGE, MODELS, MODIFIER, POINTS, TARGET},
        fields::EDITION,
    },
    report::SectionId,
};
use wartable_engine::mesbg::Edition;

use crate::{
    components::{Card, Fields, FieldsWhen, FormField, Inputs, Pairs, Panel, Results},
    state::Workspace,
};

#[component]
pub fn Courage() -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let in_edition = move |edition| move || form.value(&EDITION) == Ok(edition);
    view! {
        <Inputs>
            <Card>
                <Pairs>
                    <FieldsWhen applies=in_edition(Edition::E2024) names=[TARGET.key().to_owned()]>
                        <FormField field=TARGET />
                    </FieldsWhen>
                    <FieldsWhen applies=in_edition(Edition::E2018) names=[COURAGE.key().to_owned()]>
                        <FormField field=COURAGE />
                    </FieldsWhen>
                    <Fields of=fields![MODELS, MODIFIER, POINTS] />
                </Pairs>
            </Card>
            <FormField field=EDITION />
        </Inputs>
        <Results>
            <Panel id=SectionId::Counts />
            <Panel id=SectionId::Points />
        </Results>
    }
}

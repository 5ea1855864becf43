//! Pool: many dice against one target.

use wartable_dice::pool::{DICE, MODIFIER, NEED, PIN, PINNED, REROLL, TARGET, pin, roll_fields};

use crate::{components::*, prelude::*};

#[component]
pub fn Pool() -> impl IntoView {
    let form = use_form();
    view! {
        <Inputs>
            <Card>
                <Pairs><Fields of=fields![DICE, NEED] /></Pairs>
                <Fields of=fields![TARGET, REROLL] />
            </Card>
            <Fold title="Modifier"><FormField field=MODIFIER /></Fold>
            <FieldsWhen applies=move || form.value(&PINNED) != Ok(false) names=[PIN.to_owned()]>
                <Card title="Pinned roll" tone=Tone::B>
                    <FormField field=PINNED />
                    <Fold title="Edit it"><Fields of=roll_fields() scope=PIN /></Fold>
                </Card>
            </FieldsWhen>
        </Inputs>
        <Results is_terse=true>
            <Panel id=SectionId::CHART />
            <ActionButton label="Pin this roll to compare" action=pin />
            <Panel id=SectionId::FIGURES />
            <FoldedPanel id=SectionId::TABLE />
        </Results>
    }
}

//! Magic: the chance to cast, and to get past the resist roll.

use leptos::prelude::*;
use wartable_calculators::{
    fields,
    modes::dice::magic::{CASTING, MIGHT, RESIST, RESIST_MIGHT, WILL},
    report::SectionId,
};

use crate::components::{Card, Fields, FormField, Inputs, Pairs, Panel, Results};

#[component]
pub fn Magic() -> impl IntoView {
    view! {
        <Inputs>
            <Card title="Caster">
                <FormField field=CASTING />
                <Pairs><Fields of=fields![WILL, MIGHT] /></Pairs>
            </Card>
            <Card title="Target">
                <Pairs><Fields of=fields![RESIST, RESIST_MIGHT] /></Pairs>
            </Card>
        </Inputs>
        <Results>
            <Panel id=SectionId::Grid />
        </Results>
    }
}

//! Magic: the chance to cast, and to get past the resist roll.

use wartable_dice::{
    magic::{CASTING, MIGHT, RESIST, RESIST_MIGHT, WILL},
    sections,
};

use crate::{components::*, prelude::*};

#[component]
pub fn Magic() -> impl IntoView {
    view! {
        <Inputs>
            <Card>
                <FormField field=CASTING />
                <Pairs><Fields of=fields![WILL, RESIST] /></Pairs>
            </Card>
            <Fold title="Might"><Pairs><Fields of=fields![MIGHT, RESIST_MIGHT] /></Pairs></Fold>
        </Inputs>
        <Results>
            <Panel id=SectionId::CHART />
            <FoldedPanel id=sections::GRID />
        </Results>
    }
}

//! Shoot: a volley through hit, obstructions, wound and Fate.

use wartable_dice::{fields::*, picker::Slot, sections, shoot::fields::*};

use super::{catalogue::CatalogueFold, effects::OwnEffects, picker::ModelPicker};
use crate::{components::*, prelude::*};

#[component]
pub fn Shoot() -> impl IntoView {
    view! {
        <Inputs>
            <Card>
                <ModelPicker at=Slot::Shooters label="Who shoots" />
                <Pairs><Fields of=fields![SHOTS, WEAPON_STRENGTH] /></Pairs>
                <Fields of=fields![SHOOT, MOVED] />
                <Fold title="Special rules">
                    <Fields of=fields![HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY] />
                    <OwnEffects at=Slot::Shooters />
                </Fold>
            </Card>
            <Card>
                <ModelPicker at=Slot::Targets label="At whom" />
                <Pairs><Fields of=fields![DEFENCE, TARGET_COUNT, WOUNDS, OBSTRUCTIONS] /></Pairs>
                <Fold title="Fate, mount, special rules">
                    <Pairs><Fields of=fields![FATE, BLINDING, MOUNT_WOUNDS, MOUNT_DEFENCE] /></Pairs>
                    <Fields of=fields![MONSTER_MOUNT, AIM] />
                    <OwnEffects at=Slot::Targets />
                </Fold>
            </Card>
            <CatalogueFold />
            <FormField field=EDITION />
        </Inputs>
        <Results>
            <Panel id=SectionId::FIGURES />
            <Panel id=sections::STEPS />
            <Panel id=SectionId::COUNTS />
            <FoldedPanel id=SectionId::CHART />
        </Results>
    }
}

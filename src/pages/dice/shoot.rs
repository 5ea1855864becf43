//! Shoot: a volley through hit, obstructions, wound and Fate.

use wartable_dice::{fields::*, picker::Slot, sections, shoot::fields::*};

use super::{
    catalogue::CatalogueFold,
    effects::OwnEffects,
    figures::ModelFigures,
    game::GameFold,
    picker::{ModelPicker, Outfit},
};
use crate::{components::*, prelude::*};

#[component]
pub fn Shoot() -> impl IntoView {
    let has_mount = of_form(|values| values.get(&MOUNT_WOUNDS).is_ok_and(|it| it.get() > 0));
    view! {
        <Inputs>
            <Card>
                <ModelPicker at=Slot::Shooters label="Who shoots" />
                <Pairs><Fields of=fields![SHOTS, MOVED] /></Pairs>
                <ModelFigures of=[(Slot::Shooters, Tone::Plain)]>
                    <Outfit at=Slot::Shooters />
                    <FormField field=SHOOT />
                    <div class="line"><FormField field=WEAPON_STRENGTH /></div>
                </ModelFigures>
                <ModelPicker at=Slot::Targets label="At whom" />
                <Pairs><Fields of=fields![TARGET_COUNT, OBSTRUCTIONS] /></Pairs>
                <ModelFigures of=[(Slot::Targets, Tone::Plain)]>
                    <Outfit at=Slot::Targets />
                    <Pairs><Fields of=fields![DEFENCE, WOUNDS] /></Pairs>
                </ModelFigures>
                <Fold title="More rules">
                    <Entry title="The shooters">
                        <Fields of=fields![HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY] />
                        <OwnEffects at=Slot::Shooters />
                    </Entry>
                    <Entry title="The targets">
                        <Pairs><Fields of=fields![FATE, BLINDING, MOUNT_WOUNDS, MOUNT_DEFENCE] /></Pairs>
                        <When holds=move || has_mount.get()><Fields of=fields![MONSTER_MOUNT, AIM] /></When>
                        <OwnEffects at=Slot::Targets />
                    </Entry>
                    <CatalogueFold />
                    <FormField field=EDITION />
                </Fold>
            </Card>
            <GameFold />
        </Inputs>
        <Results is_terse=true>
            <Panel id=SectionId::COUNTS />
            <Panel id=sections::STEPS />
            <FoldedPanel id=SectionId::CHART />
        </Results>
    }
}

//! The fields of a volley, and how they are read and filled.

use wartable_engine::mesbg::{
    Obstructions, Shooting, ShotAim, Shots, TargetCount, Targets, profiles::Profile,
};
use wartable_forms::report::CHART_VIEW;

use crate::{
    fields::{
        DEFENCE, EDITION, FATE, Filling, MOUNT_DEFENCE, MOUNT_WOUNDS, SHOOT, STRENGTH,
        WOUND_MODIFIER, WOUND_REROLL, WOUNDS, edition_line, mount_filling, read_mount,
    },
    picker::fields as picked,
    prelude::*,
};

/// The scopes of the fields that name the models.
pub(crate) const SHOOTERS: &str = "shooter";
pub(crate) const TARGETS: &str = "target";

choice!(ShotAim { Rolled => ("roll", "Roll for it"), Rider => ("rider", "Rider"), Mount => ("mount", "Mount") });

pub const SHOTS: Field<Shots> = Field::stepper("shots", "Shots").default("1");
pub const WEAPON_STRENGTH: Field<Stat> = STRENGTH.default("2").hint("Bow 2, Elf bow 3, crossbow 4");
pub const MOVED: Field<bool> = Field::switch("moved", "Moved");
pub const HIT_REROLL: Field<Reroll> = Field::segments("hit-reroll", "Re-roll to hit");
pub const OBSTRUCTIONS: Field<Obstructions> =
    Field::stepper("obstructions", "In the way").optional("0");
pub const ACCURACY: Field<bool> = Field::switch("accuracy", "Heroic Accuracy");
pub const TARGET_COUNT: Field<TargetCount> = Field::stepper("count", "Models").default("1");
pub const BLINDING: Field<bool> = Field::switch("blinding", "Blinding Light");
pub const MONSTER_MOUNT: Field<bool> = Field::switch("monster-mount", "The mount is a monster");
pub const AIM: Field<ShotAim> =
    Field::segments("aim", "A hit finds").hint("A Sharpshooter may choose");

fn of_mounts() -> [FieldSpec; 4] {
    fields![MOUNT_WOUNDS, MOUNT_DEFENCE, MONSTER_MOUNT, AIM]
}

pub(super) fn form() -> Form {
    Form::default()
        .with_all(fields![SHOTS, WEAPON_STRENGTH, SHOOT, MOVED])
        .with_all(fields![HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY])
        .with_all(fields![DEFENCE, TARGET_COUNT, WOUNDS, OBSTRUCTIONS, FATE, BLINDING])
        .with_all(of_mounts())
        .with_scope(SHOOTERS, &picked::all())
        .with(picked::MISSILE.within(SHOOTERS))
        .with_scope(TARGETS, &picked::all())
        .with_all(fields![EDITION, CHART_VIEW])
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let mut targets = fields![TARGET_COUNT, DEFENCE, WOUNDS, FATE, OBSTRUCTIONS, BLINDING].to_vec();
    if read_mount(values) != Ok(None) {
        targets.extend(of_mounts());
    }
    let name = picked::title(&values.within(SHOOTERS), "Shooting");
    let shooters = format!("{name} on {}+", values.text(&SHOOT));
    let own =
        fields![SHOTS, WEAPON_STRENGTH, MOVED, HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY];
    let lines = [
        inputs::line(&shooters, values, &own),
        inputs::line(&picked::title(&values.within(TARGETS), "Targets"), values, &targets),
    ];
    lines.into_iter().flatten().chain([edition_line(values)]).collect()
}

pub(crate) fn shooters_filling(model: &Combatant) -> Filling {
    let aim = if model.is_sharpshooter { ShotAim::Rider } else { ShotAim::Rolled };
    let mut filling = vec![AIM.holding(aim.link_value())];
    if let Some(missile) = model.missiles.first() {
        // Any re-roll is among its effects.
        filling.extend([
            SHOOT.holding(missile.shoot),
            WEAPON_STRENGTH.holding(missile.strength),
            WOUND_REROLL.holding(WOUND_REROLL.default),
        ]);
    } else if let Some(bow) = model.bow {
        filling.extend([
            SHOOT.holding(bow.shoot),
            WEAPON_STRENGTH.holding(bow.strength),
            WOUND_REROLL.holding(bow.wound_reroll.link_value()),
        ]);
    }
    filling
}

/// The figures for a newly picked model with no bow, which replace those of the last model's bow.
pub(crate) fn bowless_filling(profile: &Profile) -> Filling {
    let shoot = profile.characteristics.shoot.to_string();
    let is_valid = SHOOT.error(&shoot, DecimalMark::Point).is_none();
    vec![
        SHOOT.holding(if is_valid { &shoot } else { SHOOT.default }),
        WEAPON_STRENGTH.holding(WEAPON_STRENGTH.default),
        WOUND_REROLL.holding(WOUND_REROLL.default),
    ]
}

pub(crate) fn targets_filling(model: &Combatant) -> Filling {
    let Targets { defence, wounds, fate, mount, .. } = model.as_target();
    let mut filling = mount_filling(mount);
    filling.extend([DEFENCE.holding(defence), WOUNDS.holding(wounds), FATE.holding(fate)]);
    filling.push(MONSTER_MOUNT.switched(mount.is_some_and(|mount| mount.monster)));
    filling
}

pub(super) fn read(values: &Values) -> Result<Shooting, Invalid> {
    let mut targets = Targets::new(values.get(&DEFENCE)?);
    targets.count = values.get(&TARGET_COUNT)?;
    targets.wounds = values.get(&WOUNDS)?;
    targets.fate = values.get(&FATE)?;
    targets.mount = read_mount(values)?;
    if let Some(mount) = &mut targets.mount {
        mount.monster = values.get(&MONSTER_MOUNT)?;
    }
    let (shots, shoot) = (values.get(&SHOTS)?, values.get(&SHOOT)?);
    let mut shooting = Shooting::new(shots, shoot, values.get(&WEAPON_STRENGTH)?, targets);
    shooting.edition = values.get(&EDITION)?;
    shooting.moved = values.get(&MOVED)?;
    shooting.hit_reroll = values.get(&HIT_REROLL)?;
    shooting.obstructions = values.get(&OBSTRUCTIONS)?;
    shooting.heroic_accuracy = values.get(&ACCURACY)?;
    shooting.wound_modifier = values.get(&WOUND_MODIFIER)?;
    shooting.wound_reroll = values.get(&WOUND_REROLL)?;
    shooting.blinding_light = values.get(&BLINDING)?;
    shooting.aim = values.get(&AIM)?;
    Ok(shooting)
}

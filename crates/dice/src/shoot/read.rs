//! Reads a volley from its form.

use wartable_engine::mesbg::{Shooting, Targets};
use wartable_forms::field::{Invalid, Values};

use super::fields::{
    ACCURACY, AIM, BLINDING, HIT_REROLL, MONSTER_MOUNT, MOVED, OBSTRUCTIONS, SHOOTERS, SHOTS,
    TARGET_COUNT, TARGETS, WEAPON_STRENGTH,
};
use crate::{
    fields::{DEFENCE, EDITION, FATE, SHOOT, WOUND_MODIFIER, WOUND_REROLL, WOUNDS, read_mount},
    picker::Identity,
};

pub struct Input<'a> {
    pub shooting: Shooting,
    pub shooters: Identity,
    pub targets: Identity,
    pub(super) values: Values<'a>,
}

pub(super) fn input<'a>(values: &Values<'a>) -> Result<Input<'a>, Invalid> {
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
    let [shooters, targets] =
        [SHOOTERS, TARGETS].map(|scope| Identity::read(&values.within(scope)));
    Ok(Input { shooting, shooters, targets, values: *values })
}

//! Works out a volley, and the steps of one shot.

use wartable_engine::{
    mesbg::{Mount, Shooting, ShotAim, WoundRoll},
    probability::{Chance, Distribution},
};

use super::read::Input;

pub struct Outcome {
    pub slain: Distribution,
    /// The average wounds before Fate.
    pub expected_wounds: f64,
    /// The chance to slay the first target's mount. `None` if it is on foot.
    pub unhorses: Option<Chance>,
    /// The chance that one shot wounds a fresh target, before Fate.
    pub per_shot: Chance,
    pub shots_for_50: ShotsNeeded,
    pub shots_for_90: ShotsNeeded,
    /// What one shot must do, in order.
    pub steps: Vec<StepOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepOdds {
    pub step: Step,
    pub chance: Chance,
    /// The chance of this step and all before it. `None` if the same shot does not take it.
    pub so_far: Option<Chance>,
}

/// How many shots give some chance of a kill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotsNeeded {
    Exactly(usize),
    /// The search stopped at this many.
    Over(usize),
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// With the face that it needs.
    Hit(usize),
    PassObstructions,
    FindRider(Mount),
    Wound(WoundRoll),
    PassFate,
    /// Every shot is aimed at the mount.
    WoundMount(WoundRoll),
    /// Once the mount that was aimed at is slain.
    WoundRiderLater(WoundRoll),
    /// If the shot does not find the rider.
    WoundMountInstead(WoundRoll),
}

pub(super) fn outcome(Input { shooting, .. }: &Input) -> Outcome {
    let is_mounted = shooting.targets.mount.is_some();
    let shots_for = |chance| match shooting.shots_for_a_kill(chance) {
        Some(shots) => ShotsNeeded::Exactly(shots),
        None if is_mounted => ShotsNeeded::Over(shooting.max_shots_searched()),
        None => ShotsNeeded::Never,
    };
    Outcome {
        slain: shooting.slain(),
        expected_wounds: shooting.expected_wounds(),
        unhorses: is_mounted.then(|| shooting.unhorses()),
        per_shot: shooting.per_shot(),
        shots_for_50: shots_for(0.5),
        shots_for_90: shots_for(0.9),
        steps: with_running_chance(steps(shooting)),
    }
}

fn steps(shooting: &Shooting) -> Vec<(Step, Chance)> {
    let rolling = |step: fn(WoundRoll) -> Step, roll: WoundRoll| (step(roll), roll.chance());
    let (at_rider, at_mount) = (shooting.wound_roll(), shooting.wound_roll_at_mount());
    let mut steps = vec![(Step::Hit(shooting.hit_target()), shooting.hit_chance())];
    if shooting.obstructions.get() > 0 {
        steps.push((Step::PassObstructions, shooting.clear_chance()));
    }
    if let Some(at_mount) = at_mount.filter(|_| shooting.aim == ShotAim::Mount) {
        steps.extend([
            rolling(Step::WoundMount, at_mount),
            rolling(Step::WoundRiderLater, at_rider),
        ]);
        return steps;
    }
    steps.extend(
        shooting.targets.mount.map(|mount| (Step::FindRider(mount), shooting.rider_chance())),
    );
    steps.push(rolling(Step::Wound, at_rider));
    if shooting.targets.fate.get() > 0 {
        steps.push((Step::PassFate, shooting.past_fate_chance()));
    }
    steps.extend(at_mount.map(|roll| rolling(Step::WoundMountInstead, roll)));
    steps
}

fn with_running_chance(steps: Vec<(Step, Chance)>) -> Vec<StepOdds> {
    let mut so_far = Chance::ALWAYS;
    let odds = |(step, chance)| {
        so_far = so_far.and(chance);
        let is_aside = matches!(step, Step::WoundRiderLater(_) | Step::WoundMountInstead(_));
        StepOdds { step, chance, so_far: (!is_aside).then_some(so_far) }
    };
    steps.into_iter().map(odds).collect()
}

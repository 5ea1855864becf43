//! Shooting: hit, obstructions, wound, Fate.

use serde::{Deserialize, Serialize};

use super::{
    die::{Die, Reroll},
    mount::Mount,
    rules::{DieTarget, Edition, Fate, Modifier, Stat},
    search::least_where,
    shots_at_cavalry::{self, ShotsAtCavalry},
    victims::Victims,
    wound::{ToWound, WoundRoll},
};
use crate::{
    Bounded,
    probability::{Chance, Distribution},
};

/// A shot passes an obstruction on this or more.
const OBSTRUCTION_TARGET: usize = 4;

/// How many shots are fired.
pub type Shots = Bounded<1, 200>;

/// How many things are in the way of a shot.
pub type Obstructions = Bounded<0, 10>;

/// How many models are shot at.
pub type TargetCount = Bounded<1, 24>;

/// Which part of a cavalry model a hit finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ShotAim {
    /// The rider on 4+, or on 5+ if the mount is a monster.
    #[default]
    Rolled,
    /// The rider, as a Sharpshooter may choose.
    Rider,
    /// The mount until it is slain, as a Sharpshooter may choose.
    Mount,
}

/// Identical models under fire. Shots go at one until it falls, and then at the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Targets {
    /// How many there are.
    pub count: TargetCount,
    /// The Defence of each.
    pub defence: Stat,
    /// The Wounds of each.
    pub wounds: Stat,
    /// The Fate of each, which is spent while it lasts.
    pub fate: Fate,
    /// What each rides. A rider whose mount is slain is thrown at once, and later hits all find it.
    pub mount: Option<Mount>,
}

impl Targets {
    /// One model, with one Wound and no Fate.
    #[must_use]
    pub const fn new(defence: Stat) -> Self {
        Self { count: TargetCount::MIN, defence, wounds: Stat::MIN, fate: Fate::MIN, mount: None }
    }

    fn victims(self) -> Victims {
        Victims {
            count: self.count.count(),
            mount_wounds: 0,
            wounds: self.wounds.count(),
            fate: self.fate.count(),
        }
    }
}

/// Identical shots at identical models. Nobody spends Might.
///
/// ```
/// use wartable_engine::mesbg::{DieTarget, Shooting, Shots, Stat, Targets};
///
/// let warrior = Targets::new(Stat::new(5)?);
/// let bows = Shooting::new(Shots::new(12)?, DieTarget::new(4)?, Stat::new(2)?, warrior);
/// assert!((bows.expected_wounds() - 1.0).abs() < 1e-12);
/// assert!((bows.slain().at_least(1).value() - 0.648).abs() < 1e-3);
/// assert_eq!(bows.shots_for_a_kill(0.5), Some(8));
/// # Ok::<(), wartable_engine::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shooting {
    /// The rules that apply.
    pub edition: Edition,
    /// How many are fired.
    pub shots: Shots,
    /// The shooters' Shoot value.
    pub shoot: DieTarget,
    /// Whether the shooters moved, which makes the hit 1 harder.
    pub moved: bool,
    /// Whether the targets are in Blinding Light, so that only a 6 hits.
    pub blinding_light: bool,
    /// What a hit on a mounted target finds.
    pub aim: ShotAim,
    /// Which rolls to hit are rolled again.
    pub hit_reroll: Reroll,
    /// Each stops a shot that fails a 4+.
    pub obstructions: Obstructions,
    /// Re-rolls failed obstruction rolls, and not failed hits.
    pub heroic_accuracy: bool,
    /// The weapon's Strength.
    pub strength: Stat,
    /// Added to each die to wound.
    pub wound_modifier: Modifier,
    /// Which dice to wound are rolled again.
    pub wound_reroll: Reroll,
    /// Who is shot at.
    pub targets: Targets,
}

impl Shooting {
    /// Shots in the latest edition by models that stood still, with a clear view and no special
    /// rules.
    #[must_use]
    pub fn new(shots: Shots, shoot: DieTarget, strength: Stat, targets: Targets) -> Self {
        Self {
            edition: Edition::default(),
            shots,
            shoot,
            moved: false,
            blinding_light: false,
            aim: ShotAim::Rolled,
            hit_reroll: Reroll::None,
            obstructions: Obstructions::MIN,
            heroic_accuracy: false,
            strength,
            wound_modifier: Modifier::of::<0>(),
            wound_reroll: Reroll::None,
            targets,
        }
    }

    /// What a die must show to hit. A natural 6 always hits in 2024; in 2018 this may be 7.
    #[must_use]
    pub fn hit_target(&self) -> usize {
        let target = self.shoot.count() + usize::from(self.moved);
        let target = if self.blinding_light { target.max(6) } else { target };
        match self.edition {
            Edition::E2024 => target.min(6),
            Edition::E2018 => target,
        }
    }

    /// The chance that one shot hits.
    #[must_use]
    pub fn hit_chance(&self) -> Chance {
        Die::new(self.hit_target(), self.hit_reroll).chance()
    }

    /// The chance that a hit passes every obstruction.
    #[must_use]
    pub fn clear_chance(&self) -> Chance {
        let reroll = if self.heroic_accuracy { Reroll::Failed } else { Reroll::None };
        let each = Die::new(OBSTRUCTION_TARGET, reroll).chance();
        std::iter::repeat_n(each, self.obstructions.count()).fold(Chance::ALWAYS, Chance::and)
    }

    /// The chance that a hit on a fresh target finds the rider and not the mount.
    #[must_use]
    pub fn rider_chance(&self) -> Chance {
        self.targets
            .mount
            .map_or(Chance::ALWAYS, |mount| shots_at_cavalry::finds_rider(mount, self.aim))
    }

    /// The roll that a shot needs to wound the mount, if there is one.
    #[must_use]
    pub fn wound_roll_at_mount(&self) -> Option<WoundRoll> {
        self.targets.mount.map(|mount| shots_at_cavalry::roll_at_mount(self, mount))
    }

    /// The roll that a shot needs to wound, once it reaches its target.
    #[must_use]
    pub fn wound_roll(&self) -> WoundRoll {
        WoundRoll {
            needed: ToWound::of(self.strength, self.targets.defence),
            modifier: self.wound_modifier.get(),
            reroll: self.wound_reroll,
        }
    }

    /// The chance that one wound gets past all of a fresh target's Fate.
    #[must_use]
    pub fn past_fate_chance(&self) -> Chance {
        self.targets.victims().fate_fails()
    }

    /// The chance that one shot hits, gets through and wounds a fresh target, before Fate. A wound
    /// to a mount does not count.
    #[must_use]
    pub fn per_shot(&self) -> Chance {
        let lands = self.hit_chance().and(self.clear_chance()).and(self.rider_chance());
        lands.and(self.wound_roll().chance())
    }

    /// The average number of wounds from all the shots, before Fate, if each were at a fresh target.
    #[must_use]
    pub fn expected_wounds(&self) -> f64 {
        f64::from(self.shots.get()) * self.per_shot().value()
    }

    /// How many targets are slain.
    #[must_use]
    pub fn slain(&self) -> Distribution {
        let (shots, victims) = (self.shots.count(), self.targets.victims());
        match self.at_cavalry(victims.count) {
            Some(cavalry) => cavalry.slain_by_shots().nth(shots).unwrap_or_default(),
            None => {
                Distribution::binomial(shots, self.per_shot()).then(&victims.slain_by_rolls(shots))
            }
        }
    }

    /// The chance that the first target's mount is slain. Shooting at it stops when its rider falls.
    #[must_use]
    pub fn unhorses(&self) -> Chance {
        self.at_cavalry(1).map_or(Chance::NEVER, |cavalry| cavalry.unhorses(self.shots.count()))
    }

    fn at_cavalry(&self, count: usize) -> Option<ShotsAtCavalry> {
        let riders = Victims { count, ..self.targets.victims() };
        self.targets.mount.map(|mount| ShotsAtCavalry::new(self, mount, riders))
    }

    /// Where [`Self::shots_for_a_kill`] gives up.
    #[must_use]
    pub fn max_shots_searched(&self) -> usize {
        if self.targets.mount.is_some() { 2000 } else { 1 << 30 }
    }

    /// The fewest such shots that slay a model with the chance `wanted`, from 0 to 1. It is `None`
    /// if [`Self::max_shots_searched`] do not.
    #[must_use]
    pub fn shots_for_a_kill(&self, wanted: f64) -> Option<usize> {
        if let Some(cavalry) = self.at_cavalry(1) {
            let mut slain = cavalry.slain_by_shots().take(self.max_shots_searched() + 1);
            return slain.position(|slain| slain.at_least(1).reaches(wanted));
        }
        let target = Victims { count: 1, ..self.targets.victims() };
        let by_rolls = target.slain_by_rolls(target.fatal_loss());
        let wounds = self.per_shot().value();
        // Only the few counts of wound rolls that can be survived matter, however many the shots.
        least_where(self.max_shots_searched(), |shots| {
            let (mut survives, mut exactly) = (0.0, (1.0 - wounds).powi(shots as i32));
            for (rolls, slain) in by_rolls.iter().enumerate().take(shots + 1) {
                survives += exactly * slain.exactly(0).value();
                exactly *= (shots - rolls) as f64 / (rolls + 1) as f64 * wounds / (1.0 - wounds);
            }
            Chance::odds(1.0 - survives, survives).reaches(wanted)
        })
    }
}

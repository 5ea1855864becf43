//! Shooting: hit, obstructions, wound, Fate.

use serde::{Deserialize, Serialize};

use super::{
    die::Reroll,
    effects::{Traits, Volley},
    mount::Mount,
    rules::{DieTarget, Edition, Fate, Modifier, Stat},
    search::least_where,
    shot_effects::ShotEffects,
    shots_one_by_one::OneByOne,
    victims::Victims,
};
use crate::{
    Bounded,
    probability::{Chance, Distribution},
};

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
            fate_covers_mount: false,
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
    /// How many are fired, before any effect gives each shooter more than one.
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
    /// Re-rolls failed rolls for obstructions and to find a rider, and not failed hits.
    pub heroic_accuracy: bool,
    /// The weapon's Strength.
    pub strength: Stat,
    /// Added to each die to wound.
    pub wound_modifier: Modifier,
    /// Which dice to wound are rolled again.
    pub wound_reroll: Reroll,
    /// Who is shot at.
    pub targets: Targets,
    #[serde(default)]
    pub(super) effects: ShotEffects,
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
            effects: ShotEffects::default(),
        }
    }

    /// With the effects of both sides, in place of any earlier ones. Set the other fields first, as
    /// the conditions go by them. A shooter counts as mounted if it has the keyword `cavalry`.
    #[must_use]
    pub fn with_effects(self, shooters: &Traits, targets: &Traits) -> Self {
        Self { effects: ShotEffects::new(shooters, self.moved, targets, self.targets), ..self }
    }

    /// How many shots each shooter has.
    #[must_use]
    pub fn volley(&self) -> Volley {
        self.effects.volley.unwrap_or(Volley::One)
    }

    pub(super) fn fate_points(&self) -> usize {
        self.targets.fate.count() + self.effects.extra_fate()
    }

    /// The chance that one wound gets past all of a fresh target's Fate.
    #[must_use]
    pub fn past_fate_chance(&self) -> Chance {
        if self.effects.are_shots_plain() {
            return self.targets.victims().fate_fails();
        }
        let fails = !self.effects.fate_saves();
        std::iter::repeat_n(fails, self.fate_points()).fold(Chance::ALWAYS, Chance::and)
    }

    /// The average number of wounds from all the shots, before Fate, if each were at a fresh target.
    #[must_use]
    pub fn expected_wounds(&self) -> f64 {
        let hits = self.hit_chance().value();
        let each = match self.volley() {
            Volley::One => 1.0,
            Volley::Two => 2.0,
            Volley::Three => 3.0,
            Volley::D6 => 3.5,
            Volley::WhileHitting => 1.0 + hits + hits * hits,
        };
        let amounts = self.effects.at(self.front()).amounts(self.targets.wounds.count());
        let wounds = (amounts.start() + amounts.end()) as f64 / 2.0;
        f64::from(self.shots.get()) * each * wounds * self.per_shot().value()
    }

    fn goes_one_by_one(&self) -> bool {
        self.targets.mount.is_some() || !self.effects.are_shots_plain()
    }

    /// How many targets are slain.
    #[must_use]
    pub fn slain(&self) -> Distribution {
        let (shots, victims) = (self.shots.count(), self.targets.victims());
        if self.goes_one_by_one() {
            return OneByOne::new(self, victims.count).slain(shots);
        }
        Distribution::binomial(shots, self.per_shot()).then(&victims.slain_by_rolls(shots))
    }

    /// The chance that the first target's mount is slain. Shooting at it stops when its rider falls.
    #[must_use]
    pub fn unhorses(&self) -> Chance {
        let unhorses = |_| OneByOne::new(self, 1).unhorses(self.shots.count());
        self.targets.mount.map_or(Chance::NEVER, unhorses)
    }

    /// Where [`Self::shots_for_a_kill`] gives up.
    #[must_use]
    pub fn max_shots_searched(&self) -> usize {
        if self.goes_one_by_one() { 2000 } else { 1 << 30 }
    }

    /// The fewest [`Self::shots`] that slay a model with the chance `wanted`, from 0 to 1. It is
    /// `None` if [`Self::max_shots_searched`] do not.
    #[must_use]
    pub fn shots_for_a_kill(&self, wanted: f64) -> Option<usize> {
        if self.goes_one_by_one() {
            return OneByOne::new(self, 1).shooters_for_a_kill(wanted, self.max_shots_searched());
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

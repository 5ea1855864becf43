//! The rolls of one shot: to hit, to pass what is in the way, and to wound.

use super::{
    die::{Die, Reroll},
    effects::wider,
    rules::{Edition, Stat},
    shooting::{Shooting, ShotAim},
    shot_effects::Part,
    wound::{ToWound, WoundRoll},
};
use crate::probability::Chance;

/// A shot passes an obstruction on this or more, and so finds a rider.
const OBSTRUCTION_TARGET: usize = 4;

/// How one shot ends, before wounds are ignored or saved. The four chances make 1.
pub(super) struct ShotOdds {
    pub(super) misses: f64,
    pub(super) harmless: f64,
    pub(super) wounds_model: f64,
    pub(super) wounds_mount: f64,
}

impl Shooting {
    /// What a shot at a fresh target is aimed at.
    pub(super) fn front(&self) -> Part {
        if self.targets.mount.is_some() { Part::Rider } else { Part::OnFoot }
    }

    /// Whether there is a shot at all. There is none from a crossbow that moved, for example.
    #[must_use]
    pub fn can_shoot(&self) -> bool {
        !self.effects.at(self.front()).is_barred
    }

    fn hit_die(&self, part: Part) -> Die {
        let aimed = self.effects.at(part);
        let penalty = i32::from(self.moved && !aimed.is_steady) - i32::from(aimed.hit);
        let least = if self.blinding_light { 6 } else { i32::from(aimed.hit_on).max(1) };
        let target = (self.shoot.get() + penalty).max(least) as usize;
        let target = match self.edition {
            Edition::E2024 => target.min(6),
            Edition::E2018 => target,
        };
        Die::new(target, wider(self.hit_reroll, aimed.hit_reroll))
    }

    /// What a die must show to hit. A natural 6 always hits in 2024; in 2018 this may be above 6.
    #[must_use]
    pub fn hit_target(&self) -> usize {
        self.hit_die(self.front()).target
    }

    /// Which rolls to hit are rolled again, with the effects counted.
    #[must_use]
    pub fn hit_reroll_in_force(&self) -> Reroll {
        self.hit_die(self.front()).reroll
    }

    /// The chance that one shot hits.
    #[must_use]
    pub fn hit_chance(&self) -> Chance {
        if self.can_shoot() { self.hit_die(self.front()).chance() } else { Chance::NEVER }
    }

    fn passes(&self, part: Part, usual: usize) -> Chance {
        let aimed = self.effects.at(part);
        let target = if aimed.clears_on == 0 { usual } else { usual.min(aimed.clears_on.into()) };
        let rerolls = self.heroic_accuracy || aimed.rerolls_in_the_way;
        Die::new(target, if rerolls { Reroll::Failed } else { Reroll::None }).chance()
    }

    fn clears(&self, part: Part) -> Chance {
        let each = self.passes(part, OBSTRUCTION_TARGET);
        std::iter::repeat_n(each, self.obstructions.count()).fold(Chance::ALWAYS, Chance::and)
    }

    /// The chance that a hit passes every obstruction.
    #[must_use]
    pub fn clear_chance(&self) -> Chance {
        self.clears(self.front())
    }

    fn aim_in_force(&self) -> ShotAim {
        if self.effects.mount_shields { ShotAim::Mount } else { self.aim }
    }

    /// The chance that a hit on a fresh target finds the rider and not the mount.
    #[must_use]
    pub fn rider_chance(&self) -> Chance {
        self.targets.mount.map_or(Chance::ALWAYS, |mount| match self.aim_in_force() {
            ShotAim::Rolled => {
                self.passes(Part::Rider, OBSTRUCTION_TARGET + usize::from(mount.monster))
            }
            ShotAim::Rider => Chance::ALWAYS,
            ShotAim::Mount => Chance::NEVER,
        })
    }

    pub(super) fn defence_of(&self, part: Part) -> Stat {
        let mount = self.targets.mount.filter(|_| part == Part::Mount);
        let listed = mount.map_or(self.targets.defence, |mount| mount.defence);
        Stat::clamped(listed.get() + i32::from(self.effects.at(part).defence))
    }

    fn roll_at(&self, part: Part) -> WoundRoll {
        let aimed = self.effects.at(part);
        WoundRoll {
            needed: ToWound::of(self.strength, self.defence_of(part)),
            modifier: self.wound_modifier.get() + i32::from(aimed.wound),
            reroll: wider(self.wound_reroll, aimed.wound_reroll),
        }
    }

    /// The roll that a shot needs to wound the mount, if there is one.
    #[must_use]
    pub fn wound_roll_at_mount(&self) -> Option<WoundRoll> {
        self.targets.mount.map(|_| self.roll_at(Part::Mount))
    }

    /// The roll that a shot needs to wound, once it reaches its target.
    #[must_use]
    pub fn wound_roll(&self) -> WoundRoll {
        self.roll_at(self.front())
    }

    /// The chance that a fresh target ignores a wound.
    #[must_use]
    pub fn ignoring_chance(&self) -> Chance {
        self.effects.at(self.front()).ignores()
    }

    /// The chance that one shot hits, gets through and wounds a fresh target that does not ignore
    /// it, before Fate. A wound to a mount does not count.
    #[must_use]
    pub fn per_shot(&self) -> Chance {
        let wounds = if self.effects.at(self.front()).six_wounds {
            let odds = self.odds_at(self.front());
            Chance::odds(odds.wounds_model, odds.misses + odds.harmless + odds.wounds_mount)
        } else {
            let lands = self.hit_chance().and(self.clear_chance()).and(self.rider_chance());
            lands.and(self.wound_roll().chance())
        };
        let ignores = self.ignoring_chance();
        if ignores.is_possible() { wounds.and(!ignores) } else { wounds }
    }

    /// `front` is the model on foot or its rider.
    pub(super) fn odds_at(&self, front: Part) -> ShotOdds {
        let (aimed, die) = (self.effects.at(front), self.hit_die(front));
        let hits = if aimed.is_barred { 0 } else { die.passing_ways() };
        let rerolled = match die.reroll {
            Reroll::None => 0,
            Reroll::Ones => 1,
            Reroll::Failed => die.target - 1,
        };
        let sixes = if aimed.six_wounds && hits > 0 { 6 + rerolled } else { 0 };
        let share = |ways: usize| ways as f64 / Die::WAYS as f64;
        let (sure, rolled) = (share(sixes), share(hits - sixes));

        let is_mounted = front == Part::Rider;
        let finds = if is_mounted { self.rider_chance() } else { Chance::ALWAYS };
        let clears = self.clears(front);
        let (at_model, at_mount) = (clears.and(finds).value(), clears.and(!finds).value());
        let [model, mount] = [front, Part::Mount].map(|part| self.roll_at(part).chance());
        let fails = at_model * (!model).value() + at_mount * (!mount).value();
        let aims_at_mount = is_mounted && self.aim_in_force() == ShotAim::Mount;
        let (sure_model, sure_mount) = if aims_at_mount { (0.0, sure) } else { (sure, 0.0) };
        ShotOdds {
            misses: share(Die::WAYS - hits),
            harmless: rolled * ((!clears).value() + fails),
            wounds_model: sure_model + rolled * at_model * model.value(),
            wounds_mount: sure_mount + rolled * at_mount * mount.value(),
        }
    }
}

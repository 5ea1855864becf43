//! What one fighter does to another, and how much work it is to follow that.

use super::{
    damage::HitDamage, fighter::Fighter, harmful_hit::HarmfulHit, refusal::Refusal, rules::Rules,
    runs::steps_per_total, stat::Stat,
};
use crate::{Side, probability::Chance};

/// Steps for each damage total at each strike, besides those of the runs.
pub(super) const STEPS_PER_TOTAL: u64 = 6;
/// Steps for each pair of a strike and a number of hits.
pub(super) const STEPS_PER_HIT_COUNT: u64 = 6;
/// Steps to work out one damage and find its run.
const STEPS_PER_DAMAGE: u64 = 300;
/// Steps for one outcome of a formula, in exact fractions.
pub(super) const STEPS_PER_FORMULA_OUTCOME: u64 = 100;

/// One fighter's strikes at a target that never strikes back.
///
/// It serves as well for a target of less health that the rules cannot tell from this one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Offense {
    pub(super) damage: HitDamage,
    pub(super) harmful_hit: HarmfulHit,
    pub(super) poison: Option<Poison>,
    pub(super) strikes_per_round: usize,
    pub(super) rounds: usize,
    pub(super) target_health: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Poison {
    /// At the end of every round.
    pub(super) damage: usize,
    /// That a hit starts it.
    pub(super) chance: Chance,
}

impl Poison {
    /// `None` if the fighter never poisons.
    pub(super) fn of(fighter: &Fighter) -> Option<Self> {
        let poison = Self {
            damage: fighter.whole(Stat::Poison),
            chance: fighter.chance(Stat::PoisonChance),
        };
        (poison.damage > 0 && poison.chance.is_possible()).then_some(poison)
    }
}

impl Offense {
    /// `side` is that of the attacker.
    pub(super) fn new(
        attacker: &Fighter,
        target: &Fighter,
        rules: &Rules,
        side: Side,
    ) -> Result<Self, Refusal> {
        let damage = HitDamage::new(attacker, target, rules, side)?;
        let target_health = target.whole(Stat::Health);
        Ok(Self {
            harmful_hit: HarmfulHit::new(&damage, target_health),
            damage,
            poison: Poison::of(attacker),
            strikes_per_round: attacker.whole(Stat::Strikes),
            rounds: rules.rounds.count(),
            target_health,
        })
    }

    /// Whether a strike does any damage.
    pub(super) fn harms(&self) -> Chance {
        self.damage.hit.and(Chance::odds(self.harmful_hit.chance, self.harmful_hit.harmless))
    }

    /// Whether the target can lose health at all.
    pub(super) fn can_hurt(&self) -> bool {
        self.harms().is_possible() || (self.poison.is_some() && self.damage.hit.is_possible())
    }

    /// Up to the round limit.
    pub(super) fn strikes(&self) -> usize {
        self.strikes_per_round * self.rounds
    }

    /// Whether the damages fall into more runs than any evenly spaced spread makes.
    pub(super) fn is_ragged(&self) -> bool {
        steps_per_total(&self.harmful_hit.runs) > 100
    }

    /// About how many steps the formulas took, which all targets share.
    pub(super) fn formula_steps(&self) -> u64 {
        STEPS_PER_FORMULA_OUTCOME * self.damage.formula_outcomes as u64
    }

    /// About how many steps the rest of [`Self::new`] took.
    pub(super) fn preparation_steps(&self) -> u64 {
        let HarmfulHit { least, most, .. } = self.harmful_hit;
        STEPS_PER_DAMAGE * self.damage.variety() as u64 + most.saturating_sub(least) as u64
    }

    /// At most about how many steps the target's timeline takes.
    pub(super) fn steps(&self) -> u64 {
        self.shared_steps() + self.miss_steps(self.target_health)
    }

    /// The steps that follow the damage totals, which all targets share.
    pub(super) fn shared_steps(&self) -> u64 {
        let tables = if self.poison.is_some() { 2 } else { 1 };
        let totals: u64 = self.table_widths(self.target_health).sum();
        tables * totals * (steps_per_total(&self.harmful_hit.runs) + STEPS_PER_TOTAL)
    }

    /// The steps that mix the misses in for one target. With poison they are in the totals already.
    pub(super) fn miss_steps(&self, health: usize) -> u64 {
        if self.poison.is_some() || self.harms().is_certain() || !self.can_hurt() {
            return 0;
        }
        self.table_widths(health).count() as u64 * self.strikes() as u64 * STEPS_PER_HIT_COUNT
    }

    /// At most how many totals leave a target standing before each strike, or without poison
    /// before each harmful hit.
    fn table_widths(&self, health: usize) -> impl Iterator<Item = u64> {
        let HarmfulHit { least, most, .. } = self.harmful_hit;
        let (least, most) = match self.poison {
            Some(poison) if self.harms().is_certain() => (least, most + poison.damage),
            Some(poison) => (0, most + poison.damage),
            None => (least, most),
        };
        (0..self.strikes() as u64).map_while(move |done| {
            let (lowest, end) = (done * least as u64, (done * most as u64 + 1).min(health as u64));
            (lowest < end).then(|| end - lowest)
        })
    }
}

//! The damage of one hit, in exact arithmetic.

use super::{
    fighter::{self, Fighter, Stat, millionths},
    rules::{Formula, Rules},
};

const ONE: u128 = fighter::ONE as u128;

/// Every damage that one fighter's hit can do through one defense.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HitDamage {
    /// Normal hits and then critical ones, leaving out a kind that cannot occur.
    pub(super) kinds: Vec<HitKind>,
}

/// Hits that are all normal, or all critical.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HitKind {
    /// The chance of this kind with any one attack value, given a hit.
    pub(super) chance_per_way: f64,
    /// From the least up.
    pub(super) damages: Vec<Damage>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Damage {
    pub(super) amount: u64,
    /// How many attack values give this amount.
    pub(super) ways: usize,
}

impl HitDamage {
    pub(super) fn new(attacker: &Fighter, target: &Fighter, rules: &Rules) -> Self {
        let attack = u128::from(attacker.millionths(Stat::Attack));
        let defense = u128::from(target.millionths(Stat::Defense));
        let armor_constant = u128::from(millionths(rules.armor_constant.get()));
        let spread = attacker.whole(Stat::Spread) as u128;

        let damages = |multiplier: u128| {
            let mut damages: Vec<Damage> = Vec::new();
            for step in 0..=2 * spread {
                let value = (attack + step * ONE).saturating_sub(spread * ONE);
                let (top, bottom) = fraction(rules.formula, value, defense, armor_constant);
                // Rounded down once, after the multiplier. Zero over zero counts as no damage.
                let amount = (top * multiplier).checked_div(bottom * ONE * ONE).unwrap_or(0);
                let amount = (amount as u64).max(rules.min_damage.count() as u64);
                match damages.last_mut() {
                    Some(last) if last.amount == amount => last.ways += 1,
                    _ => damages.push(Damage { amount, ways: 1 }),
                }
            }
            damages
        };
        let crit = attacker.chance(Stat::Crit);
        let kinds = [(!crit, ONE), (crit, attacker.millionths(Stat::CritMultiplier).into())]
            .into_iter()
            .filter(|(chance, _)| chance.is_possible())
            .map(|(chance, multiplier)| HitKind {
                chance_per_way: chance.value() / (2 * spread + 1) as f64,
                damages: damages(multiplier),
            });
        Self { kinds: kinds.collect() }
    }

    /// Each damage of each kind of hit, with its chance given a hit.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        self.kinds.iter().flat_map(|kind| {
            let chance = |damage: &Damage| kind.chance_per_way * damage.ways as f64;
            kind.damages.iter().map(move |damage| (damage.amount, chance(damage)))
        })
    }

    /// How many [outcomes](Self::outcomes) there are.
    pub(super) fn variety(&self) -> usize {
        self.kinds.iter().map(|kind| kind.damages.len()).sum()
    }
}

/// A formula's result, in millionths, as a numerator and a denominator.
fn fraction(formula: Formula, attack: u128, defense: u128, armor_constant: u128) -> (u128, u128) {
    match formula {
        Formula::Subtract => (attack.saturating_sub(defense), 1),
        Formula::Ratio => (attack * attack, attack + defense),
        Formula::Armor => (attack * armor_constant, armor_constant + defense),
        Formula::Percent => (attack * (100 * ONE).saturating_sub(defense), 100 * ONE),
    }
}

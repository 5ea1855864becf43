//! The damage of one hit, in exact arithmetic.

use super::{
    Fighter, Formula, Rules, Stat,
    fighter::{ONE, fixed},
};

/// Hits that are all normal, or all critical.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hits {
    /// The chance of each attack value, given a hit.
    pub(super) each: f64,
    /// Each damage, ascending, with how many attack values give it.
    pub(super) damages: Vec<(u64, usize)>,
}

/// The kinds of hit that `attacker` can land on `target`.
pub(super) fn hits(attacker: &Fighter, target: &Fighter, rules: &Rules) -> Vec<Hits> {
    let (attack, defense) = (fixed(attacker[Stat::Attack]), fixed(target[Stat::Defense]));
    let (spread, crit) = (attacker.whole(Stat::Spread) as u128, attacker.chance(Stat::Crit));
    let armor_constant = fixed(rules.armor_constant);
    let mut kinds = Vec::new();
    for (chance, multiplier) in [(!crit, ONE), (crit, fixed(attacker[Stat::CritMultiplier]))] {
        if !chance.is_possible() {
            continue;
        }
        let mut damages: Vec<(u64, usize)> = Vec::new();
        for step in 0..=2 * spread {
            let value = (attack + step * ONE).saturating_sub(spread * ONE);
            let (top, bottom) = fraction(rules.formula, value, defense, armor_constant);
            // Rounded down once, after the multiplier. Zero over zero counts as no damage.
            let damage = (top * multiplier).checked_div(bottom * ONE * ONE).unwrap_or(0);
            let damage = (damage as u64).max(rules.min_damage as u64);
            match damages.last_mut() {
                Some((last, ways)) if *last == damage => *ways += 1,
                _ => damages.push((damage, 1)),
            }
        }
        kinds.push(Hits { each: chance.value() / (2 * spread + 1) as f64, damages });
    }
    kinds
}

/// A formula's result, in fixed point, as a numerator and a denominator.
fn fraction(formula: Formula, attack: u128, defense: u128, armor_constant: u128) -> (u128, u128) {
    match formula {
        Formula::Subtract => (attack.saturating_sub(defense), 1),
        Formula::Ratio => (attack * attack, attack + defense),
        Formula::Armor => (attack * armor_constant, armor_constant + defense),
        Formula::Percent => (attack * (100 * ONE).saturating_sub(defense), 100 * ONE),
    }
}

/// Each damage of each kind of hit, with its chance given a hit.
pub(super) fn outcomes(kinds: &[Hits]) -> Vec<(u64, f64)> {
    let mut outcomes = Vec::new();
    for kind in kinds {
        outcomes
            .extend(kind.damages.iter().map(|&(damage, ways)| (damage, kind.each * ways as f64)));
    }
    outcomes
}

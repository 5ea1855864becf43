//! Whether a strike hits, and its damage in exact arithmetic.

use wartable_sums::floored;

use super::{
    attack_roll::merged,
    fighter::Fighter,
    refusal::Refusal,
    rules::{Formula, Rules},
    stat::{self, Stat, millionths},
};
use crate::{
    Side,
    formula::{Cause, Evaluation, Expression, FormulaError, Mention, Number, Odds, Role},
    probability::Chance,
};

const ONE: u128 = stat::ONE as u128;
/// The most outcomes that the formulas of one strike may go through.
pub(super) const MAX_OUTCOMES: usize = 4_000_000;

/// One fighter's strike at another.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HitDamage {
    /// The chance that it lands.
    pub(super) hit: Chance,
    /// Normal hits and then critical ones, leaving out a kind that cannot occur.
    pub(super) kinds: Vec<HitKind>,
    /// How many outcomes the formulas went through to find this.
    pub(super) formula_outcomes: usize,
}

/// Hits that are all normal, or all critical.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HitKind {
    /// Turns a weight into a chance, given a hit.
    pub(super) chance_per_weight: f64,
    /// Each amount from the least up, with its weight. Where the weights are whole they stay exact,
    /// so that equally likely amounts compare equal.
    pub(super) damages: Vec<(u64, f64)>,
}

/// Works out the formulas of one strike.
struct Strike<'a> {
    attacker: &'a Fighter,
    target: &'a Fighter,
    rules: &'a Rules,
    allowance: usize,
}

fn uses_attack(formula: &Expression) -> bool {
    let is_attack = |mention: &Mention| matches!(mention, Mention::Stat(Role::Striker, name) if Stat::named(name) == Some(Stat::Attack));
    formula.mentions().into_iter().any(|(mention, _)| is_attack(mention))
}

fn total(weights: &[(u64, f64)]) -> f64 {
    weights.iter().map(|(_, weight)| weight).sum()
}

impl Strike<'_> {
    fn odds(&mut self, formula: &Expression, attack: u64) -> Result<Odds, FormulaError> {
        let value_of = |mention: &Mention| match mention {
            Mention::Level => Some(i64::from(self.rules.level.get()).into()),
            Mention::Stat(Role::Striker, name) if Stat::named(name) == Some(Stat::Attack) => {
                Some(self.attacker.exact(Stat::Attack, attack))
            }
            Mention::Stat(Role::Striker, name) => self.attacker.number(name),
            Mention::Stat(Role::Target, name) => self.target.number(name),
        };
        formula.odds(&mut Evaluation { value_of: &value_of, allowance: &mut self.allowance })
    }

    fn passes(&mut self, test: &Expression, attack: u64) -> Result<Chance, FormulaError> {
        let odds = self.odds(test, attack)?;
        let weight = |is_miss| {
            odds.iter()
                .filter(|(value, _)| (*value == Number::from(0)) == is_miss)
                .map(|(_, chance)| chance)
                .sum()
        };
        Ok(Chance::odds(weight(false), weight(true)))
    }

    /// The chance to pass the test. If that is above 0, `attacks` are conditioned on passing it.
    fn test(
        &mut self,
        test: &Expression,
        attacks: &mut Vec<(u64, f64)>,
    ) -> Result<Chance, FormulaError> {
        if !uses_attack(test) {
            return self.passes(test, 0);
        }
        let (mut passing, mut failing) = (Vec::new(), 0.0);
        for &(attack, weight) in attacks.iter() {
            let passes = self.passes(test, attack)?;
            passing
                .extend(passes.is_possible().then_some((attack, floored(weight * passes.value()))));
            failing += weight * (!passes).value();
        }
        let chance = Chance::odds(total(&passing), failing);
        if chance.is_possible() {
            *attacks = passing;
        }
        Ok(chance)
    }

    /// Each damage of the formula after each multiplier, rounded down, with its weight.
    fn damages(
        &mut self,
        formula: &Expression,
        attacks: &[(u64, f64)],
        multipliers: &[u64],
    ) -> Result<Vec<Vec<(u64, f64)>>, FormulaError> {
        let (mut damages, any_attack) =
            (vec![Vec::new(); multipliers.len()], [(0, total(attacks))]);
        for &(attack, weight) in if uses_attack(formula) { attacks } else { &any_attack } {
            let odds = self.odds(formula, attack)?;
            for (damages, &multiplier) in damages.iter_mut().zip(multipliers) {
                let multiplier = self.attacker.exact(Stat::CritMultiplier, multiplier);
                for (value, chance) in &odds {
                    let amount =
                        value.times(multiplier).map_err(|_| formula.error(Cause::NoValue))?;
                    damages.push((amount.to_whole().max(0) as u64, floored(weight * chance)));
                }
            }
        }
        Ok(damages)
    }

    /// The same for one of the four usual formulas, which seldom need fractions.
    fn usual_damages(&mut self, attacks: &[(u64, f64)], multiplier: u64) -> Vec<(u64, f64)> {
        if self.attacker.is_rounded(Stat::Attack)
            || self.attacker.is_rounded(Stat::CritMultiplier)
            || self.target.is_rounded(Stat::Defense)
        {
            return self.usual_damages_in_fractions(attacks, multiplier);
        }
        let defense = u128::from(self.target.millionths(Stat::Defense));
        let armor_constant = u128::from(millionths(self.rules.armor_constant.get()));
        let damage = |&(attack, weight): &(u64, f64)| {
            let (top, bottom) =
                fraction(self.rules.formula, attack.into(), defense, armor_constant);
            // Zero over zero counts as no damage.
            (
                (top * u128::from(multiplier)).checked_div(bottom * ONE * ONE).unwrap_or(0) as u64,
                weight,
            )
        };
        attacks.iter().map(damage).collect()
    }

    fn usual_damages_in_fractions(
        &mut self,
        attacks: &[(u64, f64)],
        multiplier: u64,
    ) -> Vec<(u64, f64)> {
        /// As many as the written formula would count for each attack.
        const OUTCOMES: usize = 4;
        self.allowance = self.allowance.saturating_sub(OUTCOMES * attacks.len());
        let defense = self.target.exact(Stat::Defense, self.target.millionths(Stat::Defense));
        let multiplier = self.attacker.exact(Stat::CritMultiplier, multiplier);
        let damage = |&(attack, weight): &(u64, f64)| {
            let attack = self.attacker.exact(Stat::Attack, attack);
            let amount = result(self.rules, attack, defense).and_then(|it| it.times(multiplier));
            (amount.map_or(0, |amount| amount.to_whole().max(0) as u64), weight)
        };
        attacks.iter().map(damage).collect()
    }
}

impl HitDamage {
    /// `side` is that of the attacker, for a refusal to name.
    pub(super) fn new(
        attacker: &Fighter,
        target: &Fighter,
        rules: &Rules,
        side: Side,
    ) -> Result<Self, Refusal> {
        let attacks = attacker.attack_values().ok_or(Refusal::Spread(side))?;
        Self::of_attacks(attacks, attacker, target, rules, side)
    }

    /// The same from the attacker's [values](Fighter::attack_values).
    pub(super) fn of_attacks(
        mut attacks: Vec<(u64, f64)>,
        attacker: &Fighter,
        target: &Fighter,
        rules: &Rules,
        side: Side,
    ) -> Result<Self, Refusal> {
        let mut strike = Strike { attacker, target, rules, allowance: MAX_OUTCOMES };
        let mut hit = attacker.chance(Stat::Hit);
        if let Some(test) = &rules.to_hit {
            hit = hit
                .and(strike.test(test, &mut attacks).map_err(|error| Refusal::ToHit(side, error))?);
        }
        let crit = attacker.chance(Stat::Crit);
        let kinds = [(!crit, stat::ONE), (crit, attacker.millionths(Stat::CritMultiplier))];
        let (chances, multipliers): (Vec<_>, Vec<_>) =
            kinds.into_iter().filter(|(chance, _)| chance.is_possible()).unzip();
        let damages = match &rules.damage {
            Some(formula) => strike
                .damages(formula, &attacks, &multipliers)
                .map_err(|error| Refusal::Damage(side, error))?,
            None => multipliers
                .iter()
                .map(|&multiplier| strike.usual_damages(&attacks, multiplier))
                .collect(),
        };
        let kind = |(chance, mut damages): (Chance, Vec<(u64, f64)>)| {
            for (amount, _) in &mut damages {
                *amount = (*amount).max(rules.min_damage.count() as u64);
            }
            HitKind {
                chance_per_weight: chance.value() / total(&attacks),
                damages: merged(damages),
            }
        };
        let kinds = chances.into_iter().zip(damages).map(kind).collect();
        Ok(Self { hit, kinds, formula_outcomes: MAX_OUTCOMES - strike.allowance })
    }

    /// Each damage of each kind of hit, with its chance given a hit.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        self.kinds.iter().flat_map(|kind| {
            kind.damages.iter().map(|&(amount, weight)| (amount, kind.chance_per_weight * weight))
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

/// The same as a number, which may be negative.
fn result(rules: &Rules, attack: Number, defense: Number) -> Result<Number, Cause> {
    let (armor_constant, hundred) = (Number::from(rules.armor_constant.get()), Number::from(100));
    match rules.formula {
        Formula::Subtract => attack.plus(defense.negated()),
        Formula::Ratio => attack.times(attack)?.over(attack.plus(defense)?),
        Formula::Armor => attack.times(armor_constant)?.over(armor_constant.plus(defense)?),
        Formula::Percent => attack.times(hundred.plus(defense.negated())?)?.over(hundred),
    }
}

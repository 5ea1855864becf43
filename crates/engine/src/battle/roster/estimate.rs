//! Refuses a roster that is too much work, and finds what makes it so.

use serde::{Deserialize, Serialize};

use super::play::Roster;
use crate::{
    Side, Sides,
    battle::{
        Fighter, Matchup, Refusal, Stat,
        offense::Offense,
        work::{MAX_STEPS, Meter},
    },
    order::sorted_by_key,
};

/// Why a roster has no answer. A unit is known by its index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum RosterRefusal {
    /// The fight of these two is refused.
    #[error("units {} and {}: {refusal}", units.a, units.b)]
    Pair {
        /// By side.
        units: Sides<usize>,
        /// Why.
        refusal: Refusal,
    },
    /// All the fights together would take too long.
    #[error("the roster is too much work, most of all for the {stat:?} of unit {unit}")]
    TooMuchWork {
        /// The stat that is most to blame.
        stat: Stat,
        /// The unit for which that costs most.
        unit: usize,
    },
    /// The formulas roll too many dice to be worked out for every pair.
    #[error("the formulas are too much work for so many units")]
    CostlyFormulas,
}

impl Roster {
    /// The strikes of unit A at unit B.
    pub(super) fn offense(&self, units: Sides<usize>) -> Result<Offense, RosterRefusal> {
        Offense::new(&self.units()[units.a], &self.units()[units.b], &self.rules, Side::A)
            .map_err(|refusal| RosterRefusal::Pair { units, refusal })
    }

    fn steps(&self, offense: &Offense) -> u64 {
        offense.preparation_steps()
            + offense.steps()
            + if self.counts_hits { offense.strikes_to_kill_steps() } else { 0 }
    }

    /// Each unit's fight with its neighbour stands for its share of all fights. Formulas are worked
    /// out once for each of the `groups` of targets.
    pub(super) fn check_estimate(
        &self,
        groups: usize,
        meter: &mut Meter,
    ) -> Result<(), RosterRefusal> {
        let (count, mut expected, mut costliest) = (self.units().len(), 0, (0, Sides::default()));
        let mut for_formulas = 0;
        for (unit, next) in (0..count).map(|unit| (unit, (unit + 1) % count)) {
            for units in [Sides { a: unit, b: next }, Sides { a: next, b: unit }] {
                let offense = self.offense(units)?;
                meter.spend(offense.preparation_steps());
                let steps = self.steps(&offense);
                expected += steps * (count as u64 + 1) / 2;
                for_formulas += offense.formula_steps() * groups as u64 / 2;
                if steps > costliest.0 {
                    costliest = (steps, units);
                }
            }
            if for_formulas > MAX_STEPS {
                return Err(RosterRefusal::CostlyFormulas);
            } else if expected > MAX_STEPS {
                return Err(self.blame(costliest.1));
            }
        }
        Ok(())
    }

    /// The stat of striker A without which its strikes at B would cost least, if that saves most of
    /// the work. Otherwise it is the health of B.
    pub(super) fn blame(&self, units: Sides<usize>) -> RosterRefusal {
        let (striker, target) = (&self.units()[units.a], &self.units()[units.b]);
        let steps = |striker: Fighter| {
            let offenses =
                Matchup::new(Sides { a: striker, b: target.clone() }, self.rules.clone())
                    .offenses();
            offenses.map_or(u64::MAX, |offenses| self.steps(&offenses.a))
        };
        let without = |stat: Stat| match stat {
            Stat::Attack => Some((steps(striker.without_roll()), stat)),
            _ => Some((steps(striker.clone().with(stat, stat.limits().min.into()).ok()?), stat)),
        };
        let suspects = [Stat::Poison, Stat::Spread, Stat::Attack, Stat::Crit, Stat::Strikes];
        let (all, cheapest) = (
            steps(striker.clone()),
            sorted_by_key(suspects.into_iter().filter_map(without), |&(steps, _)| steps),
        );
        // Poison is why damage cannot be counted by hits alone, so it is named whenever it matters.
        let mut culprits =
            cheapest.into_iter().filter(|&(steps, _)| steps < all / 3).map(|(_, stat)| stat);
        match culprits.clone().find(|&stat| stat == Stat::Poison).or(culprits.next()) {
            Some(stat) => RosterRefusal::TooMuchWork { stat, unit: units.a },
            None => RosterRefusal::TooMuchWork { stat: Stat::Health, unit: units.b },
        }
    }
}

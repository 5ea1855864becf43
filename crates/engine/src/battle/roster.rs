//! Every unit against every other.

use serde::{Deserialize, Serialize};

use super::{
    fighter::{Fighter, Stat},
    offense::Offense,
    race::Race,
    rules::Rules,
    timeline::Timeline,
    tournament::Tournament,
    work::{MAX_STEPS, Meter},
};
use crate::{Side, Sides, order::sorted_by_key, probability::Chance, progress::Progress};

/// The most units in a [`Roster`].
pub const MAX_UNITS: usize = 64;

/// The most moments that the timelines between two groups may hold, which is 48 MB of them.
const MAX_MOMENTS_HELD: usize = 2_000_000;

/// Up to [`MAX_UNITS`] fighters under shared rules. A unit is known by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoster")]
pub struct Roster {
    units: Vec<Fighter>,
    /// How the units fight.
    pub rules: Rules,
}

#[derive(Deserialize)]
struct UncheckedRoster {
    units: Vec<Fighter>,
    rules: Rules,
}

impl TryFrom<UncheckedRoster> for Roster {
    type Error = TooManyUnits;

    fn try_from(roster: UncheckedRoster) -> Result<Self, TooManyUnits> {
        Self::new(roster.units, roster.rules)
    }
}

/// More units than a [`Roster`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {count} units, and a roster holds up to {MAX_UNITS}")]
#[non_exhaustive]
pub struct TooManyUnits {
    /// How many were given.
    pub count: usize,
}

/// A roster's fights would take too long to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the roster is too much work: lower the round limit")]
#[non_exhaustive]
pub struct RosterTooLarge;

impl Roster {
    /// These units under these rules.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_UNITS`].
    pub fn new(units: Vec<Fighter>, rules: Rules) -> Result<Self, TooManyUnits> {
        if units.len() > MAX_UNITS {
            return Err(TooManyUnits { count: units.len() });
        }
        Ok(Self { units, rules })
    }

    /// In the order given.
    #[must_use]
    pub fn units(&self) -> &[Fighter] {
        &self.units
    }

    /// Fights each unit against each, its own copy included.
    ///
    /// ```
    /// use wartable_engine::battle::{Fighter, Roster, Rules, Stat};
    ///
    /// let unit = |attack: i32| Fighter::default().with(Stat::Attack, attack.into());
    /// let roster = Roster::new(vec![unit(10)?, unit(50)?, unit(20)?], Rules::default())?;
    /// let tournament = roster.play(|_| ())?;
    /// let order: Vec<_> = tournament.ranking().iter().map(|standing| standing.unit).collect();
    /// assert_eq!(order, [1, 2, 0]);
    /// assert_eq!(tournament.lead(2, 0), Some(1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that would take more than about 2 × 10¹⁰ steps.
    pub fn play(&self, mut progress: impl FnMut(f64)) -> Result<Tournament, RosterTooLarge> {
        self.tournament(Progress::new(&mut progress))
    }

    fn tournament(&self, progress: Progress) -> Result<Tournament, RosterTooLarge> {
        let mut meter = Meter::new(progress);
        self.check_estimate(&mut meter)?;

        let count = self.units.len();
        let mut wins = vec![vec![Chance::NEVER; count]; count];
        // The estimate may have missed a few costly pairs.
        let mut allowance = 2 * MAX_STEPS;
        let mut strike = |attackers: &Group, targets: &Group, meter: &mut Meter| {
            self.timelines(attackers, targets, &mut allowance, meter)
        };
        let groups = self.groups();
        for (index, ours) in groups.iter().enumerate() {
            let within = strike(ours, ours, &mut meter)?;
            self.race(
                Sides { a: ours, b: ours },
                Sides { a: &within, b: &within },
                &mut wins,
                &mut meter,
            );
            drop(within);
            for theirs in &groups[index + 1..] {
                let (a, b) = (strike(ours, theirs, &mut meter)?, strike(theirs, ours, &mut meter)?);
                self.race(
                    Sides { a: ours, b: theirs },
                    Sides { a: &a, b: &b },
                    &mut wins,
                    &mut meter,
                );
            }
        }
        Ok(Tournament::new(wins))
    }

    /// Each unit's fight with its neighbour stands for its share of all fights.
    fn check_estimate(&self, meter: &mut Meter) -> Result<(), RosterTooLarge> {
        let mut expected = 0;
        for (unit, neighbour) in self.units.iter().zip(self.units.iter().cycle().skip(1)) {
            let a = Offense::new(unit, neighbour, &self.rules);
            let b = Offense::new(neighbour, unit, &self.rules);
            let preparation = a.preparation_steps() + b.preparation_steps();
            expected += (a.steps() + b.steps() + preparation) * (self.units.len() as u64 + 1) / 2;
            if expected > MAX_STEPS {
                return Err(RosterTooLarge);
            }
            meter.spend(preparation);
        }
        Ok(())
    }

    /// Splits the units by defense, and further if their timelines could fill too much memory.
    fn groups(&self) -> Vec<Group> {
        let defense = |unit: usize| self.units[unit].millionths(Stat::Defense);
        let health = |unit: usize| self.units[unit].whole(Stat::Health);
        let order = sorted_by_key(0..self.units.len(), |&unit| (defense(unit), health(unit)));

        let strikes = self.units.iter().map(|unit| unit.whole(Stat::Strikes)).max().unwrap_or(0);
        let longest_timeline = (strikes + 1) * self.rules.rounds.count() + 1;
        let max_size = (MAX_MOMENTS_HELD / (2 * longest_timeline)).isqrt().max(1);
        order
            .chunk_by(|&a, &b| defense(a) == defense(b))
            .flat_map(|units| units.chunks(max_size))
            .map(|units| Group {
                units: units.to_vec(),
                healths: units.iter().map(|&unit| health(unit)).collect(),
            })
            .collect()
    }

    /// By attacker, and then by target. The work is taken from `allowance`.
    fn timelines(
        &self,
        attackers: &Group,
        targets: &Group,
        allowance: &mut u64,
        meter: &mut Meter,
    ) -> Result<Vec<Vec<Timeline>>, RosterTooLarge> {
        let toughest = &self.units[targets.units[targets.units.len() - 1]];
        let share = targets.units.len() as f64 / self.units.len().pow(2) as f64;
        let strike = |&attacker: &usize| {
            let offense = Offense::new(&self.units[attacker], toughest, &self.rules);
            let misses: u64 =
                targets.healths.iter().map(|&health| offense.miss_steps(health)).sum();
            let steps = offense.shared_steps() + misses;
            *allowance = allowance.checked_sub(steps).ok_or(RosterTooLarge)?;
            meter.begin(share, offense.preparation_steps() + steps);
            meter.spend(offense.preparation_steps());
            Ok(offense.timelines(&targets.healths, meter))
        };
        attackers.units.iter().map(strike).collect()
    }

    /// Fights each unit of one group against each of the other, and notes who wins.
    fn race(
        &self,
        groups: Sides<&Group>,
        timelines: Sides<&[Vec<Timeline>]>,
        wins: &mut [Vec<Chance>],
        meter: &mut Meter,
    ) {
        let is_one_group = groups.a.units == groups.b.units;
        for (i, &a) in groups.a.units.iter().enumerate() {
            let fought = if is_one_group { i } else { 0 };
            for (j, &b) in groups.b.units.iter().enumerate().skip(fought) {
                let mut race = Race::new(
                    Sides { a: &self.units[a], b: &self.units[b] },
                    Sides { a: &timelines.a[i][j], b: &timelines.b[j][i] },
                    self.rules.rounds,
                );
                meter.spend(race.steps());
                let end = race.finish();
                (wins[b][a], wins[a][b]) = (end.wins(Side::B), end.wins(Side::A));
            }
        }
    }
}

/// One or more units of equal defense, by ascending health. An attacker needs only one table of
/// damage totals for them all.
struct Group {
    units: Vec<usize>,
    healths: Vec<usize>,
}

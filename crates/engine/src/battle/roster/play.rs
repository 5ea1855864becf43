//! Every unit against every other.

use serde::{Deserialize, Serialize};

use super::{
    estimate::RosterRefusal,
    tournament::{Pairing, Tournament},
};
use crate::{
    Sides,
    battle::{
        Fighter, Rules, Stat,
        race::Race,
        timeline::Timeline,
        work::{MAX_STEPS, Meter},
    },
    formula::{Number, Role},
    order::sorted_by_key,
    progress::Progress,
};

/// The most units in a [`Roster`].
pub const MAX_UNITS: usize = 1000;

/// The most moments that the timelines between two groups may hold, which is 48 MB of them.
const MAX_MOMENTS_HELD: usize = 2_000_000;

/// Up to [`MAX_UNITS`] fighters under shared rules. A unit is known by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoster")]
pub struct Roster {
    units: Vec<Fighter>,
    /// How the units fight.
    pub rules: Rules,
    /// Whether to work out [`Pairing::hits_to_kill`], which can double the work. It starts off.
    pub counts_hits: bool,
}

#[derive(Deserialize)]
struct UncheckedRoster {
    units: Vec<Fighter>,
    rules: Rules,
    counts_hits: bool,
}

impl TryFrom<UncheckedRoster> for Roster {
    type Error = TooManyUnits;

    fn try_from(roster: UncheckedRoster) -> Result<Self, TooManyUnits> {
        Ok(Self { counts_hits: roster.counts_hits, ..Self::new(roster.units, roster.rules)? })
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
        Ok(Self { units, rules, counts_hits: false })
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
    /// assert_eq!(tournament.pairing(2, 0).map(|pair| pair.ending.mean_rounds), Some(5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a formula has no value, or that would take more than about 2 × 10¹⁰ steps.
    pub fn play(&self, mut progress: impl FnMut(f64)) -> Result<Tournament, RosterRefusal> {
        self.tournament(Progress::new(&mut progress))
    }

    fn tournament(&self, progress: Progress) -> Result<Tournament, RosterRefusal> {
        let (groups, mut meter) = (self.groups(), Meter::new(progress));
        self.check_estimate(groups.len(), &mut meter)?;

        let mut tournament = Tournament::unplayed(self.units.len(), self.counts_hits);
        // The estimate may have missed a few costly pairs.
        let mut allowance = 2 * MAX_STEPS;
        let mut strike = |attackers: &Group, targets: &Group, meter: &mut Meter| {
            let strike =
                |&attacker: &usize| self.strike_group(attacker, targets, &mut allowance, meter);
            attackers.units.iter().map(strike).collect::<Result<Vec<_>, _>>()
        };
        for (index, ours) in groups.iter().enumerate() {
            let within = strike(ours, ours, &mut meter)?;
            self.race(
                Sides { a: ours, b: ours },
                Sides { a: &within, b: &within },
                &mut tournament,
                &mut meter,
            );
            drop(within);
            for theirs in &groups[index + 1..] {
                let (a, b) = (strike(ours, theirs, &mut meter)?, strike(theirs, ours, &mut meter)?);
                self.race(
                    Sides { a: ours, b: theirs },
                    Sides { a: &a, b: &b },
                    &mut tournament,
                    &mut meter,
                );
            }
        }
        Ok(tournament.ranked())
    }

    /// Splits the units by what the rules see of a target, and further if their timelines could
    /// fill too much memory.
    fn groups(&self) -> Vec<Group> {
        let mut names = self.rules.names_used(Role::Target);
        names.extend(self.rules.damage.is_none().then_some("defense"));
        let seen = |unit: &Fighter| names.iter().map(|name| unit.number(name)).collect();
        let seen: Vec<Vec<Option<Number>>> = self.units.iter().map(seen).collect();
        let health = |unit: usize| self.units[unit].whole(Stat::Health);
        let order = sorted_by_key(0..self.units.len(), |&unit| (&seen[unit], health(unit)));

        let strikes = self.units.iter().map(|unit| unit.whole(Stat::Strikes)).max().unwrap_or(0);
        let longest_timeline = (strikes + 1) * self.rules.rounds.count() + 1;
        let max_size = (MAX_MOMENTS_HELD / (2 * longest_timeline)).isqrt().max(1);
        order
            .chunk_by(|&a, &b| seen[a] == seen[b])
            .flat_map(|units| units.chunks(max_size))
            .map(|units| Group {
                units: units.to_vec(),
                healths: units.iter().map(|&unit| health(unit)).collect(),
            })
            .collect()
    }

    /// The work is taken from `allowance`.
    fn strike_group(
        &self,
        attacker: usize,
        targets: &Group,
        allowance: &mut u64,
        meter: &mut Meter,
    ) -> Result<GroupDamage, RosterRefusal> {
        let units = Sides { a: attacker, b: targets.units[targets.units.len() - 1] };
        let offense = self.offense(units)?;
        let misses: u64 = targets.healths.iter().map(|&health| offense.miss_steps(health)).sum();
        let hits = if self.counts_hits { offense.strikes_to_kill_steps() } else { 0 };
        let steps = offense.shared_steps() + misses + hits;
        *allowance = allowance.checked_sub(steps).ok_or_else(|| self.blame(units))?;
        meter.begin(
            targets.units.len() as f64 / self.units.len().pow(2) as f64,
            offense.preparation_steps() + steps,
        );
        meter.spend(offense.preparation_steps());
        Ok(GroupDamage {
            timelines: offense.timelines(&targets.healths, meter),
            hits_to_kill: self
                .counts_hits
                .then(|| offense.mean_hits_to_kill(&targets.healths, meter))
                .flatten(),
            can_hurt: offense.can_hurt(),
        })
    }

    /// Fights each unit of one group against each of the other.
    fn race(
        &self,
        groups: Sides<&Group>,
        damage: Sides<&[GroupDamage]>,
        tournament: &mut Tournament,
        meter: &mut Meter,
    ) {
        let is_one_group = groups.a.units == groups.b.units;
        for (i, (&a, by_a)) in groups.a.units.iter().zip(damage.a).enumerate() {
            let fought = if is_one_group { i } else { 0 };
            for (j, (&b, by_b)) in groups.b.units.iter().zip(damage.b).enumerate().skip(fought) {
                let timelines = Sides { a: &by_a.timelines[j][..], b: &by_b.timelines[i][..] };
                let mut race = Race::new(
                    Sides { a: &self.units[a], b: &self.units[b] },
                    timelines,
                    &self.rules,
                );
                meter.spend(race.steps());
                let pairing = Pairing {
                    ending: race.finish(),
                    can_hurt: Sides { a: by_a.can_hurt, b: by_b.can_hurt },
                    hits_to_kill: Sides {
                        a: by_a.hits_to_kill.as_ref().map(|hits| hits[j]),
                        b: by_b.hits_to_kill.as_ref().map(|hits| hits[i]),
                    },
                };
                tournament.record(a, b, pairing);
            }
        }
    }
}

/// One or more units that take the same damage, by ascending health. An attacker needs only one
/// table of damage totals for them all.
struct Group {
    units: Vec<usize>,
    healths: Vec<usize>,
}

/// What one attacker does to each unit of a group.
struct GroupDamage {
    timelines: Vec<Timeline>,
    hits_to_kill: Option<Vec<f64>>,
    can_hurt: bool,
}

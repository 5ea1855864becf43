//! Who wins a fight, and how.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    SAME_CHANCE,
    advantage::Advantage,
    damage::{HitDamage, Strike},
    ending::{Ending, FightChances},
    matchup::{Matchup, steps_within},
    offense::Offense,
    refusal::Refusal,
    rules::Formula,
    stat::Stat,
    strikes_to_kill::StrikesToKill,
    teams::Duel,
    work::{MAX_STEPS, Meter},
};
use crate::{Side, Sides, probability::Chance, progress::Progress};

/// Every way that a fight can go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FightOutcome {
    /// When the fight is over, or called off.
    pub end: FightChances,
    /// At the end of each round, from the first to the last that the fight can reach.
    pub by_round: Vec<FightChances>,
    /// How many seconds each of those stands for, if the fighters have intervals. It is 1 unless the fight is very long.
    pub seconds_per_round: Option<usize>,
    /// The average length. A fight in which both stand counts as the round limit.
    pub mean_rounds: f64,
    /// A side's average health when it wins. `None` if it cannot win.
    pub winner_health: Sides<Option<f64>>,
    /// What each side's strikes do to the other.
    pub damage: Sides<DamageSummary>,
    /// By striker. `None` if no strike does damage.
    pub strikes_to_kill: Sides<Option<StrikesToKill>>,
    /// Set if the harder hitter is the likelier loser.
    pub upset: Option<Upset>,
}

/// What one side's strikes do, while nobody is hurt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DamageSummary {
    /// The least damage of a hit.
    pub least: f64,
    /// The most damage of a hit.
    pub most: f64,
    /// The average damage of a strike, misses included.
    pub mean: f64,
    /// The chance that a strike lands.
    pub hits: Chance,
}

/// The side with the [`Advantage`] is the likelier loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Upset {
    /// The side with the higher effective attack.
    pub harder_hitter: Side,
    /// Each side's attack less the other's defense, and at least 0.
    pub effective: Sides<Decimal>,
}

impl Matchup {
    /// Counts every way that the fight can go.
    ///
    /// ```
    /// use wartable_engine::battle::{Fighter, Matchup, Rules, Stat};
    /// use wartable_engine::{Side, Sides};
    ///
    /// // A kills with any hit, and has two tries before B's second strike lands.
    /// let a = Fighter::default()
    ///     .with(Stat::Attack, 100.into())?
    ///     .with(Stat::Hit, 50.into())?
    ///     .with(Stat::Speed, 1.into())?;
    /// let b = Fighter::default().with(Stat::Attack, 50.into())?;
    /// let outcome = Matchup::new(Sides { a, b }, Rules::default()).fight(|_| ())?;
    /// assert_eq!(outcome.end.wins(Side::A).value(), 0.75);
    /// assert!(!outcome.end.both_fall().is_possible());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a formula has no value, or the fight would take more than 2 × 10¹⁰ steps, which is known
    /// before any are taken.
    pub fn fight(&self, mut progress: impl FnMut(f64)) -> Result<FightOutcome, Refusal> {
        self.outcome(Progress::new(&mut progress))
    }

    /// Only how the fight ends, which is quicker.
    ///
    /// # Errors
    ///
    /// As for [`Self::fight`].
    pub fn ending(&self, mut progress: impl FnMut(f64)) -> Result<Ending, Refusal> {
        self.pair().end(
            &self.pair().offenses()?,
            MAX_STEPS,
            1.0,
            &mut Meter::new(Progress::new(&mut progress)),
        )
    }

    /// Only what each side's strikes do, which is quicker still.
    ///
    /// # Errors
    ///
    /// If a formula has no value.
    pub fn damage(&self) -> Result<Sides<DamageSummary>, Refusal> {
        Sides::try_from_fn(|side| {
            Strike::new(&self.fighters[side], &self.fighters[side.other()], &self.rules, side)
                .damage()
                .map(|damage| DamageSummary::of(&damage))
        })
    }

    /// At most about how many steps, each a multiply and an add, [`Self::fight`] takes.
    ///
    /// The estimate itself takes time in proportion to the spreads and the number of strikes.
    #[must_use]
    pub fn estimated_steps(&self) -> u64 {
        let Ok(Sides { a, b }) = self.pair().offenses() else { return 0 };
        let steps = |offense: Offense| {
            offense.preparation_steps() + offense.steps() + offense.strikes_to_kill_steps()
        };
        steps(a) + steps(b)
    }

    fn outcome(&self, progress: Progress) -> Result<FightOutcome, Refusal> {
        /// The most points that a fight by the second is noted at.
        const MAX_POINTS: usize = 1000;
        let (pair, mut meter) = (self.pair(), Meter::new(progress));
        let offenses = pair.offenses()?;
        let duel = if self.rules.follows_health() {
            Duel::follow(pair, MAX_STEPS, 1.0, &mut meter)?
        } else {
            self.raced(&offenses, &mut meter)?
        };
        let Ending { chances: end, mean_rounds } = duel.ending;
        let is_over = |(_, stage): &&(f64, FightChances)| stage.both_stand < 1e-12;
        let last =
            duel.stages.iter().find(is_over).map_or(duel.rounds, |(time, _)| time.ceil() as usize);
        let seconds_per_round =
            self.fighters.a.has_interval().then(|| last.div_ceil(MAX_POINTS).max(1));
        let limit = seconds_per_round.map_or(duel.rounds, |_| last.max(1));
        let winner_health =
            |side| (end.wins[side] > 0.0).then(|| duel.health[side].wins[side] / end.wins[side]);
        Ok(FightOutcome {
            end,
            by_round: FightChances::by_round(&duel.stages, seconds_per_round.unwrap_or(1), limit),
            seconds_per_round,
            mean_rounds,
            winner_health: Sides::from_fn(winner_health),
            damage: Sides::from_fn(|side| DamageSummary::of(&offenses[side].damage)),
            strikes_to_kill: Sides::try_from_fn(|side| {
                pair.strikes_to_kill(side, &offenses[side], &mut meter)
            })?,
            upset: self.upset(&end),
        })
    }

    fn raced(&self, offenses: &Sides<Offense>, meter: &mut Meter) -> Result<Duel, Refusal> {
        let to_kill = Sides::from_fn(|side| offenses[side].strikes_to_kill_steps());
        if let Some(side) = Side::BOTH.into_iter().find(|&side| to_kill[side] > MAX_STEPS) {
            return Err(Refusal::Health(side.other()));
        }
        meter.begin(1.0, steps_within(offenses, MAX_STEPS)? + to_kill.a + to_kill.b);
        let timelines = Sides::from_fn(|side| offenses[side].timeline_and_health(meter));
        let horizon = offenses.a.horizon;
        let race = self.pair().race(Sides { a: &timelines.a[0], b: &timelines.b[0] }, horizon);
        let health = |side: Side| {
            let mut in_points = FightChances::new(Sides::default(), 0.0, 0.0);
            let scale = offenses[side.other()].damage.scale as f64;
            in_points.add(&race.weighed_by(side, &timelines[side.other()][1]), 1.0 / scale);
            in_points
        };
        Ok(Duel {
            ending: race.finish(),
            stages: race.stages(),
            rounds: horizon.rounds,
            health: Sides::from_fn(health),
        })
    }

    fn upset(&self, end: &FightChances) -> Option<Upset> {
        // Effective attack says nothing of another formula, of dice, or of time.
        if self.rules.damage.is_some()
            || self.rules.formula != Formula::Subtract
            || self.fighters.a.has_interval()
            || self.fighters.a.roll().or(self.fighters.b.roll()).is_some()
        {
            return None;
        }
        let Advantage { effective, lead } = Advantage::from_margins(Sides::from_fn(|side| {
            self.fighters[side].get(Stat::Attack) - self.fighters[side.other()].get(Stat::Defense)
        }));
        let side = lead?.side;
        let is_upset = end.wins(side).value() < end.wins(side.other()).value() - SAME_CHANCE;
        is_upset.then_some(Upset { harder_hitter: side, effective })
    }
}

impl DamageSummary {
    fn of(damage: &HitDamage) -> Self {
        let scale = damage.scale as f64;
        let amounts = damage.outcomes().map(|(amount, _)| amount);
        let terms = damage.outcomes().map(|(amount, chance)| amount as f64 * chance);
        Self {
            least: amounts.clone().min().unwrap_or(0) as f64 / scale,
            most: amounts.max().unwrap_or(0) as f64 / scale,
            mean: damage.hit.value() * terms.sum::<f64>() / scale,
            hits: damage.hit,
        }
    }
}

//! Who wins a fight, and how.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    SAME_CHANCE,
    advantage::Advantage,
    damage::HitDamage,
    ending::{Ending, FightChances},
    matchup::{Matchup, steps_within},
    offense::Offense,
    refusal::Refusal,
    stat::Stat,
    strikes_to_kill::StrikesToKill,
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

/// What one side's strikes do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DamageSummary {
    /// The least damage of a hit.
    pub least: u64,
    /// The most damage of a hit.
    pub most: u64,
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
        let (offenses, mut meter) = (self.offenses()?, Meter::new(Progress::new(&mut progress)));
        meter.begin(1.0, steps_within(&offenses, MAX_STEPS)?);
        let timelines = Sides::from_fn(|side| offenses[side].timeline(&mut meter));
        Ok(self.race(Sides { a: &timelines.a, b: &timelines.b }).finish())
    }

    /// Only what each side's strikes do, which is quicker still.
    ///
    /// # Errors
    ///
    /// If a formula has no value.
    pub fn damage(&self) -> Result<Sides<DamageSummary>, Refusal> {
        Sides::try_from_fn(|side| {
            HitDamage::new(&self.fighters[side], &self.fighters[side.other()], &self.rules, side)
                .map(|damage| DamageSummary::of(&damage))
        })
    }

    /// At most about how many steps, each a multiply and an add, [`Self::fight`] takes.
    ///
    /// The estimate itself takes time in proportion to the spreads and the number of strikes.
    #[must_use]
    pub fn estimated_steps(&self) -> u64 {
        let Ok(Sides { a, b }) = self.offenses() else { return 0 };
        let steps = |offense: Offense| {
            offense.preparation_steps() + offense.steps() + offense.strikes_to_kill_steps()
        };
        steps(a) + steps(b)
    }

    fn outcome(&self, progress: Progress) -> Result<FightOutcome, Refusal> {
        let offenses = self.offenses()?;
        if let Some(side) =
            Side::BOTH.into_iter().find(|&side| offenses[side].strikes_to_kill_steps() > MAX_STEPS)
        {
            return Err(Refusal::Health(side.other()));
        }
        let steps = steps_within(&offenses, MAX_STEPS)?
            + offenses.a.strikes_to_kill_steps()
            + offenses.b.strikes_to_kill_steps();
        let mut meter = Meter::new(progress);
        meter.begin(1.0, steps);

        let timelines = Sides::from_fn(|side| offenses[side].timeline_and_health(&mut meter));
        let race = self.race(Sides { a: &timelines.a[0], b: &timelines.b[0] });
        let Ending { chances: end, mean_rounds } = race.finish();
        Ok(FightOutcome {
            end,
            by_round: race.by_round(),
            mean_rounds,
            winner_health: Sides::from_fn(|side| {
                race.winner_health(side, &timelines[side.other()][1])
            }),
            damage: Sides::from_fn(|side| DamageSummary::of(&offenses[side].damage)),
            strikes_to_kill: Sides::from_fn(|side| offenses[side].strikes_to_kill(&mut meter)),
            upset: self.upset(&end),
        })
    }

    fn upset(&self, end: &FightChances) -> Option<Upset> {
        // Effective attack says nothing of another formula, or of dice.
        if self.rules.damage.is_some()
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
        let amounts = damage.outcomes().map(|(amount, _)| amount);
        let terms = damage.outcomes().map(|(amount, chance)| amount as f64 * chance);
        Self {
            least: amounts.clone().min().unwrap_or(0),
            most: amounts.max().unwrap_or(0),
            mean: damage.hit.value() * terms.sum::<f64>(),
            hits: damage.hit,
        }
    }
}

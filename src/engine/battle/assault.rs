//! One fighter's damage to the other over time, as if the other never struck back.

use super::{
    Fighter, Rules, Stat,
    damage::{self, Hits},
    kernel::{Kernel, Totals, floored},
};
use crate::engine::{Chance, Pace};

/// How the target stands just after a strike or a tick of poison.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    /// The chance that it falls at exactly this moment.
    pub(super) fell: f64,
    pub(super) standing: f64,
    /// Its health, weighted by the chance of standing with it.
    pub(super) health_left: f64,
}

impl Moment {
    /// The next moment, if nothing happens.
    pub(super) fn quiet(self) -> Self {
        Self { fell: 0.0, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assault {
    hits: Vec<Hits>,
    kernel: Kernel,
    hit: Chance,
    /// Damage per tick, and the chance that a hit starts it.
    poison: Option<(usize, Chance)>,
    pub(super) strikes: usize,
    pub(super) rounds: usize,
    pub(super) health: usize,
}

/// Poison and the round limit aside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StrikesToKill {
    pub(crate) fewest: usize,
    /// `None` if strikes can do nothing, again and again.
    pub(crate) most: Option<usize>,
    pub(crate) mean: f64,
}

impl Assault {
    pub(super) fn new(attacker: &Fighter, target: &Fighter, rules: &Rules) -> Self {
        let (hits, health) = (damage::hits(attacker, target, rules), target.whole(Stat::Health));
        let poison = (attacker.whole(Stat::Poison), attacker.chance(Stat::PoisonChance));
        Self {
            kernel: Kernel::new(&hits, health),
            hits,
            hit: attacker.chance(Stat::Hit),
            poison: Some(poison).filter(|&(damage, chance)| damage > 0 && chance.is_possible()),
            strikes: attacker.whole(Stat::Strikes),
            rounds: rules.rounds,
            health,
        }
    }

    /// The least and the most that a hit does.
    pub(crate) fn damage_range(&self) -> (u64, u64) {
        let widen = |(least, most): (u64, u64), (damage, _): (u64, f64)| {
            (least.min(damage), most.max(damage))
        };
        damage::outcomes(&self.hits).into_iter().fold((u64::MAX, 0), widen)
    }

    /// Of a strike, misses included.
    pub(crate) fn mean_damage(&self) -> f64 {
        let terms =
            damage::outcomes(&self.hits).into_iter().map(|(damage, chance)| damage as f64 * chance);
        self.hit.value() * terms.sum::<f64>()
    }

    /// Whether a strike does any damage.
    fn harms(&self) -> Chance {
        self.hit.and(Chance::odds(self.kernel.harmful(), self.kernel.harmless))
    }

    /// `None` if no strike does damage.
    pub(crate) async fn strikes_to_kill(&self, pace: &Pace) -> Option<StrikesToKill> {
        let harms = self.harms();
        if !harms.is_possible() {
            return None;
        }
        // The hits needed for some health are one more than those needed for what a hit leaves.
        let mut hits_needed = vec![0.0; self.health + 1];
        let mut outcomes = damage::outcomes(&self.hits);
        outcomes.retain(|&(damage, _)| (1..self.health as u64).contains(&damage));
        for health in 1..=self.health {
            let mut after = 0.0;
            for &(damage, chance) in &outcomes {
                after += chance * hits_needed[health.saturating_sub(damage as usize)];
            }
            hits_needed[health] = 1.0 + after / self.kernel.harmful();
            pace.spend(outcomes.len() + 5).await;
        }
        Some(StrikesToKill {
            fewest: self.health.div_ceil(self.kernel.most()),
            most: harms.is_certain().then(|| self.health.div_ceil(self.kernel.least)),
            mean: hits_needed[self.health] / harms.value(),
        })
    }

    /// How many different damages the spread makes.
    pub(super) fn variety(&self) -> usize {
        self.hits.iter().map(|kind| kind.damages.len()).sum()
    }

    pub(super) fn passes(&self) -> usize {
        self.kernel.passes()
    }

    /// About how many steps [`Self::moments`] takes, at the most.
    pub(super) fn work(&self) -> u64 {
        let (health, strikes) = (self.health as u64, (self.strikes * self.rounds) as u64);
        let (least, most) = (self.kernel.least as u64, self.kernel.most() as u64);
        let (mut steps, mut totals) = (0, 0);
        for step in 0..strikes {
            let (lowest, highest) = match self.poison {
                Some((tick, _)) if self.harms().is_certain() => {
                    (step * least, step * (most + tick as u64))
                }
                Some((tick, _)) => (0, step * (most + tick as u64)),
                None => (step * least, step * most),
            };
            if lowest >= health || lowest > highest {
                break;
            }
            (steps, totals) = (steps + 1, totals + (highest + 1).min(health) - lowest);
        }
        let passes = self.passes() as u64 + OTHER_PASSES as u64;
        match self.poison {
            Some(_) => 2 * totals * passes,
            None => totals * passes + steps * strikes * MISS_STEPS as u64,
        }
    }

    /// The start, and then each round's strikes and its tick. It stops once the target must be down.
    pub(super) async fn moments(&self, pace: &Pace) -> Vec<Moment> {
        match self.poison {
            Some((tick, chance)) => self.with_poison(tick, chance, pace).await,
            None => self.with_misses(&self.by_harmful_hits(pace).await, pace).await,
        }
    }

    fn start(&self) -> Moment {
        Moment { fell: 0.0, standing: 1.0, health_left: self.health as f64 }
    }

    /// Without poison only the number of harmful hits matters, and their totals stay in a narrow band.
    async fn by_harmful_hits(&self, pace: &Pace) -> Vec<Moment> {
        let (mut totals, mut moments) = (Totals::unhurt(), vec![self.start()]);
        while self.harms().is_possible()
            && totals.len() > 0
            && moments.len() <= self.strikes * self.rounds
        {
            let fell;
            (totals, fell) = self.kernel.apply(&totals, 1.0 / self.kernel.harmful(), pace).await;
            let (standing, health_left) = totals.settle(self.health);
            moments.push(Moment { fell: floored(fell), standing, health_left });
            pace.spend(OTHER_PASSES * totals.len() + 100).await;
        }
        moments
    }

    /// Spreads the harmful hits over the strikes.
    async fn with_misses(&self, by_hits: &[Moment], pace: &Pace) -> Vec<Moment> {
        let (harms, fails) = (self.harms().value(), (!self.harms()).value());
        // The chance of each number of harmful hits so far.
        let mut landed = vec![1.0];
        let mut moments = vec![self.start()];
        for strike in 1..=self.strikes * self.rounds {
            if landed.len() < by_hits.len() {
                landed.push(0.0);
            }
            let (mut moment, mut fewer) = (Moment::default(), 0.0);
            for (hits, chance) in landed.iter_mut().enumerate() {
                let just_now = floored(fewer * harms);
                fewer = *chance;
                *chance = floored(*chance * fails) + just_now;
                moment.fell += just_now * by_hits[hits].fell;
                moment.standing += *chance * by_hits[hits].standing;
                moment.health_left += *chance * by_hits[hits].health_left;
            }
            moment =
                Moment { fell: floored(moment.fell), standing: floored(moment.standing), ..moment };
            moments.push(moment);
            if moment.standing <= 0.0 {
                break;
            }
            if strike % self.strikes == 0 {
                moments.push(moment.quiet());
            }
            pace.spend(landed.len() * MISS_STEPS).await;
        }
        moments
    }

    async fn with_poison(&self, tick: usize, poisons: Chance, pace: &Pace) -> Vec<Moment> {
        let (hit, miss, health) = (self.hit.value(), (!self.hit).value(), self.health);
        let (mut clean, mut poisoned) = (Totals::unhurt(), Totals::default());
        let mut moments = vec![self.start()];
        for index in 1..=(self.strikes + 1) * self.rounds {
            let (mut next_clean, mut next_poisoned) = (Totals::default(), Totals::default());
            let mut fell = 0.0;
            if index % (self.strikes + 1) == 0 {
                fell = poisoned.within(tick, health);
                next_clean = clean;
                next_poisoned.add(&poisoned, 1.0, tick, health);
            } else {
                for (before, newly) in [(&clean, poisons), (&poisoned, Chance::ALWAYS)] {
                    let (mut struck, fatal) = self.kernel.apply(before, hit, pace).await;
                    // A hit for no damage may still poison.
                    struck.add(before, hit * self.kernel.harmless, 0, health);
                    next_poisoned.add(&struck, newly.value(), 0, health);
                    next_clean.add(&struck, (!newly).value(), 0, health);
                    fell += fatal;
                }
                next_clean.add(&clean, miss, 0, health);
                next_poisoned.add(&poisoned, miss, 0, health);
            }
            (clean, poisoned) = (next_clean, next_poisoned);
            let (well, sick) = (clean.settle(health), poisoned.settle(health));
            moments.push(Moment {
                fell: floored(fell),
                standing: well.0 + sick.0,
                health_left: well.1 + sick.1,
            });
            if clean.len() + poisoned.len() == 0 {
                break;
            }
            pace.spend(OTHER_PASSES * (clean.len() + poisoned.len()) + 200).await;
        }
        moments
    }
}

/// Passes over the totals for each strike, besides the kernel's.
const OTHER_PASSES: usize = 6;
/// Steps for each pair of a strike and a number of hits.
const MISS_STEPS: usize = 6;

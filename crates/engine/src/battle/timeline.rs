//! How a target fares, strike by strike, if it never strikes back.

use std::mem::swap;

use wartable_sums::floored;

use super::{
    offense::{Offense, Poison, STEPS_PER_HIT_COUNT, STEPS_PER_TOTAL},
    totals::{Survival, Totals},
    work::Meter,
};

/// Steps for each moment, however few totals there are.
const STEPS_PER_MOMENT: u64 = 100;

/// The start, and then each round's strikes and its tick of poison. It stops once nothing more
/// can happen.
pub(super) type Timeline = Vec<Moment>;

/// How the target stands just after a strike or a tick of poison.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    /// The chance that it falls at exactly this moment.
    pub(super) fell: f64,
    /// The chance that it has not fallen.
    pub(super) standing: f64,
    /// Each health that it may have left, times the chance of that, summed.
    pub(super) health_left: f64,
}

impl Moment {
    fn new(fell: f64, Survival { standing, health_left }: Survival) -> Self {
        Self { fell: floored(fell), standing: floored(standing), health_left }
    }

    fn surely_standing(health: usize) -> Self {
        Self { fell: 0.0, standing: 1.0, health_left: health as f64 }
    }

    /// The next moment, if nothing happens.
    pub(super) fn quiet(self) -> Self {
        Self { fell: 0.0, ..self }
    }
}

impl Offense {
    /// The timeline of this offense's own target.
    pub(super) fn timeline(&self, meter: &mut Meter) -> Timeline {
        self.timelines(&[self.target_health], meter).pop().unwrap_or_default()
    }

    /// The timeline of a target of each health, from one table of damage totals. The healths
    /// ascend to that of this offense's own target.
    pub(super) fn timelines(&self, healths: &[usize], meter: &mut Meter) -> Vec<Timeline> {
        debug_assert!(healths.is_sorted() && healths.last() == Some(&self.target_health));
        match self.poison {
            _ if !self.can_hurt() => starts(healths),
            Some(poison) => self.with_poison(poison, healths, meter),
            None if self.harms().is_certain() => {
                let by_hits = self.by_harmful_hits(healths, meter);
                by_hits.iter().map(|by_hits| self.without_misses(by_hits)).collect()
            }
            None => self.with_misses(&self.by_harmful_hits(healths, meter), meter),
        }
    }

    /// For each health, the moment after each number of harmful hits. Without poison nothing else
    /// matters, and leaving the misses out keeps the totals in a narrow band.
    fn by_harmful_hits(&self, healths: &[usize], meter: &mut Meter) -> Vec<Vec<Moment>> {
        let (hit, cap) = (&self.harmful_hit, self.target_health);
        if hit.least == hit.most {
            return healths.iter().map(|&health| self.by_equal_hits(health)).collect();
        }
        let mut by_hits = starts(healths);
        let given_harm = 1.0 / hit.chance;
        let (mut before, mut after) = (Totals::unhurt(cap), Totals::empty(cap));
        for _ in 0..self.strikes() {
            after.clear();
            hit.land(&before, given_harm, &mut after, meter);
            for ((moments, &health), survival) in
                by_hits.iter_mut().zip(healths).zip(after.settle(healths))
            {
                extend(moments, Moment::new(given_harm * hit.fells(&before, health), survival));
            }
            if after.is_empty() {
                break;
            }
            swap(&mut before, &mut after);
            meter.spend(STEPS_PER_TOTAL * before.len() as u64 + STEPS_PER_MOMENT);
        }
        by_hits
    }

    /// [`Self::by_harmful_hits`] when all do the same damage, which needs no table.
    fn by_equal_hits(&self, health: usize) -> Vec<Moment> {
        let damage = self.harmful_hit.most;
        let after = |hits: usize| match health.saturating_sub(hits * damage) {
            0 => Moment { fell: 1.0, ..Moment::default() },
            left => Moment::surely_standing(left),
        };
        (0..=health.div_ceil(damage).min(self.strikes())).map(after).collect()
    }

    /// When every strike is a harmful hit, only the ticks are lacking.
    fn without_misses(&self, by_hits: &[Moment]) -> Timeline {
        let mut timeline = Vec::with_capacity(2 * by_hits.len());
        timeline.push(by_hits[0]);
        for (strike, &moment) in by_hits.iter().enumerate().skip(1) {
            self.record_strike(&mut timeline, strike, moment);
        }
        timeline
    }

    /// Adds the moment of a strike, counted from 1, and at the end of a round a tick without poison.
    fn record_strike(&self, timeline: &mut Timeline, strike: usize, moment: Moment) {
        extend(timeline, moment);
        if strike.is_multiple_of(self.strikes_per_round) {
            extend(timeline, moment.quiet());
        }
    }

    /// Spreads the harmful hits over the strikes.
    fn with_misses(&self, by_hits: &[Vec<Moment>], meter: &mut Meter) -> Vec<Timeline> {
        let (harms, fails) = (self.harms().value(), (!self.harms()).value());
        let hit_counts = by_hits.iter().map(Vec::len).max().unwrap_or(0);
        let mut timelines: Vec<Timeline> = by_hits.iter().map(|moments| vec![moments[0]]).collect();
        let mut landed = vec![HitCount { so_far: 1.0, just_now: 0.0 }];
        for strike in 1..=self.strikes() {
            if landed.len() < hit_counts {
                landed.push(HitCount::default());
            }
            let mut one_fewer = 0.0;
            for count in &mut landed {
                count.just_now = floored(one_fewer * harms);
                one_fewer = count.so_far;
                count.so_far = floored(count.so_far * fails) + count.just_now;
            }
            for (timeline, by_hits) in timelines.iter_mut().zip(by_hits) {
                self.record_strike(timeline, strike, mix(by_hits, &landed));
                meter.spend(STEPS_PER_HIT_COUNT * landed.len() as u64);
            }
        }
        timelines
    }

    /// With poison it matters when the hits land, so each strike and tick is followed, with one
    /// table for a target that is still clean and one for a poisoned target.
    fn with_poison(&self, poison: Poison, healths: &[usize], meter: &mut Meter) -> Vec<Timeline> {
        let (hit, miss) = (self.damage.hit.value(), (!self.damage.hit).value());
        let (poisons, spares) = (poison.chance.value(), (!poison.chance).value());
        let (harmful_hit, cap) = (&self.harmful_hit, self.target_health);
        let (mut clean, mut poisoned) = (Totals::unhurt(cap), Totals::empty(cap));
        let (mut next, mut exposed) = (Totals::empty(cap), Totals::empty(cap));
        let (mut timelines, mut falls) = (starts(healths), Vec::new());

        let moments_per_round = self.strikes_per_round + 1;
        for moment in 1..=moments_per_round * self.rounds {
            falls.clear();
            next.clear();
            if moment % moments_per_round == 0 {
                falls.extend(healths.iter().map(|&health| poisoned.within(poison.damage, health)));
                next.add(&poisoned, 1.0, poison.damage);
                swap(&mut poisoned, &mut next);
            } else {
                falls.extend(healths.iter().map(|&health| {
                    hit * (harmful_hit.fells(&clean, health) + harmful_hit.fells(&poisoned, health))
                }));
                // The totals from which a hit, even one for no damage, leaves the target poisoned.
                exposed.clear();
                exposed.add(&clean, poisons, 0);
                exposed.add(&poisoned, 1.0, 0);
                next.add(&exposed, hit * harmful_hit.harmless, 0);
                next.add(&poisoned, miss, 0);
                harmful_hit.land(&exposed, hit, &mut next, meter);
                swap(&mut poisoned, &mut next);

                next.clear();
                next.add(&clean, miss + hit * spares * harmful_hit.harmless, 0);
                harmful_hit.land(&clean, hit * spares, &mut next, meter);
                swap(&mut clean, &mut next);
            }
            let survivals = clean.settle(healths).zip(poisoned.settle(healths));
            for ((timeline, &fell), (clean, poisoned)) in
                timelines.iter_mut().zip(&falls).zip(survivals)
            {
                let survival = Survival {
                    standing: clean.standing + poisoned.standing,
                    health_left: clean.health_left + poisoned.health_left,
                };
                extend(timeline, Moment::new(fell, survival));
            }
            if clean.is_empty() && poisoned.is_empty() {
                break;
            }
            meter.spend(STEPS_PER_TOTAL * (clean.len() + poisoned.len()) as u64 + STEPS_PER_MOMENT);
        }
        timelines
    }
}

/// The chances of one number of harmful hits.
#[derive(Clone, Copy, Default)]
struct HitCount {
    /// That this many have landed.
    so_far: f64,
    /// That this many have landed, the last of them with the latest strike.
    just_now: f64,
}

/// The moment after a strike, from the moment after each number of hits and the chances of those.
fn mix(by_hits: &[Moment], landed: &[HitCount]) -> Moment {
    let (mut fell, mut survival) = (0.0, Survival::default());
    for (moment, count) in by_hits.iter().zip(landed) {
        fell += count.just_now * moment.fell;
        survival.standing += count.so_far * moment.standing;
        survival.health_left += count.so_far * moment.health_left;
    }
    Moment::new(fell, survival)
}

fn starts(healths: &[usize]) -> Vec<Timeline> {
    healths.iter().map(|&health| vec![Moment::surely_standing(health)]).collect()
}

/// Adds a moment, unless the target must have fallen already.
fn extend(moments: &mut Vec<Moment>, moment: Moment) {
    if moments.last().is_none_or(|last| last.standing > 0.0) {
        moments.push(moment);
    }
}

//! Plays a fight of teams many times, when it is too large to count.

use fastrand::Rng;
use wartable_sums::accumulate;

use super::{
    lineup::{Blows, Lineup},
    party::Party,
    setup::{Sample, Tally, TeamOutcome},
};
use crate::{Side, Sides, progress::Progress};

const SEED: u64 = 1;
const MIN_FIGHTS: usize = 200;
const MAX_FIGHTS: usize = 10_000;

struct Sampler<'a> {
    lineup: &'a Lineup,
    /// Like the lineup's, with the chance of each blow or an earlier one.
    blows: Blows,
    dice: Rng,
    strikes_made: usize,
}

/// Plays until about `strikes` have been made, within the bounds on fights.
pub(super) fn fight(lineup: &Lineup, strikes: usize, progress: &mut Progress) -> TeamOutcome {
    let mut sampler = Sampler {
        lineup,
        blows: lineup.blows.clone(),
        dice: Rng::with_seed(SEED),
        strikes_made: 0,
    };
    for blows in sampler.blows.a.iter_mut().chain(&mut sampler.blows.b).flatten() {
        accumulate(blows.iter_mut().map(|(_, chance)| chance));
    }
    let (mut tally, mut ends) = (Tally::new(), Vec::new());
    while ends.len() < MIN_FIGHTS || (ends.len() < MAX_FIGHTS && sampler.strikes_made < strikes) {
        let (standing, rounds) = sampler.play();
        tally.add(standing, rounds, 1.0);
        ends.push([rounds, standing.a, standing.b]);
        if ends.len() % 20 == 0 {
            let done = (sampler.strikes_made as f64 / strikes.max(1) as f64)
                .max(ends.len() as f64 / MAX_FIGHTS as f64);
            progress.report(done.min(ends.len() as f64 / MIN_FIGHTS as f64));
        }
    }
    let (outcome, fights) = (tally.outcome(), ends.len());
    let margin = |figure: usize, mean: f64| {
        let squares: f64 = ends.iter().map(|end| (end[figure] as f64 - mean).powi(2)).sum();
        Sample::STANDARD_ERRORS * (squares / ((fights - 1) * fights) as f64).sqrt()
    };
    let survivors_margin =
        Sides { a: margin(1, outcome.survivors.a), b: margin(2, outcome.survivors.b) };
    TeamOutcome {
        sample: Some(Sample {
            fights,
            rounds_margin: margin(0, outcome.ending.mean_rounds),
            survivors_margin,
        }),
        ..outcome
    }
}

impl Sampler<'_> {
    /// How many stand at the end of one fight, and its rounds.
    fn play(&mut self) -> (Sides<usize>, usize) {
        let (lineup, mut parties) = (self.lineup, self.lineup.start.clone());
        let schedule = &lineup.schedules[self.pick(lineup.schedules.len())];
        let is_over = |parties: &Sides<Party>| parties.a.0.is_empty() || parties.b.0.is_empty();
        let mut rounds = 0;
        while rounds < lineup.rounds && !is_over(&parties) {
            rounds += 1;
            for beat in schedule {
                let strikers = Sides::from_fn(|side| parties[side].strikers(beat[side]));
                for side in Side::BOTH {
                    for &striker in &strikers[side] {
                        self.strike(side, striker, &mut parties[side.other()]);
                    }
                }
                self.strikes_made += 1 + strikers.a.len() + strikers.b.len();
            }
            if lineup.has_poison && !is_over(&parties) {
                parties.a.tick();
                parties.b.tick();
            }
        }
        (Sides::from_fn(|side| parties[side].0.len()), rounds)
    }

    /// Draws 32 bits, so that every machine picks the same.
    fn pick(&mut self, count: usize) -> usize {
        if count > 1 { self.dice.u32(..count as u32) as usize } else { 0 }
    }

    fn strike(&mut self, side: Side, striker: u8, enemies: &mut Party) {
        let target = self.pick(self.lineup.targets(enemies));
        let Some(unit) = enemies.0.get(target) else { return };
        let (blows, roll) =
            (&self.blows[side][usize::from(striker)][usize::from(unit.squad)], self.dice.f64());
        if let Some(&(blow, _)) =
            blows.get(blows.partition_point(|&(_, reached)| reached <= roll)).or(blows.last())
        {
            enemies.take(target, blow);
        }
    }
}

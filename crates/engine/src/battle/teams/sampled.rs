//! Plays a fight of teams many times, when it is too large to count.

use fastrand::Rng;
use wartable_sums::{BlowDie, Party, pick};

use super::{
    lineup::Lineup,
    setup::{Sample, Tally, TeamOutcome},
};
use crate::{Sides, progress::Progress};

const SEED: u64 = 1;
const MIN_FIGHTS: usize = 200;
const MAX_FIGHTS: usize = 10_000;

struct Sampler<'a> {
    lineup: &'a Lineup,
    /// As in the lineup.
    blows: Sides<Vec<Vec<BlowDie>>>,
    strikers: Sides<Vec<u8>>,
    dice: Rng,
    strikes_made: usize,
}

/// Plays until about `strikes` have been made, within the bounds on fights.
pub(super) fn fight(lineup: &Lineup, strikes: usize, progress: &mut Progress) -> TeamOutcome {
    let dice_of = |by_target: &Vec<Vec<_>>| by_target.iter().map(|it| BlowDie::new(it)).collect();
    let mut sampler = Sampler {
        lineup,
        blows: Sides::from_fn(|side| lineup.blows[side].iter().map(dice_of).collect()),
        strikers: Sides::default(),
        dice: Rng::with_seed(SEED),
        strikes_made: 0,
    };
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
        let Self { lineup, blows, strikers, dice, strikes_made } = self;
        let Sides { mut a, mut b } = lineup.start.clone();
        let schedule = &lineup.schedules[pick(dice, lineup.schedules.len())];
        let is_over = |a: &Party, b: &Party| a.standing() == 0 || b.standing() == 0;
        let mut rounds = 0;
        while rounds < lineup.rounds && !is_over(&a, &b) {
            rounds += 1;
            for beat in schedule {
                a.list_strikers(beat.a, &mut strikers.a);
                b.list_strikers(beat.b, &mut strikers.b);
                b.take_volley(&strikers.a, &blows.a, lineup.is_random, dice);
                a.take_volley(&strikers.b, &blows.b, lineup.is_random, dice);
                *strikes_made += 1 + strikers.a.len() + strikers.b.len();
            }
            if lineup.has_poison && !is_over(&a, &b) {
                a.tick();
                b.tick();
            }
        }
        (Sides { a: a.standing(), b: b.standing() }, rounds)
    }
}

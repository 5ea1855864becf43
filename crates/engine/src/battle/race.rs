//! A fight as a race between two timelines.
//!
//! Nothing that one side does changes the other's damage short of killing it, so the cost follows
//! the sum of the two healths and not their product.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    fighter::{Fighter, Stat},
    rules::Rounds,
    timeline::Moment,
};
use crate::{Side, Sides, probability::Chance};

/// Steps for each moment of a race.
const STEPS_PER_MOMENT: u64 = 20;

/// The chances of the four ways that a fight can stand at the end of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightChances {
    wins: Sides<f64>,
    both_fall: f64,
    both_stand: f64,
}

impl FightChances {
    /// That `side` stands and the other has fallen.
    #[must_use]
    pub fn wins(&self, side: Side) -> Chance {
        Chance::odds(self.wins[side], self.wins[side.other()] + self.both_fall + self.both_stand)
    }

    /// That both have fallen at the same moment.
    #[must_use]
    pub fn both_fall(&self) -> Chance {
        Chance::odds(self.both_fall, self.wins.a + self.wins.b + self.both_stand)
    }

    /// That neither has fallen.
    #[must_use]
    pub fn both_stand(&self) -> Chance {
        Chance::odds(self.both_stand, self.wins.a + self.wins.b + self.both_fall)
    }

    /// Each [`Chance`] is divided by this, which would hide any that was lost.
    #[cfg(test)]
    pub(super) fn total_weight(&self) -> f64 {
        self.wins.a + self.wins.b + self.both_fall + self.both_stand
    }
}

/// A fight in progress. As an iterator it plays a round at a time, while both may still stand.
pub(super) struct Race<'a> {
    /// By attacker, from the present moment on.
    timelines: Sides<&'a [Moment]>,
    strikes: Sides<usize>,
    /// `None` at equal speed.
    faster: Option<Side>,
    rounds_left: usize,
    chances: FightChances,
    /// Each health that a side may win with, times the chance of that, summed.
    health_at_wins: Sides<f64>,
    mean_rounds: f64,
}

impl<'a> Race<'a> {
    /// Each side's timeline is that of its target.
    pub(super) fn new(
        fighters: Sides<&Fighter>,
        timelines: Sides<&'a [Moment]>,
        rounds: Rounds,
    ) -> Self {
        let speed = |side: Side| fighters[side].millionths(Stat::Speed);
        Self {
            timelines,
            strikes: Sides::from_fn(|side| fighters[side].whole(Stat::Strikes)),
            faster: match speed(Side::A).cmp(&speed(Side::B)) {
                Ordering::Greater => Some(Side::A),
                Ordering::Less => Some(Side::B),
                Ordering::Equal => None,
            },
            rounds_left: rounds.count(),
            chances: FightChances { wins: Sides::default(), both_fall: 0.0, both_stand: 1.0 },
            health_at_wins: Sides::default(),
            mean_rounds: 0.0,
        }
    }

    /// Plays the rounds that are left.
    pub(super) fn finish(&mut self) -> FightChances {
        self.last().unwrap_or(self.chances)
    }

    /// About how many steps the rounds that are left take.
    pub(super) fn steps(&self) -> u64 {
        STEPS_PER_MOMENT * (self.timelines.a.len() + self.timelines.b.len()) as u64
    }

    pub(super) fn mean_rounds(&self) -> f64 {
        self.mean_rounds
    }

    /// A side's mean health when it wins, if it can.
    pub(super) fn winner_health(&self, side: Side) -> Option<f64> {
        let wins = self.chances.wins[side];
        (wins > 0.0).then(|| self.health_at_wins[side] / wins)
    }

    /// How the target of `side` stands.
    fn target_of(&self, side: Side) -> Moment {
        self.timelines[side].first().copied().unwrap_or_default()
    }

    /// Lets the sides that `act` take their next moment at the same time.
    fn advance(&mut self, acts: Sides<bool>) {
        let targets = Sides::from_fn(|side| {
            if acts[side] {
                self.timelines[side].split_off_first();
                self.target_of(side)
            } else {
                self.target_of(side).quiet()
            }
        });
        for side in Side::BOTH {
            let (theirs, own) = (targets[side], targets[side.other()]);
            self.chances.wins[side] += theirs.fell * own.standing;
            self.health_at_wins[side] += theirs.fell * own.health_left;
        }
        self.chances.both_fall += targets.a.fell * targets.b.fell;
        self.chances.both_stand = targets.a.standing * targets.b.standing;
    }
}

impl Iterator for Race<'_> {
    type Item = FightChances;

    fn next(&mut self) -> Option<FightChances> {
        if self.rounds_left == 0 || self.chances.both_stand <= 0.0 {
            return None;
        }
        self.rounds_left -= 1;
        self.mean_rounds += self.chances.both_stand;
        for turn in 0..self.strikes.a.max(self.strikes.b) {
            let has_strike = Sides::from_fn(|side| turn < self.strikes[side]);
            match self.faster {
                None => self.advance(has_strike),
                Some(faster) => {
                    for striker in [faster, faster.other()] {
                        self.advance(Sides::from_fn(|side| side == striker && has_strike[side]));
                    }
                }
            }
        }
        // Poisons tick together, whoever is faster.
        self.advance(Sides { a: true, b: true });
        Some(self.chances)
    }
}

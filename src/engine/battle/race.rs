//! A fight as a race between two assaults.
//!
//! Nothing that one side does changes the other's damage short of killing it, so the cost follows
//! the sum of the two healths and not their product.

use std::cmp::Ordering;

use super::{
    Fighter, Rules, Stat,
    assault::{Assault, Moment},
};
use crate::engine::{Chance, Pace, Side, Sides};

/// Two fighters under shared rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Matchup {
    pub(crate) fighters: Sides<Fighter>,
    pub(crate) rules: Rules,
}

/// A matchup made ready, whose cost is known before it is fought.
pub(crate) struct Bout {
    /// By attacker.
    pub(crate) assaults: Sides<Assault>,
    /// `None` at equal speed.
    faster: Option<Side>,
}

/// The work would pass its bound. This is the number most to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overload {
    Spread(Side),
    Rounds,
}

/// Chances of the ways that a fight has ended, or not, by some time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    wins: Sides<f64>,
    both_fall: f64,
    both_stand: f64,
}

impl Tally {
    pub(crate) fn wins(&self, side: Side) -> Chance {
        Chance::odds(self.wins[side], self.wins[side.other()] + self.both_fall + self.both_stand)
    }

    pub(crate) fn both_fall(&self) -> Chance {
        Chance::odds(self.both_fall, self.wins.a + self.wins.b + self.both_stand)
    }

    pub(crate) fn both_stand(&self) -> Chance {
        Chance::odds(self.both_stand, self.wins.a + self.wins.b + self.both_fall)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    /// At the end of each round, up to the last that the fight can reach.
    pub(crate) by_round: Vec<Tally>,
    pub(crate) end: Tally,
    /// A fight in which both stand counts as the round limit.
    pub(crate) mean_rounds: f64,
    health_at_wins: Sides<f64>,
}

impl Outcome {
    /// A side's mean health when it wins, if it can.
    pub(crate) fn winner_health(&self, side: Side) -> Option<f64> {
        (self.end.wins[side] > 0.0).then(|| self.health_at_wins[side] / self.end.wins[side])
    }
}

impl Matchup {
    pub(crate) fn prepare(&self) -> Bout {
        let fighters = &self.fighters;
        Bout {
            assaults: Sides::from_fn(|side| {
                Assault::new(&fighters[side], &fighters[side.other()], &self.rules)
            }),
            faster: match fighters.a[Stat::Speed].cmp(&fighters.b[Stat::Speed]) {
                Ordering::Greater => Some(Side::A),
                Ordering::Less => Some(Side::B),
                Ordering::Equal => None,
            },
        }
    }
}

impl Bout {
    /// The most steps that one fight, or one roster, may take.
    pub(crate) const MOST_WORK: u64 = 20_000_000_000;

    /// About how many steps [`Matchup::prepare`] took.
    pub(crate) fn preparation(&self) -> usize {
        300 * (self.assaults.a.variety() + self.assaults.b.variety())
    }

    /// About how many steps [`Self::fight`] takes.
    pub(crate) fn work(&self) -> u64 {
        self.assaults.a.work() + self.assaults.b.work()
    }

    pub(crate) fn overload(&self, bound: u64) -> Option<Overload> {
        /// More passes than any regular spread needs.
        const RAGGED: usize = 100;
        let side = if self.assaults.a.work() >= self.assaults.b.work() { Side::A } else { Side::B };
        let culprit = if self.assaults[side].passes() > RAGGED {
            Overload::Spread(side)
        } else {
            Overload::Rounds
        };
        (self.work() > bound).then_some(culprit)
    }

    pub(crate) async fn fight(&self, pace: &Pace) -> Outcome {
        pace.expect(self.work());
        let (a, b) = (self.assaults.a.moments(pace).await, self.assaults.b.moments(pace).await);
        pace.spend(self.preparation() + 50 * (a.len() + b.len())).await;
        self.race(Sides { a: &a, b: &b })
    }

    pub(super) fn race(&self, moments: Sides<&[Moment]>) -> Outcome {
        let mut race = Race { moments, reached: Sides::default(), outcome: Outcome::default() };
        let strikes = Sides::from_fn(|side| self.assaults[side].strikes);
        for _ in 0..self.assaults.a.rounds {
            race.outcome.mean_rounds += race.both_standing();
            for turn in 0..strikes.a.max(strikes.b) {
                let has_strike = Sides::from_fn(|side| turn < strikes[side]);
                match self.faster {
                    None => race.advance(has_strike),
                    Some(faster) => {
                        for striker in [faster, faster.other()] {
                            race.advance(Sides::from_fn(|side| {
                                side == striker && has_strike[side]
                            }));
                        }
                    }
                }
            }
            race.advance(Sides { a: true, b: true });
            race.outcome.end.both_stand = race.both_standing();
            race.outcome.by_round.push(race.outcome.end);
            if race.both_standing() <= 0.0 {
                break;
            }
        }
        race.outcome
    }
}

struct Race<'a> {
    moments: Sides<&'a [Moment]>,
    /// How far each side's assault has come.
    reached: Sides<usize>,
    outcome: Outcome,
}

impl Race<'_> {
    /// How the target of `side` stands.
    fn target_of(&self, side: Side) -> Moment {
        self.moments[side].get(self.reached[side]).copied().unwrap_or_default()
    }

    fn both_standing(&self) -> f64 {
        self.target_of(Side::A).standing * self.target_of(Side::B).standing
    }

    /// Lets the sides that `act` take their next moment at the same time.
    fn advance(&mut self, acts: Sides<bool>) {
        let targets = Sides::from_fn(|side| {
            self.reached[side] += usize::from(acts[side]);
            if acts[side] { self.target_of(side) } else { self.target_of(side).quiet() }
        });
        for side in Side::BOTH {
            let (theirs, own) = (targets[side], targets[side.other()]);
            self.outcome.end.wins[side] += theirs.fell * own.standing;
            self.outcome.health_at_wins[side] += theirs.fell * own.health_left;
        }
        self.outcome.end.both_fall += targets.a.fell * targets.b.fell;
    }
}

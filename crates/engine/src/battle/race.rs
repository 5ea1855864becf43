//! A fight as a race between two timelines.
//!
//! Nothing that one side does changes the other's damage short of killing it, so the cost follows
//! the sum of the two healths and not their product.

use std::cmp::Ordering;

use super::{
    ending::{Ending, FightChances},
    fighter::Fighter,
    rules::{Rules, Tie},
    stat::Stat,
    timeline::Moment,
};
use crate::{Side, Sides};

/// Steps for each moment of a race.
const STEPS_PER_MOMENT: u64 = 20;

/// A fight in progress. As an iterator it plays a round at a time, while both may still stand.
#[derive(Clone)]
pub(super) struct Race<'a> {
    /// By attacker, from the present moment on.
    timelines: Sides<&'a [Moment]>,
    strikes: Sides<usize>,
    /// `None` at equal speed.
    faster: Option<Side>,
    tie: Tie,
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
        rules: &Rules,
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
            tie: rules.tie,
            rounds_left: rules.rounds.count(),
            chances: FightChances { wins: Sides::default(), both_fall: 0.0, both_stand: 1.0 },
            health_at_wins: Sides::default(),
            mean_rounds: 0.0,
        }
    }

    /// Plays the rounds that are left.
    pub(super) fn finish(&mut self) -> Ending {
        while (self.timelines.a.len() > 1 || self.timelines.b.len() > 1) && self.next().is_some() {}
        // Nothing happens in any that remain.
        let mean_rounds = self.mean_rounds + self.rounds_left as f64 * self.chances.both_stand;
        Ending { chances: self.chances, mean_rounds }
    }

    /// About how many steps the rounds that are left take.
    pub(super) fn steps(&self) -> u64 {
        STEPS_PER_MOMENT * (self.timelines.a.len() + self.timelines.b.len()) as u64
    }

    /// A side's mean health when it wins, if it can.
    pub(super) fn winner_health(&self, side: Side) -> Option<f64> {
        let wins = self.chances.wins[side];
        (wins > 0.0).then(|| self.health_at_wins[side] / wins)
    }

    /// How the target of `side` stands, after its next moment if that side `acts`.
    fn target_of(&mut self, side: Side, acts: bool) -> Moment {
        match self.timelines[side] {
            [_, rest @ ..] if acts && !rest.is_empty() => {
                self.timelines[side] = rest;
                rest[0]
            }
            moments => moments.first().copied().unwrap_or_default().quiet(),
        }
    }

    /// Lets the sides that `act` take their next moment at the same time.
    fn advance(&mut self, acts: Sides<bool>) {
        let (b, a) = (self.target_of(Side::A, acts.a), self.target_of(Side::B, acts.b));
        self.chances.wins.a += b.fell * a.standing;
        self.chances.wins.b += a.fell * b.standing;
        self.health_at_wins.a += b.fell * a.health_left;
        self.health_at_wins.b += a.fell * b.health_left;
        self.chances.both_fall += a.fell * b.fell;
        self.chances.both_stand = a.standing * b.standing;
    }

    /// Lets each side that has a strike make it, one after the other.
    fn take_turns(&mut self, first: Side, has_strike: Sides<bool>) {
        let (a, b) = (Sides { a: has_strike.a, b: false }, Sides { a: false, b: has_strike.b });
        for acts in if first == Side::A { [a, b] } else { [b, a] } {
            self.advance(acts);
        }
    }

    /// Who is first changes only who wins in this turn, and not whether both stand after it. So a
    /// coin for each turn comes to the same as one for the whole fight.
    fn toss_for_turns(&mut self, has_strike: Sides<bool>) {
        let mut other = self.clone();
        self.take_turns(Side::A, has_strike);
        other.take_turns(Side::B, has_strike);
        for side in Side::BOTH {
            self.chances.wins[side] = self.chances.wins[side].midpoint(other.chances.wins[side]);
            self.health_at_wins[side] =
                self.health_at_wins[side].midpoint(other.health_at_wins[side]);
        }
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
            let has_strike = Sides { a: turn < self.strikes.a, b: turn < self.strikes.b };
            match (self.faster, self.tie) {
                (Some(faster), _) => self.take_turns(faster, has_strike),
                (None, Tie::Coin) => self.toss_for_turns(has_strike),
                (None, Tie::Together) => self.advance(has_strike),
            }
        }
        // Poisons tick together, whoever is faster.
        self.advance(Sides { a: true, b: true });
        Some(self.chances)
    }
}

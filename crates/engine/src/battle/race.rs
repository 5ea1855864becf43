//! A fight as a race between two timelines.
//!
//! Nothing that one side does changes the other's damage short of killing it, so the cost follows
//! the sum of the two healths and not their product.

use std::{cmp::Ordering, ops::Range};

use wartable_sums::{Timeline, race};

use super::{
    ending::{Ending, FightChances},
    fighter::Fighter,
    rules::{Rules, Tie},
    stat::Stat,
};
use crate::{Side, Sides};

/// Steps for each moment of a race.
pub(super) const STEPS_PER_MOMENT: u64 = 20;

#[derive(Clone, Copy)]
pub(super) struct Race<'a> {
    /// By attacker.
    timelines: Sides<&'a Timeline>,
    /// The chance that A strikes first in a turn. `None` if strikes land together.
    ///
    /// It matters only in a turn that would fell both, which is the last. So a coin for that turn
    /// comes to the same as one for the whole fight.
    a_leads: Option<f64>,
    rounds: usize,
}

impl<'a> Race<'a> {
    /// Each side's timeline is that of its target.
    pub(super) fn new(
        fighters: Sides<&Fighter>,
        timelines: Sides<&'a Timeline>,
        rules: &Rules,
    ) -> Self {
        let a_leads =
            match fighters.a.millionths(Stat::Speed).cmp(&fighters.b.millionths(Stat::Speed)) {
                Ordering::Greater => Some(1.0),
                Ordering::Less => Some(0.0),
                Ordering::Equal => (rules.tie == Tie::Coin).then_some(0.5),
            };
        Self { timelines, a_leads, rounds: rules.rounds.count() }
    }

    pub(super) fn finish(&self) -> Ending {
        let ending = self.within(0..self.rounds);
        // The chances add up to 1 only within rounding.
        Ending { mean_rounds: ending.mean_rounds.clamp(1.0, self.rounds as f64), ..ending }
    }

    /// How the fight stands after each round, up to the last that it can reach.
    pub(super) fn by_round(&self) -> Vec<FightChances> {
        let (mut so_far, mut by_round) =
            (FightChances::new(Sides::default(), 0.0, 1.0), Vec::new());
        while by_round.len() < self.rounds && so_far.both_stand > 0.0 {
            so_far.both_stand = 0.0;
            so_far.add(&self.within(by_round.len()..by_round.len() + 1).chances, 1.0);
            by_round.push(so_far);
        }
        by_round
    }

    /// About how many steps [`Self::finish`] takes.
    pub(super) fn steps(&self) -> u64 {
        STEPS_PER_MOMENT * (self.timelines.a.drops.len() + self.timelines.b.drops.len()) as u64
    }

    /// A side's mean health when it wins, if it can, from the timeline of its `health`.
    pub(super) fn winner_health(mut self, side: Side, health: &'a Timeline) -> Option<f64> {
        let wins = self.finish().chances.wins[side];
        // In place of the chance to stand, this weighs each win by the health that is left.
        self.timelines[side.other()] = health;
        (wins > 0.0).then(|| self.finish().chances.wins[side] / wins)
    }

    /// The fights that end in these rounds, and those that outlast them.
    fn within(&self, rounds: Range<usize>) -> Ending {
        let falls = race(self.timelines.a, self.timelines.b, rounds);
        let (a, b, together) = self.a_leads.map_or((0.0, 0.0, 1.0), |a| (a, 1.0 - a, 0.0));
        let wins = Sides {
            a: falls.alone[0] + a * falls.in_one_turn,
            b: falls.alone[1] + b * falls.in_one_turn,
        };
        let both_fall = falls.in_one_tick + together * falls.in_one_turn;
        Ending {
            chances: FightChances::new(wins, both_fall, falls.neither),
            mean_rounds: falls.rounds,
        }
    }
}

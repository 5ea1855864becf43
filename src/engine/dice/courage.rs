//! Courage tests: two dice against a number.

use crate::engine::Chance;

/// What the test is made against, which differs by edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nerve {
    /// 2024: the dice must reach this.
    Target(usize),
    /// 2018: the dice plus this must reach 10.
    Courage(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CourageTest {
    pub(crate) nerve: Nerve,
    pub(crate) modifier: i32,
    /// Will and Might, each of which adds 1.
    pub(crate) points: usize,
}

impl CourageTest {
    /// What the two dice themselves must show.
    pub(crate) fn needed(self) -> i32 {
        let target = match self.nerve {
            Nerve::Target(target) => target as i32,
            Nerve::Courage(courage) => 10 - courage as i32,
        };
        target - self.modifier - self.points as i32
    }

    /// Of the 36 ways that the dice can fall.
    pub(crate) fn passing_ways(self) -> usize {
        let ways = |sum: i32| 6 - sum.abs_diff(7) as usize;
        (self.needed().max(2)..=12).map(ways).sum()
    }

    pub(crate) fn chance(self) -> Chance {
        Chance::ways(self.passing_ways(), 36)
    }
}

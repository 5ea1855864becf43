//! How many of these beat those.

use serde::{Deserialize, Serialize};

use super::setup::{MAX_TEAM_SIZE, TeamError, TeamOutcome, TeamSize, Teams};
use crate::{Side, Sides, battle::SAME_CHANCE, progress::Progress};

/// Where one side, with its mix of units kept, becomes the likelier winner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Threshold {
    /// The largest party that is not, unless even the smallest is.
    pub too_few: Option<(Teams, TeamOutcome)>,
    /// The smallest party that is, unless that has more than [`MAX_TEAM_SIZE`] units.
    pub enough: Option<(Teams, TeamOutcome)>,
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

impl Teams {
    /// How many times a side has its smallest party of the same mix.
    fn multiple(&self, side: Side) -> usize {
        self.parties[side]
            .iter()
            .map(|squad| squad.count.count())
            .fold(0, greatest_common_divisor)
            .max(1)
    }

    fn max_multiple(&self, side: Side) -> usize {
        MAX_TEAM_SIZE * self.multiple(side) / self.size(side).max(1)
    }

    fn with_multiple(&self, side: Side, multiple: usize) -> Self {
        let mut teams = self.clone();
        for squad in &mut teams.parties[side] {
            squad.count =
                TeamSize::clamped((squad.count.count() / self.multiple(side) * multiple) as i32);
        }
        teams
    }

    /// Searches the sizes of one side, taking it that more units never do worse.
    ///
    /// # Errors
    ///
    /// As for [`Self::fight`].
    pub fn threshold(
        &self,
        side: Side,
        mut progress: impl FnMut(f64),
    ) -> Result<Threshold, TeamError> {
        self.search(side, &mut Progress::new(&mut progress))
    }

    fn search(&self, side: Side, progress: &mut Progress) -> Result<Threshold, TeamError> {
        const EXPECTED_FIGHTS: usize = 6;
        let (mut too_few, mut enough, mut next) =
            (0, self.max_multiple(side) + 1, self.multiple(side));
        let mut threshold = Threshold { too_few: None, enough: None };
        for fight in 0.. {
            let teams = self.with_multiple(side, next);
            let outcome = teams.fight_within(
                Self::MAX_EXACT_STEPS / 8,
                &mut progress.part(fight, EXPECTED_FIGHTS),
            )?;
            if outcome.ending.chances.lead(side) > SAME_CHANCE {
                (enough, threshold.enough) = (next, Some((teams, outcome)));
            } else {
                (too_few, threshold.too_few) = (next, Some((teams, outcome)));
            }
            if enough <= too_few + 1 {
                break;
            }
            // Doubling keeps to small fights, which are exact.
            next = too_few.midpoint(enough).min(if threshold.enough.is_none() {
                2 * too_few
            } else {
                enough
            });
        }
        Ok(threshold)
    }

    /// These teams with their mixes kept and their costs as near as can be. The cheaper side grows,
    /// and if it has no room to, the dearer one shrinks. `costs` are those of the whole parties, and
    /// there is no answer unless both are above 0.
    #[must_use]
    pub fn at_equal_cost(&self, costs: Sides<f64>) -> Option<Self> {
        let cheaper = if costs.a <= costs.b { Side::A } else { Side::B };
        let step = Sides::from_fn(|side| costs[side] / self.multiple(side) as f64);
        let nearest = |side: Side, budget: f64| {
            ((budget / step[side]).round() as usize).min(self.max_multiple(side)).max(1)
        };
        let grown = nearest(cheaper, costs[cheaper.other()]);
        let shrunk = nearest(cheaper.other(), grown as f64 * step[cheaper]);
        (costs.a > 0.0 && costs.b > 0.0)
            .then(|| self.with_multiple(cheaper, grown).with_multiple(cheaper.other(), shrunk))
    }
}

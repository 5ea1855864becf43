//! How many of these beat those.

use serde::{Deserialize, Serialize};

use super::setup::{MAX_TEAM_SIZE, TeamError, TeamOutcome, TeamSize, Teams};
use crate::{Side, Sides, battle::SAME_CHANCE, progress::Progress};

/// Where one side, with its mix of units kept as nearly as whole units allow, becomes the likelier winner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Threshold {
    /// The largest party that is not, unless even the smallest is.
    pub too_few: Option<(Teams, TeamOutcome)>,
    /// The smallest party that is, unless that has more than [`MAX_TEAM_SIZE`] units.
    pub enough: Option<(Teams, TeamOutcome)>,
}

impl Teams {
    /// The size of a side with one unit of each kind that it has.
    fn least_size(&self, side: Side) -> usize {
        self.parties[side].iter().filter(|squad| squad.count.get() > 0).count()
    }

    /// With one side resized. Each unit in turn joins the squad that is furthest short of its share, so
    /// no kind is lost, and a larger party holds all of a smaller one.
    fn with_size(&self, side: Side, units: usize) -> Self {
        let shares: Vec<i32> = self.parties[side].iter().map(|squad| squad.count.get()).collect();
        let mut counts = vec![0; shares.len()];
        for _ in 0..units {
            let next = (0..shares.len()).filter(|&squad| shares[squad] > 0).min_by(|&a, &b| {
                (counts[a] * shares[b], shares[b]).cmp(&(counts[b] * shares[a], shares[a]))
            });
            let Some(next) = next else { break };
            counts[next] += 1;
        }
        let mut teams = self.clone();
        for (squad, count) in teams.parties[side].iter_mut().zip(counts) {
            squad.count = TeamSize::clamped(count);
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
            (self.least_size(side).saturating_sub(1), MAX_TEAM_SIZE + 1, self.size(side));
        let mut threshold = Threshold { too_few: None, enough: None };
        for fight in 0.. {
            let teams = self.with_size(side, next);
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

    /// What a side costs, given the price of one unit of each of its squads.
    #[must_use]
    pub fn cost(&self, side: Side, prices: &[f64]) -> f64 {
        let squads = self.parties[side].iter().zip(prices);
        squads.map(|(squad, price)| f64::from(squad.count.get()) * price).sum()
    }

    /// These teams resized, each in its own mix, so that their costs are near. The cheaper side grows
    /// first, and then the dearer one is fitted to it. There is no answer unless both cost more than 0.
    #[must_use]
    pub fn at_equal_cost(&self, prices: &Sides<Vec<f64>>) -> Option<Self> {
        let fitted = |teams: &Self, side: Side| {
            let budget = teams.cost(side.other(), &prices[side.other()]);
            let miss = |teams: &Self| (teams.cost(side, &prices[side]) - budget).abs();
            let resized =
                (teams.least_size(side)..=MAX_TEAM_SIZE).map(|units| teams.with_size(side, units));
            resized.fold(
                teams.clone(),
                |best, other| if miss(&other) < miss(&best) { other } else { best },
            )
        };
        let costs = Sides::from_fn(|side| self.cost(side, &prices[side]));
        let cheaper = if costs.a <= costs.b { Side::A } else { Side::B };
        (costs.a > 0.0 && costs.b > 0.0).then(|| fitted(&fitted(self, cheaper), cheaper.other()))
    }
}

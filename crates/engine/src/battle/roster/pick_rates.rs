//! How often each unit can be picked by players who pick well, after Alex Jaffe's talk at GDC 2015.

use serde::{Deserialize, Serialize};

use super::simplex::Tableau;
use crate::{battle::Percent, progress::Progress};

/// For each pair of units, the first one's chance to win less its chance to lose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<f64>>", into = "Vec<Vec<f64>>")]
pub struct Payoffs(Vec<Vec<f64>>);

/// A unit's least and greatest share of any sound mix of picks, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the type says what they are")]
pub struct PickRange {
    pub least: f64,
    pub most: f64,
}

impl PickRange {
    /// No sound mix has it in less than a quarter of picks.
    #[must_use]
    pub fn is_must_pick(self) -> bool {
        self.least >= 0.25
    }

    /// No sound mix has it in more than one pick of twenty.
    #[must_use]
    pub fn is_dead(self) -> bool {
        self.most <= 0.05
    }
}

impl Payoffs {
    /// The most units for which there are payoffs.
    pub const MAX_UNITS: usize = 128;

    /// Asks only for each unit's payoff against those before it.
    pub(in crate::battle) fn from_fn(
        units: usize,
        payoff: &dyn Fn(usize, usize) -> f64,
    ) -> Option<Self> {
        let entry = |unit: usize, other: usize| match unit.cmp(&other) {
            std::cmp::Ordering::Greater => payoff(unit, other),
            std::cmp::Ordering::Less => -payoff(other, unit),
            std::cmp::Ordering::Equal => 0.0,
        };
        let row = |unit| (0..units).map(|other| entry(unit, other)).collect();
        (units <= Self::MAX_UNITS).then(|| Self((0..units).map(row).collect()))
    }

    pub(in crate::battle) fn leads(&self) -> &[Vec<f64>] {
        &self.0
    }

    /// For each unit, its share of a sound mix: one against which no single unit has a payoff above
    /// `slack` percentage points. `None` if rounding keeps the search from ending.
    ///
    /// ```
    /// use wartable_engine::battle::{Payoffs, Percent};
    ///
    /// let rock_paper_scissors = vec![vec![0.0, -1.0, 1.0], vec![1.0, 0.0, -1.0], vec![-1.0, 1.0, 0.0]];
    /// let picks = Payoffs::try_from(rock_paper_scissors)?.pick_rates(Percent::ZERO, |_| ()).ok_or("stuck")?;
    /// assert!(picks.iter().all(|range| (range.most - 1.0 / 3.0).abs() < 1e-9));
    /// # Ok::<(), &str>(())
    /// ```
    pub fn pick_rates(
        &self,
        slack: Percent,
        mut progress: impl FnMut(f64),
    ) -> Option<Vec<PickRange>> {
        self.ranges(slack.get().as_f64() / 100.0, Progress::new(&mut progress))
    }

    fn ranges(&self, slack: f64, mut progress: Progress) -> Option<Vec<PickRange>> {
        // Shares that add up to 1 gain this from every payoff, and then picking nothing is a vertex to start from.
        const SHIFT: f64 = 2.0;
        let units = self.0.len();
        let shifted =
            |row: &Vec<f64>| (row.iter().map(|payoff| payoff + SHIFT).collect(), slack + SHIFT);
        let mut sound =
            Tableau::new(self.0.iter().map(shifted).chain([(vec![1.0; units], 1.0)]).collect());
        sound.maximise(&vec![1.0; units])?;
        sound.restrict_to_optimum();

        let mut range = |unit: usize| {
            progress.report(unit as f64 / units as f64);
            let extreme = |sign: f64| {
                let gains: Vec<f64> =
                    (0..units).map(|other| if other == unit { sign } else { 0.0 }).collect();
                let share = sign * sound.clone().maximise(&gains)?;
                Some(if share < 1e-9 {
                    0.0
                } else if share > 1.0 - 1e-9 {
                    1.0
                } else {
                    share
                })
            };
            Some(PickRange { least: extreme(-1.0)?, most: extreme(1.0)? })
        };
        (0..units).map(&mut range).collect()
    }
}

impl TryFrom<Vec<Vec<f64>>> for Payoffs {
    type Error = &'static str;

    /// Takes the payoffs below the diagonal, and gives those above it the opposite.
    fn try_from(rows: Vec<Vec<f64>>) -> Result<Self, Self::Error> {
        let is_sound = |row: &Vec<f64>| {
            row.len() == rows.len() && row.iter().all(|payoff| payoff.abs() <= 1.0)
        };
        let payoffs = rows
            .iter()
            .all(is_sound)
            .then(|| Self::from_fn(rows.len(), &|unit, other| rows[unit][other]));
        payoffs.flatten().ok_or("payoffs are a square of up to 128 rows, each from -1 to 1")
    }
}

impl From<Payoffs> for Vec<Vec<f64>> {
    fn from(payoffs: Payoffs) -> Self {
        payoffs.0
    }
}

//! How many strikes it takes to fell a target.

use serde::{Deserialize, Serialize};

use super::{offense::Offense, work::Meter};

/// How many strikes fell a target, leaving out poison and the round limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StrikesToKill {
    /// With the best of luck.
    pub fewest: usize,
    /// With the worst of luck. `None` if strikes can do nothing, again and again.
    pub most: Option<usize>,
    /// On average.
    pub mean: f64,
}

impl Offense {
    /// `None` if no strike does damage.
    pub(super) fn strikes_to_kill(&self, meter: &mut Meter) -> Option<StrikesToKill> {
        let harms = self.harms();
        harms.is_possible().then(|| StrikesToKill {
            fewest: self.target_health.div_ceil(self.harmful_hit.most),
            most: harms.is_certain().then(|| self.target_health.div_ceil(self.harmful_hit.least)),
            mean: self.mean_harmful_hits(meter) / harms.value(),
        })
    }

    /// About how many steps [`Self::strikes_to_kill`] takes.
    pub(super) fn strikes_to_kill_steps(&self) -> u64 {
        self.target_health as u64 * self.steps_per_health()
    }

    fn steps_per_health(&self) -> u64 {
        5 * (1 + self.harmful_hit.runs.len() as u64)
    }

    /// The hits needed for some health are one more than those needed for what a hit leaves.
    fn mean_harmful_hits(&self, meter: &mut Meter) -> f64 {
        let mut needed = vec![0.0; self.target_health + 1];
        for health in 1..=self.target_health {
            let mut after = 0.0;
            for run in &self.harmful_hit.runs {
                for step in 0..run.count {
                    after +=
                        run.chance * needed[health.saturating_sub(run.first + step * run.stride)];
                }
            }
            needed[health] = 1.0 + after / self.harmful_hit.chance;
            meter.spend(self.steps_per_health());
        }
        needed[self.target_health]
    }
}

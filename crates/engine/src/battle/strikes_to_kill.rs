//! How many strikes it takes to fell a target.

use serde::{Deserialize, Serialize};
use wartable_sums::{MAX_DIRECT_COUNT, Run, SlidingRamp, SlidingSum, dot_before};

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
            mean: self.mean_harmful_hits(&[self.target_health], meter)[0] / harms.value(),
        })
    }

    /// For a target of each health, the hits that fell it on average. `None` if none does damage.
    pub(super) fn mean_hits_to_kill(
        &self,
        healths: &[usize],
        meter: &mut Meter,
    ) -> Option<Vec<f64>> {
        let hits = self.harms().is_possible().then(|| self.mean_harmful_hits(healths, meter))?;
        Some(hits.into_iter().map(|hits| hits / self.harmful_hit.chance).collect())
    }

    /// About how many steps either of those takes.
    pub(super) fn strikes_to_kill_steps(&self) -> u64 {
        if self.harmful_hit.least >= self.harmful_hit.most {
            return 0;
        }
        self.target_health as u64 * self.steps_per_health()
    }

    fn steps_per_health(&self) -> u64 {
        5 * (1 + self.harmful_hit.runs.len() as u64)
    }

    /// By recurrence: the mean hits for a health are 1 plus the mean for the health left after a hit.
    fn mean_harmful_hits(&self, healths: &[usize], meter: &mut Meter) -> Vec<f64> {
        let hit = &self.harmful_hit;
        if hit.least == hit.most {
            return healths.iter().map(|health| health.div_ceil(hit.most) as f64).collect();
        }
        let (ramps, level): (Vec<&Run>, _) = hit.runs.iter().partition(|run| run.is_ramp());
        let (long, short): (Vec<&Run>, _) =
            level.into_iter().partition(|run| run.count > MAX_DIRECT_COUNT);
        // A run has a window for each remainder of the health by its stride.
        let mut windows: Vec<_> =
            long.iter().map(|run| vec![SlidingSum::new(run.count); run.stride]).collect();
        let sliding = |run: &Run| SlidingRamp::new(run.count, [run.chance, run.last_chance]);
        let mut ramp_windows: Vec<_> =
            ramps.iter().map(|run| vec![sliding(run); run.stride]).collect();
        let singles: Vec<_> =
            short.iter().flat_map(|run| run.damages().map(|damage| (damage, run.chance))).collect();

        let mut needed = vec![0.0; self.target_health + 1];
        for health in 1..=self.target_health {
            let needed_after = |damage: usize| needed[health.saturating_sub(damage)];
            let mut after = dot_before(&needed, health, &singles);
            for (run, windows) in long.iter().zip(&mut windows) {
                after += run.chance * windows[health % run.stride].push(needed_after(run.first));
            }
            for (run, windows) in ramps.iter().zip(&mut ramp_windows) {
                after += windows[health % run.stride].push(needed_after(run.first));
            }
            needed[health] = 1.0 + after / hit.chance;
            meter.spend(self.steps_per_health());
        }
        healths.iter().map(|&health| needed[health]).collect()
    }
}

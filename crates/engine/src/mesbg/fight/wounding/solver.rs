//! Works out strikes, and remembers the work that later ones can share.

use rustc_hash::FxHashMap;

use super::{
    one_by_one::{self, Played},
    one_victim::{self, JointRoll},
    scene::Scene,
    strikes::{Strikes, Wounding},
    tree::Trees,
    value::StrikeValue,
};
use crate::progress::Progress;

#[derive(Default)]
pub(in crate::mesbg::fight) struct WoundSolver {
    solved: FxHashMap<Strikes, Wounding>,
    trees: Trees,
}

impl WoundSolver {
    pub(in crate::mesbg::fight) fn solve(
        &mut self,
        strikes: Strikes,
        progress: &mut Progress,
    ) -> &Wounding {
        self.solved.entry(strikes).or_insert_with_key(|strikes| {
            if strikes.are_joint() {
                return one_victim::strike(strikes, &mut self.trees, progress);
            }
            progress.report(0.0);
            one_by_one::strike(strikes, &mut self.trees)
        })
    }

    /// Resolves them one by one, for the `worth` that each end has to the winner.
    pub(in crate::mesbg::fight) fn play(
        &mut self,
        strikes: &Strikes,
        worth: &dyn Fn(&Scene) -> StrikeValue,
    ) -> Played {
        one_by_one::play(strikes, &mut self.trees, worth)
    }

    /// Each way that they end, with its chance.
    pub(in crate::mesbg::fight) fn ends(&mut self, strikes: &Strikes) -> Vec<(Scene, f64)> {
        one_by_one::play_for_harm(strikes, &mut self.trees).ends
    }

    pub(in crate::mesbg::fight) fn joint_roll(&mut self, strikes: &Strikes) -> JointRoll {
        JointRoll::new(strikes, &mut self.trees)
    }
}

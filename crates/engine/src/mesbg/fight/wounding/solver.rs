//! Works out strikes, and remembers the work that later ones can share.

use rustc_hash::FxHashMap;

use super::{
    one_by_one,
    one_victim::{self, JointRoll},
    strikes::{Strikes, Wounding},
    tree::Trees,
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
            let strike = if strikes.are_joint() { one_victim::strike } else { one_by_one::strike };
            strike(strikes, &mut self.trees, progress)
        })
    }

    pub(in crate::mesbg::fight) fn joint_roll(&mut self, strikes: &Strikes) -> JointRoll {
        JointRoll::new(strikes, &mut self.trees)
    }
}

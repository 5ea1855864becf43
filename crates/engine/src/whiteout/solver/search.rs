//! Branch and bound over several programs at once, so that each prunes the others.

use std::rc::Rc;

use super::{
    lattice::BranchingBasis,
    program::Program,
    relaxation::{Relaxation, Status},
    vector::nearest_whole,
};
use crate::{order::sorted_by_key, progress::Progress};

/// About a millisecond of work.
const STEPS_PER_REPORT: u64 = 1_000_000;
/// In the program's loss units: the loss beyond the bound that is assumed until a solution is known.
const FIRST_ALLOWANCE: f64 = 20.0;

/// When to give up on proving a solution.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_steps: u64,
    /// Bounds the memory that waiting branches take.
    pub(crate) max_waiting: usize,
}

impl Default for Limits {
    /// A few seconds of work, which is hundreds of times what a usual search needs.
    fn default() -> Self {
        Self { max_steps: 1_500_000_000, max_waiting: 2000 }
    }
}

pub(crate) struct Solution {
    /// The index of the program that it solves.
    pub(crate) program: usize,
    /// The value of each of the model's variables.
    pub(crate) point: Vec<i64>,
    pub(crate) loss: i128,
}

/// The solution of any of the programs that loses least, if one is better than `known`. Says also
/// whether the search ran to its end.
pub(crate) fn minimise(
    programs: Vec<Program>,
    known: Option<Solution>,
    limits: Limits,
    progress: Progress,
) -> (Option<Solution>, bool) {
    let waiting = Vec::new();
    let mut search =
        Search { limits, progress, waiting, best: known, steps: 0, is_exhaustive: true };
    search.run(programs);
    (search.best, search.is_exhaustive)
}

struct Branch {
    program: usize,
    relaxation: Relaxation,
    basis: Rc<BranchingBasis>,
    /// A lower bound on the loss of any solution in this branch.
    loss_bound: i128,
}

struct Search<'a> {
    limits: Limits,
    progress: Progress<'a>,
    waiting: Vec<Branch>,
    best: Option<Solution>,
    steps: u64,
    /// No branch has been dropped that might hold something better.
    is_exhaustive: bool,
}

impl Search<'_> {
    /// Dives from the most promising branch to a solution or a dead end, again and again.
    fn run(&mut self, programs: Vec<Program>) {
        for (index, program) in programs.into_iter().enumerate() {
            if self.gives_up() {
                return;
            }
            let basis = Rc::new(BranchingBasis::new(&program));
            let root = self.bound(index, &basis, Relaxation::new(program));
            self.waiting.extend(root);
        }
        let mut next = None;
        while let Some(branch) = next.take().or_else(|| self.take_most_promising()) {
            if self.gives_up() {
                return;
            }
            let mut children =
                sorted_by_key(self.split(branch), |child| child.loss_bound).into_iter();
            next = children.next();
            self.waiting.extend(children);
        }
    }

    fn gives_up(&mut self) -> bool {
        let is_spent =
            self.steps > self.limits.max_steps || self.waiting.len() > self.limits.max_waiting;
        self.is_exhaustive &= !is_spent;
        is_spent
    }

    fn could_improve(&self, loss: i128) -> bool {
        self.best.as_ref().is_none_or(|best| loss < best.loss)
    }

    fn count_steps(&mut self, steps: u64) {
        let reports = self.steps / STEPS_PER_REPORT;
        self.steps += steps;
        if self.steps / STEPS_PER_REPORT > reports {
            self.progress.report(self.steps as f64 / self.limits.max_steps as f64);
        }
    }

    /// Solves a relaxation, and keeps it as a branch if it may hold a better solution.
    fn bound(
        &mut self,
        index: usize,
        basis: &Rc<BranchingBasis>,
        mut relaxation: Relaxation,
    ) -> Option<Branch> {
        let (status, steps) = relaxation.solve();
        self.count_steps(steps);
        self.is_exhaustive &= status != Status::Stuck;
        if status != Status::Optimal {
            return None;
        }
        let program = &relaxation.program;
        for point in [nearest_whole, f64::ceil].map(|round| relaxation.rounded(round)) {
            let loss = program.loss_in_model(program.loss.value_at(&point));
            if self.could_improve(loss) && program.allows(&point) {
                let point = program.point_in_model(&point);
                self.best = Some(Solution { program: index, point, loss });
            }
        }
        let loss_bound = relaxation.loss_bound();
        let branch = || Branch { program: index, relaxation, basis: basis.clone(), loss_bound };
        self.could_improve(loss_bound).then(branch)
    }

    /// The latest of the waiting branches with the lowest bound.
    fn take_most_promising(&mut self) -> Option<Branch> {
        if let Some(best) = &self.best {
            self.waiting.retain(|branch| branch.loss_bound < best.loss);
        }
        let latest_first = self.waiting.iter().enumerate().rev();
        let (index, _) = latest_first.min_by_key(|(_, branch)| branch.loss_bound)?;
        Some(self.waiting.remove(index))
    }

    fn split(&mut self, branch: Branch) -> Vec<Branch> {
        let Branch { program, relaxation, mut basis, loss_bound } = branch;
        if !self.could_improve(loss_bound) {
            return Vec::new();
        }
        let sum = relaxation.fractional_decision().or_else(|| {
            let allowance = self.best.as_ref().map_or(FIRST_ALLOWANCE, |best| {
                ((best.loss - loss_bound) / relaxation.program.loss_unit).max(1) as f64
            });
            self.count_steps(Rc::make_mut(&mut basis).reduce(&relaxation, allowance));
            basis.fractional_sum(&relaxation)
        });
        // A whole point would have been taken as the best, so only rounding leaves nothing to split.
        self.is_exhaustive &= sum.is_some();
        let narrow = |cut| {
            let mut narrower = relaxation.clone();
            narrower.add_cut(cut);
            self.bound(program, &basis, narrower)
        };
        sum.into_iter().flat_map(|sum| relaxation.cuts_on(&sum)).filter_map(narrow).collect()
    }
}

//! Branch and bound over the sets of targets, the largest sets first.

use super::{
    lattice::BranchingBasis,
    problem::{Allocation, Problem},
    program::Program,
    relaxation::{Relaxation, Status},
};
use crate::{order::sorted_by_key, progress::Progress};

/// About a millisecond of work.
const STEPS_PER_REPORT: u64 = 1_000_000;
/// In the program's loss units: the loss beyond the bound that is assumed until a plan is known.
const FIRST_ALLOWANCE: f64 = 20.0;

/// When to give up on proving a plan, for each size of set.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_steps: u64,
    /// Bounds the memory that waiting branches take.
    pub(crate) max_waiting: usize,
}

impl Default for Limits {
    /// A few seconds, and hundreds of times the usual need.
    fn default() -> Self {
        Self { max_steps: 1_500_000_000, max_waiting: 2000 }
    }
}

pub(crate) struct Solution {
    pub(crate) allocation: Allocation,
    pub(crate) is_proven: bool,
}

/// The allocation that meets the most targets and, among those that do, loses the fewest points.
pub(crate) fn solve(problem: &Problem, limits: Limits, mut progress: Progress) -> Solution {
    let in_reach =
        |&day: &usize| problem.targets[day].is_some_and(|target| target <= problem.max_total(day));
    let wanted: Vec<usize> = (0..problem.targets.len()).filter(in_reach).collect();
    let mut is_proven = true;
    let best = (1..=wanted.len()).rev().enumerate().find_map(|(attempt, size)| {
        let mut search = Search::new(problem, limits, progress.part(attempt, wanted.len()));
        search.run(subsets(&wanted, size));
        is_proven &= search.is_exhaustive;
        search.best
    });
    progress.report(1.0);
    let allocation = best.map_or_else(|| problem.allocation_without_targets(), |it| it.allocation);
    Solution { allocation, is_proven }
}

/// Every way to choose `size` of the days.
fn subsets(days: &[usize], size: usize) -> impl Iterator<Item = Vec<usize>> {
    let masks = (0..1_u32 << days.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| {
        let chosen = days.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        chosen.map(|(_, &day)| day).collect()
    })
}

struct Branch {
    relaxation: Relaxation,
    basis: BranchingBasis,
    /// No allocation in this branch loses less.
    loss_bound: i128,
}

struct Candidate {
    allocation: Allocation,
    loss: i128,
}

/// The search among sets of targets of one size.
struct Search<'a> {
    problem: &'a Problem,
    limits: Limits,
    progress: Progress<'a>,
    waiting: Vec<Branch>,
    best: Option<Candidate>,
    steps: u64,
    /// No branch has been dropped that might hold something better.
    is_exhaustive: bool,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem, limits: Limits, progress: Progress<'a>) -> Self {
        let waiting = Vec::new();
        Self { problem, limits, progress, waiting, best: None, steps: 0, is_exhaustive: true }
    }

    /// Dives from the most promising branch to a plan or a dead end, again and again.
    fn run(&mut self, target_sets: impl Iterator<Item = Vec<usize>>) {
        for days in target_sets {
            let program = Program::new(self.problem, &days);
            let basis = BranchingBasis::new(program.move_count());
            let root = self.bound(&basis, Relaxation::new(program));
            self.waiting.extend(root);
        }
        let mut next = None;
        while let Some(branch) = next.take().or_else(|| self.take_most_promising()) {
            if self.steps > self.limits.max_steps || self.waiting.len() > self.limits.max_waiting {
                self.is_exhaustive = false;
                return;
            }
            let mut children =
                sorted_by_key(self.split(branch), |child| child.loss_bound).into_iter();
            next = children.next();
            self.waiting.extend(children);
        }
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

    /// Solves a relaxation, and keeps it as a branch if it may hold a better plan.
    fn bound(&mut self, basis: &BranchingBasis, mut relaxation: Relaxation) -> Option<Branch> {
        let (status, steps) = relaxation.solve();
        self.count_steps(steps);
        self.is_exhaustive &= status != Status::Stuck;
        if status != Status::Optimal {
            return None;
        }
        let (program, origin) = (&relaxation.program, &relaxation.origin);
        if relaxation.origin_is_feasible() {
            let loss = program.loss.value_at(origin) * program.loss_unit;
            if self.could_improve(loss) {
                let allocation = program.allocation(self.problem, origin);
                self.best = Some(Candidate { allocation, loss });
            }
        }
        let loss_bound = relaxation.loss_bound();
        self.could_improve(loss_bound).then(|| Branch {
            relaxation,
            basis: basis.clone(),
            loss_bound,
        })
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
        let Branch { relaxation, mut basis, loss_bound } = branch;
        if !self.could_improve(loss_bound) {
            return Vec::new();
        }
        let allowance = self.best.as_ref().map_or(FIRST_ALLOWANCE, |best| {
            ((best.loss - loss_bound) / relaxation.program.loss_unit).max(1) as f64
        });
        self.count_steps(basis.reduce(&relaxation, allowance));
        // A whole point would have been taken as the best, so only rounding leaves nothing to split.
        let cuts = basis.cuts(&relaxation);
        self.is_exhaustive &= cuts.is_some();
        let narrow = |cut| {
            let mut narrower = relaxation.clone();
            narrower.add_cut(cut);
            self.bound(&basis, narrower)
        };
        cuts.into_iter().flatten().filter_map(narrow).collect()
    }
}

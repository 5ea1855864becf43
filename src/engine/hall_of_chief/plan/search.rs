//! Branch and bound over the sets of targets, the largest sets first.

use super::{
    lattice::Sums,
    program::{Problem, Program, Spending},
    relaxation::{Relaxation, Status},
};
use crate::engine::Pace;

/// The steps allowed for each size of set: a few seconds, and hundreds of times the usual need.
const MOST_STEPS: usize = 1_500_000_000;
/// Bounds the memory that waiting branches take.
const MOST_WAITING: usize = 2000;

/// Returns the spending, and whether it is proven to be the best.
pub(super) async fn best_spending(problem: &Problem, pace: &Pace) -> (Spending, bool) {
    let in_reach =
        |&day: &usize| problem.targets[day].is_some_and(|target| target <= problem.most(day));
    let wanted: Vec<usize> = (0..problem.targets.len()).filter(in_reach).collect();
    let mut search =
        Search { problem, pace, waiting: Vec::new(), best: None, steps: 0, is_proven: true };
    for size in (1..=wanted.len()).rev() {
        search.steps = 0;
        pace.expect(MOST_STEPS as u64);
        for set in (0..1_usize << wanted.len()).filter(|set| set.count_ones() as usize == size) {
            let days: Vec<usize> = (0..wanted.len())
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| wanted[bit])
                .collect();
            let program = Program::new(problem, &days);
            let root = search.bound(Sums::new(program.size()), Relaxation::new(program)).await;
            search.waiting.extend(root);
        }
        search.run().await;
        if let Some((_, spending)) = search.best {
            return (spending, search.is_proven);
        }
    }
    (Program::new(problem, &[]).spending(problem, &[]), search.is_proven)
}

struct Branch {
    relaxation: Relaxation,
    sums: Sums,
    least_loss: i128,
}

struct Search<'a> {
    problem: &'a Problem,
    pace: &'a Pace,
    waiting: Vec<Branch>,
    /// The least loss found so far, and its spending.
    best: Option<(i128, Spending)>,
    steps: usize,
    is_proven: bool,
}

impl Search<'_> {
    fn could_improve(&self, loss: i128) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| loss < *best)
    }

    /// Solves a relaxation, and keeps it as a branch if it may hold a better plan.
    async fn bound(&mut self, sums: Sums, mut relaxation: Relaxation) -> Option<Branch> {
        let (status, steps) = relaxation.solve();
        self.steps += steps;
        self.pace.spend(steps).await;
        self.is_proven &= status != Status::Stuck;
        if status != Status::Optimal {
            return None;
        }
        let (program, origin) = (&relaxation.program, &relaxation.origin);
        if relaxation.origin_is_feasible() {
            let loss = program.loss.exact(origin) * program.grain;
            if self.could_improve(loss) {
                self.best = Some((loss, program.spending(self.problem, origin)));
            }
        }
        let least_loss = relaxation.least_loss();
        self.could_improve(least_loss).then_some(Branch { relaxation, sums, least_loss })
    }

    /// Dives from the most promising branch to a plan or a dead end, again and again.
    async fn run(&mut self) {
        let mut next = None;
        while let Some(branch) = next.take().or_else(|| self.most_promising()) {
            if self.steps > MOST_STEPS || self.waiting.len() > MOST_WAITING {
                self.is_proven = false;
                self.waiting.clear();
                return;
            }
            for child in self.split(branch).await {
                match &mut next {
                    Some(Branch { least_loss, .. }) if *least_loss <= child.least_loss => {
                        self.waiting.push(child);
                    }
                    _ => self.waiting.extend(next.replace(child)),
                }
            }
        }
    }

    fn most_promising(&mut self) -> Option<Branch> {
        let limit = self.best.as_ref().map_or(i128::MAX, |(loss, _)| *loss);
        self.waiting.retain(|branch| branch.least_loss < limit);
        let index =
            (0..self.waiting.len()).rev().min_by_key(|&index| self.waiting[index].least_loss)?;
        Some(self.waiting.remove(index))
    }

    async fn split(&mut self, branch: Branch) -> Vec<Branch> {
        /// In grains: the loss beyond the bound that is assumed until a plan is known.
        const FIRST_ALLOWANCE: f64 = 20.0;
        let Branch { relaxation, mut sums, least_loss } = branch;
        let mut children = Vec::new();
        if !self.could_improve(least_loss) {
            return children;
        }
        let gap = self
            .best
            .as_ref()
            .map(|(loss, _)| ((loss - least_loss) / relaxation.program.grain) as f64);
        let steps = sums.reduce(&relaxation, gap.unwrap_or(FIRST_ALLOWANCE).max(1.0));
        self.steps += steps;
        self.pace.spend(steps).await;
        // A whole point would have been taken as the best, so only rounding leaves nothing to split.
        let cuts = sums.split(&relaxation);
        self.is_proven &= cuts.is_some();
        for cut in cuts.into_iter().flatten() {
            let mut narrower = relaxation.clone();
            narrower.cut(cut);
            children.extend(self.bound(sums.clone(), narrower).await);
        }
        children
    }
}

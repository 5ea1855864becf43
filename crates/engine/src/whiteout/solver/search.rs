//! Branch and bound over several programs at once, so that each prunes the others.

use std::{ops::Range, rc::Rc};

use super::{
    effort::Effort,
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
/// A solution that loses much more than the bound says little about where the best one lies.
const MAX_THOROUGH_ALLOWANCE: f64 = 1000.0;
/// How many sums a thorough search tries before it splits a branch.
const THOROUGH_TRIES: usize = 4;
/// With more decisions than this, thorough branches cost more than they save.
const MAX_THOROUGH_DECISIONS: usize = 64;

/// A gap of one part in this many is left open after [`STEPS_FOR_A_TRIFLE`].
const TRIFLE: i128 = 1_000_000;
const STEPS_FOR_A_TRIFLE: u64 = 300_000_000;

pub(crate) const ANY_LOSS: Range<i128> = i128::MIN..i128::MAX;
/// With these losses wanted, the first solution that is found ends the search.
pub(crate) const ANY_SOLUTION: Range<i128> = i128::MAX - 1..i128::MAX;

/// When to give up on proving a solution.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_steps: u64,
    /// After this many steps, or if it stalls, a quick search gives way to a thorough one.
    pub(crate) quick_steps: u64,
    /// Bounds the memory that waiting branches take.
    pub(crate) max_waiting: usize,
}

impl Limits {
    /// A few milliseconds.
    pub(crate) const SKETCH: Self =
        Self { max_steps: 15_000_000, quick_steps: u64::MAX, max_waiting: 2000 };
}

impl Default for Limits {
    /// Up to about half a second of work, which is hundreds of times what a usual search needs.
    fn default() -> Self {
        Self { max_steps: 1_500_000_000, ..Self::SKETCH }
    }
}

pub(crate) struct Solution {
    /// The index of the program that it solves.
    pub(crate) program: usize,
    /// The value of each of the model's variables.
    pub(crate) point: Vec<i64>,
    pub(crate) loss: i128,
}

/// How a search ended.
pub(crate) struct Found {
    pub(crate) best: Option<Solution>,
    /// The least that a better solution could lose. `None` if there is proven to be none.
    pub(crate) open: Option<i128>,
    pub(crate) steps: u64,
}

/// The solution of any of the programs that loses least. It must lose less than the end of
/// `wanted`, and one that loses no more than the start is taken to be the best.
pub(crate) fn minimise(
    programs: Vec<Program>,
    wanted: Range<i128>,
    limits: Limits,
    progress: Progress,
) -> Found {
    let (effort, waiting, dropped) = (Effort::Quick, Vec::new(), i128::MAX);
    let mut search =
        Search { limits, progress, effort, wanted, waiting, dropped, best: None, steps: 0 };
    search.run(programs);
    Found { open: search.open(), best: search.best, steps: search.steps }
}

#[derive(Clone)]
struct Branch {
    program: usize,
    relaxation: Relaxation,
    basis: Rc<BranchingBasis>,
    /// A lower bound on the loss of any solution in this branch.
    loss_bound: i128,
}

/// Rounding errors left it unknown what a branch holds.
struct Stuck;

struct Search<'a> {
    limits: Limits,
    progress: Progress<'a>,
    effort: Effort,
    /// The losses that a better solution may have.
    wanted: Range<i128>,
    waiting: Vec<Branch>,
    /// The lowest bound of any branch that was given up.
    dropped: i128,
    best: Option<Solution>,
    steps: u64,
}

impl Search<'_> {
    fn run(&mut self, programs: Vec<Program>) {
        let Limits { max_steps, quick_steps, .. } = self.limits;
        let stays_quick = programs.iter().any(|it| it.decisions() > MAX_THOROUGH_DECISIONS);
        for (index, program) in programs.into_iter().enumerate() {
            self.add_root(index, program);
        }
        if stays_quick {
            return self.explore(max_steps);
        }
        let (mut roots, dropped) = (self.waiting.clone(), self.dropped);
        self.explore(max_steps.min(self.steps.saturating_add(quick_steps)));
        if let Some(open) = self.open() {
            // The first splits matter most, so only the best solution and the bound are kept.
            for root in &mut roots {
                root.basis =
                    Rc::new(BranchingBasis::new(&root.relaxation.program, Effort::Thorough));
            }
            (self.effort, self.wanted.start) = (Effort::Thorough, open);
            (self.waiting, self.dropped) = (roots, dropped);
            self.explore(max_steps);
        }
    }

    fn add_root(&mut self, index: usize, program: Program) {
        let loss_bound = program.loss_in_model(0);
        if !self.is_spent(self.limits.max_steps) {
            let basis = Rc::new(BranchingBasis::new(&program, self.effort));
            let relaxation = Relaxation::new(program);
            if let Ok(root) = self.bound(Branch { program: index, relaxation, basis, loss_bound }) {
                return self.waiting.extend(root);
            }
        }
        self.dropped = self.dropped.min(loss_bound);
    }

    /// Dives from the most promising branch to a solution or a dead end, again and again.
    fn explore(&mut self, max_steps: u64) {
        let mut next = None;
        while let Some(branch) = next.take().or_else(|| self.take_most_promising()) {
            if self.is_spent(max_steps) || self.is_not_worth_proving(&branch) {
                return self.waiting.push(branch);
            }
            let mut children =
                sorted_by_key(self.split(branch), |child| child.loss_bound).into_iter();
            next = children.next();
            self.waiting.extend(children);
        }
    }

    fn is_spent(&self, max_steps: u64) -> bool {
        self.steps > max_steps || self.waiting.len() > self.limits.max_waiting
    }

    /// Whether much work has left the best solution within a trifle of this branch and all that wait.
    fn is_not_worth_proving(&self, branch: &Branch) -> bool {
        let is_close = |best: &Solution| {
            let least = self.open().map_or(branch.loss_bound, |it| it.min(branch.loss_bound));
            best.loss - least <= best.loss.abs() / TRIFLE
        };
        self.steps > STEPS_FOR_A_TRIFLE && self.best.as_ref().is_some_and(is_close)
    }

    fn could_improve(&self, loss: i128) -> bool {
        loss.max(self.wanted.start) < self.wanted.end
    }

    fn open(&self) -> Option<i128> {
        let least = self.waiting.iter().map(|it| it.loss_bound).fold(self.dropped, i128::min);
        self.could_improve(least).then(|| least.max(self.wanted.start))
    }

    fn count_steps(&mut self, steps: u64) {
        let reports = self.steps / STEPS_PER_REPORT;
        self.steps += steps;
        if self.steps / STEPS_PER_REPORT > reports {
            self.progress.report(self.steps as f64 / self.limits.max_steps as f64);
        }
    }

    /// Solves a branch's relaxation, and keeps the branch if it may hold a better solution.
    fn bound(&mut self, mut branch: Branch) -> Result<Option<Branch>, Stuck> {
        let (status, steps) = branch.relaxation.solve(self.effort);
        self.count_steps(steps);
        match status {
            Status::Optimal => {}
            Status::Infeasible => return Ok(None),
            Status::Stuck => return Err(Stuck),
        }
        let (relaxation, program) = (&branch.relaxation, &branch.relaxation.program);
        for point in [nearest_whole, f64::ceil].map(|round| relaxation.rounded(round)) {
            let loss = program.loss_in_model(program.loss.value_at(&point));
            if self.could_improve(loss) && program.allows(&point) {
                let point = program.point_in_model(&point);
                self.best = Some(Solution { program: branch.program, point, loss });
                self.wanted.end = loss;
            }
        }
        branch.loss_bound = relaxation.loss_bound();
        Ok(self.could_improve(branch.loss_bound).then_some(branch))
    }

    /// The latest of the waiting branches with the lowest bound.
    fn take_most_promising(&mut self) -> Option<Branch> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.retain(|branch| self.could_improve(branch.loss_bound));
        self.waiting = waiting;
        let latest_first = self.waiting.iter().enumerate().rev();
        let (index, _) = latest_first.min_by_key(|(_, branch)| branch.loss_bound)?;
        Some(self.waiting.remove(index))
    }

    /// Tries the sums, and splits on the one that raises the bounds of its two parts most.
    fn split(&mut self, mut branch: Branch) -> Vec<Branch> {
        if !self.could_improve(branch.loss_bound) {
            return Vec::new();
        }
        let (mut chosen, mut weight) = (None::<(f64, Vec<Branch>)>, 1.0);
        for sum in self.sums_to_try(&mut branch) {
            let parts = branch.relaxation.cuts_on(&sum).map(|cut| {
                let mut part = branch.clone();
                part.relaxation.add_cut(cut);
                self.bound(part)
            });
            let [Ok(one), Ok(other)] = parts else { continue };
            let parts: Vec<Branch> = one.into_iter().chain(other).collect();
            if parts.len() < 2 {
                return parts;
            }
            let gain = |part: &Branch| branch.units_to(part.loss_bound) + 1.0;
            let merit = weight * parts.iter().map(gain).product::<f64>();
            if chosen.as_ref().is_none_or(|(most, _)| merit > *most) {
                chosen = Some((merit, parts));
            }
            // A wider sum leaves more splits to come.
            weight *= 0.5;
        }
        // A whole point would have been taken as the best, so only rounding leaves no split.
        let Some((_, parts)) = chosen else {
            self.dropped = self.dropped.min(branch.loss_bound);
            return Vec::new();
        };
        parts
    }

    fn sums_to_try(&mut self, branch: &mut Branch) -> Vec<Vec<f64>> {
        let is_quick = self.effort == Effort::Quick;
        if let Some(decision) = branch.relaxation.fractional_decision().filter(|_| is_quick) {
            return vec![decision];
        }
        let is_known = self.wanted.end < ANY_LOSS.end;
        let allowance =
            if is_known { branch.units_to(self.wanted.end).max(1.0) } else { FIRST_ALLOWANCE };
        let allowance = if is_quick { allowance } else { allowance.min(MAX_THOROUGH_ALLOWANCE) };
        let basis = Rc::make_mut(&mut branch.basis);
        self.count_steps(basis.reduce(&branch.relaxation, allowance, self.effort));
        let tries = if is_quick { 1 } else { THOROUGH_TRIES };
        basis.fractional_sums(&branch.relaxation).take(tries).collect()
    }
}

impl Branch {
    /// How many of the program's loss units lie between its bound and a loss.
    fn units_to(&self, loss: i128) -> f64 {
        ((loss - self.loss_bound) / self.relaxation.program.loss_unit) as f64
    }
}

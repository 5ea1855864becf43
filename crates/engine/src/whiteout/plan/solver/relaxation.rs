//! The program with fractions allowed, solved by the dual simplex method.
//!
//! A point is kept as a whole-number origin plus a small offset, and constraints are evaluated
//! exactly at the origin. So billions of units cost no more precision, or time, than tens.

use std::rc::Rc;

use super::{
    linear::Linear,
    program::Program,
    vector::{identity, nearest_whole, subtract},
};

/// Far more than a sound run needs. Past half of them, the pivots follow Bland's rule, which
/// cannot cycle.
const MAX_PIVOTS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Optimal,
    Infeasible,
    /// Rounding got in the way, so nothing is known.
    Stuck,
}

/// The corner at which as many constraints are tight as there are moves.
#[derive(Clone)]
pub(super) struct Relaxation {
    pub(super) program: Rc<Program>,
    /// Added by branching. They are numbered after the program's own constraints.
    cuts: Vec<Rc<Linear>>,
    tight: Vec<usize>,
    /// For each tight constraint, the direction that loosens it by 1 and keeps the others tight.
    pub(super) rays: Vec<Vec<f64>>,
    pub(super) origin: Vec<i64>,
    pub(super) offset: Vec<f64>,
}

impl Relaxation {
    /// Starts with nothing moved, which loses nothing.
    pub(super) fn new(program: Program) -> Self {
        let size = program.move_count();
        Self {
            program: Rc::new(program),
            cuts: Vec::new(),
            tight: (0..size).collect(),
            rays: identity(size),
            origin: vec![0; size],
            offset: vec![0.0; size],
        }
    }

    pub(super) fn add_cut(&mut self, constraint: Linear) {
        self.cuts.push(Rc::new(constraint));
    }

    fn constraint(&self, index: usize) -> &Linear {
        let own = &self.program.constraints;
        own.get(index).unwrap_or_else(|| &self.cuts[index - own.len()])
    }

    fn value(&self, function: &Linear) -> f64 {
        function.value_at(&self.origin) as f64 + function.slope(&self.offset)
    }

    /// No whole solution here loses less.
    pub(super) fn loss_bound(&self) -> i128 {
        let loss = &self.program.loss;
        let within = loss.slope(&self.offset);
        (loss.value_at(&self.origin) + (within - 1e-6 - 1e-9 * within.abs()).ceil() as i128)
            * self.program.loss_unit
    }

    /// Whether the origin itself meets every constraint.
    pub(super) fn origin_is_feasible(&self) -> bool {
        self.program.constraints.iter().all(|constraint| constraint.value_at(&self.origin) >= 0)
    }

    /// Returns how it ended, and about how many steps it took.
    pub(super) fn solve(&mut self) -> (Status, u64) {
        let steps_per_pivot = 20 * (self.rays.len() as u64 + 4).pow(2);
        for pivots in 1..=MAX_PIVOTS {
            let Some(broken) = self.broken_constraint(pivots > MAX_PIVOTS / 2) else {
                return (Status::Optimal, pivots * steps_per_pivot);
            };
            if !self.tighten(broken) {
                return (Status::Infeasible, pivots * steps_per_pivot);
            }
            self.recentre();
        }
        (Status::Stuck, MAX_PIVOTS * steps_per_pivot)
    }

    /// The constraints that are not tight, with their numbers.
    fn loose_constraints(&self) -> impl Iterator<Item = (usize, &Linear)> {
        let all = self.program.constraints.iter().chain(self.cuts.iter().map(Rc::as_ref));
        all.enumerate().filter(|(index, _)| !self.tight.contains(index))
    }

    /// The constraint that is broken by most, or else the first that is.
    fn broken_constraint(&self, take_first: bool) -> Option<usize> {
        let mut broken = self
            .loose_constraints()
            .map(|(index, constraint)| (index, self.value(constraint) / constraint.scale() as f64))
            .filter(|&(_, distance)| distance < -1e-10);
        let chosen = if take_first {
            broken.next()
        } else {
            broken.min_by(|(_, one), (_, other)| one.total_cmp(other))
        };
        chosen.map(|(index, _)| index)
    }

    /// Makes a broken constraint tight, along the ray that does so at the least loss.
    fn tighten(&mut self, broken: usize) -> bool {
        let slopes: Vec<f64> =
            self.rays.iter().map(|ray| self.constraint(broken).slope(ray)).collect();
        let mut best: Option<(usize, f64)> = None;
        for (index, slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope > 0.0) {
            let price = self.program.loss.slope(&self.rays[index]).max(0.0) / slope;
            let is_better = |(rival, least): (usize, f64)| {
                price < least * (1.0 - 1e-12)
                    || (price <= least * (1.0 + 1e-12) && self.tight[index] < self.tight[rival])
            };
            if best.is_none_or(is_better) {
                best = Some((index, price));
            }
        }
        let Some((loosened, _)) = best else {
            return false;
        };
        let ray: Vec<f64> =
            self.rays[loosened].iter().map(|step| step / slopes[loosened]).collect();
        for (other, slope) in self.rays.iter_mut().zip(slopes) {
            subtract(other, &ray, slope);
        }
        (self.rays[loosened], self.tight[loosened]) = (ray, broken);
        true
    }

    /// Finds the corner again, and moves the origin to the whole point nearest to it.
    fn recentre(&mut self) {
        // Each pass gains about twelve digits.
        for _ in 0..4 {
            let mut offset = vec![0.0; self.origin.len()];
            for (&tight, ray) in self.tight.iter().zip(&self.rays) {
                subtract(&mut offset, ray, self.constraint(tight).value_at(&self.origin) as f64);
            }
            let is_near = offset.iter().all(|step| step.abs() < 2.0);
            for (origin, step) in self.origin.iter_mut().zip(&mut offset) {
                let whole = nearest_whole(*step);
                (*origin, *step) = (origin.saturating_add(whole as i64), *step - whole);
            }
            self.offset = offset;
            if is_near {
                break;
            }
        }
    }

    /// About how far a solution that loses at most `allowance` more can lie along each ray.
    pub(super) fn reaches(&self, allowance: f64) -> Vec<f64> {
        /// In units. Beyond this, a direction is simply wide.
        const FAR: f64 = 1e4;
        let mut reaches = Vec::new();
        for (&tight, ray) in self.tight.iter().zip(&self.rays) {
            let longest = ray.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
            let range = self.program.upper_bounds.get(tight).copied().unwrap_or(f64::INFINITY);
            let affordable = allowance / self.program.loss.slope(ray).max(1e-12);
            reaches.push(affordable.min(range).min(FAR / longest));
        }
        // A loose constraint that no ray helps bounds every ray that strains it.
        for (_, constraint) in self.loose_constraints() {
            if self.rays.iter().all(|ray| constraint.slope(ray) <= 0.0) {
                let room = self.value(constraint).max(0.01);
                for (reach, ray) in reaches.iter_mut().zip(&self.rays) {
                    *reach = reach.min(room / constraint.slope(ray).abs());
                }
            }
        }
        reaches
    }
}

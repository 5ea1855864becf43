//! The program with fractions allowed, solved by the dual simplex method.
//!
//! A point is kept as a whole-number origin plus a small offset, and constraints are evaluated
//! exactly at the origin. So billions of units cost no more precision, or time, than tens.

use std::rc::Rc;

use super::{
    effort::Effort,
    linear::Linear,
    program::Program,
    vector::{dot, identity, less, nearest_whole, subtract},
};

/// Far more than a sound run needs. Past half of them, the pivots follow Bland's rule, which
/// cannot cycle.
const MAX_PIVOTS: u64 = 1000;
/// Each pivot adds rounding to the rays, so after this many they are worked out afresh.
const PIVOTS_PER_REFRESH: u32 = 20;
/// With more variables than this, ties are so many that it pays to break them with care.
const MAX_SMALL_SIZE: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Optimal,
    Infeasible,
    /// Rounding errors stopped the method, so the result is unknown.
    Stuck,
}

/// The corner at which as many constraints are tight as there are variables.
#[derive(Clone)]
pub(super) struct Relaxation {
    pub(super) program: Rc<Program>,
    /// Added by branching. They are numbered after the program's own constraints.
    cuts: Vec<Rc<Linear>>,
    tight: Vec<usize>,
    /// For each constraint, whether it is among those.
    is_tight: Vec<bool>,
    /// For each tight constraint, the direction that loosens it by 1 and keeps the others tight.
    pub(super) rays: Vec<Vec<f64>>,
    pivots_since_refresh: u32,
    pub(super) origin: Vec<i64>,
    pub(super) offset: Vec<f64>,
}

impl Relaxation {
    /// Starts with every variable at 0, where the loss is least.
    pub(super) fn new(program: Program) -> Self {
        let size = program.variables.len();
        Self {
            is_tight: (0..program.constraints.len()).map(|index| index < size).collect(),
            program: Rc::new(program),
            cuts: Vec::new(),
            tight: (0..size).collect(),
            rays: identity(size),
            pivots_since_refresh: 0,
            origin: vec![0; size],
            offset: vec![0.0; size],
        }
    }

    pub(super) fn add_cut(&mut self, constraint: Linear) {
        self.cuts.push(Rc::new(constraint));
        self.is_tight.push(false);
    }

    fn constraint(&self, index: usize) -> &Linear {
        let own = &self.program.constraints;
        own.get(index).unwrap_or_else(|| &self.cuts[index - own.len()])
    }

    fn value(&self, function: &Linear) -> f64 {
        to_float(function.value_at(&self.origin)) + function.slope(&self.offset)
    }

    /// How much of a function's value may come from the point's straying off the tight constraints.
    fn rounding_of(&self, function: &Linear) -> f64 {
        let error = |(&tight, ray): (&usize, &Vec<f64>)| {
            let strays = self.value(self.constraint(tight));
            if strays == 0.0 { 0.0 } else { (strays * function.slope(ray)).abs() }
        };
        2.0 * self.tight.iter().zip(&self.rays).map(error).sum::<f64>()
    }

    /// A lower bound on the loss of any whole solution here.
    pub(super) fn loss_bound(&self) -> i128 {
        let loss = &self.program.loss;
        let within = loss.slope(&self.offset);
        let within = (within - self.rounding_of(loss) - 1e-6 - 1e-9 * within.abs()).ceil() as i128;
        self.program.loss_in_model(loss.value_at(&self.origin) + within)
    }

    /// The point with every variable rounded by `round`.
    pub(super) fn rounded(&self, round: fn(f64) -> f64) -> Vec<i64> {
        let whole = |(origin, &offset): (&i64, &f64)| {
            if offset.abs() < 1e-7 { *origin } else { origin.saturating_add(round(offset) as i64) }
        };
        self.origin.iter().zip(&self.offset).map(whole).collect()
    }

    /// The two branches for a sum that is fractional here. They cut off this point, and no whole one.
    pub(super) fn cuts_on(&self, sum: &[f64]) -> [Linear; 2] {
        let factors = sum.iter().map(|&factor| factor as i64);
        let below = Linear::new(factors.clone(), 0).value_at(&self.origin)
            + dot(sum, &self.offset).floor() as i128;
        let at_most_below = Linear::new(factors.clone().map(|factor| -factor), below);
        [at_most_below, Linear::new(factors, -below - 1)]
    }

    /// The decision that is furthest from a whole number, as a sum, if any is not whole.
    pub(super) fn fractional_decision(&self) -> Option<Vec<f64>> {
        let distance = |&index: &usize| self.offset[index].abs();
        let indices = 0..self.offset.len();
        let decisions = indices.clone().filter(|&index| self.program.variables[index].is_decision);
        let furthest = decisions.max_by(|one, other| distance(one).total_cmp(&distance(other)));
        let chosen = furthest.filter(|index| distance(index) > 1e-7)?;
        Some(indices.map(|index| f64::from(index == chosen)).collect())
    }

    /// Returns how it ended, and about how many steps it took.
    pub(super) fn solve(&mut self, effort: Effort) -> (Status, u64) {
        let size = self.rays.len() as u64;
        let steps_per_pivot = (size + 4) * (500 + 2 * size);
        let prefers_short = effort == Effort::Thorough || size > MAX_SMALL_SIZE;
        for pivots in 1..=MAX_PIVOTS {
            let by_blands_rule = pivots > MAX_PIVOTS / 2;
            let Some(violated) = self.violated_constraint(by_blands_rule) else {
                return (Status::Optimal, pivots * steps_per_pivot);
            };
            if !self.tighten(violated, prefers_short && !by_blands_rule) {
                return (self.status_if_unmet(violated), pivots * steps_per_pivot);
            }
            self.pivots_since_refresh += 1;
            if self.pivots_since_refresh > PIVOTS_PER_REFRESH && !self.refresh() {
                return (Status::Stuck, pivots * steps_per_pivot);
            }
            self.recentre();
        }
        (Status::Stuck, MAX_PIVOTS * steps_per_pivot)
    }

    /// For a violated constraint that no ray helps. Where many constraints meet in one corner,
    /// rounding alone can seem to violate one.
    fn status_if_unmet(&self, violated: usize) -> Status {
        let constraint = self.constraint(violated);
        if self.value(constraint) < -self.rounding_of(constraint) {
            Status::Infeasible
        } else if violated + 1 == self.is_tight.len() {
            // The newest cut has changed nothing, and would only be made again.
            Status::Stuck
        } else {
            Status::Optimal
        }
    }

    /// The constraints that are not tight, with their numbers.
    fn loose_constraints(&self) -> impl Iterator<Item = (usize, &Linear)> {
        let all = self.program.constraints.iter().chain(self.cuts.iter().map(Rc::as_ref));
        all.enumerate().filter(|&(index, _)| !self.is_tight[index])
    }

    /// The most violated constraint or, by Bland's rule, the first that is violated.
    fn violated_constraint(&self, by_blands_rule: bool) -> Option<usize> {
        let mut violated = self
            .loose_constraints()
            .map(|(index, constraint)| (index, constraint, self.value(constraint)))
            .filter(|&(.., value)| value < 0.0)
            .map(|(index, constraint, value)| (index, value / constraint.scale() as f64))
            .filter(|&(_, distance)| distance < -1e-10);
        let chosen = if by_blands_rule {
            violated.next()
        } else {
            violated.min_by(|(_, one), (_, other)| one.total_cmp(other))
        };
        chosen.map(|(index, _)| index)
    }

    /// Makes a violated constraint tight, along the ray that does so at the least loss.
    fn tighten(&mut self, violated: usize, prefers_short: bool) -> bool {
        let mut slopes = self.slopes(violated);
        while let Some(loosened) = self.cheapest_ray(&slopes, prefers_short) {
            if slopes[loosened] > 10.0 * self.rounding_in(&slopes, loosened) {
                (self.is_tight[self.tight[loosened]], self.is_tight[violated]) = (false, true);
                self.pivot(loosened, violated, slopes);
                return true;
            }
            slopes[loosened] = 0.0;
        }
        false
    }

    /// A tie goes to the first constraint, or to the shortest move, which stalls far less often.
    fn cheapest_ray(&self, slopes: &[f64], prefers_short: bool) -> Option<usize> {
        let rank = |index: usize| {
            if !prefers_short {
                return self.tight[index] as f64;
            }
            let steps = self.rays[index].iter().zip(&self.program.variables);
            steps.map(|(step, it)| step.abs() / it.most as f64).sum::<f64>() / slopes[index]
        };
        let mut best: Option<(usize, f64)> = None;
        for (index, slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope > 0.0) {
            let price = self.program.loss.slope(&self.rays[index]).max(0.0) / slope;
            let is_better = |(rival, least): (usize, f64)| {
                price < least * (1.0 - 1e-12)
                    || (price <= least * (1.0 + 1e-12) && rank(index) < rank(rival))
            };
            if best.is_none_or(is_better) {
                best = Some((index, price));
            }
        }
        best.map(|(index, _)| index)
    }

    /// How much of the slope along one ray may come from the ray's straying off the other tight
    /// constraints. A pivot on such a slope would leave no corner.
    fn rounding_in(&self, slopes: &[f64], ray: usize) -> f64 {
        let others = self.tight.iter().zip(slopes).enumerate();
        let others = others.filter(|&(place, (_, &slope))| place != ray && slope != 0.0);
        let error = |(_, (&tight, slope)): (usize, (&usize, &f64))| {
            let (strays, size) = self.constraint(tight).slope_and_size(&self.rays[ray]);
            slope.abs() * (strays.abs() + f64::EPSILON * size)
        };
        others.map(error).sum()
    }

    fn slopes(&self, constraint: usize) -> Vec<f64> {
        self.rays.iter().map(|ray| self.constraint(constraint).slope(ray)).collect()
    }

    /// Puts a constraint, which has these slopes, in the place of a tight one.
    fn pivot(&mut self, loosened: usize, constraint: usize, slopes: Vec<f64>) {
        let ray: Vec<f64> =
            self.rays[loosened].iter().map(|step| step / slopes[loosened]).collect();
        // A ray moves few of the variables.
        let steps: Vec<(usize, f64)> =
            ray.iter().copied().enumerate().filter(|it| it.1 != 0.0).collect();
        for (other, slope) in self.rays.iter_mut().zip(slopes).filter(|it| it.1 != 0.0) {
            for &(index, step) in &steps {
                other[index] = less(other[index], slope * step);
            }
        }
        (self.rays[loosened], self.tight[loosened]) = (ray, constraint);
    }

    /// Works the rays out again from the tight constraints. Fails if those make no corner.
    fn refresh(&mut self) -> bool {
        let size = self.rays.len();
        let wanted = std::mem::replace(&mut self.tight, (0..size).collect());
        (self.rays, self.pivots_since_refresh) = (identity(size), 0);
        for constraint in wanted.into_iter().filter(|&index| index >= size) {
            let slopes = self.slopes(constraint);
            let is_free =
                |&place: &usize| !self.is_tight[self.tight[place]] && slopes[place] != 0.0;
            let steeper =
                |one: &usize, other: &usize| slopes[*one].abs().total_cmp(&slopes[*other].abs());
            let Some(place) = (0..size).filter(is_free).max_by(steeper) else { return false };
            self.pivot(place, constraint, slopes);
        }
        true
    }

    /// Finds the corner again, and moves the origin to the whole point nearest to it.
    fn recentre(&mut self) {
        // Each pass gains about twelve digits.
        for _ in 0..4 {
            let mut offset = vec![0.0; self.origin.len()];
            for (&tight, ray) in self.tight.iter().zip(&self.rays) {
                subtract(&mut offset, ray, to_float(self.constraint(tight).value_at(&self.origin)));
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
            let range =
                self.program.variables.get(tight).map_or(f64::INFINITY, |it| it.most as f64);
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

/// By way of 64 bits where it fits, since processors convert those themselves.
fn to_float(value: i128) -> f64 {
    i64::try_from(value).map_or_else(|_| large_to_float(value), |small| small as f64)
}

/// Kept out of line, or the compiler would take this slow way for every value.
#[cold]
#[inline(never)]
fn large_to_float(value: i128) -> f64 {
    value as f64
}

//! The simplex method on a small, dense program.
//!
//! Pick rates are hundreds of programs with the same constraints. A general solver starts each from
//! nothing, and here each starts from a copy of one tableau.

use wartable_sums::add_scaled;

/// Anything smaller is rounding.
const TOLERANCE: f64 = 1e-11;
/// A smaller pivot would blow rounding up.
const MIN_PIVOT: f64 = 1e-8;

/// Variables of at least 0 under upper bounds on their weighted sums, at some vertex.
///
/// The given variables are numbered first, and then each constraint's slack.
#[derive(Clone)]
pub(super) struct Tableau {
    /// A row says that its basic variable, plus these multiples of the nonbasic ones, is its last entry.
    rows: Vec<Vec<f64>>,
    basic: Vec<usize>,
    /// The variables that are 0 at this vertex. `None` for one that must stay so.
    nonbasic: Vec<Option<usize>>,
    /// The row of the latest objective.
    objective: Vec<f64>,
}

impl Tableau {
    /// Each constraint is its weights and its bound, which is above 0. There is at least one.
    pub(super) fn new(constraints: Vec<(Vec<f64>, f64)>) -> Self {
        let variables = constraints.first().map_or(0, |(weights, _)| weights.len());
        Self {
            basic: (variables..variables + constraints.len()).collect(),
            nonbasic: (0..variables).map(Some).collect(),
            rows: constraints
                .into_iter()
                .map(|(weights, bound)| [weights, vec![bound]].concat())
                .collect(),
            objective: Vec::new(),
        }
    }

    /// Moves to the best vertex, and returns its value. `gains` has one for each given variable.
    pub(super) fn maximise(&mut self, gains: &[f64]) -> Option<f64> {
        let gain = |variable: usize| gains.get(variable).copied().unwrap_or(0.0);
        self.objective =
            self.nonbasic.iter().map(|variable| -variable.map_or(0.0, gain)).chain([0.0]).collect();
        for (row, &variable) in self.rows.iter().zip(&self.basic) {
            add_scaled(&mut self.objective, row, gain(variable));
        }
        let pivots_before_bland = 10 * self.rows.len() + 100;
        for pivots in 0..10 * pivots_before_bland {
            // Bland's rule is slow, but cannot cycle.
            let uses_blands_rule = pivots > pivots_before_bland;
            let Some(column) = self.entering(uses_blands_rule) else {
                return self.objective.last().copied();
            };
            let row = self.leaving(column, uses_blands_rule)?;
            self.pivot(row, column);
        }
        None
    }

    /// Restricts all later objectives to the vertices at which the latest one is optimal.
    pub(super) fn restrict_to_optimum(&mut self) {
        for (variable, &loss) in self.nonbasic.iter_mut().zip(&self.objective) {
            variable.take_if(|_| loss > TOLERANCE);
        }
    }

    fn entering(&self, uses_blands_rule: bool) -> Option<usize> {
        let useful = (0..self.nonbasic.len()).filter(|&column| {
            self.nonbasic[column].is_some() && self.objective[column] < -TOLERANCE
        });
        if uses_blands_rule {
            useful.min_by_key(|&column| self.nonbasic[column])
        } else {
            useful.min_by(|&one, &other| self.objective[one].total_cmp(&self.objective[other]))
        }
    }

    /// The ratio test: of the rows that bind first, within the tolerance, the one with the largest pivot.
    fn leaving(&self, column: usize, uses_blands_rule: bool) -> Option<usize> {
        let binding = (0..self.rows.len()).filter(|&row| self.rows[row][column] > MIN_PIVOT);
        let room = |row: usize, leeway: f64| {
            (self.rows[row][self.nonbasic.len()].max(0.0) + leeway) / self.rows[row][column]
        };
        let reach = binding.clone().map(|row| room(row, TOLERANCE)).reduce(f64::min)?;
        let first = binding.filter(|&row| room(row, 0.0) <= reach);
        if uses_blands_rule {
            first.min_by_key(|&row| self.basic[row])
        } else {
            first.max_by(|&one, &other| self.rows[one][column].total_cmp(&self.rows[other][column]))
        }
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        for entry in &mut pivot_row {
            *entry /= pivot;
        }
        for other in
            self.rows.iter_mut().chain([&mut self.objective]).filter(|other| !other.is_empty())
        {
            let factor = std::mem::take(&mut other[column]);
            add_scaled(other, &pivot_row, -factor);
        }
        self.rows[row] = pivot_row;
        if let Some(entering) = &mut self.nonbasic[column] {
            std::mem::swap(entering, &mut self.basic[row]);
        }
    }
}

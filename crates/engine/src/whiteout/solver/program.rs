//! An integer program: as it is written down, and as it is searched.

use super::linear::Linear;

#[derive(Clone, Copy)]
pub(super) struct Variable {
    /// Its upper bound. The lower is 0.
    pub(super) most: i64,
    /// It is branched on by itself and never in a sum.
    pub(super) is_decision: bool,
}

/// Whole variables, and the constraints on them.
#[derive(Clone, Default)]
pub(crate) struct Model {
    variables: Vec<Variable>,
    constraints: Vec<Linear>,
}

impl Model {
    /// A number of units, from 0 to `most`.
    pub(crate) fn count(&mut self, most: i64) -> Linear {
        self.add(Variable { most, is_decision: false })
    }

    /// Whether one large thing is done: 0 or 1.
    pub(crate) fn decision(&mut self) -> Linear {
        self.add(Variable { most: 1, is_decision: true })
    }

    fn add(&mut self, variable: Variable) -> Linear {
        if variable.most == 0 {
            return Linear::default();
        }
        self.variables.push(variable);
        Linear::variable(self.variables.len() - 1)
    }

    pub(crate) fn require_at_most(&mut self, less: &Linear, more: Linear) {
        self.constraints.push(more - less);
    }

    /// The point at which every variable is 0.
    pub(crate) fn origin(&self) -> Vec<i64> {
        vec![0; self.variables.len()]
    }

    pub(crate) fn minimising(&self, loss: &Linear) -> Program {
        let factors = |function: &Linear| {
            let mut factors = self.origin();
            for &(index, factor) in &function.terms {
                factors[index] += factor;
            }
            factors
        };
        let start = factors(loss).into_iter().zip(&self.variables);
        let start: Vec<i64> = start.map(|(cost, it)| if cost < 0 { it.most } else { 0 }).collect();
        let from_start = |function: &Linear| {
            let factors = factors(function).into_iter().zip(&start);
            let turned = factors.map(|(factor, &start)| if start > 0 { -factor } else { factor });
            Linear::new(turned, function.value_at(&start))
        };
        let can_break = |it: &Linear| it.range(|index| self.variables[index].most).0 < 0;

        let indices = 0..self.variables.len();
        let at_most =
            |index: usize| Linear::constant(self.variables[index].most) - &Linear::variable(index);
        let mut constraints: Vec<_> = indices.clone().map(Linear::variable).collect();
        for mut constraint in self.constraints.iter().map(from_start).filter(can_break) {
            constraint.divide_by_common_factor();
            constraints.push(constraint);
        }
        constraints.extend(indices.map(at_most));
        let mut loss = from_start(loss);
        let least_loss = std::mem::take(&mut loss.constant);
        let loss_unit = loss.divide_by_common_factor().into();
        Program {
            variables: self.variables.clone(),
            start,
            constraints,
            loss,
            loss_unit,
            least_loss,
        }
    }
}

/// A model in which each variable counts from the end of its range that loses least, so that the
/// dual simplex method can start at 0.
pub(crate) struct Program {
    pub(super) variables: Vec<Variable>,
    start: Vec<i64>,
    /// Starts with the non-negativity constraint of each variable, in their order.
    pub(super) constraints: Vec<Linear>,
    /// What is lost beyond the least, in multiples of `loss_unit`.
    pub(super) loss: Linear,
    pub(super) loss_unit: i128,
    least_loss: i128,
}

impl Program {
    /// The model's loss for a value of [`Self::loss`].
    pub(super) fn loss_in_model(&self, loss: i128) -> i128 {
        self.least_loss + loss * self.loss_unit
    }

    pub(super) fn point_in_model(&self, point: &[i64]) -> Vec<i64> {
        let value = |(&start, &moved)| if start > 0 { start - moved } else { moved };
        self.start.iter().zip(point).map(value).collect()
    }

    pub(super) fn decisions(&self) -> usize {
        self.variables.iter().filter(|variable| variable.is_decision).count()
    }

    pub(super) fn allows(&self, point: &[i64]) -> bool {
        self.constraints.iter().all(|constraint| constraint.value_at(point) >= 0)
    }
}

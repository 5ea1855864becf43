//! The integer program for one set of targets.

pub(super) struct Stock {
    pub(super) units: i64,
    /// Of one unit on each day: 0 where it does not score.
    pub(super) worth: Vec<i64>,
}

impl Stock {
    /// The earliest of the days that pay most.
    pub(super) fn best_day(&self) -> usize {
        (0..self.worth.len()).rev().max_by_key(|&day| self.worth[day]).unwrap_or(0)
    }

    pub(super) fn points_on(&self, day: usize) -> i128 {
        i128::from(self.units) * i128::from(self.worth[day])
    }
}

pub(super) struct Problem {
    pub(super) stocks: Vec<Stock>,
    pub(super) targets: Vec<Option<i128>>,
}

impl Problem {
    pub(super) fn most(&self, day: usize) -> i128 {
        self.stocks.iter().map(|stock| stock.points_on(day)).sum()
    }
}

/// Units by stock, and then by day.
pub(super) type Spending = Vec<Vec<i64>>;

/// A whole-number linear function of the moves. As a constraint, it must not be negative.
#[derive(Clone, Debug)]
pub(super) struct Linear {
    /// Each move that counts, with its factor.
    pub(super) terms: Vec<(usize, i64)>,
    pub(super) constant: i128,
}

impl Linear {
    pub(super) fn new(factors: &[i64], constant: i128) -> Self {
        let terms = factors.iter().copied().enumerate().filter(|&(_, factor)| factor != 0);
        Self { terms: terms.collect(), constant }
    }

    pub(super) fn exact(&self, point: &[i64]) -> i128 {
        let term = |&(index, factor): &(usize, i64)| i128::from(factor) * i128::from(point[index]);
        self.constant + self.terms.iter().map(term).sum::<i128>()
    }

    /// The change along `direction`, taken as 0 where it is only rounding.
    pub(super) fn slope(&self, direction: &[f64]) -> f64 {
        let (mut sum, mut size) = (0.0, 0.0);
        for &(index, factor) in &self.terms {
            let term = factor as f64 * direction[index];
            (sum, size) = (sum + term, size + term.abs());
        }
        if sum.abs() <= 1e-11 * size { 0.0 } else { sum }
    }

    /// Divides by the common factor, and returns it. Rounding the constant down loses no whole
    /// solution.
    fn reduce(&mut self) -> i64 {
        let common =
            self.terms.iter().fold(0, |common, &(_, factor)| gcd(common, factor.abs())).max(1);
        for (_, factor) in &mut self.terms {
            *factor /= common;
        }
        self.constant = self.constant.div_euclid(common.into());
        common
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(super) struct Program {
    /// Each variable: units of a stock that go from its best day to another.
    moves: Vec<(usize, usize)>,
    /// First that each move is not negative, in their order; then the stocks and the targets.
    pub(super) constraints: Vec<Linear>,
    /// The most that each move can be.
    pub(super) ranges: Vec<f64>,
    /// The points lost by the moves, in units of `grain`.
    pub(super) loss: Linear,
    pub(super) grain: i128,
}

impl Program {
    /// The program that meets the target of every day in `days`.
    pub(super) fn new(problem: &Problem, days: &[usize]) -> Self {
        let stocks = &problem.stocks;
        let mut moves = Vec::new();
        for (index, stock) in stocks.iter().enumerate().filter(|(_, stock)| stock.units > 0) {
            let others =
                days.iter().filter(|&&day| day != stock.best_day() && stock.worth[day] > 0);
            moves.extend(others.map(|&day| (index, day)));
        }
        let linear = |factor: &dyn Fn(usize, usize) -> i64, constant| {
            Linear::new(
                &moves.iter().map(|&(stock, day)| factor(stock, day)).collect::<Vec<_>>(),
                constant,
            )
        };
        let mut constraints: Vec<Linear> =
            (0..moves.len()).map(|index| Linear { terms: vec![(index, 1)], constant: 0 }).collect();
        for (index, stock) in stocks.iter().enumerate() {
            let left = linear(&|moved, _| -i64::from(moved == index), stock.units.into());
            constraints.extend((!left.terms.is_empty()).then_some(left));
        }
        for &day in days {
            let at_home = stocks
                .iter()
                .filter(|stock| stock.best_day() == day)
                .map(|stock| stock.points_on(day));
            let gain = |stock: usize, to| {
                stocks[stock].worth[day]
                    * (i64::from(to == day) - i64::from(stocks[stock].best_day() == day))
            };
            let mut surplus =
                linear(&gain, at_home.sum::<i128>() - problem.targets[day].unwrap_or(0));
            surplus.reduce();
            constraints.push(surplus);
        }
        let mut loss = linear(
            &|stock, day| stocks[stock].worth[stocks[stock].best_day()] - stocks[stock].worth[day],
            0,
        );
        let grain = loss.reduce().into();
        let ranges = moves.iter().map(|&(stock, _)| stocks[stock].units as f64).collect();
        Self { moves, constraints, ranges, loss, grain }
    }

    pub(super) fn size(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn spending(&self, problem: &Problem, moved: &[i64]) -> Spending {
        let mut spending = vec![vec![0; problem.targets.len()]; problem.stocks.len()];
        for (by_day, stock) in spending.iter_mut().zip(&problem.stocks) {
            if stock.worth[stock.best_day()] > 0 {
                by_day[stock.best_day()] = stock.units;
            }
        }
        for (&(stock, day), units) in self.moves.iter().zip(moved) {
            spending[stock][problem.stocks[stock].best_day()] -= units;
            spending[stock][day] += units;
        }
        spending
    }
}

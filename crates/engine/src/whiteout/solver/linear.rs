//! Linear functions with whole factors.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A whole-number linear function of the variables. As a constraint, it must not be negative.
#[derive(Clone, Debug, Default)]
pub(crate) struct Linear {
    /// Variables with their factors. A variable may repeat until the function is in a program.
    pub(super) terms: Vec<(usize, i64)>,
    pub(super) constant: i128,
}

impl Linear {
    /// Takes a factor for every variable.
    pub(super) fn new(factors: impl Iterator<Item = i64>, constant: i128) -> Self {
        Self { terms: factors.enumerate().filter(|&(_, factor)| factor != 0).collect(), constant }
    }

    pub(crate) fn constant(constant: impl Into<i128>) -> Self {
        Self { terms: Vec::new(), constant: constant.into() }
    }

    /// One variable, by itself.
    pub(super) fn variable(index: usize) -> Self {
        Self { terms: vec![(index, 1)], constant: 0 }
    }

    /// The size of the largest factor, or 1 if there is none.
    pub(super) fn scale(&self) -> i64 {
        self.terms.iter().map(|&(_, factor)| factor.abs()).max().unwrap_or(1)
    }

    pub(crate) fn value_at(&self, point: &[i64]) -> i128 {
        let term = |&(index, factor): &(usize, i64)| i128::from(factor) * i128::from(point[index]);
        self.constant + self.terms.iter().map(term).sum::<i128>()
    }

    /// The least and the most that it can be, with each variable between 0 and `most` of its index.
    pub(super) fn range(&self, most: impl Fn(usize) -> i64) -> (i128, i128) {
        self.terms.iter().fold((self.constant, self.constant), |(low, high), &(index, factor)| {
            let term = i128::from(factor) * i128::from(most(index));
            (low + term.min(0), high + term.max(0))
        })
    }

    /// The change along `direction`, taken as 0 where it is only rounding.
    pub(super) fn slope(&self, direction: &[f64]) -> f64 {
        let (sum, size) = self.slope_and_size(direction);
        if sum.abs() <= 1e-11 * size { 0.0 } else { sum }
    }

    /// The change along `direction`, and what it would be if none of its terms cancelled.
    pub(super) fn slope_and_size(&self, direction: &[f64]) -> (f64, f64) {
        let terms = self.terms.iter().map(|&(index, factor)| factor as f64 * direction[index]);
        terms.fold((0.0, 0.0), |(sum, size), it| (sum + it, size + it.abs()))
    }

    /// Divides by the common factor, and returns it. Rounding the constant down loses no whole
    /// solution.
    pub(super) fn divide_by_common_factor(&mut self) -> i64 {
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

impl AddAssign for Linear {
    fn add_assign(&mut self, other: Self) {
        self.terms.extend(other.terms);
        self.constant += other.constant;
    }
}

impl Add for Linear {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sub<&Self> for Linear {
    type Output = Self;

    fn sub(self, other: &Self) -> Self {
        self + other * -1
    }
}

impl Mul<i64> for &Linear {
    type Output = Linear;

    fn mul(self, times: i64) -> Linear {
        let terms = self.terms.iter().map(|&(index, factor)| (index, factor * times));
        Linear { terms: terms.collect(), constant: self.constant * i128::from(times) }
    }
}

//! Linear functions with whole factors.

/// A whole-number linear function of the moves. As a constraint, it must not be negative.
#[derive(Clone, Debug)]
pub(super) struct Linear {
    /// Each move that counts, with its factor.
    terms: Vec<(usize, i64)>,
    constant: i128,
}

impl Linear {
    /// Takes a factor for every move.
    pub(super) fn new(factors: impl Iterator<Item = i64>, constant: i128) -> Self {
        Self { terms: factors.enumerate().filter(|&(_, factor)| factor != 0).collect(), constant }
    }

    /// One move, by itself.
    pub(super) fn variable(index: usize) -> Self {
        Self { terms: vec![(index, 1)], constant: 0 }
    }

    pub(super) fn is_constant(&self) -> bool {
        self.terms.is_empty()
    }

    /// The size of the largest factor, or 1 if there is none.
    pub(super) fn scale(&self) -> i64 {
        self.terms.iter().map(|&(_, factor)| factor.abs()).max().unwrap_or(1)
    }

    pub(super) fn value_at(&self, point: &[i64]) -> i128 {
        let term = |&(index, factor): &(usize, i64)| i128::from(factor) * i128::from(point[index]);
        self.constant + self.terms.iter().map(term).sum::<i128>()
    }

    /// The change along `direction`, taken as 0 where it is only rounding.
    pub(super) fn slope(&self, direction: &[f64]) -> f64 {
        let terms = self.terms.iter().map(|&(index, factor)| factor as f64 * direction[index]);
        let (sum, size) = terms.fold((0.0, 0.0), |(sum, size), it| (sum + it, size + it.abs()));
        if f64::abs(sum) <= 1e-11 * size { 0.0 } else { sum }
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

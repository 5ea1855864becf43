//! Finds what to branch on.
//!
//! Branching on one move at a time can take as many steps as there are units, because other moves
//! make up the difference at no loss. A sum of moves that the good solutions hardly vary in, such
//! as the troop power on one day, settles the matter in a step or two. Lattice reduction (Lenstra,
//! Lenstra and Lovász) finds such sums for any table of points. The choice affects only the speed
//! of the search: any whole-number sum is sound to branch on.

use super::{
    program::Linear,
    relaxation::Relaxation,
    vector::{dot, identity, subtract},
};

/// Larger factors would cost more precision than they gain.
const LARGEST_FACTOR: f64 = 1e6;

/// Sums of moves which are all whole only when every move is. The thinnest come first.
#[derive(Clone)]
pub(super) struct Sums(Vec<Vec<f64>>);

impl Sums {
    /// Starts from the moves themselves.
    pub(super) fn new(size: usize) -> Self {
        Self(identity(size))
    }

    /// Makes the sums thin where `relaxation` reaches. Returns about how many steps it took.
    pub(super) fn reduce(&mut self, relaxation: &Relaxation, allowance: f64) -> usize {
        let (size, reaches) = (self.0.len(), relaxation.reaches(allowance));
        let extent = |sum: &Vec<f64>| {
            relaxation.rays.iter().zip(&reaches).map(|(ray, reach)| dot(sum, ray) * reach).collect()
        };
        let extents: Vec<Vec<f64>> = self.0.iter().map(extent).collect();

        // Gram–Schmidt: each extent as shares of those before it, and the square of what is left.
        let (mut shares, mut squares) = (identity(size), Vec::new());
        let mut rests: Vec<Vec<f64>> = Vec::new();
        for (index, mut rest) in extents.into_iter().enumerate() {
            for (earlier, other) in rests.iter().enumerate() {
                shares[index][earlier] = dot(&rest, other) / squares[earlier];
                subtract(&mut rest, other, shares[index][earlier]);
            }
            squares.push(dot(&rest, &rest).max(1e-18));
            rests.push(rest);
        }

        let (mut index, mut rounds) = (1, 0);
        while index < size && rounds < 100 * size {
            rounds += 1;
            self.shorten(&mut shares, index);
            let share = shares[index][index - 1];
            let swapped = squares[index] + share * share * squares[index - 1];
            if swapped >= 0.75 * squares[index - 1] {
                index += 1;
                continue;
            }
            let new_share = share * squares[index - 1] / swapped;
            (squares[index - 1], squares[index]) =
                (swapped, squares[index - 1] * squares[index] / swapped);
            self.0.swap(index - 1, index);
            shares.swap(index - 1, index);
            shares[index - 1][index - 1..=index].copy_from_slice(&[1.0, 0.0]);
            shares[index][index - 1..=index].copy_from_slice(&[new_share, 1.0]);
            for later in &mut shares[index + 1..] {
                let was = later[index];
                later[index] = later[index - 1] - share * was;
                later[index - 1] = was + new_share * later[index];
            }
            index = (index - 1).max(1);
        }
        size * (3 * size * size + 20 * rounds)
    }

    /// Takes whole multiples of the earlier sums off the one at `index`.
    fn shorten(&mut self, shares: &mut [Vec<f64>], index: usize) {
        for earlier in (0..index).rev() {
            let times = (shares[index][earlier] + 0.5).floor();
            if times == 0.0 {
                continue;
            }
            let mut sum = self.0[index].clone();
            subtract(&mut sum, &self.0[earlier], times);
            if sum.iter().all(|factor| factor.abs() <= LARGEST_FACTOR) {
                self.0[index] = sum;
                let (before, from) = shares.split_at_mut(index);
                subtract(&mut from[0], &before[earlier], times);
            }
        }
    }

    /// Two constraints that cut off the relaxation's point and no whole one. `None` if it is whole.
    pub(super) fn split(&self, relaxation: &Relaxation) -> Option<[Linear; 2]> {
        let is_fractional = |sum: &&Vec<f64>| {
            let value = dot(sum, &relaxation.offset);
            (value - (value + 0.5).floor()).abs() > 1e-7 + 1e-9 * dot(sum, sum).sqrt()
        };
        let sum = self.0.iter().find(is_fractional)?;
        let factors =
            |sign: f64| sum.iter().map(|factor| (sign * factor) as i64).collect::<Vec<_>>();
        let below = Linear::new(&factors(1.0), 0).exact(&relaxation.origin)
            + dot(sum, &relaxation.offset).floor() as i128;
        Some([Linear::new(&factors(-1.0), below), Linear::new(&factors(1.0), -below - 1)])
    }
}

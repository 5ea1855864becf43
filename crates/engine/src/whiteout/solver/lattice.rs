//! Finds what to branch on.
//!
//! Branching on one variable at a time can take as many steps as there are units, because others
//! make up the difference at no loss. A sum of variables that the good solutions hardly vary in, such
//! as the troop power on one day, settles the matter in a step or two. Lattice reduction (Lenstra,
//! Lenstra and Lovász) finds such sums for any table of points. The choice affects only the speed
//! of the search: any whole-number sum is sound to branch on.

use super::{
    program::Program,
    relaxation::Relaxation,
    vector::{dot, identity, nearest_whole, subtract},
};

/// Larger factors would cost more precision than they gain.
const MAX_FACTOR: f64 = 1e6;
/// Two sums are swapped if that shrinks the first one's squared length below this share of it.
const LOVASZ_SHARE: f64 = 0.75;
const MAX_ROUNDS_PER_SUM: usize = 100;

/// Sums of the counts, which are all whole only when every one of those is. The thinnest come first.
#[derive(Clone)]
pub(super) struct BranchingBasis {
    /// The factor of each variable in each sum.
    sums: Vec<Vec<f64>>,
}

impl BranchingBasis {
    /// Starts from the variables themselves.
    pub(super) fn new(program: &Program) -> Self {
        let sums = identity(program.variables.len()).into_iter().zip(&program.variables);
        Self {
            sums: sums.filter(|(_, variable)| !variable.is_decision).map(|(sum, _)| sum).collect(),
        }
    }

    /// Makes the sums thin among the solutions that lose at most `allowance` more than the
    /// relaxation. Returns about how many steps it took.
    pub(super) fn reduce(&mut self, relaxation: &Relaxation, allowance: f64) -> u64 {
        let (size, reaches) = (self.sums.len(), relaxation.reaches(allowance));
        let extent = |sum: &Vec<f64>| {
            relaxation.rays.iter().zip(&reaches).map(|(ray, reach)| dot(sum, ray) * reach).collect()
        };
        let mut extents = GramSchmidt::new(self.sums.iter().map(extent).collect());

        let (mut index, mut rounds) = (1, 0);
        while index < size && rounds < MAX_ROUNDS_PER_SUM * size {
            rounds += 1;
            self.shorten(&mut extents, index);
            if extents.swap_if_shorter(index) {
                self.sums.swap(index - 1, index);
                index = (index - 1).max(1);
            } else {
                index += 1;
            }
        }
        let (size, width, rounds) = (size as u64, reaches.len() as u64, rounds as u64);
        size * (3 * width * width + 20 * rounds)
    }

    /// Takes whole multiples of the earlier sums off the one at `index`.
    fn shorten(&mut self, extents: &mut GramSchmidt, index: usize) {
        for earlier in (0..index).rev() {
            let times = nearest_whole(extents.shares[index][earlier]);
            if times == 0.0 {
                continue;
            }
            let mut sum = self.sums[index].clone();
            subtract(&mut sum, &self.sums[earlier], times);
            if sum.iter().all(|factor| factor.abs() <= MAX_FACTOR) {
                self.sums[index] = sum;
                let (before, rest) = extents.shares.split_at_mut(index);
                subtract(&mut rest[0], &before[earlier], times);
            }
        }
    }

    /// The thinnest sum that is not whole at the relaxation's point.
    pub(super) fn fractional_sum(&self, relaxation: &Relaxation) -> Option<Vec<f64>> {
        let is_fractional = |sum: &&Vec<f64>| {
            let value = dot(sum, &relaxation.offset);
            (value - nearest_whole(value)).abs() > 1e-7 + 1e-9 * dot(sum, sum).sqrt()
        };
        self.sums.iter().find(is_fractional).cloned()
    }
}

/// Vectors, each as shares of those before it and a remainder at right angles to them.
struct GramSchmidt {
    shares: Vec<Vec<f64>>,
    /// The squared length of each remainder.
    squares: Vec<f64>,
}

impl GramSchmidt {
    fn new(vectors: Vec<Vec<f64>>) -> Self {
        let (mut shares, mut squares) = (identity(vectors.len()), Vec::new());
        let mut remainders: Vec<Vec<f64>> = Vec::new();
        for (mut remainder, shares) in vectors.into_iter().zip(&mut shares) {
            for ((earlier, square), share) in remainders.iter().zip(&squares).zip(shares) {
                *share = dot(&remainder, earlier) / square;
                subtract(&mut remainder, earlier, *share);
            }
            squares.push(dot(&remainder, &remainder).max(1e-18));
            remainders.push(remainder);
        }
        Self { shares, squares }
    }

    /// Swaps the vector at `index` with the one before, if Lovász's condition asks for it.
    fn swap_if_shorter(&mut self, index: usize) -> bool {
        let Self { shares, squares } = self;
        let before = index - 1;
        let share = shares[index][before];
        let swapped = squares[index] + share * share * squares[before];
        if swapped >= LOVASZ_SHARE * squares[before] {
            return false;
        }
        let new_share = share * squares[before] / swapped;
        (squares[before], squares[index]) = (swapped, squares[before] * squares[index] / swapped);
        shares.swap(before, index);
        shares[before][before..=index].copy_from_slice(&[1.0, 0.0]);
        shares[index][before..=index].copy_from_slice(&[new_share, 1.0]);
        for later in &mut shares[index + 1..] {
            let was = later[index];
            later[index] = later[before] - share * was;
            later[before] = was + new_share * later[index];
        }
        true
    }
}

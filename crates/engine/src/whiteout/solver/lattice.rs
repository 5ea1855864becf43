//! Finds what to branch on.
//!
//! Branching on one variable at a time can take as many steps as there are units, because others
//! make up the difference at no loss. A sum of variables that the good solutions hardly vary in, such
//! as the troop power on one day, settles the matter in a step or two. Lattice reduction (Lenstra,
//! Lenstra and Lovász) finds such sums for any table of points. The choice affects only the speed
//! of the search: any whole-number sum is sound to branch on.

use super::{
    effort::Effort,
    program::Program,
    relaxation::Relaxation,
    vector::{dot, identity, nearest_whole, subtract, transposed},
};

/// Larger factors would cost more precision than they gain.
const MAX_FACTOR: f64 = 1e6;
/// Two sums are swapped if that shrinks the first one's squared length below this share of it.
const LOVASZ_SHARE: f64 = 0.75;
const MAX_ROUNDS_PER_SUM: usize = 100;

/// Sums of variables, which are all whole only when every one of those is. The thinnest come first.
#[derive(Clone)]
pub(super) struct BranchingBasis {
    /// The factor of each variable in each sum.
    sums: Vec<Vec<f64>>,
}

impl BranchingBasis {
    /// Starts from the variables themselves. Decisions are among them only in a thorough search.
    pub(super) fn new(program: &Program, effort: Effort) -> Self {
        let sums = identity(program.variables.len()).into_iter().zip(&program.variables);
        let sums = sums.filter(|(_, variable)| effort == Effort::Thorough || !variable.is_decision);
        Self { sums: sums.map(|(sum, _)| sum).collect() }
    }

    /// Makes the sums thin among the solutions that lose at most `allowance` more than the
    /// relaxation. Returns about how many steps it took.
    pub(super) fn reduce(
        &mut self,
        relaxation: &Relaxation,
        allowance: f64,
        effort: Effort,
    ) -> u64 {
        let (size, reaches) = (self.sums.len(), relaxation.reaches(allowance));
        let mut moves = transposed(&relaxation.rays);
        let squeezes = match effort {
            Effort::Quick => 0,
            Effort::Thorough => squeeze(&mut moves, &reaches, &relaxation.program),
        };
        let extent = |sum: &Vec<f64>| {
            let mut extent = vec![0.0; reaches.len()];
            for (moves, &factor) in moves.iter().zip(sum).filter(|&(_, &factor)| factor != 0.0) {
                extent.iter_mut().zip(moves).for_each(|(extent, step)| *extent += factor * step);
            }
            extent.iter().zip(&reaches).map(|(extent, reach)| extent * reach).collect()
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
        size * (3 * width * width + 20 * rounds) + 3 * squeezes * width * width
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

    /// The sums that are not whole at the relaxation's point, the thinnest first.
    pub(super) fn fractional_sums(
        &self,
        relaxation: &Relaxation,
    ) -> impl Iterator<Item = Vec<f64>> {
        let is_fractional = move |sum: &&Vec<f64>| {
            let value = dot(sum, &relaxation.offset);
            (value - nearest_whole(value)).abs() > 1e-7 + 1e-9 * dot(sum, sum).sqrt()
        };
        self.sums.iter().filter(is_fractional).cloned()
    }
}

/// Flattens the region that the rays reach, until no variable moves much further in it than its
/// range. `moves` has each variable's step along each ray. Returns how many variables needed it.
fn squeeze(moves: &mut [Vec<f64>], reaches: &[f64], program: &Program) -> u64 {
    let mut squeezes = 0;
    for (index, variable) in program.variables.iter().enumerate() {
        let along = moves[index].clone();
        let weighted: Vec<f64> =
            along.iter().zip(reaches).map(|(step, it)| step * it * it).collect();
        let square = dot(&along, &weighted);
        let share = variable.most as f64 / square.sqrt();
        if share < 0.5 {
            for other in &mut *moves {
                let times = (1.0 - share) * dot(other, &weighted) / square;
                subtract(other, &along, times);
            }
            squeezes += 1;
        }
    }
    squeezes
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

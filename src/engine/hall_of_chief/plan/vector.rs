//! Dense vectors. The loops count by hand, because a build for size does not inline iterators.

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    let (mut sum, mut index) = (0.0, 0);
    while index < one.len() && index < other.len() {
        sum += one[index] * other[index];
        index += 1;
    }
    sum
}

/// Subtracts `times` × `other` from `vector`, leaving a true 0 where the two cancel.
pub(super) fn subtract(vector: &mut [f64], other: &[f64], times: f64) {
    let mut index = 0;
    while times != 0.0 && index < vector.len() && index < other.len() {
        let difference = vector[index] - times * other[index];
        vector[index] =
            if difference.abs() <= 1e-12 * vector[index].abs() { 0.0 } else { difference };
        index += 1;
    }
}

pub(super) fn identity(size: usize) -> Vec<Vec<f64>> {
    let mut rows = vec![vec![0.0; size]; size];
    for (index, row) in rows.iter_mut().enumerate() {
        row[index] = 1.0;
    }
    rows
}

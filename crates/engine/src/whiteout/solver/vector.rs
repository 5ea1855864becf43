//! Dense vectors.

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Subtracts `times` × `other` from `vector`, leaving a true 0 where the two cancel.
pub(super) fn subtract(vector: &mut [f64], other: &[f64], times: f64) {
    if times == 0.0 {
        return;
    }
    for (value, other) in vector.iter_mut().zip(other) {
        *value = less(*value, times * other);
    }
}

/// The difference, or a true 0 where the two cancel.
pub(super) fn less(value: f64, other: f64) -> f64 {
    let difference = value - other;
    if difference.abs() <= 1e-12 * value.abs() { 0.0 } else { difference }
}

pub(super) fn identity(size: usize) -> Vec<Vec<f64>> {
    (0..size).map(|row| (0..size).map(|column| f64::from(row == column)).collect()).collect()
}

/// Of a square matrix.
pub(super) fn transposed(rows: &[Vec<f64>]) -> Vec<Vec<f64>> {
    (0..rows.len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

/// The nearest whole number. Halves go up, on both sides of zero.
pub(super) fn nearest_whole(value: f64) -> f64 {
    (value + 0.5).floor()
}

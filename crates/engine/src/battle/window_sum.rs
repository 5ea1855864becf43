//! Sums over a sliding window, without subtraction.

use super::weights::add_scaled;

pub(super) fn add_window_sums(
    into: &mut [f64],
    from: &[f64],
    stride: usize,
    count: usize,
    scale: f64,
) {
    for shift in (0..into.len()).step_by(stride).take(count) {
        add_scaled(&mut into[shift..], from, scale);
    }
}

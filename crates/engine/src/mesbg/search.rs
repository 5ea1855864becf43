//! Finding how many dice are enough.

/// The least number up to `limit` that passes `test`, which must keep passing from there on.
///
/// It doubles before it bisects, as a test costs more the larger the number.
pub(super) fn least_where(limit: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
    let (mut low, mut high) = (0, 0);
    while !test(high) {
        if high >= limit {
            return None;
        }
        (low, high) = (high + 1, (high * 2).clamp(1, limit));
    }
    while low < high {
        let middle = low.midpoint(high);
        if test(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(high)
}

//! Searching and ordering, written once because each generic copy adds to the download.

/// The least number in `1..=limit` that passes `test`, which must keep passing from there on.
pub(crate) fn least_where(limit: usize, test: &dyn Fn(usize) -> bool) -> Option<usize> {
    let (mut fails, mut passes) = (0, 1);
    while !test(passes) {
        if passes >= limit {
            return None;
        }
        (fails, passes) = (passes, (passes * 2).min(limit));
    }
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        if test(middle) {
            passes = middle;
        } else {
            fails = middle;
        }
    }
    Some(passes)
}

/// The indices `0..count`, highest `score` first. Equal scores keep their order.
pub(crate) fn rank_by(count: usize, score: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::with_capacity(count);
    for index in 0..count {
        let place = order.partition_point(|&earlier| score(earlier) >= score(index));
        order.insert(place, index);
    }
    order
}

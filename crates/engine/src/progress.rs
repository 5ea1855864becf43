//! Shares a caller's progress callback among the parts of a calculation.

/// The stretch of the whole calculation that one part of it fills.
///
/// It holds the callback as a trait object, so that the maths is compiled once, in this crate and
/// for speed, whoever calls it.
pub(crate) struct Progress<'a> {
    callback: &'a mut dyn FnMut(f64),
    start: f64,
    length: f64,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(callback: &'a mut dyn FnMut(f64)) -> Self {
        Self { callback, start: 0.0, length: 1.0 }
    }

    /// Says how much of this stretch is done, from 0 to 1. It is not for the innermost loops.
    pub(crate) fn report(&mut self, done: f64) {
        (self.callback)((self.start + self.length * done.clamp(0.0, 1.0)).min(1.0));
    }

    /// The stretch between two shares of this one. Its start is reported.
    pub(crate) fn between(&mut self, from: f64, to: f64) -> Progress<'_> {
        self.report(from);
        let (start, length) = (self.start + self.length * from, self.length * (to - from));
        Progress { callback: self.callback, start, length }
    }

    /// One of `count` equal stretches. Any past the last is empty, at the end.
    pub(crate) fn part(&mut self, index: usize, count: usize) -> Progress<'_> {
        let share = |index: usize| index.min(count) as f64 / count.max(1) as f64;
        self.between(share(index), share(index + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::Progress;

    #[test]
    fn nested_parts_report_shares_of_the_whole() {
        let mut heard = Vec::new();
        let mut listen = |done| heard.push(done);
        let mut whole = Progress::new(&mut listen);
        whole.part(1, 2).between(0.5, 1.0).report(0.5);
        whole.part(5, 2).report(0.5);
        assert_eq!(heard, [0.5, 0.75, 0.875, 1.0, 1.0]);
    }
}

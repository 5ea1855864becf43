//! How a player ranks the ways to spend Might on wounds and Fate.

/// Averages, from the striker's point of view.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::mesbg) struct Merit {
    pub(in crate::mesbg) slain: f64,
    pub(in crate::mesbg) wounds: f64,
    /// Might spent by whoever is choosing.
    pub(in crate::mesbg) might: f64,
}

impl Merit {
    pub(in crate::mesbg) fn add(&mut self, other: Self, chance: f64) {
        self.slain += other.slain * chance;
        self.wounds += other.wounds * chance;
        self.might += other.might * chance;
    }

    pub(in crate::mesbg) fn costing(mut self, might: usize) -> Self {
        self.might += might as f64;
        self
    }

    /// More slain; where that is equal, more wounds; where that is equal too, less Might.
    pub(in crate::mesbg) fn beats(self, other: Self) -> bool {
        if differ(self.slain, other.slain) {
            self.slain > other.slain
        } else if differ(self.wounds, other.wounds) {
            self.wounds > other.wounds
        } else {
            self.might < other.might && differ(self.might, other.might)
        }
    }

    /// The same outcome from the victim's point of view.
    pub(in crate::mesbg) fn suffered(self) -> Self {
        Self { slain: -self.slain, wounds: -self.wounds, ..self }
    }
}

/// Equal averages reached by different sums differ in their last bits.
fn differ(one: f64, other: f64) -> bool {
    (one - other).abs() > 1e-12 * one.abs()
}

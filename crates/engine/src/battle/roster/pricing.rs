//! What a unit should cost, going by what the others do.

/// The straight line that best gives cost from strength, by least squares.
///
/// ```
/// use wartable_engine::battle::{Price, PriceLine};
///
/// let line = PriceLine::fit(&[(0.25, 10.0), (0.5, 32.0), (0.75, 30.0)]).ok_or("no line")?;
/// assert_eq!(line.fair_cost(0.5), 24.0);
/// assert_eq!(line.judge(0.5, 32.0), Price::TooHigh);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PriceLine {
    mean_strength: f64,
    mean_cost: f64,
    slope: f64,
    explained: f64,
}

/// How a cost stands to the fair one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The fair cost is more than a tenth above it.
    TooLow,
    /// Within a tenth.
    Fair,
    /// The fair cost is more than a tenth below it.
    TooHigh,
}

impl PriceLine {
    /// Takes each unit's strength and cost. `None` for fewer than three units, or if the stronger
    /// ones do not cost more on the whole.
    #[must_use]
    pub fn fit(units: &[(f64, f64)]) -> Option<Self> {
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            units.iter().map(|&(strength, cost)| of(strength, cost)).sum::<f64>()
                / units.len() as f64
        };
        let (mean_strength, mean_cost) = (mean(&|strength, _| strength), mean(&|_, cost| cost));
        let strength_variance = mean(&|strength, _| (strength - mean_strength).powi(2));
        let cost_variance = mean(&|_, cost| (cost - mean_cost).powi(2));
        let covariance = mean(&|strength, cost| (strength - mean_strength) * (cost - mean_cost));
        let (slope, explained) = (
            covariance / strength_variance,
            covariance.powi(2) / (strength_variance * cost_variance),
        );
        let varies = strength_variance > 1e-18 && cost_variance > 1e-18 * mean_cost.powi(2);
        (units.len() >= 3 && varies && slope > 0.0 && explained > 1e-9).then_some(Self {
            mean_strength,
            mean_cost,
            slope,
            explained,
        })
    }

    /// At least 0.
    #[must_use]
    pub fn fair_cost(&self, strength: f64) -> f64 {
        (self.mean_cost + self.slope * (strength - self.mean_strength)).max(0.0)
    }

    /// The strength that a cost should buy. It may be below 0 or above 1.
    #[must_use]
    pub fn fair_strength(&self, cost: f64) -> f64 {
        self.mean_strength + (cost - self.mean_cost) / self.slope
    }

    /// The share of the costs' variance that strength explains, which is R².
    #[must_use]
    pub fn explained(&self) -> f64 {
        self.explained
    }

    /// How a unit's cost stands to the fair one.
    #[must_use]
    pub fn judge(&self, strength: f64, cost: f64) -> Price {
        match self.fair_cost(strength) - cost {
            gap if gap.abs() <= cost.abs() / 10.0 => Price::Fair,
            0.0.. => Price::TooLow,
            _ => Price::TooHigh,
        }
    }
}

//! What each unit should cost, going by its strength.

use rust_decimal::Decimal;
use wartable_engine::battle::{Price, PriceLine, Tournament};

use crate::units::Entrant;

pub struct Market {
    /// The units that have a cost, the strongest first.
    pub units: Vec<Priced>,
    /// The line through them, if there is one.
    pub line: Option<PriceLine>,
    /// How many entrants have no cost.
    pub unpriced: usize,
}

pub struct Priced {
    pub entrant: usize,
    pub strength: f64,
    pub cost: Decimal,
    /// With as many decimals as the costs have, up to two.
    pub suggested: Option<Decimal>,
    pub verdict: Price,
}

impl Market {
    /// `None` if no entrant has a cost.
    pub(super) fn new(entrants: &[Entrant], tournament: &Tournament) -> Option<Self> {
        let ranking = tournament.ranking().iter();
        let costed: Vec<_> = ranking
            .filter_map(|it| Some((it.unit, it.strength(), entrants[it.unit].cost?)))
            .collect();
        let decimals = costed.iter().map(|(.., cost)| cost.normalize().scale()).max()?.min(2);
        let points: Vec<_> =
            costed.iter().map(|&(_, strength, cost)| (strength, cost.as_f64())).collect();
        let line = PriceLine::fit(&points);
        let priced = |(entrant, strength, cost): (usize, f64, Decimal)| {
            let suggested = line.map(|line| {
                let scaled = line.fair_cost(strength) * f64::from(10_u32.pow(decimals));
                Decimal::new(scaled.round() as i64, decimals).normalize()
            });
            let verdict = line
                .filter(|_| suggested != Some(cost))
                .map_or(Price::Fair, |line| line.judge(strength, cost.as_f64()));
            Priced { entrant, strength, cost, suggested, verdict }
        };
        let unpriced = entrants.len() - costed.len();
        Some(Self { units: costed.into_iter().map(priced).collect(), line, unpriced })
    }

    /// True if strength explains so little of the costs that the suggestions are a rough guide.
    pub fn is_rough(&self) -> bool {
        const MIN_EXPLAINED: f64 = 0.3;
        self.line.is_some_and(|line| line.explained() < MIN_EXPLAINED)
    }
}

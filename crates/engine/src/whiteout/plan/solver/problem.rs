//! What the solver is asked.

/// Units of one item.
pub(crate) struct Stock {
    pub(crate) units: i64,
    /// Of one unit on each day: 0 where it does not score.
    pub(crate) worth: Vec<i64>,
}

impl Stock {
    /// The earliest of the days that pay most.
    pub(crate) fn best_day(&self) -> usize {
        (0..self.worth.len()).rev().max_by_key(|&day| self.worth[day]).unwrap_or(0)
    }

    pub(super) fn points_on(&self, day: usize) -> i128 {
        i128::from(self.units) * i128::from(self.worth[day])
    }
}

pub(crate) struct Problem {
    pub(crate) stocks: Vec<Stock>,
    /// One for each day.
    pub(crate) targets: Vec<Option<i128>>,
}

/// Units by stock, and then by day.
pub(crate) type Allocation = Vec<Vec<i64>>;

impl Problem {
    /// The points of a day on which everything is spent.
    pub(crate) fn max_total(&self, day: usize) -> i128 {
        self.stocks.iter().map(|stock| stock.points_on(day)).sum()
    }

    pub(crate) fn total_without_targets(&self) -> i128 {
        self.stocks.iter().map(|stock| stock.points_on(stock.best_day())).sum()
    }

    /// Every stock that scores, on its best day.
    pub(super) fn allocation_without_targets(&self) -> Allocation {
        let on_best_day = |stock: &Stock| {
            let (mut by_day, best) = (vec![0; self.targets.len()], stock.best_day());
            if stock.worth[best] > 0 {
                by_day[best] = stock.units;
            }
            by_day
        };
        self.stocks.iter().map(on_best_day).collect()
    }
}

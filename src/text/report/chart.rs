//! A chart as data, with the arithmetic of its axes.

use rust_decimal::Decimal;

use super::{Block, Cell, Tone};
use crate::text::format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plot {
    Bars,
    /// Each value holds across its slot, so that a breakpoint shows as a jump.
    Steps,
}

/// What the heights measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Chance,
    Points,
}

pub(crate) struct Chart {
    /// Says what the heights are.
    pub(crate) title: String,
    /// Says what the slots are.
    pub(crate) across: String,
    pub(crate) plot: Plot,
    pub(crate) axis: Axis,
    /// One label for each slot, left to right.
    pub(crate) slots: Vec<String>,
    pub(crate) series: Vec<Series>,
    /// A level to rule across the chart.
    pub(crate) rule: Option<f64>,
    /// A slot to point out.
    pub(crate) marker: Option<usize>,
}

pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) tone: Tone,
    /// One for each slot. A muted cell is drawn faint.
    pub(crate) cells: Vec<Cell>,
}

impl Chart {
    pub(crate) fn new(title: &str, across: &str, plot: Plot, axis: Axis) -> Self {
        Self {
            title: title.to_owned(),
            across: across.to_owned(),
            plot,
            axis,
            slots: Vec::new(),
            series: Vec::new(),
            rule: None,
            marker: None,
        }
    }

    pub(crate) fn add(&mut self, name: &str, tone: Tone, cells: Vec<Cell>) {
        let name = name.to_owned();
        self.series.push(Series { name, tone, cells });
    }

    /// Round levels from 0 to just above the tallest value, with their labels.
    pub(crate) fn ticks(&self) -> Vec<(f64, String)> {
        const MOST_INTERVALS: f64 = 5.0;
        let cells = self.series.iter().flat_map(|series| &series.cells);
        let tallest = cells.map(Cell::height).fold(self.rule.unwrap_or(0.0), f64::max);
        let (scale, least) = match self.axis {
            Axis::Chance => (100.0, 1.0),
            Axis::Points => (1.0, 100.0),
        };
        let top = (tallest * scale).clamp(least, 1e24) * (1.0 - 1e-9);
        let mut step = Decimal::new(2, 1);
        // Walks 0.2, 0.5, 1, 2, 5, 10 and so on.
        for tenths in [25, 20, 20].into_iter().cycle() {
            if format::approximate(step) * MOST_INTERVALS >= top {
                break;
            }
            step = (step * Decimal::new(tenths, 1)).normalize();
        }
        let intervals = (top / format::approximate(step)).ceil() as usize;
        let tick = |index: usize| {
            let level = step * Decimal::from(index);
            (format::approximate(level) / scale, self.axis.label(level))
        };
        (0..=intervals).map(tick).collect()
    }

    /// The slots to label when there is room for `most` labels, at round numbers if possible.
    pub(crate) fn labelled_slots(&self, most: usize) -> impl Iterator<Item = usize> {
        let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        let fits = |&stride: &usize| self.slots.len().div_ceil(stride) <= most;
        let stride = strides.into_iter().find(fits).unwrap_or(2000);
        let number = |slot: usize| self.slots.get(slot)?.parse::<usize>().ok();
        let first = match (number(0), number(1)) {
            (Some(first), Some(next)) if next == first + 1 => (stride - first % stride) % stride,
            _ => 0,
        };
        (first..self.slots.len()).step_by(stride)
    }

    /// The values in one slot, as a line of text.
    pub(crate) fn readout(&self, slot: usize) -> Option<String> {
        let mut parts = vec![format!("{}: {}", self.across, self.slots.get(slot)?)];
        for series in &self.series {
            parts.push(format!("{}: {}", series.name, series.cells.get(slot)?.text));
        }
        Some(parts.join(" · "))
    }

    /// The text alternative: what is drawn, and where each series peaks.
    pub(crate) fn description(&self) -> String {
        let mut parts = vec![format!("{}, by {}.", self.title, self.across)];
        for series in &self.series {
            let slots = self.slots.iter().zip(&series.cells);
            let peak = slots.reduce(
                |best, next| {
                    if next.1.height() > best.1.height() { next } else { best }
                },
            );
            if let Some((slot, cell)) = peak {
                parts.push(format!("{} peaks at {slot}, with {}.", series.name, cell.text));
            }
        }
        parts.push("The table has the values.".to_owned());
        parts.join(" ")
    }
}

impl Axis {
    fn label(self, level: Decimal) -> String {
        if self == Self::Chance {
            return format::plain(level) + "%";
        }
        for (size, suffix) in
            [(10_i64.pow(12), "T"), (1_000_000_000, "B"), (1_000_000, "M"), (1000, "K")]
        {
            if level >= size.into() {
                return format::plain(level / Decimal::from(size)) + suffix;
            }
        }
        format::plain(level)
    }
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

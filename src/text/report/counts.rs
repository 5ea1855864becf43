//! Shows distributions over counts, in the same way in every mode.

use std::ops::RangeInclusive;

use super::{Axis, Block, Cell, Chart, Plot, Shape, Table, Tone};
use crate::{
    engine::Distribution,
    text::form::{Field, choice},
};

/// Above this many counts, each negligible tail folds into one row.
const MOST_UNFOLDED: usize = 100;
/// A tail this small would print as a run of `<0.01%`.
const NEGLIGIBLE_IN_TABLE: f64 = 1e-9;
/// A bar this small has no height.
const NEGLIGIBLE_IN_CHART: f64 = 1e-5;
/// Up to this many counts, a chart keeps even its empty slots.
const MOST_UNTRIMMED: usize = 24;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum CountView {
    #[default]
    Exactly,
    AtLeast,
}

choice!(CountView { Exactly => "exactly" "Exactly", AtLeast => "at-least" "At least" });

pub(crate) static VIEW: Field = Field::segments::<CountView>("chart", "Chart shows");

/// One or more distributions over the same kind of count.
pub(crate) struct Counts<'a> {
    /// What is counted, such as "Successes".
    pub(crate) noun: &'a str,
    /// The highest count to list.
    pub(crate) last: usize,
    pub(crate) series: &'a [(&'a str, Tone, &'a Distribution)],
    /// Counts from this one up are picked out.
    pub(crate) need: Option<usize>,
    /// The first series carries the results `exactly-K` and `at-least-K`.
    pub(crate) named: bool,
}

impl<'a> Counts<'a> {
    pub(crate) fn new(noun: &'a str, series: &'a [(&'a str, Tone, &'a Distribution)]) -> Self {
        let highest = series.iter().map(|(_, _, counts)| counts.highest());
        Self { noun, last: highest.max().unwrap_or(0).max(1), series, need: None, named: false }
    }

    /// The chart, the switch between its views, and the table.
    pub(crate) fn blocks(&self, view: CountView) -> Vec<Block> {
        vec![self.chart(view).into(), Block::Field(&VIEW), self.table().into()]
    }

    /// The counts left when each tail below `negligible` is cut off.
    fn bulk(&self, negligible: f64) -> RangeInclusive<usize> {
        let (mut low, mut high) = (self.last, 0);
        for (_, _, counts) in self.series {
            for (count, _) in counts.outcomes().filter(|&(_, weight)| weight >= negligible) {
                (low, high) = (low.min(count), high.max(count));
            }
        }
        low..=high.min(self.last)
    }

    pub(crate) fn chart(&self, view: CountView) -> Chart {
        let (title, bound) = match view {
            CountView::Exactly => ("Chance of exactly this many", "Exactly"),
            CountView::AtLeast => ("Chance of at least this many", "At least"),
        };
        let shown =
            if self.last > MOST_UNTRIMMED { self.bulk(NEGLIGIBLE_IN_CHART) } else { 0..=self.last };
        let mut chart = Chart::new(title, self.noun, Plot::Bars, Axis::Chance);
        chart.slots = shown.clone().map(|count| count.to_string()).collect();
        for &(name, tone, counts) in self.series {
            let table = counts.table(self.last);
            let bar = |count: usize| {
                let cell = Cell::chance(match view {
                    CountView::Exactly => table[count].exactly,
                    CountView::AtLeast => table[count].at_least,
                });
                let is_short = self.need.is_some_and(|need| count < need);
                cell.toned(if is_short { Tone::Muted } else { Tone::Plain })
            };
            let name = if name.is_empty() { bound } else { name };
            chart.add(name, tone, shown.clone().map(bar).collect());
        }
        chart
    }

    pub(crate) fn table(&self) -> Table {
        let caption = format!("{}: chance of each count", self.noun);
        let mut table = Table::new(&caption, Shape::Even, &[self.noun]);
        let mut spans: Vec<(usize, usize)> = Vec::new();
        let listed =
            if self.last > MOST_UNFOLDED { self.bulk(NEGLIGIBLE_IN_TABLE) } else { 0..=self.last };
        spans.extend(listed.start().checked_sub(1).map(|below| (0, below)));
        spans.extend(listed.clone().map(|count| (count, count)));
        spans.extend((*listed.end() < self.last).then_some((listed.end() + 1, self.last)));
        for &(low, high) in &spans {
            let header = if low == high {
                Cell::whole(low)
            } else {
                Cell::text(&format!("{low} to {high}"))
            };
            table.rows.push(vec![header.marked_if(self.need == Some(low))]);
        }
        for (index, &(name, _, counts)) in self.series.iter().enumerate() {
            table.headers.extend(match name {
                "" => ["Exactly".to_owned(), "At least".to_owned()],
                _ => [format!("{name}, exactly"), format!("{name}, at least")],
            });
            let chances = counts.table(self.last);
            for (row, &(low, high)) in table.rows.iter_mut().zip(&spans) {
                let mut exactly = Cell::chance(chances[low].exactly);
                let mut at_least = Cell::chance(chances[low].at_least);
                if low != high {
                    exactly = Cell::chance(counts.between(low, high));
                } else if self.named && index == 0 {
                    exactly.name = format!("exactly-{low}");
                    at_least.name = format!("at-least-{low}");
                }
                row.extend([exactly, at_least]);
            }
        }
        table
    }
}

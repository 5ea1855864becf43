//! How stages and their points are shown, in Score and in Plan.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Stage, Standing, Target};
use wartable_forms::prelude::*;

use crate::names::{day_mark, day_name};

/// Points as they print: to ten decimals, which hides only the tail of a recurring fraction.
pub(crate) fn points_text(points: Decimal) -> String {
    format::count(points.round_dp(10))
}

pub(crate) fn points_cell(points: Decimal) -> Cell {
    Cell::count(points).worded(points_text(points))
}

/// A stage's line in a chart or a table.
#[derive(Clone, Copy)]
pub(crate) struct StageTotal {
    pub(crate) stage: Stage,
    pub(crate) target: Option<Target>,
    /// `None` while one of the stage's fields is invalid.
    pub(crate) standing: Option<Standing>,
}

impl From<Standing> for StageTotal {
    fn from(standing: Standing) -> Self {
        Self { stage: standing.stage, target: standing.target, standing: Some(standing) }
    }
}

impl StageTotal {
    fn points(self) -> Cell {
        self.standing.map_or(Cell::missing(), |standing| points_cell(standing.total))
    }

    pub(crate) fn named_points(self) -> Cell {
        self.points().named(format!("{}.total", self.stage.id()))
    }

    /// How the stage stands against its target, with a bar.
    pub(crate) fn progress(self) -> Option<Cell> {
        let standing = self.standing?;
        let share = standing.total.as_f64() / self.target?.get().as_f64();
        let cell = match standing.missing() {
            Some(missing) => {
                Cell::text(format!("{} short of the target", points_text(missing))).toned(Tone::Bad)
            }
            None => Cell::text("Target met").toned(Tone::Good),
        };
        Some(cell.filled(share))
    }
}

pub(crate) fn chart_and_table(totals: &[StageTotal]) -> [Block; 2] {
    let has_targets = totals.iter().any(|total| total.target.is_some());
    let mut chart = Chart::new("Points by day", "Day", Plot::Bars, Axis::Points);
    chart.slots = totals.iter().map(|total| day_mark(total.stage)).collect();
    chart.add("Points", Tone::Plain, totals.iter().map(|total| total.points()).collect());
    let mut table = Table::new("Day totals", TableShape::Labelled, &["Day", "Points"]);
    if has_targets {
        let target = |total: &StageTotal| {
            total.target.map_or(Cell::text("none"), |target| points_cell(target.get()))
        };
        chart.add("Target", Tone::Marked, totals.iter().map(target).collect());
        table.headers.push("Target".to_owned());
    }
    for total in totals {
        let progress = has_targets.then(|| total.progress().unwrap_or_else(Cell::missing));
        let cells = [total.named_points()].into_iter().chain(progress);
        table.add_row(Cell::text(day_name(total.stage)), cells);
    }
    [chart.into(), Block::FoldedTable(table)]
}

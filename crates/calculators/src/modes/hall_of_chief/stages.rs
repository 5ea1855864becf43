//! How stages and their points are shown, in Score and in Plan.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Stage, Standing, Target};

use super::names::short_title;
use crate::{
    format,
    report::{Axis, Block, Cell, Chart, Plot, Table, TableShape, Tone},
};

pub(super) const SOURCE: &str = "Points come from the community table in whiteout-survival-data, \
    not from the game. Of its 71 rows, 44 agree with a second source, 26 have one source (mostly \
    Season 1), and troop power on Season 2, Stage 1 is disputed: 20 here, 30 in one guide. You can \
    correct any row.";

/// Points as they print: to ten decimals, which hides only the tail of a recurring fraction.
pub(super) fn points_text(points: Decimal) -> String {
    format::count(points.round_dp(10))
}

pub(super) fn points_cell(points: Decimal) -> Cell {
    Cell::count(points).worded(points_text(points))
}

/// A stage's line in a chart or a table.
#[derive(Clone, Copy)]
pub(super) struct StageTotal {
    pub(super) stage: Stage,
    pub(super) target: Option<Target>,
    /// `None` while one of the stage's fields is invalid.
    pub(super) standing: Option<Standing>,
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

    pub(super) fn named_points(self) -> Cell {
        self.points().named(format!("{}.total", self.stage.id()))
    }

    /// How the stage stands against its target, with a bar.
    pub(super) fn progress(self) -> Option<Cell> {
        let standing = self.standing?;
        let share = standing.total.as_f64() / self.target?.get().as_f64();
        let cell = match standing.missing() {
            Some(missing) => Cell::text(format!("{} short", points_text(missing))).toned(Tone::Bad),
            None => Cell::text("Target met").toned(Tone::Good),
        };
        Some(cell.filled(share))
    }
}

pub(super) fn chart_and_table(totals: &[StageTotal]) -> [Block; 2] {
    let has_targets = totals.iter().any(|total| total.target.is_some());
    let mut chart = Chart::new("Points by stage", "Stage", Plot::Bars, Axis::Points);
    chart.slots = totals.iter().map(|total| total.stage.number().to_string()).collect();
    chart.add("Points", Tone::Plain, totals.iter().map(|total| total.points()).collect());
    let mut table = Table::new("Stage totals", TableShape::Labelled, &["Stage", "Points"]);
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
        table.add_row(Cell::text(short_title(total.stage)), cells);
    }
    [chart.into(), table.into()]
}

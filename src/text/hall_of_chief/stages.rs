//! How stages and their points are named and drawn, in Score and in Plan.

use rust_decimal::Decimal;

use crate::{
    engine::hall_of_chief::{POINTS_TO_RANK, Stage},
    text::{
        format,
        report::{Axis, Block, Cell, Chart, Plot, Shape, Table, Tone},
    },
};

pub(super) const SOURCE: &str = "Points come from the community table in whiteout-survival-data, \
    not from the game. Of its 71 rows, 44 agree with a second source, 26 have one source (mostly \
    Season 1), and troop power on Season 2, Stage 1 is disputed: 20 here, 30 in one guide. You can \
    correct any row.";

/// A stage's name without its season.
pub(super) fn title(stage: &Stage) -> &'static str {
    stage.name.split_once(", ").map_or(stage.name, |(_, rest)| rest)
}

pub(super) fn short_title(stage: &Stage) -> String {
    format!("Stage {}", stage.day)
}

/// Points as they print: to ten decimals, which hides only the tail of a recurring fraction.
pub(super) fn points(value: Decimal) -> Cell {
    let mut cell = Cell::count(value);
    cell.text = format::count(value.round_dp(10));
    cell
}

/// Where one stage stands.
pub(super) struct Standing {
    pub(super) stage: &'static Stage,
    /// `None` while one of the stage's fields is invalid.
    pub(super) total: Option<Decimal>,
    pub(super) target: Option<Decimal>,
}

impl Standing {
    pub(super) fn total_cell(&self) -> Cell {
        let cell = self.total.map_or(Cell::missing(), points);
        cell.named(&format!("{}.total", self.stage.id))
    }

    /// The points still missing from the target: 0 once it is met.
    pub(super) fn missing(&self) -> Option<Decimal> {
        Some((self.target? - self.total?).max(Decimal::ZERO))
    }

    pub(super) fn ranks(&self) -> bool {
        self.total.is_some_and(|total| total > POINTS_TO_RANK.into())
    }

    /// How the stage stands against its target, with a bar.
    pub(super) fn progress(&self) -> Option<Cell> {
        let missing = self.missing()?;
        let share = format::approximate(self.total?) / format::approximate(self.target?);
        let cell = if missing.is_zero() {
            Cell::text("Target met").toned(Tone::Good)
        } else {
            Cell::text(&format!("{} short", points(missing).text)).toned(Tone::Bad)
        };
        Some(cell.filled(share))
    }
}

pub(super) fn chart_and_table(standings: &[Standing]) -> Vec<Block> {
    let mut chart = Chart::new("Points by stage", "Stage", Plot::Bars, Axis::Points);
    let mut table = Table::new("Stage totals", Shape::Labelled, &["Stage", "Points"]);
    let has_targets = standings.iter().any(|standing| standing.target.is_some());
    let (mut totals, mut targets) = (Vec::new(), Vec::new());
    for standing in standings {
        chart.slots.push(standing.stage.day.to_string());
        totals.push(standing.total.map_or(Cell::missing(), points));
        targets.push(standing.target.map_or(Cell::text("none"), points));
        let mut row = vec![Cell::text(&short_title(standing.stage)), standing.total_cell()];
        if has_targets {
            row.push(standing.progress().unwrap_or_else(Cell::missing));
        }
        table.rows.push(row);
    }
    chart.add("Points", Tone::Plain, totals);
    if has_targets {
        chart.add("Target", Tone::Marked, targets);
        table.headers.push("Target".to_owned());
    }
    vec![chart.into(), table.into()]
}

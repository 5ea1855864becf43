//! How stages and their points are shown, in Score and in Plan.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Event, ExpertLevel, Row, Season, Stage, Standing, Target};
use wartable_forms::{
    action::Edit,
    format,
    report::{Axis, Block, Cell, Chart, Plot, Report, Table, TableShape, Tone},
};

use super::{
    fields::{BONUS, rate_field, target_field},
    names::{day_mark, day_name},
};

/// Where an event's points come from, and how sure they are.
pub(crate) fn source(event: Event) -> String {
    format!(
        "Points come from the community’s table in whiteout-survival-data, and were not checked in the game. {}",
        event.doubts()
    )
}

/// What to say beside a row on which the sources disagree.
pub(crate) fn dispute(row: Row) -> Option<String> {
    Some(format!("Disputed: one source says {}", format::count(row.other_points()?.into())))
}

/// Marks the disputed rows where their points can be corrected.
pub(crate) fn mark_disputes(report: &mut Report, season: Season) {
    for row in season.stages().flat_map(Stage::rows) {
        if let Some(dispute) = dispute(row) {
            report
                .remarks
                .annotate(rate_field(row).key(), vec![Cell::text(dispute).toned(Tone::Marked)]);
        }
    }
}

/// What to say of a day whose rows may not be all.
pub fn gap(stage: Stage) -> Option<String> {
    let more = stage.may_also_score()?;
    Some(format!("This list may be incomplete: some players also count {more} on this day."))
}

/// Offers a stage's published milestones at its target, and names the expert's levels by their bonus.
pub(crate) fn suggest(report: &mut Report, season: Season) {
    for stage in season.stages().filter(|stage| !stage.milestones().is_empty()) {
        let field = target_field(stage);
        let button = |&points: &u32| {
            let points = Decimal::from(points);
            Cell::button(format::rough(points), Edit::default().with(&field, format::count(points)))
        };
        let label = Cell::text("Milestones").toned(Tone::Muted);
        report.remarks.annotate(
            field.key(),
            [label].into_iter().chain(stage.milestones().iter().map(button)).collect(),
        );
    }
    for level in ExpertLevel::all().filter(|_| season.event().expert().is_some()) {
        let percent = season.event().bonus(Some(level)).percent();
        report.remarks.offers.relabel(
            BONUS.key(),
            &level.to_string(),
            format!("Lv. {level}: +{percent}%"),
        );
    }
}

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

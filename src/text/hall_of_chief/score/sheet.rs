//! One stage's rows, read from the form and annotated with their points.

use rust_decimal::Decimal;

use crate::{
    engine::hall_of_chief::{Entry, Row, Stage, total},
    text::{
        Edit,
        form::{Invalid, Values},
        format,
        hall_of_chief::{
            fields::{rate_key, read_rate, read_target},
            stages::{Standing, points},
        },
        report::{Cell, Report, Tone},
    },
};

pub(super) struct StageSheet {
    pub(super) standing: Standing,
    pub(super) lines: Vec<Line>,
}

pub(super) struct Line {
    /// The key of the count's field.
    pub(super) key: &'static str,
    pub(super) row: &'static Row,
    pub(super) entry: Result<Entry, Invalid>,
}

impl StageSheet {
    pub(super) fn read(values: &Values, stage: &'static Stage) -> Self {
        let counts = values.within(stage.id);
        let mut lines = Vec::new();
        for row in stage.rows {
            let entry = read_rate(values, stage, row).and_then(|points| {
                let count = counts.decimal(row.key)?;
                Ok(Entry { points, count })
            });
            let key = counts.field(row.key).map_or("", |field| field.key);
            lines.push(Line { key, row, entry });
        }
        let entries: Result<Vec<Entry>, Invalid> = lines.iter().map(|line| line.entry).collect();
        let standing = Standing {
            stage,
            total: entries.ok().map(|entries| total(&entries)),
            target: read_target(values, stage).ok().flatten(),
        };
        Self { standing, lines }
    }

    pub(super) fn annotate(&self, report: &mut Report) {
        let mut summary = vec![self.standing.total_cell()];
        if self.standing.ranks() {
            summary.push(Cell::text("✓ Ranks").toned(Tone::Good));
        }
        summary.extend(self.standing.progress());
        report.annotate(self.standing.stage.id, summary);
        for line in &self.lines {
            if let Ok(entry) = line.entry {
                report.annotate(line.key, self.line_cells(line, entry));
            }
        }
    }

    fn line_cells(&self, line: &Line, entry: Entry) -> Vec<Cell> {
        let mut subtotal = points(entry.subtotal()).named(&format!("{}.subtotal", line.key));
        subtotal.text = format!("× {} = {}", format::count(entry.points), subtotal.text);
        let mut cells =
            vec![subtotal.toned(if entry.count.is_zero() { Tone::Muted } else { Tone::Plain })];
        let missing = self.standing.missing().filter(|missing| !missing.is_zero());
        if let Some(more) = missing.and_then(|missing| entry.more_for(missing)) {
            let mut more = Cell::count(more).named(&format!("{}.more", line.key));
            more.text += " more to the target";
            cells.push(more.toned(Tone::Muted));
        }
        let listed = Decimal::from(line.row.points);
        if entry.points != listed {
            let mut restore = Edit::saying("The table's points are back.");
            restore.clear(&rate_key(self.standing.stage, line.row));
            cells.push(Cell::text("Corrected").toned(Tone::Marked));
            cells.push(Cell::button(&format!("Restore {}", format::count(listed)), restore.into()));
        }
        cells
    }
}

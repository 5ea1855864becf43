//! One stage's counts, read from the form and annotated with their points.

use rust_decimal::Decimal;

use crate::{
    engine::hall_of_chief::{Entry, Item, Row, Stage, total},
    text::{
        Edit,
        form::{Field, Invalid, Values},
        format,
        hall_of_chief::{
            counts::{count_key, counted_items},
            fields::{rate_key, rates_of, read_target},
            helpers::shortcut,
            stages::{Standing, points},
        },
        report::{Cell, Report, Tone},
    },
};

pub(super) struct StageSheet {
    pub(super) standing: Standing,
    /// Every row, and then the promotions that are in use.
    pub(super) lines: Vec<Line>,
}

pub(super) struct Line {
    field: &'static Field,
    pub(super) item: Item,
    /// `None` for a promotion.
    pub(super) row: Option<&'static Row>,
    pub(super) entry: Result<Entry, Invalid>,
}

impl Line {
    pub(super) fn label(&self) -> &'static str {
        self.field.label
    }
}

impl StageSheet {
    pub(super) fn read(values: &Values, stage: &'static Stage) -> Self {
        let mut lines = Vec::new();
        for (index, item) in counted_items(stage).into_iter().enumerate() {
            let (key, row) = (count_key(stage, item), stage.rows.get(index));
            let is_used = row.is_some() || values.inputs.get(&key).is_some();
            if let Some(field) = values.form.field(&key).filter(|_| is_used) {
                let points = item.worth(stage, &rates_of(values)).ok_or(Invalid);
                let entry =
                    points.and_then(|points| Ok(Entry { points, count: values.decimal(&key)? }));
                lines.push(Line { field, item, row, entry });
            }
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
            let mut cells = line.entry.map_or(Vec::new(), |entry| self.line_cells(line, entry));
            cells.extend(shortcut(line.item));
            report.annotate(line.field.key, cells);
        }
    }

    fn line_cells(&self, line: &Line, entry: Entry) -> Vec<Cell> {
        let key = line.field.key;
        let mut subtotal = points(entry.subtotal()).named(&format!("{key}.subtotal"));
        subtotal.text = format!("× {} = {}", format::count(entry.points), subtotal.text);
        let mut cells =
            vec![subtotal.toned(if entry.count.is_zero() { Tone::Muted } else { Tone::Plain })];
        let missing = self.standing.missing().filter(|missing| !missing.is_zero());
        if let Some(more) = missing.and_then(|missing| entry.more_for(missing)) {
            let mut more = Cell::count(more).named(&format!("{key}.more"));
            more.text += " more to the target";
            cells.push(more.toned(Tone::Muted));
        }
        if let Some(row) = line.row.filter(|row| entry.points != Decimal::from(row.points)) {
            let mut restore = Edit::saying("The table's points are back.");
            restore.clear(&rate_key(self.standing.stage, row));
            cells.push(Cell::text("Corrected").toned(Tone::Marked));
            cells.push(Cell::button(
                &format!("Restore {}", format::count(row.points.into())),
                restore.into(),
            ));
        }
        cells
    }
}

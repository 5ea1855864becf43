//! Rows of cells under headers.

use super::{Block, Cell, Value};
use crate::{
    engine::Side,
    text::{
        files::{CsvWriter, Download},
        form::SCOPES,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Columns of equal width that hold short figures. The quickest to lay out.
    Even,
    /// Words in the first column, figures after.
    Labelled,
    /// Words in every column.
    Prose,
    /// A matrix, shaded by each cell's fill.
    Grid,
}

pub(crate) struct Table {
    pub(crate) caption: String,
    pub(crate) shape: Shape,
    pub(crate) headers: Vec<String>,
    /// The first cell of a row is its header.
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new(caption: &str, shape: Shape, headers: &[&str]) -> Self {
        Self {
            caption: caption.to_owned(),
            shape,
            headers: headers.iter().map(|&header| header.to_owned()).collect(),
            rows: Vec::new(),
        }
    }

    /// Adds a row with a cell for each side. Unless `name` is empty, they are `a.NAME` and `b.NAME`.
    pub(crate) fn add_sides(&mut self, label: &str, name: &str, cell: &dyn Fn(Side) -> Cell) {
        let mut row = vec![Cell::text(label)];
        for side in Side::BOTH {
            let cell = cell(side).toned(side.into());
            row.push(if name.is_empty() {
                cell
            } else {
                cell.named(&format!("{}.{name}", SCOPES[side]))
            });
        }
        self.rows.push(row);
    }

    /// One column's cells, to chart.
    pub(crate) fn column(&self, index: usize) -> Vec<Cell> {
        self.rows.iter().filter_map(|row| row.get(index)).cloned().collect()
    }

    /// The table with its values unrounded, and chances from 0 to 1.
    pub(crate) fn to_csv(&self) -> Download {
        let mut csv = CsvWriter::default();
        csv.row(&self.headers);
        for row in &self.rows {
            for cell in row {
                match cell.value {
                    Value::None | Value::Word(_) => csv.text(&cell.text),
                    number => csv.number(&number.unrounded()),
                }
            }
            csv.end_row();
        }
        csv.into_download(&self.caption)
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}

//! The titled parts of a report.

use std::sync::Arc;

use super::{
    cell::{Cell, Figure},
    chart::Chart,
    table::Table,
};
use crate::field::FieldSpec;

/// What a section is about. A mode's page places each by this. A game names those that only it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SectionId(pub &'static str);

impl SectionId {
    pub const CHART: Self = Self("chart");
    pub const COUNTS: Self = Self("counts");
    pub const FIGURES: Self = Self("figures");
    /// What the reader must know of the answer.
    pub const NOTES: Self = Self("notes");
    pub const TABLE: Self = Self("table");
    /// What to do, in one line. It stands in the headline.
    pub const VERDICT: Self = Self("verdict");
    pub const WORKING: Self = Self("working");
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub id: SectionId,
    /// Empty if the section continues the one before.
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(String),
    /// Something that the reader should not miss.
    Callout(String),
    List(Vec<String>),
    /// The title of what follows, with results beside it.
    Heading(String, Vec<Cell>),
    Todos(Vec<Todo>),
    Figures(Vec<Figure>),
    /// Figures whose cells have a fill, drawn as bars.
    Meters(Vec<Figure>),
    Table(Arc<Table>),
    /// A table that only repeats a chart, closed until tapped.
    FoldedTable(Arc<Table>),
    Chart(Chart),
    /// The key of a field that belongs beside this result.
    Control(String),
    /// Several such, side by side.
    Controls(Vec<String>),
    Buttons(Vec<Cell>),
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Todo {
    /// The name of its picture.
    pub icon: String,
    pub text: String,
    /// In small print.
    pub detail: Option<String>,
    /// What it earns.
    pub gain: String,
}

impl Block {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub fn callout(text: &str) -> Self {
        Self::Callout(text.to_owned())
    }

    pub fn list(items: &[&str]) -> Self {
        Self::List(items.iter().map(|&item| item.to_owned()).collect())
    }

    pub fn control(field: &FieldSpec) -> Self {
        Self::Control(field.key().to_owned())
    }

    pub fn controls(fields: &[FieldSpec]) -> Self {
        Self::Controls(fields.iter().map(|field| field.key().to_owned()).collect())
    }

    /// Every cell but those of a chart, which only repeat others.
    pub fn cells(&self) -> Vec<&Cell> {
        match self {
            Self::Figures(figures) | Self::Meters(figures) => {
                figures.iter().map(|figure| &figure.cell).collect()
            }
            Self::Table(table) | Self::FoldedTable(table) => table.rows.iter().flatten().collect(),
            Self::Buttons(cells) | Self::Heading(_, cells) => cells.iter().collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(Arc::new(table))
    }
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

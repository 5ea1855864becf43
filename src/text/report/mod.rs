//! What a calculation shows, as plain data.

mod cell;
mod chart;
mod counts;
mod table;

use std::sync::Arc;

pub(crate) use cell::{Cell, Tone, Value};
pub(crate) use chart::{Axis, Chart, Plot, Series};
pub(crate) use counts::{Counts, VIEW};
pub(crate) use table::{Shape, Table};

use super::form::{Field, Invalid, Remark};

/// Parts are shared, so that the page can tell cheaply which of them are new.
#[derive(Clone, Default)]
pub(crate) struct Report {
    pub(crate) headline: Option<Arc<Headline>>,
    pub(crate) sections: Vec<Arc<Section>>,
    /// Results shown inside the form, by the id of their place.
    pub(crate) annotations: Vec<(&'static str, Arc<[Cell]>)>,
    pub(crate) remarks: Vec<Remark>,
}

/// The answer that stays in view.
pub(crate) struct Headline {
    /// Empty when the form has errors.
    pub(crate) figures: Vec<Figure>,
    /// Worth pasting into a chat.
    pub(crate) sentence: String,
}

pub(crate) struct Figure {
    pub(crate) label: String,
    pub(crate) cell: Cell,
}

pub(crate) struct Section {
    pub(crate) id: &'static str,
    /// Empty if the section continues the one before.
    pub(crate) title: String,
    pub(crate) place: Place,
    pub(crate) blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Before the other results, although it may be worked out after them.
    Lead,
    Results,
    /// After the results, closed until tapped.
    Folded,
    /// At the form's readout with the same id.
    Form,
}

pub(crate) enum Block {
    Text(String),
    /// Something that the reader should not miss.
    Callout(String),
    List(Vec<String>),
    Figures(Vec<Figure>),
    /// Figures whose cells have a fill, drawn as bars.
    Meters(Vec<Figure>),
    Table(Table),
    /// A table that only repeats a chart, closed until tapped.
    FoldedTable(Table),
    Chart(Chart),
    /// A field of the form that belongs beside this result.
    Field(&'static Field),
    Buttons(Vec<Cell>),
}

impl Block {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub(crate) fn list(items: &[&str]) -> Self {
        Self::List(items.iter().map(|&item| item.to_owned()).collect())
    }
}

impl Report {
    pub(crate) fn lead_with(&mut self, figures: Vec<Figure>, sentence: String) {
        self.headline = Some(Arc::new(Headline { figures, sentence }));
    }

    pub(crate) fn add(&mut self, id: &'static str, title: &str, blocks: Vec<Block>) {
        self.add_at(Place::Results, id, title, blocks);
    }

    pub(crate) fn add_at(
        &mut self,
        place: Place,
        id: &'static str,
        title: &str,
        blocks: Vec<Block>,
    ) {
        self.sections.push(Arc::new(Section { id, title: title.to_owned(), place, blocks }));
    }

    /// Adds the formula, with these numbers in it, and the assumptions.
    pub(crate) fn explain(&mut self, blocks: Vec<Block>) {
        self.add_at(Place::Folded, "working", "How this is worked out", blocks);
    }

    pub(crate) fn annotate(&mut self, id: &'static str, cells: Vec<Cell>) {
        self.annotations.push((id, cells.into()));
    }

    pub(crate) fn annotation(&self, id: &str) -> Option<&[Cell]> {
        let found = self.annotations.iter().find(|(other, _)| *other == id);
        found.map(|(_, cells)| &**cells)
    }

    /// Marks a field whose text is fine by itself, but not with the rest of the form.
    pub(crate) fn refuse(&mut self, field: &Field, message: &str) -> Invalid {
        self.remark(field, message, true);
        Invalid
    }

    pub(crate) fn note(&mut self, field: &Field, message: &str) {
        self.remark(field, message, false);
    }

    fn remark(&mut self, field: &Field, message: &str, is_error: bool) {
        let remark = Remark { key: field.key, message: message.to_owned(), is_error };
        match self.remarks.iter_mut().find(|old| old.key == field.key) {
            Some(old) if is_error && !old.is_error => *old = remark,
            Some(_) => {}
            None => self.remarks.push(remark),
        }
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().filter(|remark| remark.is_error)
    }

    /// Makes sure that a calculation which stopped short says so.
    pub(crate) fn conclude(&mut self, outcome: Result<(), Invalid>) {
        if outcome.is_err() && self.headline.is_none() {
            self.lead_with(Vec::new(), "Correct the marked field to see the answer.".to_owned());
        }
    }

    /// The headline as text, for the clipboard and for screen readers.
    pub(crate) fn summary(&self) -> String {
        let Some(headline) = &self.headline else {
            return String::new();
        };
        let line = |figure: &Figure| format!("{}: {}", figure.label, figure.cell.text);
        let mut lines: Vec<String> = headline.figures.iter().map(line).collect();
        lines.push(headline.sentence.clone());
        lines.join("\n")
    }

    /// Every cell, wherever it stands.
    pub(crate) fn cells(&self) -> Vec<&Cell> {
        let headline = self.headline.iter().flat_map(|headline| &headline.figures);
        let mut cells: Vec<&Cell> = headline.map(|figure| &figure.cell).collect();
        cells.extend(self.annotations.iter().flat_map(|(_, cells)| cells.iter()));
        for block in self.sections.iter().flat_map(|section| &section.blocks) {
            match block {
                Block::Figures(figures) | Block::Meters(figures) => {
                    cells.extend(figures.iter().map(|figure| &figure.cell));
                }
                Block::Table(table) | Block::FoldedTable(table) => {
                    cells.extend(table.rows.iter().flatten());
                }
                Block::Buttons(buttons) => cells.extend(buttons),
                _ => {}
            }
        }
        cells
    }
}

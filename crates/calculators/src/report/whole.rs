//! A whole report, and how a mode builds one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    cell::{Cell, Figure},
    offers::Offers,
    section::{Block, Section, SectionId},
};
use crate::field::{FieldMessage, FieldSpec, Invalid, Severity};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// `None` while the answer waits for long work.
    pub headline: Option<Headline>,
    pub sections: Vec<Section>,
    /// Results shown inside the form, by the key of their field or the id of their fold.
    pub annotations: BTreeMap<String, Vec<Cell>>,
    /// At most one for each field.
    pub messages: Vec<FieldMessage>,
    pub offers: Offers,
}

/// The answer that stays in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    /// Empty when there is no answer, and the sentence says why.
    pub figures: Vec<Figure>,
    /// Worth pasting into a chat.
    pub sentence: String,
}

impl Report {
    pub(crate) fn lead_with(&mut self, figures: impl Into<Vec<Figure>>, sentence: String) {
        self.headline = Some(Headline { figures: figures.into(), sentence });
    }

    pub(crate) fn lead_with_refusal(&mut self, reason: &str) {
        self.lead_with([], reason.to_owned());
    }

    pub(crate) fn add(&mut self, id: SectionId, title: &str, blocks: impl Into<Vec<Block>>) {
        self.sections.push(Section { id, title: title.to_owned(), blocks: blocks.into() });
    }

    /// Adds the formula, with these numbers in it, and the assumptions.
    pub(crate) fn explain(&mut self, blocks: impl Into<Vec<Block>>) {
        self.add(SectionId::Working, "How this is worked out", blocks);
    }

    /// Says what to do, beside the headline.
    pub(crate) fn recommend(&mut self, verdict: String) {
        self.add(SectionId::Verdict, "", [Block::Text(verdict)]);
    }

    /// Adds what must not be missed, if there is any.
    pub(crate) fn call_out(&mut self, notes: impl IntoIterator<Item = String>) {
        let blocks: Vec<Block> = notes.into_iter().map(Block::Callout).collect();
        if !blocks.is_empty() {
            self.add(SectionId::Notes, "", blocks);
        }
    }

    pub(crate) fn annotate(&mut self, id: &str, cells: Vec<Cell>) {
        self.annotations.insert(id.to_owned(), cells);
    }

    /// Marks a field whose text is fine by itself, but not with the rest of the form.
    pub(crate) fn refuse(&mut self, field: &FieldSpec, text: &str) -> Invalid {
        self.add_message(field.message(Severity::Error, text));
        Invalid
    }

    pub(crate) fn note(&mut self, field: &FieldSpec, text: &str) {
        self.add_message(field.message(Severity::Note, text));
    }

    fn add_message(&mut self, message: FieldMessage) {
        match self.messages.iter_mut().find(|old| old.key == message.key) {
            Some(old) if message.severity > old.severity => *old = message,
            Some(_) => {}
            None => self.messages.push(message),
        }
    }

    pub fn section(&self, id: SectionId) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }

    pub fn errors(&self) -> impl Iterator<Item = &FieldMessage> {
        self.messages.iter().filter(|message| message.is_error())
    }

    pub fn has_answer(&self) -> bool {
        self.headline.as_ref().is_some_and(|headline| !headline.figures.is_empty())
    }

    /// The headline as text, for the clipboard and for screen readers.
    pub fn summary(&self) -> String {
        let Some(Headline { figures, sentence }) = &self.headline else { return String::new() };
        let lines = figures.iter().map(|figure| format!("{}: {}", figure.label, figure.cell.text));
        let said =
            [SectionId::Verdict, SectionId::Notes].into_iter().filter_map(|id| self.section(id));
        let said = said.flat_map(|section| &section.blocks).filter_map(|block| match block {
            Block::Text(text) | Block::Callout(text) => Some(text.clone()),
            _ => None,
        });
        lines.chain([sentence.clone()]).chain(said).collect::<Vec<_>>().join("\n")
    }

    /// Every result, wherever it stands.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        let figures = self.headline.iter().flat_map(|headline| &headline.figures);
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        figures
            .map(|figure| &figure.cell)
            .chain(self.annotations.values().flatten())
            .chain(blocks.flat_map(Block::cells))
    }
}

//! Undo and Redo for one page. Its tabs share them, and they outlive a reload.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wartable_forms::Page;

use crate::{
    document::Document,
    storage::{Buffer, Storage, fingerprint},
    store::ITEM,
};

const PREFIX: &str = "wartable/undo/";
/// For each document.
const MAX_STEPS: usize = 100;
/// Keeps the history quick to write, and leaves most of the storage to the documents.
const MAX_STORED_BYTES: usize = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Taking a step turns it into its own opposite, so whatever Undo replaces, Redo brings back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// What was done, in a few words.
    pub(crate) label: String,
    /// Of the item that it changes.
    pub(crate) key: String,
    pub(crate) change: Change,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    /// A change within a document, which is offered only while that is open.
    Edit {
        /// The path of the mode that shows it.
        mode: Option<String>,
        patch: Patch,
    },
    /// A whole item's text, such as that of a model. `None` removes it.
    Item(Option<String>),
    /// The text of a deleted item. A restore may have taken its key since.
    Deleted(String),
}

/// Turns one state of a document into another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Patch {
    name: String,
    started: BTreeSet<String>,
    values: Vec<(String, Value)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Value {
    Whole(Option<String>),
    /// Replaces only the middle of a long text, so that a sheet is not stored again for each cell.
    Splice {
        /// Of the text that it applies to.
        fingerprint: String,
        /// The bytes that stay, at the start and at the end.
        kept: (usize, usize),
        middle: String,
    },
}

impl Value {
    fn between(from: Option<&str>, to: Option<&str>) -> Self {
        const MIN_TO_SPLICE: usize = 1000;
        let Some((from, to)) = from.zip(to).filter(|(_, to)| to.len() >= MIN_TO_SPLICE) else {
            return Self::Whole(to.map(str::to_owned));
        };
        let same_bytes = |(one, other): (char, char)| (one == other).then(|| one.len_utf8());
        let start = from.chars().zip(to.chars()).map_while(same_bytes).sum();
        let ends = from[start..].chars().rev().zip(to[start..].chars().rev());
        let end = ends.map_while(same_bytes).sum();
        let middle = to[start..to.len() - end].to_owned();
        Self::Splice { fingerprint: fingerprint(from), kept: (start, end), middle }
    }

    fn size(&self) -> usize {
        match self {
            Self::Whole(text) => text.as_ref().map_or(0, String::len),
            Self::Splice { middle, .. } => middle.len(),
        }
    }
}

impl Patch {
    pub(crate) fn between(from: &Document, to: &Document) -> Self {
        let value = |key: &str| {
            (key.to_owned(), Value::between(from.entries.get(key), to.entries.get(key)))
        };
        let values = from.entries.differences(&to.entries).map(value).collect();
        Self { name: to.name.clone(), started: to.started.clone(), values }
    }

    /// `None` if a long text has since changed in a way that the history missed.
    pub(crate) fn apply(&self, from: &Document) -> Option<Document> {
        let mut to =
            Document { name: self.name.clone(), started: self.started.clone(), ..from.clone() };
        for (key, value) in &self.values {
            match value {
                Value::Whole(Some(text)) => to.entries.set(key, text),
                Value::Whole(None) => to.entries.remove(key),
                Value::Splice { fingerprint: expected, kept: (start, end), middle } => {
                    let text =
                        from.entries.get(key).filter(|text| fingerprint(text) == *expected)?;
                    let (head, tail) =
                        (text.get(..*start)?, text.get(text.len().checked_sub(*end)?..)?);
                    to.entries.set(key, &[head, middle, tail].concat());
                }
            }
        }
        Some(to)
    }
}

impl Step {
    fn is_offered_in(&self, document_key: Option<&str>) -> bool {
        !matches!(self.change, Change::Edit { .. }) || document_key == Some(&self.key)
    }

    /// Roughly, as stored.
    fn size(&self) -> usize {
        const OVERHEAD: usize = 200;
        OVERHEAD
            + match &self.change {
                Change::Edit { patch, .. } => {
                    patch.values.iter().map(|(key, value)| key.len() + value.size()).sum()
                }
                Change::Item(text) => text.as_ref().map_or(0, String::len),
                Change::Deleted(text) => text.len(),
            }
    }
}

/// Each list ends with the step that was added last.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl History {
    pub(crate) fn key(page: &Page) -> String {
        format!("{PREFIX}{}", page.id())
    }

    pub(crate) fn load(storage: &impl Storage, page: &Page) -> Self {
        let is_sound = |history: &Self| {
            history.undo.iter().chain(&history.redo).all(|step| step.key.starts_with(ITEM))
        };
        let history =
            storage.get(&Self::key(page)).and_then(|text| serde_json::from_str(&text).ok());
        history.filter(is_sound).unwrap_or_default()
    }

    /// The list that a direction takes from, and the one that it adds to.
    fn lists(&mut self, direction: Direction) -> (&mut Vec<Step>, &mut Vec<Step>) {
        match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        }
    }

    pub(crate) fn next(&self, direction: Direction, document_key: Option<&str>) -> Option<&Step> {
        let steps = match direction {
            Direction::Undo => &self.undo,
            Direction::Redo => &self.redo,
        };
        steps.iter().rfind(|step| step.is_offered_in(document_key))
    }

    /// Removes the next step. Once it is taken, its opposite goes to [`Self::put_opposite`].
    pub(crate) fn take(
        &mut self,
        direction: Direction,
        document_key: Option<&str>,
    ) -> Option<Step> {
        let (steps, _) = self.lists(direction);
        Some(steps.remove(steps.iter().rposition(|step| step.is_offered_in(document_key))?))
    }

    pub(crate) fn put_opposite(&mut self, direction: Direction, step: Step) {
        self.lists(direction).1.push(step);
    }

    pub(crate) fn push(&mut self, step: Step) {
        self.redo.retain(|other| !other.is_offered_in(Some(&step.key)));
        let mut of_item = (0..self.undo.len()).rev().filter(|&at| self.undo[at].key == step.key);
        if let Some(oldest) = of_item.nth(MAX_STEPS - 1) {
            self.undo.remove(oldest);
        }
        self.undo.push(step);
    }

    /// Puts a step, or none, in place of the last one. Returns whether the two differ.
    pub(crate) fn replace_last(&mut self, step: Option<Step>) -> bool {
        let differs = self.undo.pop() != step;
        self.undo.extend(step);
        differs
    }

    /// Stores as many steps as there is room for, after giving the documents the room that they need.
    pub(crate) fn store<S: Storage>(&self, buffer: &mut Buffer<S>, page: &Page) {
        #[derive(Serialize)]
        struct Latest<'a> {
            undo: &'a [Step],
            redo: &'a [Step],
        }
        make_room(buffer);
        // A history that is ahead of the stored documents would undo the wrong thing after a reload.
        if !buffer.is_all_stored() {
            return;
        }
        let key = Self::key(page);
        // The next step is kept whatever its size, if the browser has the room.
        let next = [self.undo.last(), self.redo.last()].into_iter().flatten();
        let mut room = next.map(Step::size).fold(MAX_STORED_BYTES, usize::max);
        while room > 0 {
            let steps = Latest { undo: latest(&self.undo, room), redo: latest(&self.redo, room) };
            if buffer.storage.set(&key, &serde_json::to_string(&steps).unwrap_or_default()) {
                return;
            }
            room /= 2;
        }
        buffer.storage.remove(&key);
    }
}

/// Stores what the browser has refused, if need be in place of every page's history.
pub(crate) fn make_room<S: Storage>(buffer: &mut Buffer<S>) {
    buffer.settle_conflicts();
    buffer.flush();
    if buffer.is_all_stored() {
        return;
    }
    let with_text = |key: String| Some((buffer.storage.get(&key)?, key));
    let histories: Vec<_> = buffer.keys_under(PREFIX).into_iter().filter_map(with_text).collect();
    for (_, key) in &histories {
        buffer.remove(key);
    }
    buffer.flush();
    // If that was not enough they go back, since one may hold a deleted document.
    for (text, key) in histories.iter().filter(|_| !buffer.is_all_stored()) {
        buffer.storage.set(key, text);
    }
}

/// The last steps that fit in `room` bytes.
fn latest(steps: &[Step], mut room: usize) -> &[Step] {
    let fits = |step: &&Step| room.checked_sub(step.size()).map(|left| room = left).is_some();
    &steps[steps.len() - steps.iter().rev().take_while(fits).count()..]
}

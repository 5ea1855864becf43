//! Undo and Redo, which all tabs share and which outlive a reload.

use serde::{Deserialize, Serialize};

use super::{
    buffer::{Buffer, Storage, Texts},
    items::PREFIX,
    view::Address,
};

const KEY: &str = "wartable/history";
pub(crate) const MAX_STEPS: usize = 100;
/// Keeps the history quick to write, and leaves most of the storage to the entries.
const MAX_STORED_BYTES: usize = 1 << 20;

/// One change to what is stored. Taking it swaps its texts with the stored ones, which turns it into
/// its own opposite. So whatever an Undo replaces, Redo brings back.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Step {
    /// What was done, in a few words.
    pub(super) label: String,
    pub(super) texts: Texts,
    /// What to show after taking the step, and after taking it back. `None` leaves the page alone.
    pub(super) shown: Option<(Address, Address)>,
}

impl Step {
    fn size(&self) -> usize {
        let texts =
            self.texts.iter().map(|(key, text)| key.len() + text.as_ref().map_or(0, String::len));
        let links = self.shown.iter().map(|(to, from)| to.link.len() + from.link.len());
        texts.chain(links).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Each list ends with the step that comes next.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl History {
    pub(super) fn load(storage: &impl Storage) -> Self {
        let is_sound = |history: &Self| {
            let steps = history.undo.iter().chain(&history.redo);
            steps.flat_map(|step| step.texts.keys()).all(|key| key.starts_with(PREFIX))
        };
        let history = storage.get(KEY).and_then(|text| serde_json::from_str(&text).ok());
        history.filter(is_sound).unwrap_or_default()
    }

    pub(super) fn is_stored_at(key: &str) -> bool {
        key == KEY
    }

    pub(super) fn next(&self, direction: Direction) -> Option<&Step> {
        match direction {
            Direction::Undo => self.undo.last(),
            Direction::Redo => self.redo.last(),
        }
    }

    pub(super) fn push(&mut self, step: Step) {
        self.redo.clear();
        self.undo.push(step);
        self.undo.drain(..self.undo.len().saturating_sub(MAX_STEPS));
    }

    /// Makes a step part of the last one. Says whether that told the history anything new.
    pub(super) fn extend_last(&mut self, step: Step) -> bool {
        let Some(last) = self.undo.last_mut() else { return false };
        let known = last.texts.len();
        for (key, text) in step.texts {
            last.texts.entry(key).or_insert(text);
        }
        last.texts.len() > known
    }

    /// Takes the next step, and returns its label and what to show.
    pub(super) fn take<S: Storage>(
        &mut self,
        direction: Direction,
        buffer: &mut Buffer<S>,
    ) -> Option<(String, Option<Address>)> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        let Step { label, texts, shown } = from.pop()?;
        let outcome = (label.clone(), shown.as_ref().map(|(to, _)| to.clone()));
        to.push(Step {
            label,
            texts: buffer.swap(texts),
            shown: shown.map(|(to, from)| (from, to)),
        });
        Some(outcome)
    }

    /// Stores as many steps as there is room for, after giving the entries the room that they need.
    pub(super) fn store<S: Storage>(&self, buffer: &mut Buffer<S>) {
        #[derive(Serialize)]
        struct Nearest<'a> {
            undo: &'a [Step],
            redo: &'a [Step],
        }
        if !buffer.is_all_stored() {
            buffer.storage.remove(KEY);
            buffer.flush();
        }
        // The next step is kept whatever its size, if the browser has the room.
        let next = [self.undo.last(), self.redo.last()].into_iter().flatten();
        let mut room = next.map(Step::size).fold(MAX_STORED_BYTES, usize::max);
        // A history that is ahead of the stored entries would undo the wrong thing after a reload.
        while room > 0 && buffer.is_all_stored() {
            let nearest =
                Nearest { undo: nearest(&self.undo, room), redo: nearest(&self.redo, room) };
            if buffer.storage.set(KEY, &serde_json::to_string(&nearest).unwrap_or_default()) {
                return;
            }
            room /= 2;
        }
        buffer.storage.remove(KEY);
    }
}

/// The last steps that fit in `room` bytes.
fn nearest(steps: &[Step], mut room: usize) -> &[Step] {
    let fits = |step: &&Step| room.checked_sub(step.size()).map(|left| room = left).is_some();
    &steps[steps.len() - steps.iter().rev().take_while(fits).count()..]
}

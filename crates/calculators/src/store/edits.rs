//! Changes to the entries on show, and where each is stored.

use super::{
    buffer::{Storage, Texts},
    desk::{Desk, Gesture, Run},
    items::{SAVED, VISIT},
    record::Record,
    view::{Address, Origin},
};
use crate::{action::Edit, field::Entries, link, route::Route, setup::Setup};

/// The name of the set-up that keeps the visitor's entries when others take their place.
const REPLACED: &str = "My earlier entries";

impl<S: Storage> Desk<S> {
    /// Takes what was typed into a field. A run of edits to one field is one step.
    pub fn enter(&mut self, key: &str, text: &str, time: u64) {
        self.catch_up();
        let new = self.view.setup.changed(|setup| setup.enter(key, text));
        let label =
            new.mode().form.field(key).map_or_else(String::new, |field| field.label().to_owned());
        let (run, from) = (Run::Typing { key: key.to_owned() }, self.view.address());
        self.keep(new, from, &label, (run, Gesture { time, is_repeat: true }));
    }

    /// Makes an edit, here or in the mode that it leads to.
    pub fn apply(&mut self, edit: &Edit, gesture: Gesture) {
        self.catch_up();
        let source = self.view.setup.clone();
        let edited =
            |base: &Setup| base.changed(|setup| *setup = setup.edited(edit, &source.entries));
        if let Some(route) = edit.route {
            let alone = edited(&Setup { route, entries: Entries::default(), ..source.clone() });
            let is_made_up = source.holds_sample() && alone.has_figures();
            if edit.is_look || is_made_up || !self.view.is_own() {
                return self.show(self.buffer.linked_view(alone.into()));
            }
            self.show(self.buffer.own_view(route, self.mark()));
        }
        let label = edit.message.as_deref().unwrap_or("Change").trim_end_matches('.');
        self.keep(edited(&self.view.setup), self.view.address(), label, (Run::Taps, gesture));
    }

    pub fn load_example(&mut self, index: usize, gesture: Gesture) {
        self.catch_up();
        let new = self.view.setup.with_example(index);
        self.keep(new, self.view.address(), "Example", (Run::Taps, gesture));
    }

    pub fn reset(&mut self, gesture: Gesture) {
        self.catch_up();
        self.keep(self.view.setup.reset(), self.view.address(), "Reset", (Run::Taps, gesture));
    }

    /// Makes the entries on show the visitor's own. The ones that they replace become a set-up.
    pub fn adopt(&mut self, gesture: Gesture) {
        if self.view.origin == Origin::Own {
            return;
        }
        let from = self.view.address();
        self.view.origin = Origin::Earlier;
        self.store(self.view.setup.clone(), from, "Make these mine", (Run::Taps, gesture));
    }

    /// Shows `new` in place of the entries on show, and stores it where those belong.
    fn keep(&mut self, new: Setup, from: Address, label: &str, (run, gesture): (Run, Gesture)) {
        if link::write(&new) == from.link {
            self.view.setup = new;
        } else {
            self.store(new, from, label, (run, gesture));
        }
    }

    fn store(&mut self, new: Setup, from: Address, label: &str, (run, gesture): (Run, Gesture)) {
        let mut texts = Texts::new();
        let (key, name) = if let Origin::Visit { name } = &self.view.origin {
            let key = self
                .view
                .key
                .clone()
                .unwrap_or_else(|| self.buffer.unused_key(VISIT, gesture.time));
            let first_name = name
                .as_ref()
                .map_or_else(|| "Edited link".to_owned(), |name| format!("{name}, edited"));
            let name = self.buffer.record(&key).map_or(first_name, |record| record.name);
            (key, name)
        } else {
            texts = self.beside_own(&new, gesture.time);
            self.view.origin = Origin::Own;
            (self.buffer.draft_key(new.route), String::new())
        };
        texts.insert(key.clone(), Some(Record::new(&name, &link::write(&new)).write()));
        (self.view.setup, self.view.key) = (new, Some(key));
        self.commit(texts, label, Some((from, self.view.address())), (run, gesture));
    }

    /// What else is stored when the visitor's own entries become `new`.
    fn beside_own(&self, new: &Setup, time: u64) -> Texts {
        let mut texts = Texts::new();
        let text = |name, setup: &Setup| Some(Record::new(name, &link::write(setup)).write());
        if self.view.origin == Origin::Earlier {
            let replaced = self.buffer.own_view(new.route, self.mark()).setup;
            if replaced.example_index().is_none() {
                texts.insert(self.buffer.unused_key(SAVED, time), text(REPLACED, &replaced));
            }
            texts.extend(self.view.key.clone().map(|visit| (visit, None)));
        }
        if new.differs_in_shared_keys(&self.view.setup) {
            for route in Route::all().filter(|&route| route != new.route) {
                let mut other = self.buffer.own_view(route, self.mark()).setup;
                if other.take_shared_keys(new) {
                    texts.insert(self.buffer.draft_key(route), text("", &other));
                }
            }
        }
        texts
    }
}

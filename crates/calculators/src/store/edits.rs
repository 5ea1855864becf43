//! Changes to the entries on show, and where each is stored.

use wartable_forms::{Setup, action::Edit, field::Entries, link};

use super::{
    buffer::{Storage, Texts},
    corrections,
    desk::{Desk, Gesture, Run},
    items::{SAVED, VISIT},
    record::Record,
    view::{Address, Origin, View, Visited},
};
use crate::SITE;

/// What became of an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applied {
    Made,
    /// Its result is on show, and nothing is stored.
    Shown,
    /// The form that it would go back to is no longer the one that it came from.
    Outdated,
}

/// The name of the set-up that keeps the visitor's entries when others take their place.
const REPLACED: &str = "My earlier entries";

/// In milliseconds.
const PAUSE: u64 = 2000;

/// Whether two texts differ by no more than a key press makes, and so not by a paste.
fn is_keystroke(old: &str, new: &str) -> bool {
    const MAX_BYTES: usize = 4;
    let same_start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let same_end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    old.len().max(new.len()) <= same_start + same_end + MAX_BYTES
}

impl<S: Storage> Desk<S> {
    /// Takes what was typed into a field. Keystrokes in one field are one step, until a pause.
    pub fn enter(&mut self, key: &str, text: &str, time: u64) {
        self.catch_up();
        let old = &self.view.setup;
        let Some(field) = old.mode.form.field(key) else { return };
        let is_repeat =
            time.abs_diff(self.last_change) < PAUSE && is_keystroke(&old.text(&field), text);
        let mut new = old.changed(|setup| setup.enter(key, text));
        corrections::follow(&self.buffer.storage, old, &mut new, Some(key));
        let run = Run::Typing { key: key.to_owned() };
        self.keep(new, self.view.address(), field.label(), (run, Gesture { time, is_repeat }));
    }

    /// Makes an edit, here or in the mode that it leads to.
    pub fn apply(&mut self, edit: &Edit, gesture: Gesture) -> Applied {
        self.catch_up();
        let source = self.view.setup.clone();
        let edited =
            |base: &Setup| base.changed(|setup| *setup = setup.edited(edit, &source.entries));
        let mut left_behind = Texts::new();
        if let Some((route, back)) =
            edit.route.and_then(|path| SITE.mode_at(path)).zip(edit.returns_to.as_ref())
        {
            let view = self.last_view(route);
            let holds = |(key, text): &(String, String)| {
                route.form.field(key).is_some_and(|field| view.setup.text(&field) == *text)
            };
            if !back.expected.iter().all(holds) {
                return Applied::Outdated;
            }
            left_behind = self.in_place_of_view(&source.edited(&back.left_behind, &source.entries));
            self.show(view);
        } else if let Some(route) = edit.route.and_then(|path| SITE.mode_at(path)) {
            let alone =
                edited(&Setup { mode: route, entries: Entries::default(), ..source.clone() });
            let is_made_up = source.holds_sample() && alone.has_figures();
            if edit.is_look || is_made_up || !self.view.is_own() {
                let view = self.buffer.linked_view(alone.into());
                let example = Origin::Visit(Visited::Example);
                self.show(if is_made_up {
                    View { origin: example, key: None, is_stand_in: false, ..view }
                } else if self.view.is_own() && view.origin == Origin::Visit(Visited::Link) {
                    View { origin: Origin::Visit(Visited::Result), ..view }
                } else {
                    view
                });
                return Applied::Shown;
            }
            self.show(self.buffer.own_view(route, self.mark()));
        } else if edit.builds_on_figures && source.holds_sample() {
            let (setup, origin) =
                (source.edited(edit, &source.entries), Origin::Visit(Visited::Example));
            self.show(View { setup, origin, key: None, is_stand_in: false, ..self.view.clone() });
            return Applied::Shown;
        }
        let label = edit.message.as_deref().unwrap_or("Change").trim_end_matches('.');
        let mut new = edited(&self.view.setup);
        if edit.route.is_none() {
            corrections::follow(&self.buffer.storage, &self.view.setup, &mut new, None);
        }
        self.keep(new, self.view.address(), label, (Run::Taps, gesture));
        self.commit(left_behind, label, None, (Run::Taps, Gesture { is_repeat: true, ..gesture }));
        Applied::Made
    }

    /// What stores `new` where the entries on show are stored, if they are.
    fn in_place_of_view(&self, new: &Setup) -> Texts {
        let text = |key: &String| {
            let record = Record::new(&self.buffer.record(key)?.name, &link::write(new));
            Some((key.clone(), Some(record.write())))
        };
        self.view.key.iter().filter_map(text).collect()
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
        let (key, name) = if let Origin::Visit(visited) = &self.view.origin {
            let key = self
                .view
                .key
                .clone()
                .unwrap_or_else(|| self.buffer.unused_key(VISIT, gesture.time));
            let name = self
                .buffer
                .record(&key)
                .map_or_else(|| visited.name_when_edited(), |record| record.name);
            (key, name)
        } else {
            texts = self.beside_own(&new, gesture.time);
            self.view.origin = Origin::Own;
            (self.buffer.draft_key(new.mode), String::new())
        };
        texts.insert(key.clone(), Some(Record::new(&name, &link::write(&new)).write()));
        (self.view.setup, self.view.key) = (new, Some(key));
        let shown = (from.shortened(), self.view.address().shortened());
        self.commit(texts, label, Some(shown), (run, gesture));
    }

    /// What else is stored when the visitor's own entries become `new`.
    fn beside_own(&self, new: &Setup, time: u64) -> Texts {
        let mut texts = Texts::new();
        let text = |name, setup: &Setup| Some(Record::new(name, &link::write(setup)).write());
        if self.view.origin == Origin::Earlier {
            let replaced = self.buffer.own_view(new.mode, self.mark()).setup;
            if replaced.example_index().is_none() {
                texts.insert(self.buffer.unused_key(SAVED, time), text(REPLACED, &replaced));
            }
            texts.extend(self.view.key.clone().map(|visit| (visit, None)));
        }
        if new.differs_in_shared_keys(&self.view.setup) {
            for route in SITE.modes().filter(|&route| route != new.mode) {
                let mut other = self.buffer.own_view(route, self.mark()).setup;
                if other.take_shared_keys(new) {
                    texts.extend([self.buffer.as_draft(&other)]);
                }
            }
        }
        let partner = self.buffer.partner_after(&self.view.setup, new);
        texts.extend(partner.map(|partner| self.buffer.as_draft(&partner)));
        texts
    }
}

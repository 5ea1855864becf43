//! One tab's hold on the calculation on screen and on everything stored.
//!
//! Opening an address writes nothing. Every write goes through [`Desk::commit`], at once, and is a
//! step in the history. That is why nothing is lost.

use std::collections::HashMap;

use wartable_forms::{Mode, link, number::DecimalMark};

use super::{
    buffer::{Buffer, Storage, Texts},
    history::{Direction, History, Step},
    own_addresses,
    view::{Address, Origin, UNSTORED, View},
};

/// What the visitor did, which decides whether it joins the last step of the history.
#[derive(Clone, Copy)]
pub struct Gesture {
    /// In milliseconds since 1970.
    pub time: u64,
    /// It goes on from the last one, as the second tap of a double tap does.
    pub is_repeat: bool,
}

/// What the last step came from, while this tab may add to it.
#[derive(Clone, PartialEq)]
pub(super) enum Run {
    Typing { key: String },
    Taps,
}

pub struct Desk<S> {
    pub(super) buffer: Buffer<S>,
    history: History,
    pub(super) view: View,
    run: Option<Run>,
    /// When this tab last stored a change.
    pub(super) last_change: u64,
    revision: u64,
    /// For each mode that this tab left on a link, the way back to it.
    visits: HashMap<&'static Mode, Address>,
}

impl<S: Storage> Desk<S> {
    pub fn start(storage: S, address: &Address, mark: DecimalMark) -> Self {
        let (history, buffer) = (History::load(&storage), Buffer::new(storage));
        let view = buffer.view(address, None, mark);
        Self {
            buffer,
            history,
            view,
            run: None,
            last_change: 0,
            revision: 0,
            visits: HashMap::new(),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn mark(&self) -> DecimalMark {
        self.view.setup.decimal_mark
    }

    /// Goes up with each change that this tab stores.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether everything would outlive this tab.
    pub fn is_all_stored(&self) -> bool {
        self.buffer.is_all_stored()
    }

    /// The mode on show, and the key that finds its entries again.
    pub fn place(&self) -> (&'static Mode, Option<String>) {
        let mark = |key: &String| {
            if self.buffer.is_refused(key) { format!("{UNSTORED}{key}") } else { key.clone() }
        };
        (self.view.setup.mode, self.view.key.as_ref().map(mark))
    }

    /// What the address bar should hold. It is noted, so that a bookmark of it is recognised.
    pub fn publish_address(&self) -> Address {
        let Address { link, key } = self.view.address();
        if self.view.origin == Origin::Own && key.is_some() {
            own_addresses::add(&self.buffer.storage, &link);
        }
        // Entries that are too long for an address are found again by their key.
        let link =
            link::for_sharing(&self.view.setup).unwrap_or_else(|| self.view.setup.mode.bare_link());
        Address { link, key: self.place().1 }
    }

    /// Where a mode's tab leads: back to a link that was open there, or else to the visitor's own entries.
    pub fn tab_link(&self, route: &'static Mode) -> String {
        let is_open = self.view.setup.mode == route;
        let visit = self.visits.get(&route).filter(|_| !is_open);
        visit
            .filter(|visit| visit.link.len() <= link::MAX_LINK_BYTES)
            .map_or_else(|| route.bare_link(), |visit| visit.link.clone())
    }

    /// What this tab last showed in a mode.
    pub(super) fn last_view(&self, route: &'static Mode) -> View {
        let address = self.visits.get(&route).cloned().unwrap_or_else(|| route.bare_link().into());
        self.buffer.view(&address, None, self.mark())
    }

    /// Says whether the page shows more than the address does.
    pub fn open(&mut self, address: &Address) -> bool {
        let mut view = self.buffer.view(address, Some(self.view.setup.mode), self.mark());
        let is_untouched = view.origin == Origin::Own && view.setup.example_index() == Some(0);
        let is_bare = address.link == view.setup.mode.bare_link();
        let has_carried = is_bare && is_untouched && view.setup.carry_over(&self.view.setup);
        if has_carried {
            (view.key, view.is_stand_in) = (None, false);
        }
        self.show(view);
        has_carried
    }

    pub(super) fn show(&mut self, view: View) {
        let left = std::mem::replace(&mut self.view, view);
        if !left.is_own() && left.origin != Origin::Earlier {
            self.visits.insert(left.setup.mode, left.address());
        }
        self.visits.remove(&self.view.setup.mode);
        self.run = None;
    }

    /// Takes in what another tab stored under `key`. Says whether the entries on show changed.
    pub fn follow_other_tab(&mut self, key: &str) -> bool {
        if History::is_stored_at(key) {
            (self.history, self.run) = (History::load(&self.buffer.storage), None);
        }
        self.catch_up()
    }

    /// Brings stored entries that are on show up to date, and says whether they changed.
    pub(super) fn catch_up(&mut self) -> bool {
        let View { setup, origin, key, is_stand_in, .. } = &self.view;
        let (route, mark) = (setup.mode, setup.decimal_mark);
        let latest = match key {
            Some(key) => self.buffer.stored_view(key, route, mark),
            None if *is_stand_in => Some(self.buffer.own_view(route, mark)),
            // A link is on show, and the visitor may since have gained entries of their own.
            None if *origin == Origin::Own => Some(self.buffer.linked_view(setup.clone().into())),
            None => None,
        };
        let Some(latest) = latest else { return false };
        // The same entries keep their text as it was typed.
        let has_changed = latest.address() != self.view.address();
        if has_changed || self.view.key.is_none() {
            self.view = View { notices: std::mem::take(&mut self.view.notices), ..latest };
        }
        has_changed
    }

    /// Stores the texts as one step.
    pub(super) fn commit(
        &mut self,
        texts: Texts,
        label: &str,
        shown: Option<(Address, Address)>,
        (run, gesture): (Run, Gesture),
    ) {
        let step = Step { label: label.to_owned(), texts: self.buffer.swap(texts), shown };
        if step.texts.is_empty() {
            return;
        }
        let has_changed = if gesture.is_repeat && self.run.as_ref() == Some(&run) {
            self.history.extend_last(step)
        } else {
            self.history.push(step);
            true
        };
        (self.run, self.last_change, self.revision) = (Some(run), gesture.time, self.revision + 1);
        if has_changed || !self.is_all_stored() {
            self.history.store(&mut self.buffer);
        }
    }

    /// The label of the step that Undo or Redo would take.
    pub fn next_step(&self, direction: Direction) -> Option<&str> {
        self.history.next(direction).map(|step| step.label.as_str())
    }

    /// Undoes or redoes a step, shows where it happened, and returns its label.
    pub fn take_step(&mut self, direction: Direction) -> Option<String> {
        let (label, address) = self.history.take(direction, &mut self.buffer)?;
        self.history.store(&mut self.buffer);
        let is_gone = self.view.key.as_ref().is_some_and(|key| self.buffer.get(key).is_none());
        let here = match self.view.origin {
            Origin::Own if is_gone => Some(self.view.setup.mode.bare_link().into()),
            _ => None,
        };
        if let Some(address) = address.or(here) {
            self.show(self.buffer.view(&address, None, self.mark()));
        }
        self.catch_up();
        (self.run, self.revision) = (None, self.revision + 1);
        Some(label)
    }
}

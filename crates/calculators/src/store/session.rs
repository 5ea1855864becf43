//! Decides what an address shows, and keeps the visitor's own entries safe from other people's.

use std::collections::BTreeMap;

use super::{
    items::{Store, StoreError},
    record::Record,
};
use crate::{
    link::{self, Link, Linked},
    number::DecimalMark,
    route::Route,
    setup::Setup,
};

/// What one tab remembers beyond the store.
#[derive(Default)]
pub struct Session {
    /// The links of drafts that the store would not take.
    unsaved: BTreeMap<Route, String>,
    /// Opened links that were then edited, and are not the visitor's own entries.
    visits: BTreeMap<Route, String>,
}

pub struct Opened {
    pub linked: Linked,
    /// This is a link's calculation, and the visitor has a different one of their own.
    pub is_visit: bool,
    /// It came from a link or another mode, and should become the draft.
    pub is_new: bool,
}

impl Session {
    /// Opens the part of an address from `#` on, coming from `previous`.
    pub fn open(
        &mut self,
        store: Store,
        hash: &str,
        previous: Option<&Setup>,
        mark: DecimalMark,
    ) -> Opened {
        match link::read(hash, mark) {
            Ok(Link::Full(linked)) => {
                let own = self.own_link(store, linked.setup.route);
                let differs = own != Some(link::write(&linked.setup));
                let is_visit = linked.setup.mode().is_personal && own.is_some() && differs;
                Opened { linked, is_visit, is_new: differs && !is_visit }
            }
            Ok(Link::Bare(route)) => {
                self.visits.remove(&route);
                let mut linked = self.own(store, route, mark);
                let is_new = previous.is_some_and(|from| carry_over(from, &mut linked.setup));
                Opened { linked, is_visit: false, is_new }
            }
            Err(error) => {
                let route = previous.map_or_else(|| nearest_route(hash), |previous| previous.route);
                let mut linked = self.own(store, route, mark);
                linked.notices.push(error.to_string());
                Opened { linked, is_visit: false, is_new: false }
            }
        }
    }

    fn own_link(&self, store: Store, route: Route) -> Option<String> {
        self.unsaved.get(&route).cloned().or_else(|| Some(store.draft(route)?.ok()?.link))
    }

    /// What the visitor last had in a mode, or else its worked example.
    pub fn own(&self, store: Store, route: Route, mark: DecimalMark) -> Linked {
        let own = self.own_link(store, route);
        let mut linked = match own.as_ref().and_then(|link| link.split_once('?')) {
            Some((_, query)) => link::read_query(route, query, mark),
            None => link::example(route, 0, mark),
        };
        if let Some(Err(reason)) = store.draft(route) {
            linked.notices.push(StoreError::from(reason).to_string());
        }
        // A week of entries names every stage; opening them all would bury the page.
        linked.keys.truncate(2);
        linked
    }

    /// Keeps a calculation as the visitor's own, for the next time that its mode opens.
    pub fn keep_own(&mut self, store: Store, setup: &Setup) -> Result<(), StoreError> {
        let link = link::write(setup);
        self.visits.remove(&setup.route);
        let outcome = store.keep_draft(setup.route, &link);
        match outcome {
            Ok(()) => self.unsaved.remove(&setup.route),
            Err(_) => self.unsaved.insert(setup.route, link),
        };
        outcome
    }

    /// Keeps the edits to someone else's link, for as long as this tab is open.
    pub fn keep_visit(&mut self, setup: &Setup) {
        self.visits.insert(setup.route, link::write(setup));
    }

    /// Makes a visited calculation the visitor's own, after saving what it replaces.
    pub fn adopt(&mut self, store: Store, setup: &Setup, now: u64) -> Result<(), StoreError> {
        if let Some(own) = self.own_link(store, setup.route) {
            store.save(&Record::new("My earlier entries", &own), now)?;
        }
        self.keep_own(store, setup)
    }

    /// Where a mode's tab leads: back to an edited link, or else to the visitor's own entries.
    pub fn tab_link(&self, route: Route) -> String {
        self.visits.get(&route).cloned().unwrap_or_else(|| route.bare_link())
    }
}

/// Copies the keys that two modes both carry, and says whether that changed anything.
fn carry_over(from: &Setup, to: &mut Setup) -> bool {
    let (old, new) = (from.mode(), to.mode());
    let keys = new.carried_keys.iter().filter(|key| old.carried_keys.contains(key));
    let mut has_changed = false;
    for field in keys
        .filter(|_| from.route != to.route)
        .filter_map(|key| new.form.field(key))
        .collect::<Vec<_>>()
    {
        let text = from.values().text(&field);
        if to.values().text(&field) != text {
            to.entries.set(field.key(), text);
            has_changed = true;
        }
    }
    has_changed
}

/// The longest route that the address starts with.
fn nearest_route(hash: &str) -> Route {
    Route::all().rfind(|route| hash.starts_with(&route.bare_link())).unwrap_or_default()
}

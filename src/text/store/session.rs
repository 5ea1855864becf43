//! Decides what an address shows, and keeps the visitor's own entries safe from other people's.

use super::{Record, Store, StoreError};
use crate::text::{
    Locale, Mode, Setup,
    form::Inputs,
    link::{self, Link},
};

/// What one tab remembers beyond the store.
#[derive(Default)]
pub(crate) struct Session {
    /// By route: drafts that the store would not take.
    unsaved: Inputs,
    /// By route: opened links that were then edited, and are not the visitor's own entries.
    visits: Inputs,
}

pub(crate) struct Opened {
    pub(crate) setup: Setup,
    /// The keys whose groups should start open.
    pub(crate) named: Vec<&'static str>,
    pub(crate) notices: Vec<String>,
    /// This is a link's calculation, and the visitor has a different one of their own.
    pub(crate) visiting: bool,
    /// It came from a link or another mode, and should become the draft.
    pub(crate) is_new: bool,
}

impl Session {
    /// Opens the part of an address from `#` on, coming from `previous`.
    pub(crate) fn open(
        &mut self,
        store: Store,
        hash: &str,
        previous: Option<&Setup>,
        locale: Locale,
    ) -> Opened {
        match link::read(hash, locale) {
            Ok(Link::Full(linked)) => {
                let mode = linked.setup.mode;
                let link = link::write(&linked.setup);
                let own = self.own_link(store, mode);
                let visiting = mode.habits.personal && own.as_ref().is_some_and(|own| *own != link);
                Opened {
                    setup: linked.setup,
                    named: linked.named,
                    notices: linked.notices,
                    visiting,
                    is_new: !visiting && own != Some(link),
                }
            }
            Ok(Link::Bare(mode)) => {
                self.visits.remove(mode.route);
                let mut opened = self.own(store, mode, locale);
                if let Some(previous) = previous.filter(|previous| previous.mode != mode) {
                    opened.is_new = carry_over(previous, &mut opened.setup);
                }
                opened
            }
            Err(error) => {
                let mode = previous.map_or(nearest_mode(hash), |previous| previous.mode);
                let mut opened = self.own(store, mode, locale);
                opened.notices.push(error.to_string());
                opened
            }
        }
    }

    fn own_link(&self, store: Store, mode: &Mode) -> Option<String> {
        let unsaved = self.unsaved.get(mode.route).map(str::to_owned);
        unsaved.or_else(|| Some(store.draft(mode)?.ok()?.link))
    }

    /// What the visitor last had in a mode, or else its worked example.
    pub(crate) fn own(&self, store: Store, mode: &'static Mode, locale: Locale) -> Opened {
        let own = self.own_link(store, mode);
        let query = own.as_ref().and_then(|link| link.split_once('?'));
        let query = query.map_or(mode.examples[0].1, |(_, query)| query);
        let mut linked = link::read_query(mode, query, locale);
        if let Some(Err(flaw)) = store.draft(mode) {
            linked.notices.push(StoreError::Occupied(flaw).to_string());
        }
        // A week of entries names every stage; opening them all would bury the page.
        linked.named.truncate(2);
        Opened {
            setup: linked.setup,
            named: linked.named,
            notices: linked.notices,
            visiting: false,
            is_new: false,
        }
    }

    /// Keeps a calculation for the next time that its mode opens.
    pub(crate) fn remember(
        &mut self,
        store: Store,
        setup: &Setup,
        visiting: bool,
    ) -> Result<(), StoreError> {
        let (route, link) = (setup.mode.route, link::write(setup));
        if visiting {
            self.visits.set(route, &link);
            return Ok(());
        }
        self.visits.remove(route);
        let outcome = store.keep_draft(setup.mode, &link);
        match outcome {
            Ok(()) => self.unsaved.remove(route),
            Err(_) => self.unsaved.set(route, &link),
        }
        outcome
    }

    /// Makes a visited calculation the visitor's own, after saving what it replaces.
    pub(crate) fn adopt(
        &mut self,
        store: Store,
        setup: &Setup,
        now: u64,
    ) -> Result<(), StoreError> {
        if let Some(own) = self.own_link(store, setup.mode) {
            store.save(&Record::new("My earlier entries", &own), now)?;
        }
        self.remember(store, setup, false)
    }

    /// Where a mode's tab leads: back to an edited link, or else to the visitor's own entries.
    pub(crate) fn tab_link(&self, mode: &Mode) -> String {
        let visit = self.visits.get(mode.route);
        visit.map_or_else(|| mode.bare_link(), str::to_owned)
    }
}

/// Copies the keys that both modes carry, and says whether that changed anything.
fn carry_over(from: &Setup, to: &mut Setup) -> bool {
    let mut changed = false;
    for key in to.mode.habits.carries {
        let text = from.values().text(key);
        if from.mode.habits.carries.contains(key) && to.values().text(key) != text {
            to.inputs.set(key, text);
            changed = true;
        }
    }
    changed
}

/// The mode with the longest route that the address starts with.
fn nearest_mode(hash: &str) -> &'static Mode {
    let starts = Mode::all().filter(|mode| hash.starts_with(&mode.bare_link()));
    starts.last().unwrap_or(Mode::home())
}

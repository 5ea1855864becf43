//! What an address shows. Nothing here changes what is stored.

use serde::{Deserialize, Serialize};
use wartable_forms::{
    Mode, Setup,
    link::{self, Link, Linked},
    number::DecimalMark,
};

use super::{
    buffer::{Buffer, Storage},
    items::{VISIT, first_draft_key},
    own_addresses,
};
use crate::SITE;

/// Marks a key whose latest entries only the tab holds. After a reload, the link is newer than the key.
pub(super) const UNSTORED: &str = "unstored:";

/// A place in the browser's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// From the `#` on.
    pub link: String,
    /// Where the entries on show were stored. They may have changed since the link was written.
    pub key: Option<String>,
}

impl From<String> for Address {
    fn from(link: String) -> Self {
        Self { link, key: None }
    }
}

impl Address {
    /// Without its query, if the key leads to the same entries.
    pub(super) fn shortened(mut self) -> Self {
        if let Some(query) = self.link.find('?').filter(|_| self.key.is_some()) {
            self.link.truncate(query);
        }
        self
    }
}

/// Whose entries are on show, which decides where an edit goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The visitor's own. If they have none yet, an edit makes these theirs.
    #[default]
    Own,
    /// The visitor's own as they once were, such as from a bookmark. An edit goes on from here.
    Earlier,
    /// An edit is kept beside the visitor's own entries.
    Visit(Visited),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Visited {
    Link,
    /// What another mode made of its sample.
    Example,
    /// One of the visitor's results in another mode, such as a cell of a grid.
    Result,
    /// The saved set-up with this name.
    SetUp(String),
    /// Earlier edits to any of those, which are kept under this name.
    Edited(String),
}

impl Visited {
    /// The name under which edits are kept.
    pub(super) fn name_when_edited(&self) -> String {
        match self {
            Self::Link => "Edited link".to_owned(),
            Self::Result => "Edited pair".to_owned(),
            Self::Example => "Edited example".to_owned(),
            Self::SetUp(name) => format!("{name}, edited"),
            Self::Edited(name) => name.clone(),
        }
    }
}

/// The calculation on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub setup: Setup,
    pub origin: Origin,
    /// Where it is stored, if it is.
    pub(super) key: Option<String>,
    /// It is the worked example, standing in for entries that the visitor has yet to make.
    pub(super) is_stand_in: bool,
    /// The keys whose folds should start open.
    pub named_keys: Vec<String>,
    /// What in the link or the storage was not used, as sentences.
    pub notices: Vec<String>,
}

impl View {
    fn new(linked: Linked, origin: Origin, key: Option<String>) -> Self {
        Self {
            setup: linked.setup,
            origin,
            key,
            is_stand_in: false,
            named_keys: linked.keys,
            notices: linked.notices,
        }
    }

    /// Whether these are the visitor's entries now, and not a link that an edit would make theirs.
    pub(super) fn is_own(&self) -> bool {
        self.origin == Origin::Own && (self.key.is_some() || self.is_stand_in)
    }

    pub(super) fn address(&self) -> Address {
        Address { link: link::write(&self.setup), key: self.key.clone() }
    }
}

impl<S: Storage> Buffer<S> {
    /// `previous` is the mode that the visitor comes from.
    pub(super) fn view(
        &self,
        address: &Address,
        previous: Option<&'static Mode>,
        mark: DecimalMark,
    ) -> View {
        let key = address.key.as_deref().and_then(|key| match key.strip_prefix(UNSTORED) {
            Some(key) => self.is_refused(key).then_some(key),
            None => Some(key),
        });
        let stored = |route| self.stored_view(key?, route, mark);
        let (route, notices) = match link::read(SITE, &address.link, mark) {
            Ok(Link::Full(linked)) => {
                return stored(linked.setup.mode).unwrap_or_else(|| self.linked_view(linked));
            }
            Ok(Link::Bare { mode: route, notices }) => (route, notices),
            Err(error) => {
                let route = previous.unwrap_or_else(|| link::nearest_mode(SITE, &address.link));
                (link::mode_of(SITE, &address.link).unwrap_or(route), vec![error.to_string()])
            }
        };
        let mut view = stored(route).unwrap_or_else(|| self.own_view(route, mark));
        view.notices.extend(notices);
        view
    }

    pub(super) fn stored_view(
        &self,
        key: &str,
        route: &'static Mode,
        mark: DecimalMark,
    ) -> Option<View> {
        let record = self.record(key).filter(|record| record.route() == Some(route))?;
        let origin = if key.starts_with(VISIT) {
            Origin::Visit(Visited::Edited(record.name))
        } else {
            Origin::Own
        };
        let mut linked = link::read_query(route, record.link.split_once('?')?.1, mark);
        // A week of entries names every stage; opening them all would bury the page.
        linked.keys.truncate(2);
        if origin == Origin::Own {
            linked.setup = self.with_account(linked.setup, true);
        }
        Some(View::new(linked, origin, Some(key.to_owned())))
    }

    /// What the visitor last had in a mode, or else its worked example.
    pub(super) fn own_view(&self, route: &'static Mode, mark: DecimalMark) -> View {
        self.stored_view(&self.draft_key(route), route, mark).unwrap_or_else(|| {
            let mut linked = link::example(route, 0, mark);
            linked.keys.truncate(2);
            linked.setup = self.with_account(linked.setup, false);
            let unreadable = self.item(&first_draft_key(route)).and_then(|item| item.record.err());
            linked.notices.extend(unreadable.map(|reason| reason.notice().to_owned()));
            View { is_stand_in: true, ..View::new(linked, Origin::Own, None) }
        })
    }

    pub(super) fn linked_view(&self, linked: Linked) -> View {
        let link = link::write(&linked.setup);
        let own = self.own_view(linked.setup.mode, linked.setup.decimal_mark);
        if link::write(&own.setup) == link {
            return View {
                is_stand_in: own.is_stand_in,
                ..View::new(linked, Origin::Own, own.key)
            };
        }
        let same: Vec<_> = self.items_with(&link).collect();
        if let Some((key, name)) = same.iter().find(|(key, _)| key.starts_with(VISIT)) {
            return View::new(
                linked,
                Origin::Visit(Visited::Edited(name.clone())),
                Some(key.clone()),
            );
        }
        let origin = match same.into_iter().next() {
            _ if own.setup.example_index().is_some() => Origin::Own,
            Some((_, name)) => Origin::Visit(Visited::SetUp(name)),
            None if own_addresses::has(&self.storage, &link) => Origin::Earlier,
            None => Origin::Visit(Visited::Link),
        };
        View::new(linked, origin, None)
    }

    /// The key and name of each set-up that holds this link.
    fn items_with(&self, link: &str) -> impl Iterator<Item = (String, String)> {
        let setups = self.items().into_iter().filter(|item| !item.is_draft() && !item.is_model());
        setups.filter_map(move |item| {
            Some((item.key, item.record.ok().filter(|record| record.link == link)?.name))
        })
    }
}

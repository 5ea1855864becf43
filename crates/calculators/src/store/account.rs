//! Keeps the entries that two modes share in step, and finds where they disagree.

use wartable_forms::{Mode, Setup, link, mode::Sharing, number::DecimalMark};

use super::{
    buffer::{Buffer, Storage, Texts},
    desk::{Desk, Gesture, Run},
    record::Record,
};
use crate::SITE;

/// A shared entry that the visitor's two modes stored differently.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Disagreement {
    pub key: String,
    pub label: String,
    /// What this mode has, in words.
    pub here: String,
    pub other_mode: &'static Mode,
    pub there: String,
}

pub(super) trait Shares: Sized {
    fn sharing(&self, key: &str) -> Option<Sharing>;
    fn is_made_up(&self) -> bool;
    fn shared_differences(&self, other: &Self) -> Vec<String>;
    fn taking(&self, from: &Self, keys: &[String]) -> Self;
}

impl Shares for Setup {
    fn sharing(&self, key: &str) -> Option<Sharing> {
        (self.mode.account?.sharing)(key)
    }

    /// Whether it is an example, or a sample beside which the visitor has only chosen what to show.
    fn is_made_up(&self) -> bool {
        let is_own = |key: &str| self.sharing(key) == Some(Sharing::Both);
        self.example_index().is_some()
            || (self.holds_sample() && !self.without_sample().entries.keys().any(is_own))
    }

    /// The shared keys whose values differ. A sample's figures count as none.
    fn shared_differences(&self, other: &Self) -> Vec<String> {
        let (own, others) = (self.without_sample(), other.without_sample());
        let value = |setup: &Self, key| {
            let field = self.mode.form.field(key)?;
            let value = field.text_for_link(setup.values().text(&field), self.decimal_mark);
            Some(value).filter(|value| field.setting(value).is_some())
        };
        let keys =
            own.entries.differences(&others.entries).filter(|key| self.sharing(key).is_some());
        keys.filter(|key| value(&own, key) != value(&others, key)).map(str::to_owned).collect()
    }

    /// These entries with what `from` has at the keys.
    fn taking(&self, from: &Self, keys: &[String]) -> Self {
        let from = from.without_sample();
        self.changed(|setup| {
            for key in keys {
                let default = self.mode.form.field(key).map_or("", |field| field.default);
                setup.enter(key, from.entries.get(key).unwrap_or(default));
                if from.entries.get(key).is_none() {
                    setup.entries.remove(key);
                }
            }
        })
    }
}

impl<S: Storage> Buffer<S> {
    /// The visitor's entries in the mode that shares with this one, as they are stored.
    fn partner_of(&self, setup: &Setup) -> Option<Setup> {
        let route = SITE.mode_at(setup.mode.account?.partner)?;
        let record = self.record(&self.draft_key(route))?;
        Some(link::read_query(route, record.link.split_once('?')?.1, setup.decimal_mark).setup)
    }

    /// The visitor's entries with what follows from the other mode: everything shared if none are
    /// stored yet, and otherwise only what that mode is the home of.
    pub(super) fn with_account(&self, own: Setup, is_stored: bool) -> Setup {
        let Some(partner) = self.partner_of(&own) else { return own };
        let mut keys = own.shared_differences(&partner);
        keys.retain(|key| {
            !is_stored || own.sharing(key) == Some(Sharing::HomedIn(partner.mode.path))
        });
        own.taking(&partner, &keys)
    }

    /// The other mode's entries after a change from `old` to `new`, if that reaches them.
    pub(super) fn partner_after(&self, old: &Setup, new: &Setup) -> Option<Setup> {
        let partner = SITE.mode_at(new.mode.account?.partner)?;
        let keys = new.shared_differences(old);
        let is_needed = self.partner_of(new).is_some()
            || keys.iter().any(|key| new.sharing(key) == Some(Sharing::HomedIn(partner.path)));
        (is_needed && !keys.is_empty())
            .then(|| self.own_setup(partner, new.decimal_mark).taking(new, &keys))
    }

    fn own_setup(&self, route: &'static Mode, mark: DecimalMark) -> Setup {
        self.own_view(route, mark).setup
    }

    pub(super) fn as_draft(&self, setup: &Setup) -> (String, Option<String>) {
        (self.draft_key(setup.mode), Some(Record::new("", &link::write(setup)).write()))
    }
}

impl<S: Storage> Desk<S> {
    /// What the visitor last had in a mode, or else its worked example.
    pub fn own_setup(&self, route: &'static Mode) -> Setup {
        self.buffer.own_setup(route, self.mark())
    }

    fn own_and_partner(&self) -> Option<(&Setup, Setup)> {
        let own = Some(&self.view.setup).filter(|_| self.view.is_own())?;
        Some((own, self.buffer.partner_of(own)?.without_sample()))
    }

    /// Each mode goes on with its own value until the visitor has [chosen](Self::settle).
    pub fn disagreements(&self) -> Vec<Disagreement> {
        let Some((own, partner)) = self.own_and_partner() else { return Vec::new() };
        let own = own.without_sample();
        let describe = |key: String| {
            let field =
                own.mode.form.field(&key).filter(|_| own.sharing(&key) == Some(Sharing::Both))?;
            let [here, there] =
                [&own, &partner].map(|setup| field.shown(setup.values().text(&field)));
            let label = (own.mode.account?.describe)(&field);
            Some(Disagreement { key, label, here, other_mode: partner.mode, there })
        };
        own.shared_differences(&partner).into_iter().filter_map(describe).collect()
    }

    /// Gives both modes the value that one of them has.
    pub fn settle(&mut self, key: &str, winner: &'static Mode, gesture: Gesture) {
        self.catch_up();
        let Some((own, partner)) = self.own_and_partner() else { return };
        let (from, to) =
            if winner == own.mode { (own, partner.mode) } else { (&partner, own.mode) };
        let settled = self.own_setup(to).taking(from, &[key.to_owned()]);
        let texts = Texts::from([self.buffer.as_draft(&settled)]);
        self.commit(texts, "Choice of a value", None, (Run::Taps, gesture));
        self.catch_up();
    }
}

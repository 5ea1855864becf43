//! The keys of stored calculations. Each has its own, so two tabs cannot erase each other's.

use wartable_engine::order::sorted_by_key;
use wartable_forms::Mode;

use super::{
    buffer::{Buffer, Storage},
    record::{Record, Unreadable},
};
use crate::SITE;

/// Other sites on the same origin share the storage.
pub(super) const PREFIX: &str = "wartable:";
pub(super) const SAVED: &str = "wartable:setup:";
/// Edits to someone else's link, or to a saved set-up.
pub(super) const VISIT: &str = "wartable:visit:";
/// The visitor's own dice models. Each is a fight in which it stands alone on side A.
pub(super) const MODEL: &str = "wartable:model:";
const DRAFT: &str = "wartable:draft:";

/// A stored item, readable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredItem {
    pub key: String,
    pub text: String,
    pub record: Result<Record, Unreadable>,
}

impl StoredItem {
    /// When a set-up was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> Option<u64> {
        [SAVED, VISIT, MODEL].iter().find_map(|prefix| self.key.strip_prefix(prefix))?.parse().ok()
    }

    /// Whether each word of a search is in its name or the title of its page.
    pub fn matches(&self, search: &str) -> bool {
        let described = self.record.as_ref().map_or_else(
            |_| self.key.clone(),
            |record| {
                format!(
                    "{} {}",
                    record.name,
                    record.route().map(|mode| SITE.title_of(mode)).unwrap_or_default()
                )
            },
        );
        let described = described.to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| described.contains(word))
    }

    pub fn is_model(&self) -> bool {
        self.key.starts_with(MODEL)
    }

    pub(super) fn is_draft(&self) -> bool {
        self.key.starts_with(DRAFT)
    }
}

pub(super) fn first_draft_key(route: &'static Mode) -> String {
    format!("{DRAFT}{}", route.path)
}

impl<S: Storage> Buffer<S> {
    pub(super) fn item(&self, key: &str) -> Option<StoredItem> {
        let text = self.get(key)?;
        Some(StoredItem { key: key.to_owned(), record: Record::read(&text), text })
    }

    pub(super) fn record(&self, key: &str) -> Option<Record> {
        self.item(key)?.record.ok()
    }

    /// Every calculation that the app has stored, newest set-up first.
    pub(super) fn items(&self) -> Vec<StoredItem> {
        let keys = self.keys();
        let keys = keys.iter().rev().filter(|key| key.starts_with(PREFIX));
        sorted_by_key(keys.filter_map(|key| self.item(key)), |item| {
            std::cmp::Reverse(item.saved_at())
        })
    }

    /// Where the visitor's own entries in a mode are. What cannot be read is never overwritten, so
    /// they go beside it.
    pub(super) fn draft_key(&self, route: &'static Mode) -> String {
        let mut key = first_draft_key(route);
        loop {
            let beside = format!("{key}+");
            let is_unreadable = self.item(&key).is_some_and(|item| item.record.is_err());
            if !is_unreadable && self.get(&beside).is_none() {
                return key;
            }
            key = beside;
        }
    }

    /// A key that holds nothing, made from a time in milliseconds.
    pub(super) fn unused_key(&self, prefix: &str, time: u64) -> String {
        let mut keys = (time..=u64::MAX).map(|stamp| format!("{prefix}{stamp}"));
        keys.find(|key| self.get(key).is_none()).unwrap_or_default()
    }
}

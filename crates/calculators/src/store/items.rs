//! Drafts and saved set-ups, each under a key of its own.
//!
//! An item is read again before it is changed, so two tabs cannot erase each other's saves. One that
//! cannot be read is never overwritten.

use super::record::{Record, Unreadable};
use crate::{link::MAX_LINK_BYTES, route::Route};

/// Other sites on the same origin share the storage.
const PREFIX: &str = "wartable:";
const SAVED: &str = "wartable:setup:";
const DRAFT: &str = "wartable:draft:";

/// The part of `localStorage` that the app needs.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error(
        "Wartable cannot save: this browser's storage is blocked or full. Copy the link to keep your work."
    )]
    Unavailable,
    #[error(
        "Wartable cannot save here, because what is stored is damaged. It is kept as it is: see Saved."
    )]
    HoldsDamaged,
    #[error(
        "Wartable cannot save here, because what is stored is from a newer version of Wartable. It is kept as it is: see Saved."
    )]
    HoldsNewer,
    #[error("Wartable cannot save this, because its link would be longer than 100 KB.")]
    TooLong,
}

impl From<Unreadable> for StoreError {
    fn from(reason: Unreadable) -> Self {
        match reason {
            Unreadable::Damaged => Self::HoldsDamaged,
            Unreadable::Newer => Self::HoldsNewer,
        }
    }
}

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
        self.key.strip_prefix(SAVED)?.parse().ok()
    }

    pub fn is_draft(&self) -> bool {
        self.key.starts_with(DRAFT)
    }
}

pub fn draft_key(route: Route) -> String {
    format!("{DRAFT}{}", route.path())
}

#[derive(Clone, Copy)]
pub struct Store<'a>(pub &'a dyn Storage);

impl Store<'_> {
    fn read(self, key: &str) -> Option<StoredItem> {
        let text = self.0.get(key)?;
        Some(StoredItem { key: key.to_owned(), record: Record::read(&text), text })
    }

    fn write(self, key: &str, record: &Record) -> Result<(), StoreError> {
        if let Some(present) = self.read(key) {
            present.record?;
        }
        if record.link.len() > MAX_LINK_BYTES {
            return Err(StoreError::TooLong);
        }
        self.0.set(key, &record.write())
    }

    /// Everything that the app has stored, newest set-up first.
    pub fn all(self) -> Vec<StoredItem> {
        let mut keys = self.0.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        keys.sort_unstable();
        keys.iter().rev().filter_map(|key| self.read(key)).collect()
    }

    /// What the visitor last had in a mode.
    pub fn draft(self, route: Route) -> Option<Result<Record, Unreadable>> {
        self.read(&draft_key(route)).map(|item| item.record)
    }

    pub fn keep_draft(self, route: Route, link: &str) -> Result<(), StoreError> {
        self.write(&draft_key(route), &Record::new("", link))
    }

    /// Adds a set-up under a new key, made from `now` in milliseconds.
    pub fn save(self, record: &Record, now: u64) -> Result<(), StoreError> {
        self.write(&self.unused_key(now), record)
    }

    /// Adds an item's text as it is, under a new key.
    pub(super) fn save_text(self, text: &str, now: u64) -> Result<(), StoreError> {
        self.0.set(&self.unused_key(now), text)
    }

    fn unused_key(self, now: u64) -> String {
        let mut keys = (now..).map(|stamp| format!("{SAVED}{stamp}"));
        keys.find(|key| self.0.get(key).is_none()).unwrap_or_default()
    }

    pub fn rename(self, item: &StoredItem, name: &str) -> Result<(), StoreError> {
        self.write(&item.key, &Record::new(name, &item.record.clone()?.link))
    }

    pub fn delete(self, item: &StoredItem) {
        self.0.remove(&item.key);
    }

    /// Undoes a delete. If the key has been taken since, the item gets another.
    pub fn put_back(self, item: &StoredItem, now: u64) -> Result<(), StoreError> {
        match self.0.get(&item.key) {
            None => self.0.set(&item.key, &item.text),
            Some(_) => self.save_text(&item.text, now),
        }
    }
}

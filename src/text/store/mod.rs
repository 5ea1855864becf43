//! What the browser keeps between visits. `docs/stored-data.md` gives the format.
//!
//! Each record has a key of its own, and is read again before it is changed, so two tabs cannot
//! erase each other's saves. A record that cannot be read is never overwritten.

mod backup;
mod record;
mod session;

pub(crate) use record::{Flaw, Record};
pub(crate) use session::{Opened, Session};

use super::Mode;

/// Other sites on the same origin share the storage.
const PREFIX: &str = "wartable:";
const SAVED: &str = "wartable:setup:";
const DRAFT: &str = "wartable:draft:";

/// The part of `localStorage` that the app needs.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(
        "Wartable cannot save: this browser's storage is blocked or full. Copy the link to keep your work."
    )]
    Unavailable,
    #[error(
        "Wartable cannot save here, because what is stored {0}. It is kept as it is: see Saved."
    )]
    Occupied(Flaw),
    #[error("Wartable cannot save this, because its link would be longer than 100 KB.")]
    TooLong,
}

/// A stored item, readable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) key: String,
    pub(crate) text: String,
    pub(crate) record: Result<Record, Flaw>,
}

impl Stored {
    /// When a set-up was saved, in milliseconds since 1970.
    pub(crate) fn saved_at(&self) -> Option<u64> {
        self.key.strip_prefix(SAVED)?.parse().ok()
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.key.starts_with(DRAFT)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Store<'a>(pub(crate) &'a dyn Storage);

pub(crate) fn draft_key(mode: &Mode) -> String {
    format!("{DRAFT}{}", mode.route)
}

impl Store<'_> {
    fn read(self, key: &str) -> Option<Stored> {
        let text = self.0.get(key)?;
        Some(Stored { key: key.to_owned(), record: Record::read(&text), text })
    }

    fn write(self, key: &str, record: &Record) -> Result<(), StoreError> {
        if let Some(Err(flaw)) = self.read(key).map(|stored| stored.record) {
            return Err(StoreError::Occupied(flaw));
        }
        if record.link.len() > super::link::LONGEST_LINK {
            return Err(StoreError::TooLong);
        }
        self.0.set(key, &record.write())
    }

    /// Everything that the app has stored, newest set-up first.
    pub(crate) fn all(self) -> Vec<Stored> {
        let mut all: Vec<Stored> = Vec::new();
        for key in self.0.keys().iter().filter(|key| key.starts_with(PREFIX)) {
            if let Some(stored) = self.read(key) {
                all.insert(all.partition_point(|other| other.key > *key), stored);
            }
        }
        all
    }

    /// What the visitor last had in a mode.
    pub(crate) fn draft(self, mode: &Mode) -> Option<Result<Record, Flaw>> {
        self.read(&draft_key(mode)).map(|stored| stored.record)
    }

    pub(crate) fn keep_draft(self, mode: &Mode, link: &str) -> Result<(), StoreError> {
        self.write(&draft_key(mode), &Record::new("", link))
    }

    /// Adds a set-up under a new key, made from `now` in milliseconds.
    pub(crate) fn save(self, record: &Record, now: u64) -> Result<(), StoreError> {
        self.write(&self.unused_key(now), record)
    }

    fn unused_key(self, now: u64) -> String {
        let keys = (now..).map(|stamp| format!("{SAVED}{stamp}"));
        (keys.into_iter().find(|key| self.0.get(key).is_none())).unwrap_or_default()
    }

    pub(crate) fn rename(self, stored: &Stored, name: &str) -> Result<(), StoreError> {
        let record = stored.record.as_ref().map_err(|&flaw| StoreError::Occupied(flaw))?;
        self.write(&stored.key, &Record::new(name, &record.link))
    }

    pub(crate) fn delete(self, stored: &Stored) {
        self.0.remove(&stored.key);
    }

    /// Undoes a delete. If the key has been taken since, the item gets another.
    pub(crate) fn put_back(self, stored: &Stored, now: u64) -> Result<(), StoreError> {
        match self.0.get(&stored.key) {
            None => self.0.set(&stored.key, &stored.text),
            Some(_) => self.0.set(&self.unused_key(now), &stored.text),
        }
    }
}

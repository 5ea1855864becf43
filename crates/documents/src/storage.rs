//! Text by key, and a buffer that remembers for this tab what the browser refused to store.

use std::{collections::BTreeMap, hash::Hasher};

use fnv::FnvHasher;
use wartable_engine::order::sorted_by_key;

/// The part of `localStorage` that the app needs.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// Storage that always takes a write.
pub(crate) struct Buffer<S> {
    pub(crate) storage: S,
    refused: BTreeMap<String, Refused>,
}

struct Refused {
    text: String,
    /// What the browser held at the time, to notice another tab's change.
    stored: Option<String>,
}

impl<S: Storage> Buffer<S> {
    pub(crate) fn new(storage: S) -> Self {
        Self { storage, refused: BTreeMap::new() }
    }

    /// In order.
    pub(crate) fn keys_under(&self, prefix: &str) -> Vec<String> {
        let keys = self.storage.keys().into_iter().chain(self.refused.keys().cloned());
        let mut keys = sorted_by_key(keys.filter(|key| key.starts_with(prefix)), String::clone);
        keys.dedup();
        keys
    }

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        self.refused.get(key).map(|it| it.text.clone()).or_else(|| self.storage.get(key))
    }

    pub(crate) fn set(&mut self, key: &str, text: &str) {
        if self.storage.set(key, text) {
            self.refused.remove(key);
        } else {
            let refused = Refused { text: text.to_owned(), stored: self.storage.get(key) };
            self.refused.insert(key.to_owned(), refused);
        }
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.refused.remove(key);
        self.storage.remove(key);
    }

    /// Tries again to store what was refused.
    pub(crate) fn flush(&mut self) {
        self.refused.retain(|key, it| !self.storage.set(key, &it.text));
    }

    /// Gives up the refused writes that would now overwrite another tab's, and returns each key and text.
    pub(crate) fn take_conflicts(&mut self) -> Vec<(String, String)> {
        let changed = self.refused.extract_if(.., |key, it| self.storage.get(key) != it.stored);
        let differs = |(key, text): &(String, String)| self.storage.get(key).as_ref() != Some(text);
        changed.map(|(key, it)| (key, it.text)).filter(differs).collect()
    }

    pub(crate) fn is_refused(&self, key: &str) -> bool {
        self.refused.contains_key(key)
    }

    pub(crate) fn is_all_stored(&self) -> bool {
        self.refused.is_empty()
    }
}

/// A hash that is the same in every release, and so can be stored.
pub(crate) fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:x}", hasher.finish())
}

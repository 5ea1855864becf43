//! Storage that always takes a write, and remembers for this tab what the browser refused.

use std::collections::BTreeMap;

use wartable_engine::order::sorted_by_key;

/// The part of `localStorage` that the app needs.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// Texts by key. `None` is a key that holds nothing.
pub(super) type Texts = BTreeMap<String, Option<String>>;

pub(super) struct Buffer<S> {
    pub(super) storage: S,
    refused: BTreeMap<String, String>,
}

impl<S: Storage> Buffer<S> {
    pub(super) fn new(storage: S) -> Self {
        Self { storage, refused: BTreeMap::new() }
    }

    /// In order.
    pub(super) fn keys(&self) -> Vec<String> {
        let keys = self.storage.keys().into_iter().chain(self.refused.keys().cloned());
        let mut keys = sorted_by_key(keys, String::clone);
        keys.dedup();
        keys
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.refused.get(key).cloned().or_else(|| self.storage.get(key))
    }

    /// Writes the texts, and returns those that they replaced. One that is there already is left out.
    pub(super) fn swap(&mut self, texts: Texts) -> Texts {
        let mut replaced = Texts::new();
        for (key, new) in texts {
            let old = self.get(&key);
            if old == new {
                continue;
            }
            self.refused.remove(&key);
            match new {
                Some(text) => self.refused.extend([(key.clone(), text)]),
                None => self.storage.remove(&key),
            }
            replaced.insert(key, old);
        }
        self.flush();
        replaced
    }

    /// Tries again to store what was refused.
    pub(super) fn flush(&mut self) {
        self.refused.retain(|key, text| !self.storage.set(key, text));
    }

    pub(super) fn is_refused(&self, key: &str) -> bool {
        self.refused.contains_key(key)
    }

    pub(super) fn is_all_stored(&self) -> bool {
        self.refused.is_empty()
    }
}

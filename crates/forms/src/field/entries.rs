//! The raw text of a form.

use std::{collections::BTreeMap, ops::Bound, sync::Arc};

use serde::{Deserialize, Serialize};

/// Text by key, exactly as typed. A key that is absent has its field's default.
///
/// Texts are shared, since forms are copied at each edit and one text may be a whole sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entries(BTreeMap<String, Arc<str>>);

/// Whether `name` is this key, or a scope that holds it, as `a` holds `a.fight`.
pub fn is_named(key: &str, name: &str) -> bool {
    key.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Entries {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|text| &**text)
    }

    pub fn shared(&self, key: &str) -> Option<&Arc<str>> {
        self.0.get(key)
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.0.insert(key.to_owned(), text.into());
    }

    /// Removes this one entry, and none in its scope.
    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// Removes the entry with this key, or all in this scope.
    pub fn clear(&mut self, name: &str) {
        let keys: Vec<String> = self.named(name).map(|(key, _)| key.to_owned()).collect();
        for key in keys {
            self.0.remove(&key);
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|key, _| is_kept(key));
    }

    /// The entry with this key, or all in this scope.
    pub fn named(&self, name: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .range::<str, _>((Bound::Included(name), Bound::Unbounded))
            .map(|(key, text)| (key.as_str(), &**text))
            .take_while(move |(key, _)| key.starts_with(name))
            .filter(move |(key, _)| is_named(key, name))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), &**text))
    }

    /// Takes the other's entries, in place of any with the same keys.
    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The keys whose text differs between two forms.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let changed = self.keys().filter(|key| match (self.shared(key), other.shared(key)) {
            (Some(own), Some(others)) => !Arc::ptr_eq(own, others) && own != others,
            _ => true,
        });
        changed.chain(other.keys().filter(|key| self.get(key).is_none()))
    }
}

//! Storage for tests and the fuzzer.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use crate::storage::Storage;

#[derive(Default)]
pub struct MemoryStorage {
    pub items: RefCell<BTreeMap<String, String>>,
    /// In characters, as browsers count it.
    pub quota: Cell<Option<usize>>,
}

impl Storage for &MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let mut items = self.items.borrow_mut();
        let others = items.iter().filter(|(other, _)| *other != key).map(|(_, text)| &**text);
        let sizes = others.chain([text]).map(|text| text.chars().count());
        let fits = self.quota.get().is_none_or(|quota| sizes.sum::<usize>() <= quota);
        if fits {
            items.insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

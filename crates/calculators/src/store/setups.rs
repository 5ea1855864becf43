//! Saving, renaming and deleting set-ups.

use wartable_forms::{format, link};

use super::{
    buffer::{Storage, Texts},
    desk::{Desk, Gesture, Run},
    items::{SAVED, StoredItem},
    record::Record,
};

impl<S: Storage> Desk<S> {
    /// Set-ups and edited links, newest first, and then anything stored that cannot be read.
    pub fn saved(&self) -> Vec<StoredItem> {
        let mut items = self.buffer.items();
        items.retain(|item| !item.is_draft() || item.record.is_err());
        items
    }

    /// Saves the calculation on screen.
    pub fn save(&mut self, name: &str, gesture: Gesture) {
        let record = Record::new(name, &link::write(&self.view().setup));
        let key = self.buffer.unused_key(SAVED, gesture.time);
        self.put(key, Some(record.write()), &format!("Save {}", format::quoted(name)), gesture);
    }

    pub fn rename(&mut self, key: &str, name: &str, gesture: Gesture) {
        if let Some(old) = self.buffer.record(key) {
            let label = format!("Rename {}", format::quoted(&old.name));
            self.put(key.to_owned(), Some(Record::new(name, &old.link).write()), &label, gesture);
        }
    }

    pub fn delete(&mut self, key: &str, gesture: Gesture) {
        let name = self.buffer.record(key).map_or_else(|| key.to_owned(), |record| record.name);
        self.put(key.to_owned(), None, &format!("Delete {}", format::quoted(&name)), gesture);
    }

    pub(super) fn put(&mut self, key: String, text: Option<String>, label: &str, gesture: Gesture) {
        let texts = Texts::from([(key, text)]);
        self.commit(texts, label, None, (Run::Taps, gesture));
    }
}

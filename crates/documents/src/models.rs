//! Models that the visitor has saved, which all the documents of their page can use.

use wartable_forms::{format::quoted, link::NamedLink};

use crate::{
    desk::Desk,
    format::{read_link, write_link},
    storage::Storage,
    store::MODEL,
};

impl<S: Storage> Desk<S> {
    fn models_by_key(&self) -> impl Iterator<Item = (String, NamedLink)> {
        let read = |key: String| Some((key.clone(), read_link(&self.buffer.get(&key)?).ok()?));
        self.buffer.keys_under(MODEL).into_iter().filter_map(read)
    }

    pub fn models(&self) -> Vec<NamedLink> {
        self.models_by_key().map(|(_, model)| model).collect()
    }

    /// It takes the place of any that has its name.
    pub fn save_model(&mut self, model: &NamedLink, time: u64) {
        let namesake = self.models_by_key().find(|(_, other)| other.name == model.name);
        let key = namesake.map_or_else(|| self.buffer.unused_key(MODEL, time), |(key, _)| key);
        self.commit_item(&key, Some(&write_link(model)), format!("Save {}", quoted(&model.name)));
    }
}

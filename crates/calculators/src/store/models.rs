//! The dice models that the visitor has saved, picked lately, or brought in a catalogue.

use wartable_dice::library::ImportedCatalogue;
use wartable_forms::{format, link::NamedLink};

use super::{
    buffer::Storage,
    desk::{Desk, Gesture},
    items::MODEL,
    record::Record,
};

// These can be had again, so they are in neither the history nor a backup.
pub const CATALOGUE_KEY: &str = "wartable/catalogue";
const RECENT: &str = "wartable/recent-models";
const MAX_RECENT: usize = 12;

impl<S: Storage> Desk<S> {
    fn model_records(&self) -> impl Iterator<Item = (String, Record)> {
        let keys = self.buffer.keys().into_iter().filter(|key| key.starts_with(MODEL));
        keys.filter_map(|key| self.buffer.record(&key).map(|record| (key, record)))
    }

    pub fn own_models(&self) -> Vec<NamedLink> {
        self.model_records().map(|(_, Record { name, link })| NamedLink { name, link }).collect()
    }

    /// It takes the place of any that has its name.
    pub fn save_model(&mut self, model: &NamedLink, gesture: Gesture) {
        let same = self.model_records().find(|(_, other)| other.name == model.name);
        let key = same.map_or_else(|| self.buffer.unused_key(MODEL, gesture.time), |(key, _)| key);
        self.put(
            key,
            Some(Record::new(&model.name, &model.link).write()),
            &format!("Save {}", format::quoted(&model.name)),
            gesture,
        );
    }

    /// Their ids, the latest first.
    pub fn recent_models(&self) -> Vec<String> {
        self.buffer.storage.get(RECENT).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    pub fn note_recent_model(&self, id: &str) {
        let older = self.recent_models().into_iter().filter(|other| other != id);
        let list: Vec<String> = [id.to_owned()].into_iter().chain(older).take(MAX_RECENT).collect();
        self.buffer.storage.set(RECENT, &list.join("\n"));
    }

    pub fn stored_catalogue(&self) -> Option<Result<ImportedCatalogue, String>> {
        self.buffer.storage.get(CATALOGUE_KEY).map(|text| ImportedCatalogue::read(&text))
    }

    /// Says whether there was room. If not, any older one stays.
    pub fn store_catalogue(&self, catalogue: &ImportedCatalogue) -> bool {
        self.buffer.storage.set(CATALOGUE_KEY, catalogue.pruned_text())
    }

    pub fn remove_catalogue(&self) {
        self.buffer.storage.remove(CATALOGUE_KEY);
    }
}

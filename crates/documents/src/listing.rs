//! The list of what is stored: adding, opening, copying, renaming and deleting documents.

use std::cmp::Reverse;

use wartable_engine::order::sorted_by_key;
use wartable_forms::{Page, format::quoted, link::NamedLink};

use crate::{
    desk::Desk,
    document::Document,
    format::{Unreadable, read_document, read_link, write_link},
    migration,
    storage::Storage,
    store::{ITEM, MODEL, document_prefix, page_of_key, time_of_key},
    view::{Open, Origin},
};

/// A stored item, readable or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listed {
    pub key: String,
    /// Its key, if it cannot be read.
    pub title: String,
    /// In milliseconds since 1970.
    pub created: Option<u64>,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Contents {
    Document {
        page: &'static Page,
        /// The labels of the modes that it has entries for.
        modes: Vec<&'static str>,
        /// Entries of an earlier release that no longer have a field.
        notes: Vec<String>,
    },
    Model {
        link: String,
    },
    Unreadable(Unreadable),
}

impl Listed {
    /// Whether each word of a search is in its title.
    pub fn matches(&self, search: &str) -> bool {
        let title = self.title.to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| title.contains(word))
    }
}

impl<S: Storage> Desk<S> {
    /// This page's documents, those of the others, models, and what cannot be read, each newest first.
    pub fn list(&self) -> Vec<Listed> {
        let keys = self.buffer.keys_under(ITEM);
        sorted_by_key(keys.into_iter().filter_map(|key| self.listed(key)), |item| {
            let group = match item.contents {
                Contents::Document { page, .. } if page == self.view.page => (0, ""),
                Contents::Document { page, .. } => (1, page.id()),
                Contents::Model { .. } => (2, ""),
                Contents::Unreadable(_) => (3, ""),
            };
            (group, Reverse(item.created))
        })
    }

    /// `None` for a blank document that is not on show.
    fn listed(&self, key: String) -> Option<Listed> {
        let text = self.buffer.get(&key)?;
        let read = match page_of_key(self.site, &key) {
            Some(page) => match read_document(&text) {
                Ok(document) if document.is_blank(page) && self.view.key() != Some(&key) => {
                    return None;
                }
                read => read.map(|document| {
                    let modes = page.modes.iter().filter(|mode| document.has_entries_for(mode));
                    let modes = modes.map(|mode| mode.label).collect();
                    (
                        document.title(page),
                        Contents::Document { page, modes, notes: document.notes },
                    )
                }),
            },
            None => read_link(&text).and_then(|NamedLink { name, link }| {
                let model = key.starts_with(MODEL).then_some((name, Contents::Model { link }));
                model.ok_or(Unreadable::Damaged)
            }),
        };
        // An old item that waits for room is listed as the document that was made of it.
        if read.is_err() && migration::is_migrated(self.site, &key, &text) {
            return None;
        }
        let (title, contents) =
            read.unwrap_or_else(|reason| (key.clone(), Contents::Unreadable(reason)));
        Some(Listed { created: time_of_key(&key), key, title, contents })
    }

    /// Shows a document, and makes it the one that later visits to its page open.
    pub fn open_document(&mut self, key: &str) {
        let Some((page, stored)) = page_of_key(self.site, key).zip(self.buffer.document(key))
        else {
            return;
        };
        let last = self.last_mode(page);
        let mut modes = [last].into_iter().chain(page.modes.iter().copied());
        let mode = modes.find(|mode| stored.document.has_entries_for(mode)).unwrap_or(last);
        self.buffer.choose(page, key);
        self.show_mode(stored.into(), mode);
        self.store_history();
    }

    /// Opens a new document on the page on show.
    pub fn add_document(&mut self, time: u64) {
        let page = self.view.page;
        self.add_and_open(
            page,
            Document { name: format!("New {}", page.document), ..Document::default() },
            time,
        );
    }

    /// Opens a copy of a document.
    pub fn copy_document(&mut self, key: &str, time: u64) {
        if let Some((page, stored)) = page_of_key(self.site, key).zip(self.buffer.document(key)) {
            let name = format!("{}, copy", stored.document.title(page));
            self.add_and_open(page, Document { name, ..stored.document }, time);
        }
    }

    fn add_and_open(&mut self, page: &Page, mut document: Document, time: u64) {
        self.buffer.titles(page).tell_apart(page, &mut document);
        let key = self.buffer.unused_key(&document_prefix(page), time);
        self.buffer.write_document(key.clone(), document);
        self.open_document(&key);
    }

    /// Names the document on show. A link or an example is first stored as a document of its own.
    pub fn name_document(&mut self, name: &str, time: u64) {
        self.catch_up();
        self.typing = None;
        if self.view.open.origin == Origin::ExampleFigures {
            self.show_mode(Open::empty(Origin::Example), self.view.setup.mode);
        }
        let key = self.ensure_stored(time);
        self.rename(&key, name, time);
    }

    /// Renames a model, or the document on show.
    pub fn rename(&mut self, key: &str, name: &str, time: u64) {
        self.catch_up();
        self.typing = None;
        let Some(old) = self.listed(key.to_owned()).filter(|old| old.title != name) else { return };
        let (name, label) = (name.to_owned(), format!("Rename {}", quoted(&old.title)));
        if let Contents::Model { link } = old.contents {
            self.commit_item(key, Some(&write_link(&NamedLink { name, link })), label);
        } else if self.view.key() == Some(key) {
            self.commit(Document { name, ..self.view.open.document.clone() }, &label, None, time);
        }
    }

    pub fn delete(&mut self, key: &str) {
        let title = self.listed(key.to_owned()).map_or_else(|| key.to_owned(), |item| item.title);
        self.commit_item(key, None, format!("Delete {}", quoted(&title)));
    }
}

//! The dice models that the visitor can name.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use wartable_calculators::store::{CATALOGUE_KEY, Desk};
use wartable_dice::library::{ImportedCatalogue, Library};

use super::workspace::Workspace;
use crate::browser::events::on_window;

/// The stored catalogue, or why it cannot be read.
type Stored = Option<Result<Arc<ImportedCatalogue>, String>>;

#[derive(Clone, Copy)]
pub struct Models {
    workspace: StoredValue<Workspace>,
    /// Brought in this tab. It counts even if there was no room to store it.
    brought: RwSignal<Option<Arc<ImportedCatalogue>>>,
    /// Removed in this tab. It is kept because it cannot be fetched again offline.
    removed: RwSignal<Option<Arc<ImportedCatalogue>>>,
    catalogue: Memo<Stored>,
    library: Memo<Library>,
}

impl Models {
    /// Reads nothing until something asks.
    pub fn follow(workspace: Workspace) -> Self {
        let (brought, removed) = (RwSignal::new(None), RwSignal::new(None));
        let catalogue = Memo::new(move |_| {
            let stored =
                || workspace.peek_desk(Desk::stored_catalogue).map(|read| read.map(Arc::new));
            brought.get().map(Ok).or_else(stored)
        });
        let own = Memo::new(move |_| workspace.with_desk(Desk::own_models));
        let library =
            Memo::new(move |_| Library::new(catalogue.get().and_then(Result::ok), &own.read()));
        on_window(&ev::storage, move |event| {
            if event.key().is_none_or(|key| key == CATALOGUE_KEY) {
                brought.set(None);
            }
        });
        Self { workspace: StoredValue::new(workspace), brought, removed, catalogue, library }
    }

    pub fn with<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read())
    }

    /// Subscribes to nothing.
    pub fn peek<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read_untracked())
    }

    /// Its version and size, or why it cannot be read, if there is one.
    pub fn catalogue_in_words(self) -> Option<String> {
        Some(match self.catalogue.get()? {
            Ok(catalogue) => catalogue.description(),
            Err(_) => "The stored catalogue is damaged. Update it, or remove it.".to_owned(),
        })
    }

    /// Takes a catalogue in place of any other. Fails with a sentence that names the cause.
    pub fn bring(self, text: &str) -> Result<(), String> {
        self.keep(Arc::new(ImportedCatalogue::read(text)?));
        Ok(())
    }

    fn keep(self, catalogue: Arc<ImportedCatalogue>) {
        let workspace = self.workspace.get_value();
        workspace.feedback.say(if workspace.peek_desk(|desk| desk.store_catalogue(&catalogue)) {
            "The catalogue is here, and will work offline."
        } else {
            "The catalogue is here until this tab closes. It could not be kept, because storage is blocked or full."
        });
        self.brought.set(Some(catalogue));
        self.removed.set(None);
    }

    pub fn remove_catalogue(self) {
        let workspace = self.workspace.get_value();
        self.removed.set(self.catalogue.get_untracked().and_then(Result::ok));
        workspace.peek_desk(Desk::remove_catalogue);
        self.brought.set(None);
        workspace.feedback.say("The catalogue is removed. Your entries are as they were.");
    }

    pub fn can_put_back(self) -> bool {
        self.removed.read().is_some()
    }

    /// Takes back [`Self::remove_catalogue`].
    pub fn put_back(self) {
        if let Some(catalogue) = self.removed.get_untracked() {
            self.keep(catalogue);
        }
    }

    /// Their ids, the latest first. Subscribes to nothing.
    pub fn recent(self) -> Vec<String> {
        self.workspace.get_value().peek_desk(Desk::recent_models)
    }

    pub fn note_recent(self, id: &str) {
        self.workspace.get_value().peek_desk(|desk| desk.note_recent_model(id));
    }
}

//! The list of saved set-ups.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use wartable_calculators::{
    format,
    store::{Record, StoreError, StoredItem},
};

use super::{feedback::Feedback, workspace::Workspace};
use crate::browser::{clock, storage::STORE};

#[derive(Clone, Copy)]
pub struct SavedSetups {
    pub is_open: RwSignal<bool>,
    /// The page's own is out of reach behind a modal dialog.
    pub feedback: Feedback,
    items: RwSignal<Vec<StoredItem>>,
    workspace: Workspace,
}

impl SavedSetups {
    pub fn new(workspace: Workspace) -> Self {
        let (is_open, feedback, items) = Default::default();
        let saved = Self { is_open, feedback, items, workspace };
        let _ = use_event_listener(window(), ev::storage, move |_| {
            if saved.is_open.get_untracked() {
                saved.refresh();
            }
        });
        saved
    }

    /// Set-ups, newest first, and anything stored that cannot be read.
    pub fn items(self) -> Vec<StoredItem> {
        self.items.get()
    }

    pub fn open(self) {
        self.workspace.write();
        self.refresh();
        self.is_open.set(true);
    }

    fn refresh(self) {
        let mut items = STORE.all();
        items.retain(|item| !item.is_draft() || item.record.is_err());
        self.items.set(items);
    }

    fn conclude(self, outcome: Result<(), StoreError>, success: &str) {
        self.refresh();
        match outcome {
            Ok(()) => self.feedback.say(success),
            Err(error) => self.feedback.hold(error.to_string(), None),
        }
    }

    /// Saves the calculation on screen, and says whether that worked.
    pub fn save(self, name: &str) -> bool {
        let title = self.workspace.form.route_untracked().title();
        let name = if name.is_empty() { &title } else { name };
        let outcome = STORE.save(&Record::new(name, &self.workspace.link()), clock::now());
        self.conclude(outcome, &format!("Saved as {}.", format::quoted(name)));
        outcome.is_ok()
    }

    /// An empty name leaves the old one.
    pub fn rename(self, item: &StoredItem, name: &str) {
        self.conclude(if name.is_empty() { Ok(()) } else { STORE.rename(item, name) }, "Saved.");
    }

    pub fn delete(self, item: StoredItem) {
        STORE.delete(&item);
        self.refresh();
        let name = format::quoted(item.record.as_ref().map_or(&item.key, |record| &record.name));
        let undo = move || self.conclude(STORE.put_back(&item, clock::now()), "It is back.");
        self.feedback.hold(format!("Deleted {name}."), Some(Arc::new(undo)));
    }

    pub fn back_up(self) {
        self.feedback.download(&STORE.back_up());
    }

    pub fn restore(self, backup: &str) -> Result<(), String> {
        let outcome = STORE.restore(backup, clock::now());
        self.refresh();
        outcome.map(|message| self.feedback.hold(message, None))
    }
}

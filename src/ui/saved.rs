//! The dialog of saved set-ups, with backup and restore.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::{
    browser::{self, STORE, address},
    controls::{button, file_picker, live},
    feedback::Feedback,
    workspace::Workspace,
};
use crate::text::{
    Mode,
    form::Field,
    format,
    store::{Record, Store, StoreError, Stored},
};

#[derive(Clone, Copy)]
pub(super) struct Saved {
    workspace: Workspace,
    dialog: NodeRef<html::Dialog>,
    items: RwSignal<Vec<Stored>>,
    /// The key of the set-up whose name is being edited.
    renaming: RwSignal<String>,
    /// The page's own is out of reach behind a modal dialog.
    feedback: Feedback,
}

impl Saved {
    pub(super) fn new(workspace: Workspace) -> Self {
        let saved = Self {
            workspace,
            dialog: NodeRef::new(),
            items: RwSignal::default(),
            renaming: RwSignal::default(),
            feedback: Feedback::new(),
        };
        browser::listen(&window(), "storage", Box::new(move |_| saved.refresh()));
        saved
    }

    pub(super) fn open(self) {
        self.workspace.write();
        self.refresh();
        if let Some(dialog) = self.dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
    }

    fn close(self) {
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
    }

    fn refresh(self) {
        let mut items = STORE.all();
        items.retain(|stored| !stored.is_draft() || stored.record.is_err());
        if items != self.items.get_untracked() {
            self.items.set(items);
        }
    }

    fn conclude(self, outcome: Result<(), StoreError>, success: &str) {
        self.renaming.set(String::new());
        self.refresh();
        match outcome {
            Ok(()) => self.feedback.say(success),
            Err(error) => self.feedback.hold(&error.to_string(), None),
        }
    }

    fn save(self, name: &str) -> bool {
        let title = self.workspace.setup.get_untracked().mode.title();
        let name = if name.is_empty() { &title } else { name };
        let outcome = STORE.save(&Record::new(name, &self.workspace.link()), browser::now());
        self.conclude(outcome, &format!("Saved as {}.", format::quoted(name)));
        outcome.is_ok()
    }

    fn delete(self, stored: Stored) {
        STORE.delete(&stored);
        self.refresh();
        let undo = move || self.conclude(STORE.put_back(&stored, browser::now()), "It is back.");
        self.feedback.hold("Deleted.", Some(Arc::new(undo)));
    }

    fn restore(self, text: &str) -> Result<(), String> {
        let outcome = STORE.restore(text, browser::now());
        self.refresh();
        outcome.map(|message| self.feedback.hold(&message, None))
    }

    pub(super) fn view(self) -> AnyView {
        let list = move || {
            let rows: Vec<_> = self
                .items
                .get()
                .into_iter()
                .map(|stored| self.row(stored))
                .collect();
            if rows.is_empty() {
                return view! { <p class="hint">"Nothing is saved yet. Set-ups stay in this browser."</p> }.into_any();
            }
            view! { <ul>{rows}</ul> }.into_any()
        };
        let restore = Arc::new(move |text: &str| self.restore(text));
        view! {
            <dialog node_ref=self.dialog class="saved" aria-labelledby="saved-title">
                <h2 id="saved-title">"Saved set-ups"</h2>
                {name_form("setup-name", "Name for this calculation", String::new(), Box::new(move |name| self.save(name)))}
                {live(list)}
                <div class="wrap">
                    {button("Back up all", "", move || self.feedback.download(&STORE.back_up()))}
                    {file_picker("Restore a backup", ".json,application/json", Store::LARGEST_BACKUP, restore)}
                </div>
                {button("Done", "primary", move || self.close())}
                {self.feedback.view()}
            </dialog>
        }
        .into_any()
    }

    fn row(self, stored: Stored) -> AnyView {
        let mut parts = Vec::new();
        match stored.record.clone() {
            Ok(record) if self.renaming.get() == stored.key => {
                let rename = move |name: &str| {
                    let outcome = if name.is_empty() {
                        Ok(())
                    } else {
                        STORE.rename(&stored, name)
                    };
                    self.conclude(outcome, "Saved.");
                    true
                };
                let form = name_form("new-name", "New name", record.name, Box::new(rename));
                return view! { <li>{vec![form]}</li> }.into_any();
            }
            Ok(record) => {
                let title = record.mode().map_or("Unknown page".to_owned(), Mode::title);
                parts.push(caption(record.name, title));
                parts.push(button("Open", "", move || {
                    self.close();
                    address::go(&record.link);
                }));
                let key = stored.key.clone();
                parts.push(button("Rename", "quiet", move || {
                    self.renaming.set(key.clone());
                    self.workspace.reveal("new-name");
                }));
            }
            Err(flaw) => {
                let about = format!("It {flaw}. It is kept as it is, and goes into a backup.");
                parts.push(caption(format!("Unreadable: {}", stored.key), about));
            }
        }
        parts.push(button("Delete", "quiet", move || {
            self.delete(stored.clone())
        }));
        view! { <li>{parts}</li> }.into_any()
    }
}

fn caption(name: String, about: String) -> AnyView {
    view! { <p><strong>{name}</strong><small>{about}</small></p> }.into_any()
}

/// Asks for a name. The field is emptied if `submit` says that it took the name.
fn name_form(
    id: &'static str,
    label: &'static str,
    name: String,
    submit: Box<dyn Fn(&str) -> bool>,
) -> AnyView {
    let input = NodeRef::<html::Input>::new();
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input
            .get_untracked()
            .filter(|input| submit(input.value().trim()))
        {
            input.set_value("");
        }
    };
    view! {
        <form class="name-form" on:submit=on_submit>
            <label for=id>{label}</label>
            <input node_ref=input id=id name=id type="text" autocomplete="off" maxlength=Field::LONGEST_NAME.to_string() value=name />
            <button class="primary">"Save"</button>
        </form>
    }
    .into_any()
}

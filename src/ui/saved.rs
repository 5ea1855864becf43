//! The dialog of saved set-ups, with backup and restore.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::{
    browser::{self, STORE, address},
    controls::{Control, button, file_picker, hint, text_input},
    feedback::Feedback,
    view::{Element, element, live},
    workspace::Workspace,
};
use crate::text::{
    Mode,
    form::Field,
    format,
    store::{Record, Store, StoreError, Stored},
};

const DIALOG: &str = "saved";
const TITLE: &str = "Saved set-ups";
const NEW_NAME: &str = "new-name";

#[derive(Clone, Copy)]
pub(super) struct Saved {
    workspace: Workspace,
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
        if let Some(dialog) = browser::dialog(DIALOG) {
            let _ = dialog.show_modal();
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
        let title = self.workspace.current().mode.title();
        let name = if name.is_empty() { &title } else { name };
        let outcome = STORE.save(&Record::new(name, &self.workspace.link()), browser::now());
        self.conclude(outcome, &format!("Saved as {}.", format::quoted(name)));
        outcome.is_ok()
    }

    fn delete(self, stored: Stored) {
        STORE.delete(&stored);
        self.refresh();
        let message = format!(
            "Deleted {}.",
            format::quoted(stored.record.as_ref().map_or(&stored.key, |record| &record.name))
        );
        let undo = move || self.conclude(STORE.put_back(&stored, browser::now()), "It is back.");
        self.feedback.hold(&message, Some(Arc::new(undo)));
    }

    fn restore(self, text: &str) -> Result<(), String> {
        let outcome = STORE.restore(text, browser::now());
        self.refresh();
        outcome.map(|message| self.feedback.hold(&message, None))
    }

    pub(super) fn view(self) -> Element {
        let list = move || {
            let items = self.items.get();
            if items.is_empty() {
                return hint("Nothing is saved yet. Set-ups stay in this browser.").into_any();
            }
            let rows = items.into_iter().map(|stored| self.row(stored));
            rows.fold(element("ul"), Element::child).into_any()
        };
        let restore = Arc::new(move |text: &str| self.restore(text));
        let backup = element("div")
            .class("wrap")
            .child(button("Back up all", "", move || self.feedback.download(&STORE.back_up())))
            .view(file_picker(
                "Restore a backup",
                ".json,application/json",
                Store::LARGEST_BACKUP,
                restore,
            ));
        element("dialog")
            .class("saved")
            .attribute("id", DIALOG)
            .attribute("aria-label", TITLE)
            .child(element("h2").text(TITLE))
            .child(name_form(
                "setup-name",
                "Name for this calculation",
                "",
                Box::new(move |name| self.save(name)),
            ))
            .view(live(list))
            .child(backup)
            .child(button("Done", "", close))
            .child(self.feedback.view())
    }

    fn row(self, stored: Stored) -> Element {
        let row = match stored.record.clone() {
            Ok(record) if self.renaming.get() == stored.key => {
                let rename = move |name: &str| {
                    let outcome =
                        if name.is_empty() { Ok(()) } else { STORE.rename(&stored, name) };
                    self.conclude(outcome, "Saved.");
                    true
                };
                return element("li").child(name_form(
                    NEW_NAME,
                    "New name",
                    &record.name,
                    Box::new(rename),
                ));
            }
            Ok(record) => {
                let key = stored.key.clone();
                let rename = button("Rename", "quiet", move || {
                    self.renaming.set(key.clone());
                    self.workspace.reveal(NEW_NAME);
                });
                let page = record.mode().map_or("Unknown page".to_owned(), Mode::title);
                let when = stored.saved_at().map(browser::date_and_time).unwrap_or_default();
                let row = captioned_row(&record.name, &format!("{page} · {when}"));
                let open = button("Open", "", move || {
                    close();
                    address::go(&record.link);
                });
                row.child(open).child(rename)
            }
            Err(flaw) => captioned_row(
                &format!("Unreadable: {}", stored.key),
                &format!("It {flaw}. It is kept as it is, and goes into a backup."),
            ),
        };
        row.child(button("Delete", "quiet", move || self.delete(stored.clone())))
    }
}

fn close() {
    if let Some(dialog) = browser::dialog(DIALOG) {
        dialog.close();
    }
}

fn captioned_row(name: &str, about: &str) -> Element {
    element("li")
        .child(element("p").child(element("strong").text(name)).child(element("small").text(about)))
}

/// Asks for a name. The field is emptied if `submit` says that it took the name.
fn name_form(
    id: &'static str,
    label: &str,
    name: &str,
    submit: Box<dyn Fn(&str) -> bool + Send>,
) -> Element {
    let on_submit = move |event: Event| {
        event.prevent_default();
        let input = document().get_element_by_id(id).map(JsCast::unchecked_into::<Control>);
        if let Some(input) = input.filter(|input| submit(input.value().trim())) {
            input.set_value("");
        }
    };
    let input = text_input(id)
        .attribute("maxlength", &Field::LONGEST_NAME.to_string())
        .attribute("value", name);
    element("form")
        .class("name-form")
        .on("submit", on_submit)
        .child(element("label").attribute("for", id).text(label))
        .child(input)
        .child(element("button").class("primary").text("Save"))
}

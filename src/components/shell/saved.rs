//! The dialog of saved set-ups, with backup and restore.

use leptos::prelude::*;
use wartable_calculators::{
    SITE,
    store::{Desk, MAX_BACKUP_BYTES, StoredItem},
};
use wartable_forms::{files::FileKind, format};

use super::{
    dock::{HistoryButtons, NotStored},
    modal::Modal,
    saved_row::{LIST, NameForm, SavedRow},
};
use crate::{
    components::{file_picker::FilePicker, layout::Hint},
    state::{Overlay, Workspace, scoped_memo},
};

/// A shorter list is quicker to read than to search.
const MIN_TO_SEARCH: usize = 8;

#[component]
pub fn SavedDialog() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let feedback = workspace.feedback;
    let is_open = Memo::new(move |_| workspace.overlay.get() == Some(Overlay::Saved));
    let save = move |name: &str| {
        let title = SITE.title_of(workspace.form.mode_untracked());
        let name = if name.is_empty() { &title } else { name };
        workspace.change(|desk, gesture| desk.save(name, gesture));
        if workspace.with_desk(Desk::is_all_stored) {
            feedback.say(format!("Saved as {}.", format::quoted(name)));
        }
    };
    let restore = move |text: String| {
        workspace
            .change(|desk, gesture| desk.restore(&text, gesture))
            .map(|message| feedback.say(message))
    };
    view! {
        <Modal overlay=Overlay::Saved title="Saved set-ups">
            <NameForm id="setup-name" label="Name for this calculation" on_submit=save />
            <Show when=move || is_open.get()>
                <SavedList />
                <NotStored />
            </Show>
            <div class="wrap">
                <button type="button" on:click=move |_| feedback.download(&workspace.with_desk(Desk::back_up))>
                    "Back up all"
                </button>
                <FilePicker
                    name="backup"
                    label="Restore"
                    kind=FileKind::Json
                    max_bytes=MAX_BACKUP_BYTES
                    on_open=restore
                />
                <Show when=move || is_open.get()><HistoryButtons /></Show>
            </div>
        </Modal>
    }
}

#[component]
fn SavedList() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let items = scoped_memo(move || workspace.with_desk(Desk::saved));
    let search = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        let search = search.read();
        items.read().iter().filter(|item| item.matches(&search)).cloned().collect::<Vec<_>>()
    });
    // The key of the set-up whose name is being edited.
    let renaming = RwSignal::new(None);
    let nothing_found = move || {
        if items.read().is_empty() {
            "Nothing is saved yet. Set-ups stay in this browser."
        } else {
            "No set-up has those words in its name or page."
        }
    };
    view! {
        <Show when={move || items.read().len() >= MIN_TO_SEARCH || !search.read().is_empty()}>
            <input
                type="search"
                name="search"
                aria-label="Search the set-ups"
                placeholder=move || format!("Search {} set-ups", items.read().len())
                autocomplete="off"
                bind:value=search
            />
        </Show>
        <ul id=LIST class="setups" tabindex="-1">
            <For each=move || found.get() key=|item: &StoredItem| (item.key.clone(), item.text.clone()) let:item>
                <SavedRow item renaming />
            </For>
        </ul>
        <Show when=move || found.read().is_empty()><Hint>{nothing_found}</Hint></Show>
    }
}

//! The dialog of saved set-ups, with backup and restore.

use leptos::{
    either::EitherOf3,
    ev::SubmitEvent,
    html::{Dialog, Input},
    prelude::*,
};
use wartable_calculators::{
    Route,
    field::MAX_NAME_LENGTH,
    files::FileKind,
    store::{MAX_BACKUP_BYTES, Record, StoredItem, Unreadable},
};

use super::toast::Toast;
use crate::{
    browser::{address, clock, focus},
    components::{
        file_picker::FilePicker,
        layout::{Hint, Wrap},
    },
    state::{SavedSetups, scoped_memo},
};

const NEW_NAME: &str = "new-name";

#[component]
pub fn SavedDialog() -> impl IntoView {
    let saved = expect_context::<SavedSetups>();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), saved.is_open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let items = Memo::new(move |_| saved.items());
    // The key of the set-up whose name is being edited.
    let renaming = RwSignal::new(None);

    view! {
        <dialog
            class="saved"
            aria-label="Saved set-ups"
            node_ref=dialog
            on:close=move |_| saved.is_open.set(false)
        >
            <h2>"Saved set-ups"</h2>
            <NameForm
                id="setup-name"
                label="Name for this calculation"
                on_submit=move |name| saved.save(name)
            />
            <ul>
                <For
                    each=move || items.get()
                    key=|item| (item.key.clone(), item.text.clone())
                    let:item
                >
                    <SavedRow item renaming />
                </For>
            </ul>
            <Show when=move || items.read().is_empty()>
                <Hint>"Nothing is saved yet. Set-ups stay in this browser."</Hint>
            </Show>
            <Wrap>
                <button type="button" on:click=move |_| saved.back_up()>"Back up all"</button>
                <FilePicker
                    label="Restore a backup"
                    kind=FileKind::Json
                    max_bytes=MAX_BACKUP_BYTES
                    on_open=move |text: String| saved.restore(&text)
                />
            </Wrap>
            <button type="button" on:click=move |_| saved.is_open.set(false)>"Done"</button>
            <Toast feedback=saved.feedback />
        </dialog>
    }
}

#[component]
fn SavedRow(item: StoredItem, renaming: RwSignal<Option<String>>) -> impl IntoView {
    let (saved, item) = (expect_context::<SavedSetups>(), StoredValue::new(item));
    let is_renaming = scoped_memo(move || renaming.read().as_ref() == Some(&item.read_value().key));
    let start_renaming = move |_| {
        renaming.set(Some(item.read_value().key.clone()));
        focus::reveal(NEW_NAME);
    };
    let rename = move |name: &str| {
        renaming.set(None);
        saved.rename(&item.get_value(), name);
        true
    };
    let delete = move || {
        let delete = move |_| saved.delete(item.get_value());
        view! { <button type="button" class="quiet" on:click=delete>"Delete"</button> }
    };

    let content = move || match item.get_value().record {
        Ok(Record { name, .. }) if is_renaming.get() => {
            EitherOf3::A(view! { <NameForm id=NEW_NAME label="New name" name on_submit=rename /> })
        }
        Ok(record) => {
            let page = record.route().map_or_else(|| "Unknown page".to_owned(), Route::title);
            let when = item.read_value().saved_at().map(clock::date_and_time).unwrap_or_default();
            let open = move |_| {
                saved.is_open.set(false);
                address::go(&record.link);
            };
            EitherOf3::B(view! {
                <p>
                    <strong>{record.name}</strong>
                    <small>{format!("{page} · {when}")}</small>
                </p>
                <button type="button" on:click=open>"Open"</button>
                <button type="button" class="quiet" on:click=start_renaming>"Rename"</button>
                {delete()}
            })
        }
        Err(reason) => EitherOf3::C(view! {
            <p>
                <strong>{format!("Unreadable: {}", item.read_value().key)}</strong>
                <small>{why_unreadable(reason)}</small>
            </p>
            {delete()}
        }),
    };
    view! { <li>{content}</li> }
}

fn why_unreadable(reason: Unreadable) -> &'static str {
    match reason {
        Unreadable::Damaged => "It is damaged. It is kept as it is, and goes into a backup.",
        Unreadable::Newer => {
            "It is from a newer version of Wartable. It is kept as it is, and goes into a backup."
        }
    }
}

/// Asks for a name.
#[component]
fn NameForm(
    id: &'static str,
    label: &'static str,
    #[prop(optional)] name: String,
    /// Says whether it took the name, which empties the field.
    on_submit: impl Fn(&str) -> bool + 'static,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get().filter(|input| on_submit(input.value().trim())) {
            input.set_value("");
        }
    };
    view! {
        <form class="name-form" on:submit=submit>
            <label for=id>{label}</label>
            <input
                type="text"
                id=id
                name=id
                value=name
                maxlength=MAX_NAME_LENGTH
                autocomplete="off"
                spellcheck="false"
                node_ref=input
            />
            <button class="primary">"Save"</button>
        </form>
    }
}

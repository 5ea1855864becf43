//! One saved set-up in the list.

use leptos::{either::EitherOf3, ev::SubmitEvent, html::Input, prelude::*};
use wartable_calculators::{
    SITE,
    store::{Record, StoredItem, Unreadable},
};
use wartable_forms::field::MAX_NAME_LENGTH;

use crate::{
    browser::{clock, focus},
    state::{Workspace, scoped_memo},
};

/// The list's id. It takes the focus from a row that goes.
pub(super) const LIST: &str = "setups";
const NEW_NAME: &str = "new-name";
/// In milliseconds.
const DOUBLE_TAP: u64 = 700;

#[component]
pub fn SavedRow(item: StoredItem, renaming: RwSignal<Option<String>>) -> impl IntoView {
    let (workspace, item) = (expect_context::<Workspace>(), StoredValue::new(item));
    let key = move || item.read_value().key.clone();
    let is_renaming = scoped_memo(move || renaming.read().as_ref() == Some(&item.read_value().key));
    let start_renaming = move |_| {
        renaming.set(Some(key()));
        focus::reveal(NEW_NAME);
    };
    let rename = move |name: &str| {
        renaming.set(None);
        if !name.is_empty() {
            workspace.change(|desk, gesture| desk.rename(&key(), name, gesture));
        }
        focus::reveal(LIST);
    };
    let delete = move |_| {
        workspace.change(|desk, gesture| desk.delete(&key(), gesture));
        workspace.feedback.say("Deleted.");
        focus::reveal(LIST);
    };
    let delete =
        move || view! { <button type="button" class="quiet" on:click=delete>"Delete"</button> };

    let content = move || match item.get_value().record {
        Ok(Record { name, .. }) if is_renaming.get() => {
            EitherOf3::A(view! { <NameForm id=NEW_NAME label="New name" name on_submit=rename /> })
        }
        Ok(record) => {
            let is_model = item.read_value().is_model();
            let page = record
                .route()
                .map_or_else(|| "Unknown page".to_owned(), |mode| SITE.title_of(mode));
            let when = item.read_value().saved_at().map(clock::date_and_time).unwrap_or_default();
            EitherOf3::B(view! {
                <p>
                    <strong>{record.name}</strong>
                    <small>{if is_model { "Dice: my own model".to_owned() } else { page }}</small>
                    <small>{when}</small>
                </p>
                <button type="button" on:click=move |_| workspace.go(record.link.clone())>"Open"</button>
                <button type="button" class="quiet" on:click=start_renaming>"Rename"</button>
                {delete()}
            })
        }
        Err(reason) => EitherOf3::C(view! {
            <p>
                <strong>{format!("Unreadable: {}", key())}</strong>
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
pub fn NameForm(
    id: &'static str,
    label: &'static str,
    #[prop(optional)] name: String,
    on_submit: impl Fn(&str) + 'static,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let mut last_submitted = 0;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.get() else { return };
        // The second tap of a double tap finds the box empty, and must not save again.
        let is_repeat =
            input.value().is_empty() && clock::now().abs_diff(last_submitted) < DOUBLE_TAP;
        if !is_repeat {
            last_submitted = clock::now();
            on_submit(input.value().trim());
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
                on:focus:target=|event| event.target().select()
            />
            <button class="primary">"Save"</button>
        </form>
    }
}

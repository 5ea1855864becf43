//! Lasting notes above the calculator: on the link, on storage and on a new release.

use leptos::prelude::*;

use crate::{
    browser::address,
    state::{Workspace, scoped_memo},
};

#[component]
pub fn Notices() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let notices = scoped_memo(move || {
        let mut notices = workspace.arrival.read().notices.clone();
        let error = workspace.storage_error.get().map(|error| error.to_string());
        notices.extend(error.filter(|error| !notices.contains(error)));
        notices
    });
    let is_visit = scoped_memo(move || workspace.arrival.read().is_visit);
    let has_update = scoped_memo(move || workspace.has_update.get());

    view! {
        <div class="notices" role="status">
            <For each=move || notices.get() key=String::clone let:text>
                <div class="notice"><p>{text}</p></div>
            </For>
            <Show when=move || is_visit.get()>
                <div class="notice">
                    <p>"These entries are from a link. Your own are kept, and edits here leave them alone."</p>
                    <button type="button" on:click=move |_| workspace.back_to_own()>"Back to mine"</button>
                    <button type="button" on:click=move |_| workspace.adopt()>"Make these mine"</button>
                </div>
            </Show>
            <Show when=move || has_update.get()>
                <div class="notice">
                    <p>"A new version of Wartable is ready. What you typed is kept."</p>
                    <button type="button" on:click=|_| address::reload()>"Reload"</button>
                </div>
            </Show>
        </div>
    }
}

//! Taking a calculation away, and starting over.

use leptos::{prelude::*, task::spawn_local};
use wartable_calculators::{link::MAX_LINK_BYTES, report::Report, store::StoreError};

use crate::{
    browser::{address, sharing},
    state::{LiveReport, SavedSetups, Workspace},
};

#[component]
pub fn Toolbar() -> impl IntoView {
    let (workspace, answer) = (expect_context::<Workspace>(), expect_context::<LiveReport>());
    let (saved, feedback) = (expect_context::<SavedSetups>(), workspace.feedback);

    let summary = move || answer.with_report(Report::summary);
    let address = move || {
        let link = workspace.link();
        if link.len() > MAX_LINK_BYTES {
            feedback.say(StoreError::TooLong.to_string());
            return None;
        }
        Some(address::absolute(&link))
    };
    let copy_link = move |_| {
        if let Some(address) = address() {
            feedback.copy(address, "Link copied.");
        }
    };
    let share = move |_| {
        if let Some(address) = address() {
            let sharing = sharing::share(&summary(), &address);
            spawn_local(async move { drop(sharing.await) });
        }
    };

    view! {
        <div class="toolbar">
            <button type="button" on:click=copy_link>"Copy link"</button>
            <button type="button" on:click=move |_| feedback.copy(summary(), "Summary copied.")>
                "Copy text"
            </button>
            {sharing::can_share().then(|| view! { <button type="button" on:click=share>"Share"</button> })}
            <button type="button" on:click=move |_| saved.open()>"Save"</button>
            <button type="button" on:click=move |_| workspace.load_example(0, "Reset to the example.")>
                "Reset"
            </button>
        </div>
    }
}

//! Lasting notes above the calculator: on the link, on storage and on a new release.

use leptos::prelude::*;
use wartable_calculators::store::{Desk, Disagreement, Origin, Visited};
use wartable_forms::{Mode, format};

use crate::{
    browser::{address, storage},
    state::{Workspace, scoped_memo},
};

#[component]
pub fn Notices() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let notices = scoped_memo(move || workspace.arrival.read().notices.clone());
    let disagreements = scoped_memo(move || workspace.with_desk(Desk::disagreements));
    let has_update = scoped_memo(move || workspace.has_update.get());
    view! {
        <div class="notices" role="status">
            <For each=move || notices.get() key=String::clone let:text>
                <div class="notice"><p>{text}</p></div>
            </For>
            <OriginNotice />
            <For each=move || disagreements.get() key=Disagreement::clone let:disagreement>
                <Question disagreement />
            </For>
            <Show when=move || has_update.get()>
                <div class="notice">
                    <p>"A new version of Wartable is ready. What you typed is kept."</p>
                    <button type="button" on:click=|_| address::reload()>"Reload"</button>
                </div>
            </Show>
        </div>
    }
}

/// Asks which of two stored values is right.
#[component]
fn Question(disagreement: Disagreement) -> impl IntoView {
    let (workspace, Disagreement { key, label, here, other_mode, there }) =
        (expect_context::<Workspace>(), disagreement);
    let this_mode = workspace.form.mode_untracked();
    let (this_name, other_name) = (this_mode.label, other_mode.label);
    let text = format!("{this_name} and {other_name} differ on {label}. Which is right for both?");
    let answer = move |winner: &'static Mode, value: String| {
        let key = key.clone();
        let settle = move |_| workspace.change(|desk, gesture| desk.settle(&key, winner, gesture));
        view! { <button type="button" on:click=settle>{format!("{value}, as in {}", winner.label)}</button> }
    };
    view! { <div class="notice"><p>{text}</p>{answer(this_mode, here)}{answer(other_mode, there)}</div> }
}

/// Says whose entries are on show, unless they are the visitor's own.
#[component]
fn OriginNotice() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let origin = scoped_memo(move || workspace.with_desk(|desk| desk.view().origin.clone()));
    let back = move |_| workspace.go(workspace.form.mode_untracked().bare_link());
    let adopt = move |_| {
        workspace.change(Desk::adopt);
        workspace.feedback.say("These are now your entries. The earlier ones are under Saved.");
    };
    move || {
        let origin = origin.get();
        let way_back = if origin == Origin::Earlier { "Show the latest" } else { "Back to mine" };
        let text = whose(&origin)?;
        Some(view! {
            <div class="notice">
                <p>{text}</p>
                <button type="button" on:click=back>{way_back}</button>
                <button type="button" on:click=adopt>"Make these mine"</button>
            </div>
        })
    }
}

fn whose(origin: &Origin) -> Option<String> {
    Some(match origin {
        Origin::Own => return None,
        Origin::Earlier => {
            "These are your entries as they were. You have changed them since.".to_owned()
        }
        Origin::Visit(Visited::Link) => {
            "These entries are from a link. Yours are kept, and edits here go under Saved."
                .to_owned()
        }
        Origin::Visit(Visited::Result) => {
            "This is the pair that you tapped. Your own entries here are kept, and edits go under Saved.".to_owned()
        }
        Origin::Visit(Visited::Example) => {
            "These figures are from the example. Yours are kept, and edits here go under Saved."
                .to_owned()
        }
        Origin::Visit(Visited::SetUp(name)) => format!(
            "This is your set-up {}. Edits here go into a copy under Saved.",
            format::quoted(name)
        ),
        Origin::Visit(Visited::Edited(name)) => format!(
            "This is {} under Saved, and edits here go there. Your own entries are kept.",
            format::quoted(name)
        ),
    })
}

/// Once there is something to lose, asks the browser to keep it, and warns where that is not enough.
#[component]
pub fn EvictionNote() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let is_shown = RwSignal::new(false);
    Effect::new(move || {
        if workspace.has_edited.get() {
            storage::ask_to_keep();
            is_shown.set(storage::needs_eviction_note());
        }
    });
    let close = move || {
        storage::mark_eviction_note_seen();
        is_shown.set(false);
    };
    let back_up = move |_| {
        workspace.feedback.download(&workspace.with_desk(Desk::back_up));
        close();
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="warning" role="status">
                <p>
                    "Safari clears your entries after a week without a visit. Keep a backup, or add \
                     Wartable to your Home Screen and restore the backup there."
                </p>
                <button type="button" on:click=back_up>"Back up"</button>
                <button type="button" class="quiet" on:click=move |_| close()>"Got it"</button>
            </div>
        </Show>
    }
}

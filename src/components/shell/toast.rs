//! The message about what just happened.

use std::time::Duration;

use leptos::prelude::*;

use crate::state::{Feedback, Message};

/// How long a brief message stays.
const BRIEF: Duration = Duration::from_secs(5);

#[component]
pub fn Toast(feedback: Feedback) -> impl IntoView {
    let is_brief = move || feedback.message().is_some_and(|message| message.is_brief);
    let mut expire = debounce(BRIEF, move |()| {
        if untrack(is_brief) {
            feedback.dismiss();
        }
    });
    Effect::new(move || {
        if is_brief() {
            expire(());
        }
    });

    let toast = move |Message { text, undo, to_copy, .. }| {
        let undo = undo.map(|undo| {
            let press = move |_| {
                feedback.dismiss();
                undo();
            };
            view! { <button type="button" class="quiet" on:click=press>"Undo"</button> }
        });
        view! {
            <div class="toast">
                <p>{text}</p>
                {undo}
                <button type="button" class="quiet" on:click=move |_| feedback.dismiss()>"Close"</button>
                {to_copy.map(|text| view! { <pre tabindex="0">{text}</pre> })}
            </div>
        }
    };
    view! { <div class="feedback" role="status">{move || feedback.message().map(toast)}</div> }
}

//! The message about what just happened.

use crate::{prelude::*, state::Message};

#[component]
pub fn Toast() -> impl IntoView {
    let feedback = use_workspace().feedback;
    let message = scoped_memo(move || feedback.message());
    let toast = move |Message { text, to_copy, .. }| {
        view! {
            <div class="toast">
                <p>{text}</p>
                <button type="button" class="quiet" on:click=move |_| feedback.dismiss()>"Close"</button>
                {to_copy.map(|text| view! { <pre tabindex="0">{text}</pre> })}
            </div>
        }
    };
    view! { <div class="feedback" role="status">{move || message.get().map(toast)}</div> }
}

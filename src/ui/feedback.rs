//! Messages about what just happened, with their Undo.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;

use super::{
    browser::{Timer, transfer},
    controls::button,
    view::{Element, element, live, nothing},
};
use crate::text::files::Download;

/// How long a message with nothing to undo stays.
const BRIEF: Duration = Duration::from_secs(5);

pub(super) type Undo = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Default)]
struct Message {
    text: String,
    undo: Option<Undo>,
    /// Shown to be copied by hand, where the clipboard is refused.
    to_copy: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Feedback {
    message: RwSignal<Message>,
    expiry: Timer,
}

impl Feedback {
    pub(super) fn new() -> Self {
        Self { message: RwSignal::default(), expiry: Timer::new() }
    }

    /// Shows a message until it is dismissed or replaced.
    pub(super) fn hold(self, text: &str, undo: Option<Undo>) {
        self.expiry.cancel();
        self.message.set(Message { text: text.to_owned(), undo, to_copy: None });
    }

    pub(super) fn say(self, text: &str) {
        self.hold(text, None);
        self.expiry.start(BRIEF, Box::new(move || self.dismiss()));
    }

    /// The Undo on offer, if the message on show is this one.
    pub(super) fn undo_of(self, text: &str) -> Option<Undo> {
        let message = self.message.get_untracked();
        message.undo.filter(|_| message.text == text)
    }

    pub(super) fn dismiss(self) {
        if self.message.try_with_untracked(|message| !message.text.is_empty()) == Some(true) {
            self.message.set(Message::default());
        }
    }

    pub(super) fn copy(self, text: String, confirmation: &'static str) {
        transfer::copy(&text.clone(), move |copied| {
            if copied {
                return self.say(confirmation);
            }
            self.hold("The browser did not allow copying. Select this and copy it:", None);
            self.message.update(|message| message.to_copy = Some(text));
        });
    }

    pub(super) fn download(self, file: &Download) {
        if transfer::download(file).is_err() {
            self.say("The browser did not allow the download.");
        }
    }

    pub(super) fn view(self) -> Element {
        let toast = move || {
            let message = self.message.get();
            if message.text.is_empty() {
                return nothing();
            }
            let mut toast = element("div").class("toast").child(element("p").text(&message.text));
            if let Some(undo) = message.undo {
                toast = toast.child(button("Undo", "quiet", move || {
                    self.dismiss();
                    undo();
                }));
            }
            toast = toast.child(button("Close", "quiet", move || self.dismiss()));
            if let Some(text) = &message.to_copy {
                toast = toast.child(element("pre").attribute("tabindex", "0").text(text));
            }
            toast.into_any()
        };
        element("div").class("feedback").attribute("role", "status").view(live(toast))
    }
}

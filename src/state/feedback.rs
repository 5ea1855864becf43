//! Messages about what just happened, with their Undo.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use wartable_calculators::files::Download;

use crate::browser::{files, sharing};

pub type Undo = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Default)]
pub struct Message {
    pub text: String,
    /// It goes by itself after a few seconds.
    pub is_brief: bool,
    pub undo: Option<Undo>,
    /// Shown to be copied by hand, where the clipboard is refused.
    pub to_copy: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Feedback {
    message: RwSignal<Option<Message>>,
}

impl Feedback {
    pub fn message(self) -> Option<Message> {
        self.message.get()
    }

    pub fn say(self, text: impl Into<String>) {
        self.message.set(Some(Message { text: text.into(), is_brief: true, ..Message::default() }));
    }

    /// Shows a message until it is dismissed or replaced.
    pub fn hold(self, text: impl Into<String>, undo: Option<Undo>) {
        self.message.set(Some(Message { text: text.into(), undo, ..Message::default() }));
    }

    /// The Undo on offer, if the message on show is this one.
    pub(super) fn undo_of(self, text: &str) -> Option<Undo> {
        self.message.get_untracked().filter(|message| message.text == text)?.undo
    }

    pub fn dismiss(self) {
        self.message.maybe_update(|message| message.take().is_some());
    }

    pub fn copy(self, text: String, confirmation: &'static str) {
        let copying = sharing::copy(&text);
        spawn_local(async move {
            match copying.await {
                Ok(()) => self.say(confirmation),
                Err(_) => self.message.set(Some(Message {
                    text: "The browser did not allow copying. Select this and copy it:".to_owned(),
                    to_copy: Some(text),
                    ..Message::default()
                })),
            }
        });
    }

    pub fn download(self, file: &Download) {
        if files::download(file).is_err() {
            self.say("The browser did not allow the download.");
        }
    }
}

//! The calculation on screen, kept in step with the address bar and storage.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{
    browser::{self, STORE, Timer, address},
    feedback::{Feedback, Undo},
};
use crate::text::{
    Action, Command, Edit, Mode, Setup, link,
    store::{Opened, Session, draft_key},
};

/// Safari and Firefox throw when history is written in a burst.
const WRITE_DELAY: Duration = Duration::from_millis(400);

/// How the calculation on screen came to be there.
#[derive(Clone, Default)]
pub(super) struct Arrival {
    pub(super) named: Vec<&'static str>,
    pub(super) notices: Vec<String>,
    pub(super) visiting: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Workspace {
    pub(super) setup: RwSignal<Setup>,
    pub(super) arrival: RwSignal<Arrival>,
    /// Why the last edit was not stored, or empty.
    pub(super) storage_error: RwSignal<String>,
    pub(super) feedback: Feedback,
    session: StoredValue<Session>,
    /// There are edits that the address and storage do not have yet.
    unwritten: StoredValue<bool>,
    write_timer: Timer,
    reveal_timer: Timer,
}

impl Workspace {
    pub(super) fn start() -> Self {
        address::catch_up_after_reload();
        let mut session = Session::default();
        let opened = session.open(STORE, &address::follow(), None, browser::locale());
        let workspace = Self {
            setup: RwSignal::new(opened.setup.clone()),
            arrival: RwSignal::default(),
            storage_error: RwSignal::default(),
            feedback: Feedback::new(),
            session: StoredValue::new(session),
            unwritten: StoredValue::new(false),
            write_timer: Timer::new(),
            reveal_timer: Timer::new(),
        };
        workspace.show(opened);
        workspace.follow_the_browser();
        workspace
    }

    fn follow_the_browser(self) {
        let on = |event, handler| browser::listen(&window(), event, handler);
        on("hashchange", Box::new(move |_| self.open_address()));
        // A click may be on a link, and the entry it leaves must hold the last edit.
        on(
            "click",
            Box::new(move |event| {
                let clicked =
                    event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
                if clicked.is_some_and(|element| matches!(element.closest("a"), Ok(Some(_)))) {
                    self.write();
                }
            }),
        );
        on(
            "pagehide",
            Box::new(move |_| {
                if self.keep_unwritten() {
                    address::leave_for_reload(&self.link());
                }
            }),
        );
        on(
            "storage",
            Box::new(move |event| {
                self.follow_other_tab(
                    &event.unchecked_into::<StorageEvent>().key().unwrap_or_default(),
                );
            }),
        );
    }

    pub(super) fn current(self) -> Setup {
        self.setup.get_untracked()
    }

    fn is_visiting(self) -> bool {
        self.arrival.with_untracked(|arrival| arrival.visiting)
    }

    pub(super) fn link(self) -> String {
        self.setup.with_untracked(link::write)
    }

    pub(super) fn tab_link(self, mode: &Mode) -> String {
        self.session.with_value(|session| session.tab_link(mode))
    }

    fn open_address(self) {
        if address::is_followed() {
            return;
        }
        // An Undo belongs to the page that is being left.
        self.feedback.dismiss();
        self.keep_unwritten();
        let previous = self.current();
        let open = |session: &mut Session| {
            session.open(STORE, &address::follow(), Some(&previous), previous.locale)
        };
        if let Some(opened) = self.session.try_update_value(open) {
            self.show(opened);
        }
    }

    /// Shows the visitor's own entries as another tab changed them, so that neither undoes the other.
    fn follow_other_tab(self, key: &str) {
        let mode = self.current().mode;
        if mode.habits.personal
            && key == draft_key(mode)
            && !self.is_visiting()
            && !self.unwritten.get_value()
        {
            self.setup.set(self.own(mode));
            address::replace(&self.link());
        }
    }

    fn own(self, mode: &'static Mode) -> Setup {
        let locale = self.current().locale;
        self.session.with_value(|session| session.own(STORE, mode, locale).setup)
    }

    fn show(self, opened: Opened) {
        if opened.is_new {
            self.keep(&opened.setup, false);
        }
        self.setup.set(opened.setup);
        self.arrival.set(Arrival {
            named: opened.named,
            notices: opened.notices,
            visiting: opened.visiting,
        });
    }

    fn keep(self, setup: &Setup, visiting: bool) {
        let outcome =
            self.session.try_update_value(|session| session.remember(STORE, setup, visiting));
        let error = outcome.and_then(Result::err);
        self.storage_error.set(error.map(|error| error.to_string()).unwrap_or_default());
    }

    /// Stores any edits that are waiting, and says whether there were some.
    fn keep_unwritten(self) -> bool {
        let unwritten = self.unwritten.try_update_value(std::mem::take) == Some(true);
        if unwritten {
            self.keep(&self.current(), self.is_visiting());
        }
        unwritten
    }

    pub(super) fn write(self) {
        if self.keep_unwritten() {
            address::replace(&self.link());
        }
    }

    fn change(self, change: &dyn Fn(&mut Setup)) {
        // An Undo would now throw this change away too.
        self.feedback.dismiss();
        self.setup.update(change);
        self.unwritten.set_value(true);
        self.write_timer.start(WRITE_DELAY, Box::new(move || self.write()));
    }

    /// Takes what was typed into a field.
    pub(super) fn enter(self, key: &str, text: &str) {
        self.change(&|setup| setup.enter(key, text));
    }

    /// Takes the text of a paste box. Undo goes back to before a whole run of edits to it.
    pub(super) fn paste(self, key: &str, text: &str) {
        const PASTED: &str = "Replaced with what you pasted.";
        let (before, earlier) = (self.current(), self.feedback.undo_of(PASTED));
        self.enter(key, text);
        if earlier.is_some() || self.link() != link::write(&before) {
            self.feedback.hold(PASTED, earlier.or_else(|| Some(self.return_to(before))));
        }
    }

    fn return_to(self, setup: Setup) -> Undo {
        Arc::new(move || self.replace(&setup, ""))
    }

    /// Replaces a mode's whole form and shows it. With a message, that can be undone.
    pub(super) fn replace(self, new: &Setup, message: &str) {
        let old = self.form_of(new.mode);
        if new.mode == self.current().mode {
            self.change(&|setup| setup.clone_from(new));
        } else {
            self.write();
            self.keep(new, false);
            address::go(&link::write(new));
            // At once, and not at the browser's event, which would dismiss the message below.
            self.open_address();
        }
        if !message.is_empty() {
            self.feedback.hold(message, Some(self.return_to(old)));
        }
    }

    pub(super) fn load_example(self, index: usize, message: &str) {
        let current = self.current();
        self.replace(&current.mode.example(index, current.locale), message);
    }

    fn form_of(self, mode: &'static Mode) -> Setup {
        Some(self.current())
            .filter(|current| current.mode == mode)
            .unwrap_or_else(|| self.own(mode))
    }

    pub(super) fn apply(self, edit: &Edit) {
        let mut setup = self.form_of(edit.mode.unwrap_or(self.current().mode));
        edit.apply(&mut setup);
        self.replace(&setup, &edit.message);
        if let Some(id) = edit.reveal {
            self.reveal(id);
        }
    }

    /// Waits a moment, since the edit before may be what brings the element into the page.
    pub(super) fn reveal(self, id: &'static str) {
        self.reveal_timer.start(Duration::ZERO, Box::new(move || browser::reveal(id)));
    }

    pub(super) fn run(self, action: &Action) {
        match action.command(&self.current().values()) {
            Command::Edit(edit) => self.apply(&edit),

            Command::Copy(text) => self.feedback.copy(text, "Copied."),
            Command::Download(file) => self.feedback.download(&file),
            Command::Refuse(reason) => self.feedback.say(&reason),
        }
    }

    /// Makes a visited link the visitor's own entries.
    pub(super) fn adopt(self) {
        let adopt = |session: &mut Session| session.adopt(STORE, &self.current(), browser::now());
        if let Some(Err(error)) = self.session.try_update_value(adopt) {
            return self.feedback.hold(&error.to_string(), None);
        }
        self.arrival.update(|arrival| arrival.visiting = false);
        self.feedback.say("These are now your entries. The earlier ones are under Saved.");
    }
}

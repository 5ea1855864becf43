//! The calculation on screen, kept in step with the address bar and storage.

use std::{sync::Arc, time::Duration};

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use wartable_calculators::{
    Route, Setup,
    action::{Action, Edit},
    link,
    store::{Opened, Session, StoreError, draft_key},
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{
    feedback::{Feedback, Undo},
    form::FormState,
};
use crate::browser::{address, clock, focus, language, storage::STORE};

/// Safari and Firefox throw when history is written in a burst.
const WRITE_DELAY: Duration = Duration::from_millis(400);

/// How the calculation on screen came to be there.
#[derive(Clone, Default, PartialEq)]
pub struct Arrival {
    /// Tells one arrival from the next, even at the same link.
    pub number: u64,
    /// The keys whose folds should start open.
    pub keys: Vec<String>,
    pub notices: Vec<String>,
    /// These are a link's entries, and the visitor has different ones of their own.
    pub is_visit: bool,
}

#[derive(Clone, Copy)]
pub struct Workspace {
    pub form: FormState,
    pub feedback: Feedback,
    pub arrival: RwSignal<Arrival>,
    /// Why the last edit was not stored.
    pub storage_error: RwSignal<Option<StoreError>>,
    /// A new release is stored, and a reload would start it.
    pub has_update: RwSignal<bool>,
    /// The key of the field that was typed into, if that was the last change.
    pub last_typed: RwSignal<Option<String>>,
    session: RwSignal<Session>,
    /// There are edits that the address and storage do not have yet.
    is_unwritten: RwSignal<bool>,
}

impl Workspace {
    pub fn start() -> Self {
        address::catch_up_after_reload();
        let mut session = Session::default();
        let opened = session.open(STORE, &address::follow(), None, language::decimal_mark());
        let workspace = Self {
            form: FormState::new(opened.linked.setup.clone()),
            feedback: Feedback::default(),
            arrival: RwSignal::default(),
            storage_error: RwSignal::default(),
            has_update: RwSignal::default(),
            last_typed: RwSignal::default(),
            session: RwSignal::new(session),
            is_unwritten: RwSignal::default(),
        };
        workspace.show(opened);
        workspace.follow_the_browser();
        workspace
    }

    fn follow_the_browser(self) {
        let mut write_soon = debounce(WRITE_DELAY, move |()| self.write());
        Effect::new(move || {
            if self.is_unwritten.get() {
                write_soon(());
            }
        });
        let _ = use_event_listener(window(), ev::hashchange, move |_| self.open_address());
        // The history entry that a link leaves must hold the last edit.
        let _ = use_event_listener(window(), ev::click, move |event| {
            let clicked = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            if clicked.is_some_and(|element| matches!(element.closest("a"), Ok(Some(_)))) {
                self.write();
            }
        });
        let _ = use_event_listener(window(), ev::pagehide, move |_| {
            if self.keep_unwritten() {
                address::leave_for_reload(&self.link());
            }
        });
        let _ = use_event_listener(window(), ev::storage, move |event| {
            self.follow_other_tab(&event.key().unwrap_or_default());
        });
        // The loader sends this.
        let update = ev::Custom::<ev::Event>::new("wartable:update");
        let _ = use_event_listener(window(), update, move |_| self.has_update.set(true));
    }

    /// Built from the form, since the address bar may lag behind it.
    pub fn link(self) -> String {
        link::write(&self.form.snapshot())
    }

    pub fn tab_link(self, route: Route) -> String {
        self.session.read().tab_link(route)
    }

    fn is_visit(self) -> bool {
        self.arrival.read_untracked().is_visit
    }

    fn open_address(self) {
        if address::is_followed() {
            return;
        }
        // An Undo belongs to the page that is being left.
        self.feedback.dismiss();
        self.keep_unwritten();
        let (previous, hash) = (self.form.snapshot(), address::follow());
        let opened =
            self.session.write().open(STORE, &hash, Some(&previous), previous.decimal_mark);
        self.show(opened);
    }

    /// Shows the visitor's own entries as another tab changed them, so that neither undoes the other.
    fn follow_other_tab(self, key: &str) {
        let route = self.form.route_untracked();
        let is_own = route.mode().is_personal && !self.is_visit();
        if is_own && key == draft_key(route) && !self.is_unwritten.get_untracked() {
            self.form.set(self.own(route));
            address::replace(&self.link());
        }
    }

    fn own(self, route: Route) -> Setup {
        let mark = self.form.peek(|values| values.decimal_mark);
        self.session.read_untracked().own(STORE, route, mark).setup
    }

    fn show(self, Opened { linked, is_visit, is_new }: Opened) {
        if is_new {
            self.keep_own(&linked.setup);
        }
        self.form.set(linked.setup);
        self.last_typed.set(None);
        self.arrival.update(|arrival| {
            let (keys, notices) = (linked.keys, linked.notices);
            *arrival = Arrival { number: arrival.number + 1, keys, notices, is_visit };
        });
    }

    fn keep_own(self, setup: &Setup) {
        let outcome = self.session.write().keep_own(STORE, setup);
        self.storage_error.set(outcome.err());
    }

    /// Stores any edits that are waiting, and says whether there were some.
    fn keep_unwritten(self) -> bool {
        if self.is_unwritten.try_update_untracked(std::mem::take) != Some(true) {
            return false;
        }
        if self.is_visit() {
            self.session.write().keep_visit(&self.form.snapshot());
        } else {
            self.keep_own(&self.form.snapshot());
        }
        true
    }

    pub(super) fn write(self) {
        if self.keep_unwritten() {
            address::replace(&self.link());
        }
    }

    fn change(self, new: Setup) {
        // An Undo would now throw this change away too.
        self.feedback.dismiss();
        self.form.set(new);
        self.last_typed.set(None);
        self.is_unwritten.set(true);
    }

    /// Takes what was typed into a field.
    pub fn enter(self, key: &str, text: &str) {
        let mut setup = self.form.snapshot();
        setup.enter(key, text);
        self.change(setup);
        self.last_typed.set(Some(key.to_owned()));
    }

    /// Takes the text of a paste box. Undo goes back to before a whole run of edits to it.
    pub fn paste(self, key: &str, text: &str) {
        const PASTED: &str = "Replaced with what you pasted.";
        let (before, earlier) = (self.form.snapshot(), self.feedback.undo_of(PASTED));
        self.enter(key, text);
        if earlier.is_some() || self.link() != link::write(&before) {
            self.feedback.hold(PASTED, earlier.or_else(|| Some(self.return_to(before))));
        }
    }

    fn return_to(self, setup: Setup) -> Undo {
        Arc::new(move || self.replace(setup.clone(), None))
    }

    /// Replaces a mode's whole form and shows it. With a message, that can be undone.
    fn replace(self, new: Setup, message: Option<&str>) {
        let old = self.form_of(new.route);
        if new.route == self.form.route_untracked() {
            self.change(new);
        } else {
            self.write();
            self.keep_own(&new);
            address::go(&link::write(&new));
            // At once, and not at the browser's event, which would dismiss the message below.
            self.open_address();
        }
        if let Some(message) = message {
            self.feedback.hold(message, Some(self.return_to(old)));
        }
    }

    pub fn load_example(self, index: usize, message: &str) {
        let Setup { route, decimal_mark, .. } = self.form.snapshot();
        self.replace(link::example(route, index, decimal_mark).setup, Some(message));
    }

    fn form_of(self, route: Route) -> Setup {
        let current = self.form.snapshot();
        if current.route == route { current } else { self.own(route) }
    }

    fn apply(self, edit: &Edit) {
        let source = self.form.snapshot();
        let edited = self.form_of(edit.route.unwrap_or(source.route)).edited(edit, &source.entries);
        self.replace(edited, edit.message.as_deref());
        if let Some(id) = &edit.reveal {
            focus::reveal(id);
        }
    }

    pub fn run(self, action: impl Into<Action>) {
        match action.into() {
            Action::Edit(edit) => self.apply(&edit),
            Action::Copy(text) => self.feedback.copy(text, "Copied."),
            Action::Download(file) => self.feedback.download(&file),
            Action::Refuse(reason) => self.feedback.say(reason),
        }
    }

    pub fn back_to_own(self) {
        address::go(&self.form.route_untracked().bare_link());
    }

    /// Makes a visited link the visitor's own entries.
    pub fn adopt(self) {
        let outcome = self.session.write().adopt(STORE, &self.form.snapshot(), clock::now());
        if let Err(error) = outcome {
            return self.feedback.hold(error.to_string(), None);
        }
        self.arrival.write().is_visit = false;
        self.feedback.say("These are now your entries. The earlier ones are under Saved.");
    }
}

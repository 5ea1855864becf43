//! Connects the [`Desk`], which decides what is shown and stored, to the form and the address bar.

use std::{cell::RefCell, time::Duration};

use leptos::{ev, prelude::*};
use wartable_calculators::store::{Address, Applied, Desk, Direction, Gesture, Origin};
use wartable_forms::{
    Mode, Setup,
    action::{Action, Edit},
    link,
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{feedback::Feedback, form::FormState};
use crate::browser::{
    address, clock, events::on_window, focus, language, scroll::Scroll, storage::Local,
};

/// Safari and Firefox throw when history is written in a burst.
const ADDRESS_DELAY: Duration = Duration::from_millis(400);

/// How the calculation on screen came to be there.
#[derive(Clone, Default, PartialEq)]
pub struct Arrival {
    /// Tells one arrival from the next, even at the same link.
    pub number: u64,
    /// The keys whose folds should start open.
    pub keys: Vec<String>,
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Saved,
    Share,
}

#[derive(Clone, Copy)]
pub struct Workspace {
    pub form: FormState,
    pub feedback: Feedback,
    pub arrival: RwSignal<Arrival>,
    pub overlay: RwSignal<Option<Overlay>>,
    /// A new release is stored, and a reload would start it.
    pub has_update: RwSignal<bool>,
    /// The key of the field that was typed into, if that was the last change.
    pub last_typed: RwSignal<Option<String>>,
    /// Whether anything has been changed since the page loaded.
    pub has_edited: RwSignal<bool>,
    desk: RwSignal<Desk<Local>>,
    is_address_behind: RwSignal<bool>,
    is_double_tap: StoredValue<bool>,
    /// How a mode was scrolled when one of its results led to another mode.
    left_behind: StoredValue<Option<(&'static Mode, Scroll)>>,
}

impl Workspace {
    pub fn start() -> Self {
        let address = address::follow_first();
        let first =
            if link::is_saved_list(&address.link) { String::new().into() } else { address.clone() };
        let desk = Desk::start(Local, &first, language::decimal_mark());
        let workspace = Self {
            form: FormState::new(desk.view().setup.clone()),
            feedback: Feedback::new(),
            arrival: RwSignal::default(),
            overlay: RwSignal::default(),
            has_update: RwSignal::default(),
            last_typed: RwSignal::default(),
            has_edited: RwSignal::default(),
            desk: RwSignal::new(desk),
            is_address_behind: RwSignal::default(),
            is_double_tap: StoredValue::default(),
            left_behind: StoredValue::default(),
        };
        workspace.arrive_at(&address, false);
        workspace.follow_the_browser();
        workspace
    }

    fn follow_the_browser(self) {
        let mut write_soon = debounce(ADDRESS_DELAY, move |()| self.catch_address_up());
        Effect::new(move || {
            if self.is_address_behind.get() {
                write_soon(());
            }
        });
        on_window(&ev::hashchange, move |_| self.open_address());
        let last_clicked = RefCell::new(None::<Element>);
        on_window(&ev::click, move |event| {
            self.is_double_tap.set_value(event.detail() > 1);
            let clicked = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            // The first tap took its own target away, so the second has hit whatever was behind.
            if event.detail() > 1
                && last_clicked.borrow().as_ref().is_some_and(|last| !last.is_connected())
            {
                event.prevent_default();
                return event.stop_propagation();
            }
            last_clicked.replace(clicked.clone());
            if clicked.is_some_and(|element| matches!(element.closest("a"), Ok(Some(_)))) {
                self.catch_address_up();
            }
        });
        on_window(&ev::storage, move |event| {
            if self.desk.write().follow_other_tab(&event.key().unwrap_or_default()) {
                self.show_setup();
                self.is_address_behind.set(true);
            }
        });
        // The loader sends this.
        let update = ev::Custom::<ev::Event>::new("wartable:update");
        on_window(&update, move |_| self.has_update.set(true));
    }

    /// Subscribes to every change to what is shown or stored.
    pub fn with_desk<T>(self, read: impl FnOnce(&Desk<Local>) -> T) -> T {
        read(&self.desk.read())
    }

    /// Subscribes to nothing.
    pub(super) fn peek_desk<T>(self, read: impl FnOnce(&Desk<Local>) -> T) -> T {
        read(&self.desk.read_untracked())
    }

    fn open_address(self) {
        if address::is_followed() {
            return;
        }
        let address = address::follow();
        let has_carried = !link::is_saved_list(&address.link) && self.desk.write().open(&address);
        self.feedback.dismiss();
        self.arrive_at(&address, has_carried);
        let is_back = |(route, _): &mut (&Mode, Scroll)| *route == self.form.mode_untracked();
        if let Some((_, scroll)) = self.left_behind.write_value().take_if(is_back) {
            scroll.restore();
        }
    }

    fn arrive_at(self, address: &Address, has_carried: bool) {
        let is_saved_list = link::is_saved_list(&address.link);
        self.overlay.set(is_saved_list.then_some(Overlay::Saved));
        self.is_address_behind.set(has_carried || address.key.is_some());
        self.show_arrival();
    }

    /// Opens a link in a new history entry.
    pub fn go(self, link: String) {
        self.catch_address_up();
        let address = Address::from(link);
        self.desk.write().open(&address);
        // A saved sheet may be more than an address bar takes.
        let is_too_long = address.link.len() > link::MAX_LINK_BYTES;
        address::push(&if is_too_long {
            self.desk.read_untracked().publish_address()
        } else {
            address.clone()
        });
        self.feedback.dismiss();
        self.arrive_at(&address, false);
    }

    fn show_setup(self) {
        self.form.set(self.desk.read_untracked().view().setup.clone());
        self.last_typed.set(None);
    }

    fn show_arrival(self) {
        self.show_setup();
        let desk = self.desk.read_untracked();
        let (keys, notices) = (desk.view().named_keys.clone(), desk.view().notices.clone());
        self.arrival
            .update(|arrival| *arrival = Arrival { number: arrival.number + 1, keys, notices });
    }

    fn catch_address_up(self) {
        if self.is_address_behind.try_update_untracked(std::mem::take) == Some(true) {
            address::replace(&self.desk.read_untracked().publish_address());
        }
    }

    /// Lets the desk act on a gesture, and brings the page and the address in line with the outcome.
    pub fn change<T>(self, act: impl FnOnce(&mut Desk<Local>, Gesture) -> T) -> T {
        self.feedback.dismiss();
        self.change_quietly(act)
    }

    fn change_quietly<T>(self, act: impl FnOnce(&mut Desk<Local>, Gesture) -> T) -> T {
        let gesture = Gesture { time: clock::now(), is_repeat: self.is_double_tap.get_value() };
        let outcome = act(&mut self.desk.write(), gesture);
        let (route, key) = self.desk.read_untracked().place();
        self.has_edited.maybe_update(|has_edited| !std::mem::replace(has_edited, true));
        if route == self.form.mode_untracked() {
            self.show_setup();
            self.is_address_behind.set(true);
            // Back or a reload may come before the delay is over, and must find these entries.
            if key != address::key() {
                self.catch_address_up();
            }
        } else {
            address::push(&self.desk.read_untracked().publish_address());
            self.show_arrival();
        }
        outcome
    }

    /// Takes what was typed into a field.
    pub fn enter(self, key: &str, text: &str) {
        let held_sample = self.form.peek_setup(Setup::holds_sample);
        let is_earlier = move || self.desk.read_untracked().view().origin == Origin::Earlier;
        let was_earlier = is_earlier();
        // What one keystroke had to say should outlast the next.
        if self.last_typed.read_untracked().as_deref() != Some(key) {
            self.feedback.dismiss();
        }
        self.change_quietly(|desk, gesture| desk.enter(key, text, gesture.time));
        self.last_typed.set(Some(key.to_owned()));
        if held_sample && !self.form.peek_setup(Setup::holds_sample) {
            self.feedback.say("The example is gone, so only your own figures count.");
        } else if was_earlier && !is_earlier() {
            self.feedback.say("These are your entries again. The later ones are under Saved.");
        }
    }

    pub fn take_step(self, direction: Direction) {
        if let Some(label) = self.change(|desk, _| desk.take_step(direction)) {
            self.feedback.say(match direction {
                Direction::Undo => format!("Undone: {label}"),
                Direction::Redo => format!("Redone: {label}"),
            });
        }
    }

    fn apply(self, edit: &Edit) {
        if edit.route.is_some() {
            self.catch_address_up();
            self.left_behind.set_value(Some((self.form.mode_untracked(), Scroll::now())));
        }
        match (self.change(|desk, gesture| desk.apply(edit, gesture)), &edit.message) {
            (Applied::Made, Some(message)) => self.feedback.say(message),
            (Applied::Outdated, _) => self.feedback.say(
                "These units have moved or gone in your roster, so nothing was changed. Open the pair again from there.",
            ),
            _ => {}
        }
        if let Some(id) = &edit.reveal {
            focus::reveal(id);
        }
    }

    pub fn run(self, action: impl Into<Action>) {
        match action.into() {
            Action::Edit(edit) => self.apply(&edit),
            Action::Copy(text) => self.feedback.copy(text, "Copied."),
            Action::Download(file) if self.form.peek_setup(Setup::holds_sample) => {
                self.feedback.download(&file.of_example());
            }
            Action::Download(file) => self.feedback.download(&file),
            Action::Reveal(id) => focus::reveal(&id),
            Action::OpenPair(unit, other) => {
                if let Some(edit) = self.form.peek_setup(|setup| setup.opening_pair(unit, other)) {
                    self.apply(&edit);
                }
            }
            Action::Refuse(reason) => self.feedback.say(reason),
        }
    }
}

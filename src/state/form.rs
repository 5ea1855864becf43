//! The form on screen, as a store with a subscription for each field.

use std::collections::HashMap;

use leptos::prelude::*;
use wartable_forms::{
    Mode, Setup,
    field::{Field, FieldSpec, Invalid, Values},
};

#[derive(Clone, Copy)]
pub struct FormState {
    setup: StoredValue<Setup>,
    mode: RwSignal<&'static Mode>,
    /// By key, for each field that has been read since the mode opened.
    field_changes: StoredValue<HashMap<String, ArcTrigger>>,
    any_change: Trigger,
}

impl FormState {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            mode: RwSignal::new(setup.mode),
            setup: StoredValue::new(setup),
            field_changes: StoredValue::default(),
            any_change: Trigger::new(),
        }
    }

    /// Subscribes to the mode alone.
    pub fn mode(self) -> &'static Mode {
        self.mode.get()
    }

    pub fn mode_untracked(self) -> &'static Mode {
        self.mode.get_untracked()
    }

    /// Subscribes to this field alone.
    pub fn text(self, field: &FieldSpec) -> String {
        self.track_field(field);
        self.setup.read_value().text(field)
    }

    /// Subscribes to this field alone.
    pub fn value<T>(self, field: &Field<T>) -> Result<T, Invalid> {
        self.track_field(field);
        self.peek(|values| values.get(field))
    }

    /// Whether the field was ever filled in, even if it is now empty. Subscribes to it alone.
    pub fn is_entered(self, field: &FieldSpec) -> bool {
        self.track_field(field);
        self.peek(|values| values.entered(field).is_some())
    }

    /// Subscribes to every field.
    pub fn with<T>(self, read: impl FnOnce(&Setup) -> T) -> T {
        self.any_change.track();
        read(&self.setup.read_value())
    }

    /// Subscribes to nothing.
    pub fn peek<T>(self, read: impl FnOnce(&Values) -> T) -> T {
        read(&self.setup.read_value().values())
    }

    fn track_field(self, field: &FieldSpec) {
        self.field_changes.write_value().entry(field.key().to_owned()).or_default().track();
    }

    /// Notifies only the readers of the fields that changed.
    pub(super) fn set(self, new: Setup) {
        let old = std::mem::replace(&mut *self.setup.write_value(), new);
        // First, so that long work is on its way before a new page is drawn.
        self.any_change.notify();
        let new = self.setup.read_value();
        if new.mode == old.mode {
            let triggers = self.field_changes.read_value();
            if new.mode.hooks.sheet.is_some() {
                triggers.values().for_each(Notify::notify);
            } else {
                let changed = new.entries.differences(&old.entries);
                changed.filter_map(|key| triggers.get(key)).for_each(Notify::notify);
            }
        } else {
            // The old mode's fields are about to be removed, and need not hear of it.
            self.field_changes.write_value().clear();
            self.mode.set(new.mode);
        }
    }
}

//! Worked examples, and the entries that outlast them or follow the visitor between modes.

use crate::{
    field::{FieldSpec, is_named},
    link,
    setup::Setup,
};

impl Setup {
    fn example(&self, index: usize) -> Self {
        link::example(self.mode, index, self.decimal_mark).setup
    }

    /// The example that these entries are, apart from the settings that modes share.
    pub fn example_index(&self) -> Option<usize> {
        let link = link::write(self);
        (0..self.mode.examples.len()).find(|&index| {
            let mut example = self.example(index);
            example.take_shared_keys(self);
            link::write(&example) == link
        })
    }

    /// An example, with the entries that outlast one.
    pub fn with_example(&self, index: usize) -> Self {
        let mut example = self.example_with_shared(index);
        for (key, text) in
            self.mode.kept_by_examples.iter().flat_map(|name| self.entries.named(name))
        {
            example.entries.set(key, text);
        }
        example
    }

    pub fn reset(&self) -> Self {
        self.example_with_shared(0)
    }

    /// What other modes have too stays, unless an example is made of such entries.
    fn example_with_shared(&self, index: usize) -> Self {
        let (mut example, others) = (self.example(index), self.sample_part(false));
        example.take_shared_keys(self);
        let is_shared =
            |key: &&str| self.mode.account.is_some_and(|it| (it.sharing)(key).is_some());
        for key in others.entries.keys().filter(is_shared) {
            example.entries.set(key, others.entries.get(key).unwrap_or_default());
        }
        example
    }

    pub fn without_sample(&self) -> Self {
        if self.holds_sample() { self.sample_part(false) } else { self.clone() }
    }

    /// Only the entries that a sample is made of, or only the others.
    fn sample_part(&self, is_wanted: bool) -> Self {
        let is_sample_key = self.mode.is_sample_key.unwrap_or(|_| false);
        let mut part = self.clone();
        part.entries.retain(|key| is_sample_key(key) == is_wanted);
        part
    }

    pub fn has_figures(&self) -> bool {
        self.sample_part(true).entries.keys().next().is_some()
    }

    /// Whether the made-up figures of the first example are all that is entered.
    pub fn holds_sample(&self) -> bool {
        let figures = |setup: &Self| link::write(&setup.sample_part(true));
        self.mode.is_sample_key.is_some() && figures(self) == figures(&self.example(0))
    }

    /// These entries after a change. A sample gives way to the first figure of the visitor's own.
    pub fn changed(&self, change: impl Fn(&mut Self)) -> Self {
        let mut new = self.clone();
        change(&mut new);
        if self.holds_sample() && !new.holds_sample() {
            new = self.sample_part(false);
            change(&mut new);
        }
        new
    }

    pub fn differs_in_shared_keys(&self, other: &Self) -> bool {
        let is_shared = |key| self.mode.shared_keys.iter().any(|name| is_named(key, name));
        self.entries.differences(&other.entries).any(is_shared)
    }

    /// Says whether that changed anything.
    pub fn take_shared_keys(&mut self, from: &Self) -> bool {
        self.take(from, self.mode.shared_keys, from.mode.shared_keys)
    }

    /// Takes what comes along from another mode, and says whether that changed anything.
    pub fn carry_over(&mut self, from: &Self) -> bool {
        if from.mode == self.mode {
            return false;
        }
        let has_carried = from.example_index().is_none()
            && (self.take_units(from)
                || self.take(from, self.mode.carried_keys, from.mode.carried_keys));
        self.take_shared_keys(from) || has_carried
    }

    fn take_units(&mut self, from: &Self) -> bool {
        let Some((sheet, _)) = self.mode.sheet.zip(from.mode.sheet) else { return false };
        let form = &self.mode.form;
        self.entries = from.entries.clone();
        self.entries.retain(|key| (sheet.is_carried)(key) && form.field(key).is_some());
        true
    }

    fn take(&mut self, from: &Self, wanted: &[&str], offered: &[&str]) -> bool {
        let (form, mut has_changed) = (&self.mode.form, false);
        for field in
            wanted.iter().filter(|key| offered.contains(key)).filter_map(|key| form.field(key))
        {
            let text = from.values().text(&field);
            // Dice, for one, are no attack to Advantage.
            let is_formula = |field: &FieldSpec| field.formula(text, self.decimal_mark).is_some();
            let does_not_fit = !is_formula(&field)
                && from.mode.form.field(field.key()).is_some_and(|own| is_formula(&own));
            if self.values().text(&field) != text && !does_not_fit {
                self.entries.set(field.key(), text);
                has_changed = true;
            }
        }
        has_changed
    }
}

//! The calculators, and the pages that hold them.

use std::sync::LazyLock;

use super::{
    Locale, battle,
    calculation::Solver,
    dice,
    form::{Form, Inputs, Values},
    hall_of_chief, link,
};

pub(crate) static PAGES: [Page; 3] = [dice::PAGE, battle::PAGE, hall_of_chief::PAGE];

pub(crate) struct Page {
    pub(crate) title: &'static str,
    pub(crate) purpose: &'static str,
    /// The page opens on the first.
    pub(crate) modes: &'static [&'static Mode],
}

/// One calculator.
pub(crate) struct Mode {
    /// What follows `#/` in a link.
    pub(crate) route: &'static str,
    pub(crate) tab: &'static str,
    pub(crate) form: LazyLock<Form>,
    pub(crate) solver: Solver,
    /// Labels and link queries. The mode opens on the first, and resets to it.
    pub(crate) examples: &'static [(&'static str, &'static str)],
    pub(crate) habits: Habits,
}

/// What sets a few modes apart from the usual.
pub(crate) struct Habits {
    /// The entries take effort to make, so opening a link must not replace them.
    pub(crate) personal: bool,
    /// Keys that come along when the visitor moves between two modes that both list them.
    pub(crate) carries: &'static [&'static str],
    /// Fills in what a link implies, given its keys in order.
    pub(crate) on_link: fn(&mut Inputs, &[&'static str], Locale),
    /// Keeps fields in step after the edit of one, or of several at once.
    pub(crate) on_edit: fn(&mut Inputs, Option<&str>, Locale),
}

impl Habits {
    pub(crate) const USUAL: Self =
        Self { personal: false, carries: &[], on_link: |_, _, _| (), on_edit: |_, _, _| () };
}

impl Mode {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        PAGES.iter().flat_map(|page| page.modes).copied()
    }

    pub(crate) fn home() -> &'static Self {
        PAGES[0].modes[0]
    }

    pub(crate) fn page(&self) -> &'static Page {
        let holder = PAGES.iter().find(|page| page.modes.contains(&self));
        holder.unwrap_or(&PAGES[0])
    }

    pub(crate) fn title(&self) -> String {
        format!("{}: {}", self.page().title, self.tab)
    }

    /// The link that shows whatever the visitor last had here.
    pub(crate) fn bare_link(&self) -> String {
        format!("#/{}", self.route)
    }

    pub(crate) fn example(&'static self, index: usize, locale: Locale) -> Setup {
        let query = self.examples.get(index).map_or("", |&(_, query)| query);
        link::read_query(self, query, locale).setup
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

/// A whole calculation: a mode and the text in its form.
#[derive(Clone, PartialEq)]
pub(crate) struct Setup {
    pub(crate) mode: &'static Mode,
    pub(crate) inputs: Inputs,
    pub(crate) locale: Locale,
}

impl Setup {
    pub(crate) fn values(&self) -> Values<'_> {
        Values::new(&self.mode.form, &self.inputs, self.locale)
    }

    /// Takes what was typed into one field.
    pub(crate) fn enter(&mut self, key: &str, text: &str) {
        self.inputs.set(key, text);
        (self.mode.habits.on_edit)(&mut self.inputs, Some(key), self.locale);
    }
}

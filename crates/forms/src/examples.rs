//! Opening a mode's examples, and recognising them.

use crate::{link, setup::Setup};

impl Setup {
    /// An example, with the entries that stay when one is opened.
    pub fn with_example(&self, index: usize) -> Self {
        let mut example = link::example(self.mode, index, self.decimal_mark).setup;
        for (key, text) in
            self.mode.hooks.kept_by_examples.iter().flat_map(|name| self.entries.named(name))
        {
            example.entries.set(key, text);
        }
        example
    }

    /// The example that these entries are.
    pub fn example_index(&self) -> Option<usize> {
        let link = link::write(self);
        (0..self.mode.examples.len()).find(|&index| link::write(&self.with_example(index)) == link)
    }

    /// Whether the figures are those of an example that gives way to the visitor's own.
    pub fn shows_example_figures(&self) -> bool {
        self.mode.hooks.cleared_with_example.is_some()
            && self.has_same_figures(&self.with_example(0))
    }

    pub fn has_same_figures(&self, other: &Self) -> bool {
        let figures = |setup: &Self| {
            let mut figures = setup.clone();
            figures.entries.retain(self.mode.hooks.is_figure);
            link::pairs(&self.mode.form, &figures.values())
        };
        figures(self) == figures(other)
    }
}

//! Shows a long list a page at a time.

use crate::prelude::*;

/// How a list is split into pages, and which of them is on show.
pub(crate) struct Pages {
    /// Its text is the number of the page's first item, or empty for the first page.
    pub(crate) field: FieldSpec,
    size: usize,
    /// Counted from 0.
    chosen: usize,
}

impl Pages {
    pub(crate) fn read(values: &Values, field: &FieldSpec, size: usize) -> Self {
        let first = values.text(field).parse::<usize>().unwrap_or(1).saturating_sub(1);
        Self { field: field.clone(), size, chosen: first / size }
    }

    /// For a table with many cells to each of `count` units. A small roster is shown whole.
    pub(crate) fn of_units(values: &Values, field: &FieldSpec, count: usize) -> Self {
        const MAX_WHOLE: usize = 64;
        Self::read(values, field, if count > MAX_WHOLE { 20 } else { MAX_WHOLE })
    }

    /// The items on the chosen page, or on the first if there is no such page.
    pub(crate) fn page<'i, T>(&self, items: &'i [T]) -> &'i [T] {
        items.chunks(self.size).nth(self.chosen).unwrap_or(&items[..items.len().min(self.size)])
    }

    /// The field's text for the page with the item at `index`.
    pub(crate) fn text_for(&self, index: usize) -> String {
        match index / self.size {
            0 => String::new(),
            page => (page * self.size + 1).to_string(),
        }
    }

    /// Lists the pages as the field's options. Returns the field if there are several.
    pub(crate) fn offer(&self, remarks: &mut Remarks, count: usize) -> Option<FieldSpec> {
        let option = |first: usize| {
            let [from, to, count] =
                [first + 1, count.min(first + self.size), count].map(format::whole);
            (self.text_for(first), format!("{from}–{to} of {count}"))
        };
        remarks.offers.list(self.field.key(), (0..count).step_by(self.size).map(option).collect());
        (count > self.size).then(|| self.field.clone())
    }
}

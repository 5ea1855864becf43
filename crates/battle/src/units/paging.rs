//! Shows a long list a page at a time.

use wartable_forms::{
    field::{Field, Values},
    format,
    report::Report,
};

/// The field's text is the number of the page's first item, or empty for the first page.
pub(crate) struct Pages<'a> {
    pub(crate) field: &'a Field<String>,
    pub(crate) size: usize,
}

impl<'a> Pages<'a> {
    /// For a table with many cells to each unit. A small roster is shown whole.
    pub(crate) fn of_units(field: &'a Field<String>, count: usize) -> Self {
        const MAX_WHOLE: usize = 64;
        Self { field, size: if count > MAX_WHOLE { 20 } else { MAX_WHOLE } }
    }

    /// The page that the form asks for, or the first if there is no such.
    pub(crate) fn page<'i, T>(&self, values: &Values, items: &'i [T]) -> &'i [T] {
        let first = values.text(self.field).parse::<usize>().unwrap_or(1).saturating_sub(1);
        items
            .chunks(self.size)
            .nth(first / self.size)
            .unwrap_or(&items[..items.len().min(self.size)])
    }

    /// The field's text for the page with the item at `index`.
    pub(crate) fn text_for(&self, index: usize) -> String {
        if index < self.size {
            String::new()
        } else {
            (index / self.size * self.size + 1).to_string()
        }
    }

    /// Lists the pages as the field's options, and says whether there are several.
    pub(crate) fn offer(&self, report: &mut Report, count: usize) -> bool {
        let option = |first: usize| {
            let [from, to, count] =
                [first + 1, count.min(first + self.size), count].map(format::whole);
            (self.text_for(first), format!("{from}–{to} of {count}"))
        };
        report
            .remarks
            .offers
            .list(self.field.key(), (0..count).step_by(self.size).map(option).collect());
        count > self.size
    }
}

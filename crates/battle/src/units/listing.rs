//! Which units the table of units shows.

use wartable_forms::{action::Edit, field::Values};

use super::{
    fields::{UNIT_PAGE, UNITS},
    paging::Pages,
    reading::{Heading, Units},
};

pub(super) struct Listing {
    /// In ascending order.
    pub(super) units: Vec<usize>,
    pub(super) pages: Pages,
}

impl Listing {
    pub(super) fn new(values: &Values, units: Vec<usize>) -> Self {
        Self { pages: Pages::of_units(values, &UNIT_PAGE, units.len()), units }
    }

    pub(super) fn on_show(&self) -> &[usize] {
        self.pages.page(&self.units)
    }

    /// Makes an edit bring a unit's field into view.
    pub(super) fn revealing(&self, edit: Edit, unit: usize, key: &str) -> Edit {
        let page = self.pages.text_for(self.units.partition_point(|&other| other < unit));
        edit.with(&UNIT_PAGE, page).revealing(&format!("{}.{key}", UNITS.scope(unit)))
    }
}

impl Units<'_> {
    /// The units that pass the filters and are on the chosen page.
    pub fn on_show(&self, headings: &[Heading]) -> Vec<usize> {
        Listing::new(&self.values, self.filtered(headings)).on_show().to_vec()
    }
}

//! Which units the table shows: those that pass the filters, a page at a time.

use wartable_forms::number::parse_range;

use super::{
    fields::{FILTER, FILTER_COLUMN, FILTERS, UNIT_PAGE, UNITS},
    paging::Pages,
    reading::{Heading, Units},
};
use crate::{fields::NAME, prelude::*};

enum Test {
    /// In lower case.
    Contains(String),
    Between(Decimal, Decimal),
    /// Whether a number passes when it is less than this, equal and greater.
    Against(Decimal, [bool; 3]),
}

impl Test {
    fn new(text: &str, mark: DecimalMark) -> Self {
        let signs = [
            (">=", [false, true, true]),
            ("<=", [true, true, false]),
            (">", [false, false, true]),
            ("<", [true, false, false]),
            ("=", [false, true, false]),
            ("", [false, true, false]),
        ];
        let against = signs.into_iter().find_map(|(sign, passes)| {
            Some(Self::Against(
                parse_single(text.strip_prefix(sign)?, NumberStyle::Percent, mark).ok()?.value,
                passes,
            ))
        });
        let between = || {
            parse_range(text, NumberStyle::Percent, mark)
                .map(|(low, high)| Self::Between(low, high))
        };
        against.or_else(between).unwrap_or_else(|| Self::Contains(text.to_lowercase()))
    }

    fn passes(&self, units: &Units, unit: usize, key: &str) -> bool {
        match self {
            Self::Contains(part) if key == NAME.key() => {
                units.name(unit).to_lowercase().contains(part)
            }
            Self::Contains(part) => {
                units.text(unit, key).is_some_and(|text| text.to_lowercase().contains(part))
            }
            Self::Between(low, high) => {
                units.number(unit, key).is_some_and(|number| (low..=high).contains(&&number))
            }
            Self::Against(bound, passes) => units
                .number(unit, key)
                .is_some_and(|number| passes[(number.cmp(bound) as i8 + 1) as usize]),
        }
    }
}

impl Units<'_> {
    /// Such as `Filter on tier: 2`.
    pub fn filters_in_words(&self) -> impl Iterator<Item = String> {
        FILTERS.scopes().filter_map(|scope| {
            let values = self.values.within(&scope);
            match (values.text(&FILTER).trim(), values.text(&FILTER_COLUMN)) {
                ("", _) => None,
                (text, "") => Some(format!("Filter: {text}")),
                (text, column) => Some(format!("Filter on {column}: {text}")),
            }
        })
    }

    /// The units that pass every filter. In one filter, ` or ` divides alternatives and a first `not` negates it.
    pub fn filtered(&self, headings: &[Heading]) -> Vec<usize> {
        let mut units: Vec<usize> = (0..self.count).collect();
        for scope in FILTERS.scopes() {
            let values = self.values.within(&scope);
            let (text, column) = (values.text(&FILTER).trim(), values.text(&FILTER_COLUMN));
            if text.is_empty() {
                continue;
            }
            let unwanted = ["not ", "!=", "!"].into_iter().find_map(|word| text.strip_prefix(word));
            let parts = unwanted.unwrap_or(text).split(" or ").flat_map(|part| part.split(", "));
            let tests: Vec<Test> =
                parts.map(|part| Test::new(part.trim(), values.decimal_mark)).collect();
            let searched = headings.iter().filter(|heading| {
                if column.is_empty() { heading.holds_words } else { heading.name == column }
            });
            let keys: Vec<&str> = searched.map(|heading| heading.key.as_str()).collect();
            units.retain(|&unit| {
                keys.iter().any(|key| tests.iter().any(|test| test.passes(self, unit, key)))
                    == unwanted.is_none()
            });
        }
        units
    }
}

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

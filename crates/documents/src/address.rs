//! A place in the browser's history.

use serde::{Deserialize, Serialize};
use wartable_forms::{PairView, field::Values};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// From the `#` on.
    pub link: String,
    /// What the history entry holds besides. A bookmark or a shared link has none.
    pub state: Option<String>,
}

impl From<&str> for Address {
    fn from(link: &str) -> Self {
        Self { link: link.to_owned(), state: None }
    }
}

/// Where the entries of an address came from, so that Back and a reload find them again.
#[derive(Serialize, Deserialize)]
pub(crate) enum Place {
    Own {
        /// `None` while the page has no document.
        key: Option<String>,
        /// Only the tab holds the latest entries, so after a reload the link is newer than the key.
        is_unstored: bool,
        lens: Lens,
    },
    /// An example's figures, or what was worked out from them.
    ExampleFigures,
}

/// How a mode's entries come from the document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lens {
    Whole,
    /// They are a result of another mode, such as a cell of its grid. The first edit stores them.
    Preview,
    Pair(Pair),
}

/// Two rows of a mode's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pair {
    pub(crate) rows: [usize; 2],
    names: [String; 2],
    row_count: usize,
}

impl Pair {
    pub(crate) fn new(view: &PairView, list: &Values, rows: [usize; 2]) -> Option<Self> {
        let names = (view.names)(list);
        let [first, second] = rows.map(|row| names.get(row).cloned());
        Some(Self { rows, names: [first?, second?], row_count: names.len() })
    }

    /// The same two after a change to the list, which may have moved or renamed them.
    pub(crate) fn found_again(&self, view: &PairView, list: &Values) -> Option<Self> {
        let names = (view.names)(list);
        let [first, second] = [0, 1].map(|side| {
            let (row, name) = (self.rows[side], &self.names[side]);
            let namesakes = (0..names.len()).filter(|&other| names[other] == *name);
            let renamed = (names.len() == self.row_count).then_some(row);
            namesakes.min_by_key(|other| other.abs_diff(row)).or(renamed)
        });
        Self::new(view, list, [first?, second?])
    }
}

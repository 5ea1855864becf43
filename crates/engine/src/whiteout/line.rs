//! What a stage counts: its rows, and the promotions between its troop rows.

use std::{collections::BTreeMap, fmt, iter};

use rust_decimal::Decimal;

use super::{
    event::{Row, Stage},
    item::Item,
    key::known_by_key,
    quantity::Points,
    troops::Training,
};

/// The player's own points for some rows, in place of the table's.
pub type Corrections = BTreeMap<Row, Points>;

/// Something that a stage has a count for: a row, or a promotion between two troop rows.
///
/// Its key is such as `s1-3.troop-7` or `s1-3.promote-9-10`.
///
/// ```
/// use wartable_engine::whiteout::{Corrections, Line};
///
/// let promotion: Line = "s1-3.promote-9-10".parse()?;
/// assert_eq!(promotion.points(&Corrections::new()), (1960 - 1485).into());
/// # Ok::<(), wartable_engine::whiteout::UnknownKey>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// For a promotion, the row of the tier reached.
    pub(super) paid_by: Row,
    promoted_from: Option<Row>,
    item: Item,
}

impl Line {
    /// The stage that counts it.
    #[must_use]
    pub const fn stage(self) -> Stage {
        self.paid_by.stage()
    }

    /// What it counts.
    #[must_use]
    pub const fn item(self) -> Item {
        self.item
    }

    /// Its row in the table. `None` for a promotion.
    #[must_use]
    pub fn row(self) -> Option<Row> {
        self.promoted_from.is_none().then_some(self.paid_by)
    }

    /// The rows that its points depend on: its own, or those of a promotion's two tiers.
    pub fn source_rows(self) -> impl Iterator<Item = Row> {
        iter::once(self.paid_by).chain(self.promoted_from)
    }

    /// What it pays each time. A promotion pays the difference between its tiers, or nothing if
    /// corrections make that negative.
    #[must_use]
    pub fn points(self, corrections: &Corrections) -> Decimal {
        let points = |row: Row| corrections.get(&row).map_or(row.points().into(), |it| it.get());
        (points(self.paid_by) - self.promoted_from.map_or(Decimal::ZERO, points)).max(Decimal::ZERO)
    }
}

impl From<Row> for Line {
    fn from(row: Row) -> Self {
        Self { paid_by: row, promoted_from: None, item: row.item() }
    }
}

impl Stage {
    /// Everything that it has a count for: its rows, and then any promotions.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.rows().map(Line::from).chain(self.promotions())
    }

    /// The line that counts an item as itself.
    #[must_use]
    pub fn line(self, item: Item) -> Option<Line> {
        if let Item::Troop(training) = item
            && let Some(from) = training.promoted_from()
        {
            let row_of = |tier| self.row(Item::Troop(Training::new(tier)));
            let (paid_by, from) = (row_of(training.tier())?, row_of(from)?);
            Some(Line { paid_by, promoted_from: Some(from), item })
        } else {
            self.row(item).map(Line::from)
        }
    }

    pub(super) fn promotions(self) -> impl Iterator<Item = Line> {
        let has_troops = self.rows().any(|row| matches!(row.item(), Item::Troop(_)));
        let promotions = has_troops.then(Training::promotions).into_iter().flatten();
        promotions.filter_map(move |it| self.line(Item::Troop(it)))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.stage(), self.item)
    }
}

known_by_key!(Line, |key| {
    let (stage, item) = key.split_once('.')?;
    stage.parse::<Stage>().ok()?.line(item.parse().ok()?)
});

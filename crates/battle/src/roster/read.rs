//! Reads the form of Roster.

use wartable_engine::battle::{Percent, Roster};
use wartable_forms::prelude::*;

use super::fields::{
    BY_NAME, BY_STRENGTH, COLUMN_PAGE, MEASURE, Measure, Order, RANK_PAGE, ROW_PAGE, SLACK, SORT,
    VERSUS, VERSUS_ORDER, VERSUS_PAGE,
};
use crate::{
    tasks::PlayRoster,
    units::{Lineup, Pages},
    wanted::WantedRange,
};

pub struct Input<'a> {
    /// An outcome knows a unit by its index among the entrants.
    pub lineup: Lineup<'a>,
    /// The edge that players put up with. `None` while its field is invalid.
    pub slack: Option<Percent>,
    /// `None` while its fields are invalid.
    pub wanted_rounds: Option<WantedRange>,
    /// `None` for fewer than two entrants.
    pub(super) task: Option<PlayRoster>,
    pub(super) view: View,
}

/// What the visitor has chosen to look at.
pub(super) struct View {
    /// `None` for the default.
    pub(super) chosen_measure: Option<Measure>,
    pub(super) default_measure: Measure,
    pub(super) sort: Sort,
    pub(super) rows: Pages,
    pub(super) columns: Pages,
    pub(super) ranks: Pages,
    /// The entrant that is set against all the others.
    pub(super) versus: usize,
    pub(super) versus_order: Order,
    pub(super) opponents: Pages,
}

/// The order of the matrix.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Listed,
    Strength,
    Name,
    /// The rows that do best against this entrant come first.
    Against(usize),
}

impl<'a> Input<'a> {
    pub(super) fn read(values: &Values<'a>, remarks: &mut Remarks) -> Result<Self, Invalid> {
        let lineup = Lineup::read(values, None, remarks)?;
        let view = View::read(values, &lineup);
        let (mut task, mut wanted_rounds) = (None, None);
        if lineup.entrants.len() >= 2 {
            let fighters = lineup.entrants.iter().map(|entrant| entrant.fighter.clone()).collect();
            let mut roster = Roster::new(fighters, lineup.rules.clone()).map_err(|_| Invalid)?;
            roster.counts_hits = view.measure() == Measure::Hits;
            task = Some(PlayRoster(roster));
            wanted_rounds = WantedRange::of_rounds(values, remarks).ok();
        }
        Ok(Self { lineup, slack: values.get(&SLACK).ok(), wanted_rounds, task, view })
    }
}

impl View {
    fn read(values: &Values, lineup: &Lineup) -> Self {
        let count = lineup.entrants.len();
        let numbered = |text: &str| {
            let number: usize = text.parse().ok()?;
            (0..count).find(|&entrant| lineup.number(entrant) == number)
        };
        let has_luck = lineup.entrants.iter().any(|entrant| entrant.fighter.has_luck())
            || lineup.rules.has_luck();
        Self {
            chosen_measure: Measure::from_link_value(values.text(&MEASURE)),
            // Without luck every chance is 0% or 100%, and the rounds say more.
            default_measure: if has_luck { Measure::Wins } else { Measure::Rounds },
            sort: match values.text(&SORT) {
                BY_STRENGTH => Sort::Strength,
                BY_NAME => Sort::Name,
                text => numbered(text).map_or(Sort::Listed, Sort::Against),
            },
            rows: Pages::of_units(values, &ROW_PAGE, count),
            columns: Pages::of_units(values, &COLUMN_PAGE, count),
            ranks: Pages::read(values, &RANK_PAGE, 64),
            versus: numbered(values.text(&VERSUS)).unwrap_or(0),
            versus_order: values.get(&VERSUS_ORDER).unwrap_or_default(),
            opponents: Pages::read(values, &VERSUS_PAGE, 25),
        }
    }

    pub(super) fn measure(&self) -> Measure {
        self.chosen_measure.unwrap_or(self.default_measure)
    }
}

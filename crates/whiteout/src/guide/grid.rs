//! The guide as a grid of topics against days.

use wartable_engine::whiteout::{GuideCell, GuideRow, Season, Stage};

use crate::doubts::Doubt;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub season: Season,
    /// The one day on show. `None` for all.
    pub only: Option<Stage>,
    /// The days on show.
    pub stages: Vec<Stage>,
    /// The topics that score on any of them, with a cell for each.
    pub rows: Vec<GuideRow>,
    pub doubts: Vec<Doubt>,
}

impl Grid {
    pub(super) fn new(season: Season, only: Option<Stage>) -> Self {
        let is_shown = |stage: &Stage| only.is_none_or(|only| only == *stage);
        let narrowed = |mut row: GuideRow| {
            let cells = season.stages().zip(row.cells).filter(|(stage, _)| is_shown(stage));
            row.cells = cells.map(|(_, cell)| cell).collect();
            row.cells.iter().any(Option::is_some).then_some(row)
        };
        let doubts_of =
            |&stage: &Stage| stage.rows().filter_map(Doubt::of_row).chain(Doubt::of_stage(stage));
        let stages: Vec<Stage> = season.stages().filter(is_shown).collect();
        Self {
            season,
            only,
            rows: season.guide().into_iter().filter_map(narrowed).collect(),
            doubts: stages.iter().flat_map(doubts_of).collect(),
            stages,
        }
    }

    /// The cells where something scores.
    pub fn cells(&self) -> impl Iterator<Item = &GuideCell> {
        self.rows.iter().flat_map(|row| row.cells.iter().flatten())
    }
}

//! What scores on which stage, from `data/hall-of-chief.json`.

/// All stages, in event order.
#[allow(clippy::unreadable_literal, reason = "generated")]
pub(crate) static STAGES: &[Stage] = include!(concat!(env!("OUT_DIR"), "/hall-of-chief.rs"));

#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) id: &'static str,
    pub(crate) season: usize,
    /// The stage's number within its season.
    pub(crate) day: usize,
    pub(crate) name: &'static str,
    pub(crate) rows: &'static [Row],
}

#[derive(Debug)]
pub(crate) struct Row {
    /// Names the same action on every stage.
    pub(crate) key: &'static str,
    pub(crate) action: &'static str,
    pub(crate) points: u32,
}

impl Stage {
    pub(crate) fn with_id(id: &str) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.id == id)
    }

    pub(crate) fn of_season(season: usize) -> impl Iterator<Item = &'static Self> {
        STAGES.iter().filter(move |stage| stage.season == season)
    }

    pub(crate) fn row(&self, key: &str) -> Option<&'static Row> {
        self.rows.iter().find(|row| row.key == key)
    }

    pub(crate) fn row_for_action(&self, action: &str) -> Option<&'static Row> {
        self.rows.iter().find(|row| row.action == action)
    }
}

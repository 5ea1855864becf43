//! Scoring for other programs, in the shape of whiteout-survival-data's functions.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::Serialize;

use super::{
    bonus::ExpertLevel,
    event::{Event, Row},
    quantity::Count,
    score::{Scorecard, StageScore},
};

/// How often each action was done: stage id → action text → count.
///
/// Whatever is left out counts 0. Build one with [`Usage::with`], or collect it from nested maps:
///
/// ```
/// # use wartable_engine::whiteout::usage::Usage;
/// let action = "Raise 1 Power through Research";
/// let collected = Usage::from_iter([("s2-4", [(action, 250.0)])]);
/// assert_eq!(collected, Usage::new().with("s2-4", action, 250.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Usage {
    stages: BTreeMap<String, BTreeMap<String, f64>>,
}

impl Usage {
    /// A usage in which nothing was done.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the count of one action on one stage, replacing any earlier count.
    #[must_use]
    pub fn with(mut self, stage: impl Into<String>, action: impl Into<String>, count: f64) -> Self {
        let counts = self.stages.entry(stage.into()).or_default();
        counts.insert(action.into(), count);
        self
    }

    fn count(&self, row: Row) -> f64 {
        let counts = self.stages.get(row.stage().usage_id());
        counts.and_then(|counts| counts.get(row.action())).copied().unwrap_or(0.0)
    }

    fn to_scorecard(&self, event: Event) -> Result<Scorecard, ScoreError> {
        let is_unknown = |id: &&String| event.stages().all(|stage| stage.usage_id() != *id);
        if let Some(id) = self.stages.keys().find(is_unknown) {
            return Err(ScoreError::UnknownStage { stage: id.clone() });
        }
        let mut card = Scorecard::default();
        for stage in event.stages() {
            let id = || stage.usage_id().to_owned();
            let mut actions =
                self.stages.get(stage.usage_id()).into_iter().flat_map(BTreeMap::keys);
            if let Some(action) = actions.find(|action| stage.row_for_action(action).is_none()) {
                return Err(ScoreError::UnknownAction { stage: id(), action: action.clone() });
            }
            for row in stage.rows() {
                let count = self.count(row);
                let invalid = || ScoreError::InvalidCount {
                    stage: id(),
                    action: row.action().to_owned(),
                    count,
                };
                card.counts.insert(row.into(), exact_count(count).ok_or_else(invalid)?);
            }
        }
        Ok(card)
    }
}

impl<S, A, Counts> FromIterator<(S, Counts)> for Usage
where
    S: Into<String>,
    A: Into<String>,
    Counts: IntoIterator<Item = (A, f64)>,
{
    fn from_iter<I: IntoIterator<Item = (S, Counts)>>(stages: I) -> Self {
        let mut usage = Self::new();
        for (stage, counts) in stages {
            let named = counts.into_iter().map(|(action, n)| (action.into(), n));
            usage.stages.entry(stage.into()).or_default().extend(named);
        }
        usage
    }
}

/// The points earned by a [`Usage`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// Every stage of every season, in event order.
    pub days: Vec<DayScore>,
    /// The sum of each phase, for an event that has phases, in order.
    pub phases: Vec<(&'static str, EventScore)>,
    /// What the expert adds, in percent.
    pub bonus_percent: u32,
    /// The sum of all stages.
    pub event: EventScore,
}

/// The points earned on one stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DayScore {
    /// The stage id, such as `s1-3`.
    pub day: &'static str,
    /// The stage's name, such as `Season 1, Stage 3: Train Troops`.
    pub name: &'static str,
    /// The part of the event that it is in, if the event has phases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<&'static str>,
    /// Every row of the stage, used or not.
    pub lines: Vec<ScoreLine>,
    /// The sum of the lines' subtotals.
    pub base: f64,
    /// What the expert adds. Hall of Chief has none.
    pub bonus: f64,
    /// `base` plus `bonus`.
    pub total: f64,
}

/// The points earned by one action on one stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ScoreLine {
    /// The action's text, as a [`Usage`] names it.
    pub action: &'static str,
    /// What the action is worth each time.
    pub points: u32,
    /// How often it was done.
    pub count: f64,
    /// `points` times `count`.
    pub subtotal: f64,
}

/// The points earned over several stages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EventScore {
    /// The sum of the stages' `base`.
    pub base: f64,
    /// The sum of the stages' `bonus`.
    pub bonus: f64,
    /// `base` plus `bonus`.
    pub total: f64,
}

/// Why a [`Usage`] cannot be scored.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ScoreError {
    /// No stage has this id.
    #[error("unknown stage {stage:?}")]
    UnknownStage {
        /// The id that was given.
        stage: String,
    },
    /// The stage does not score this action.
    #[error("stage {stage} has no action {action:?}")]
    UnknownAction {
        /// The stage's id.
        stage: String,
        /// The text that was given.
        action: String,
    },
    /// The count is negative, not finite, or above 10¹⁰.
    #[error(
        "the count of {action:?} on stage {stage} is {count}; it must be from 0 to {max}",
        max = Count::MAX
    )]
    InvalidCount {
        /// The stage's id.
        stage: String,
        /// The action's text.
        action: String,
        /// The count that was given.
        count: f64,
    },
}

/// Scores a Hall of Chief event.
///
/// Counts may be fractional. Each is taken as the decimal that it prints as, to 28 places, so
/// 0.1 of a 45-point action is exactly 4.5. Totals of whole counts are exact.
///
/// ```
/// use wartable_engine::whiteout::usage::{Usage, calculate_hall_of_chief};
///
/// let usage = Usage::new().with("s1-1", "Raise 1 Power through Construction", 1000.0);
/// let score = calculate_hall_of_chief(&usage)?;
/// assert_eq!(score.days[0].name, "Season 1, Stage 1");
/// assert_eq!(score.event.total, 45_000.0);
/// # Ok::<(), wartable_engine::whiteout::usage::ScoreError>(())
/// ```
///
/// # Errors
///
/// A [`ScoreError`] names the first unknown stage, action that its stage lacks (even with a count
/// of 0), or count outside 0 to 10¹⁰.
pub fn calculate_hall_of_chief(usage: &Usage) -> Result<Score, ScoreError> {
    calculate_event(Event::HALL_OF_CHIEF, usage, None)
}

/// Scores any event, as [`calculate_hall_of_chief`] does. Stages go by their
/// [usage ids](super::Stage::usage_id), and `expert` counts only if the event has one.
///
/// ```
/// use wartable_engine::whiteout::{ExpertLevel, usage::{Usage, calculate_event}};
///
/// let usage = Usage::new().with("4", "Use 1 Mithril", 3.0);
/// let score = calculate_event("svs".parse()?, &usage, Some(ExpertLevel::MAX))?;
/// assert_eq!((score.event.base, score.event.bonus), (432_000.0, 86_400.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Any unknown stage comes first. Then, stage by stage, an unknown action comes before a bad count.
pub fn calculate_event(
    event: Event,
    usage: &Usage,
    expert: Option<ExpertLevel>,
) -> Result<Score, ScoreError> {
    let card = Scorecard { expert, ..usage.to_scorecard(event)? };
    let scores: Vec<StageScore> = event.stages().map(|stage| card.score_stage(stage)).collect();
    let phase_of = |score: &StageScore| score.standing.stage.phase();
    let phases = scores.chunk_by(|one, next| phase_of(one) == phase_of(next));
    Ok(Score {
        days: scores.iter().map(|score| score_day(usage, score)).collect(),
        phases: phases.filter_map(|days| Some((phase_of(&days[0])?, sum(days)))).collect(),
        bonus_percent: event.bonus(expert).percent(),
        event: sum(&scores),
    })
}

/// Adds exactly, and only then rounds to floats.
fn sum(scores: &[StageScore]) -> EventScore {
    let bonus: Decimal = scores.iter().map(|score| score.bonus).sum();
    let total: Decimal = scores.iter().map(|score| score.standing.total).sum();
    let [base, bonus, total] = [total - bonus, bonus, total].map(nearest_float);
    EventScore { base, bonus, total }
}

fn score_day(usage: &Usage, score: &StageScore) -> DayScore {
    let stage = score.standing.stage;
    let lines = stage.rows().zip(&score.lines).map(|(row, line)| ScoreLine {
        action: row.action(),
        points: row.points(),
        count: usage.count(row),
        subtotal: nearest_float(line.subtotal),
    });
    let EventScore { base, bonus, total } = sum(std::slice::from_ref(score));
    let (day, name, phase) = (stage.usage_id(), stage.name(), stage.phase());
    DayScore { day, name, phase, lines: lines.collect(), base, bonus, total }
}

/// The decimal that a count prints as, if it is in range.
fn exact_count(count: f64) -> Option<Count> {
    // The sign is checked first, because a tiny negative number would round to 0.
    let printed = (count >= 0.0).then(|| count.to_string())?;
    Count::new(printed.parse::<Decimal>().ok()?).ok()
}

/// Goes through text because that conversion rounds correctly.
fn nearest_float(exact: Decimal) -> f64 {
    exact.to_string().parse().unwrap_or_default()
}

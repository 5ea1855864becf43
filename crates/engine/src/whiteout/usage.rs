//! Scoring for other programs, in the shape of whiteout-survival-data's `calculateHallOfChief`.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{
    event::{Event, Row, Stage},
    quantity::Count,
    score::Scorecard,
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
        let counts = self.stages.get(row.stage().id());
        counts.and_then(|counts| counts.get(row.action())).copied().unwrap_or(0.0)
    }

    fn to_scorecard(&self, event: Event) -> Result<Scorecard, ScoreError> {
        let mut card = Scorecard::default();
        for (id, counts) in &self.stages {
            let Some(stage) = event.stage(id) else {
                return Err(ScoreError::UnknownStage { stage: id.clone() });
            };
            for (action, &count) in counts {
                let row = stage.row_for_action(action).ok_or_else(|| {
                    ScoreError::UnknownAction { stage: id.clone(), action: action.clone() }
                })?;
                let count = exact_count(count).ok_or_else(|| ScoreError::InvalidCount {
                    stage: id.clone(),
                    action: action.clone(),
                    count,
                })?;
                card.counts.insert(row.into(), count);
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
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Every stage of every season, in event order.
    pub days: Vec<DayScore>,
    /// The sum of all stages.
    pub event: EventScore,
}

/// The points earned on one stage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayScore {
    /// The stage id, such as `s1-3`.
    pub day: &'static str,
    /// The stage's name, such as `Season 1, Stage 3: Train Troops`.
    pub name: &'static str,
    /// Every row of the stage, used or not.
    pub lines: Vec<ScoreLine>,
    /// The sum of the lines' subtotals.
    pub base: f64,
    /// Always 0: this event has no bonus.
    pub bonus: f64,
    /// `base` plus `bonus`.
    pub total: f64,
}

/// The points earned by one action on one stage.
#[derive(Clone, Debug, PartialEq)]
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

/// The points earned over all stages.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EventScore {
    /// The sum of the stages' `base`.
    pub base: f64,
    /// Always 0: this event has no bonus.
    pub bonus: f64,
    /// `base` plus `bonus`.
    pub total: f64,
}

/// Why a [`Usage`] cannot be scored.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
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
    let event = Event::HALL_OF_CHIEF;
    let card = usage.to_scorecard(event)?;
    let (days, totals): (Vec<_>, Vec<_>) =
        event.stages().map(|stage| score_day(usage, &card, stage)).unzip();
    let total = nearest_float(totals.iter().sum());
    Ok(Score { days, event: EventScore { base: total, bonus: 0.0, total } })
}

/// A stage's score, and its total before that is rounded to a float.
fn score_day(usage: &Usage, card: &Scorecard, stage: Stage) -> (DayScore, Decimal) {
    let score = card.score_stage(stage);
    let lines = stage.rows().zip(&score.lines).map(|(row, line)| ScoreLine {
        action: row.action(),
        points: row.points(),
        count: usage.count(row),
        subtotal: nearest_float(line.subtotal),
    });
    let total = nearest_float(score.standing.total);
    let day = DayScore {
        day: stage.id(),
        name: stage.name(),
        lines: lines.collect(),
        base: total,
        bonus: 0.0,
        total,
    };
    (day, score.standing.total)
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

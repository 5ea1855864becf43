//! Scores every day of the event.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Item, Line, Scorecard, Season, Stage, StageScore, Standing};

use super::read::Input;
use crate::doubts::Doubt;

/// A total that depends on an invalid field is `None`.
#[derive(Default)]
pub struct Outcome {
    /// Every day of the event, in all its seasons.
    pub days: Vec<Day>,
    pub season_totals: Vec<(Season, Option<Decimal>)>,
    pub event_total: Option<Decimal>,
    /// Of the season on show.
    pub summary: Option<Summary>,
    /// How many more of one line alone would meet its day's target.
    pub more_to_target: BTreeMap<Line, Decimal>,
    /// Those that bear on what was counted.
    pub doubts: Vec<Doubt>,
    /// What was entered on a day that does not score it.
    pub unscored: Vec<(Stage, Item)>,
}

pub struct Day {
    pub score: StageScore,
    /// If false, only the subtotals of the lines that are not [invalid](Input::invalid) hold.
    pub is_valid: bool,
}

pub struct Summary {
    pub total: Decimal,
    /// `None` if no day has points.
    pub best_day: Option<Standing>,
    pub ranked_days: usize,
    pub bonus_percent: u32,
}

impl Outcome {
    /// The score of every day, unless any is invalid.
    pub fn into_scores(self) -> Option<Vec<StageScore>> {
        self.days.into_iter().map(|day| day.is_valid.then_some(day.score)).collect()
    }
}

pub(super) fn solve(input: &Input) -> Outcome {
    let (event, card) = (input.season.event(), &input.card);
    let is_valid = |stage: Stage| !input.invalid.iter().any(|line| line.stage() == stage);
    let mut outcome = Outcome::default();
    for season in event.seasons() {
        let score = card.score_season(season);
        let total = season.stages().all(is_valid).then_some(score.total);
        outcome.season_totals.push((season, total));
        if season == input.season {
            outcome.summary = total.map(|total| Summary {
                total,
                best_day: score.best_stage(),
                ranked_days: score.standings().filter(Standing::ranks).count(),
                bonus_percent: event.bonus(card.expert).percent(),
            });
        }
        let day = |score: StageScore| Day { is_valid: is_valid(score.standing.stage), score };
        outcome.days.extend(score.stages.into_iter().map(day));
    }
    outcome.event_total = outcome.season_totals.iter().map(|&(_, total)| total).sum();
    outcome.unscored.extend(&input.unscored);
    for Day { score, .. } in outcome.days.iter().filter(|day| day.is_valid) {
        let more =
            score.lines.iter().filter_map(|it| Some((it.line, card.more_to_target(score, it)?)));
        outcome.more_to_target.extend(more);
        outcome.doubts.extend(doubts(card, score));
    }
    outcome
}

fn doubts(card: &Scorecard, score: &StageScore) -> BTreeSet<Doubt> {
    let counted = score.lines.iter().filter(|score| !score.count.is_zero());
    let rows = counted.flat_map(|score| score.line.source_rows());
    let disputes = rows.filter(|row| !card.corrections.contains_key(row)).filter_map(Doubt::of_row);
    let gap = Doubt::of_stage(score.standing.stage).filter(|_| !score.standing.total.is_zero());
    disputes.chain(gap).collect()
}

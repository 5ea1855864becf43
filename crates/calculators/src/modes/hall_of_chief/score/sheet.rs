//! The form's counts as a scorecard, in which an invalid field takes away only what needs it.

use std::collections::BTreeSet;

use wartable_engine::whiteout::{
    Line, LineScore, Scorecard, Season, SeasonScore, Stage, StageScore, Standing,
};

use crate::{
    action::Edit,
    field::{Invalid, Values},
    format,
    modes::hall_of_chief::{
        fields::{EVENT, count_field, rate_field, read_target},
        helpers::shortcut,
        rates::Rates,
        stages::{StageTotal, points_cell, points_text},
    },
    report::{Cell, Report, Tone},
};

pub(super) struct Sheet {
    pub(super) rates: Rates,
    card: Scorecard,
    /// The lines whose count, or whose points, cannot be read.
    invalid: BTreeSet<Line>,
}

impl Sheet {
    pub(super) fn read(values: &Values) -> Self {
        let (rates, mut card, mut invalid) =
            (Rates::read(values), Scorecard::default(), BTreeSet::new());
        card.corrections.clone_from(&rates.corrections);
        for stage in EVENT.stages() {
            card.targets.extend(read_target(values, stage).map(|target| (stage, target)));
            for line in stage.lines() {
                let field = count_field(line);
                // A promotion is a line only once something has brought it into the form.
                if line.row().is_none() && values.entered(&field).is_none() {
                    continue;
                }
                let count = values.get(&field);
                if count.is_err() || !rates.cover(line) {
                    invalid.insert(line);
                }
                card.counts.insert(line, count.unwrap_or_default());
            }
        }
        Self { rates, card, invalid }
    }

    fn is_valid(&self, stage: Stage) -> bool {
        !self.invalid.iter().any(|line| line.stage() == stage)
    }

    pub(super) fn season(&self, season: Season) -> Result<SeasonScore, Invalid> {
        let is_valid = season.stages().all(|stage| self.is_valid(stage));
        is_valid.then(|| self.card.score_season(season)).ok_or(Invalid)
    }

    pub(super) fn every_stage(&self) -> Result<Vec<StageScore>, Invalid> {
        let scores = || EVENT.stages().map(|stage| self.card.score_stage(stage)).collect();
        self.invalid.is_empty().then(scores).ok_or(Invalid)
    }

    /// Puts a stage's points beside its fold and its fields, and returns its total.
    pub(super) fn annotate(&self, report: &mut Report, stage: Stage) -> StageTotal {
        let score = self.card.score_stage(stage);
        let standing = self.is_valid(stage).then_some(score.standing);
        let total = StageTotal { standing, ..score.standing.into() };

        let ranks =
            standing.filter(Standing::ranks).map(|_| Cell::text("✓ Ranks").toned(Tone::Good));
        let summary = [Some(total.named_points()), ranks, total.progress()];
        report.annotate(stage.id(), summary.into_iter().flatten().collect());
        for line in &score.lines {
            let is_valid = !self.invalid.contains(&line.line);
            let mut cells = if is_valid { line_cells(line, standing) } else { Vec::new() };
            cells.extend(shortcut(line.line.item()));
            report.annotate(count_field(line.line).key(), cells);
        }
        total
    }
}

fn line_cells(score: &LineScore, standing: Option<Standing>) -> Vec<Cell> {
    let LineScore { line, points, count, subtotal, .. } = *score;
    let sum = format!("× {} = {}", format::count(points), points_text(subtotal));
    let tone = if count.is_zero() { Tone::Muted } else { Tone::Plain };
    let mut cells =
        vec![points_cell(subtotal).worded(sum).named(format!("{line}.subtotal")).toned(tone)];
    if let Some(more) = standing.and_then(|standing| score.more_to_target(&standing)) {
        let text = format!("{} more to the target", format::count(more));
        cells.push(Cell::count(more).worded(text).named(format!("{line}.more")).toned(Tone::Muted));
    }
    if let Some(row) = line.row().filter(|_| score.is_corrected()) {
        let mut restore = Edit::default().saying("The table's points are back.");
        restore.clear(rate_field(row).key());
        cells.push(Cell::text("Corrected").toned(Tone::Marked));
        cells
            .push(Cell::button(format!("Restore {}", format::count(row.points().into())), restore));
    }
    cells
}

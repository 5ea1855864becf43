//! The form's counts as a scorecard, in which an invalid field takes away only what needs it.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;
use wartable_engine::whiteout::{
    Count, Event, Item, ItemKind, Line, LineScore, Scorecard, Season, SeasonScore, Stage,
    StageScore, Standing,
};
use wartable_forms::{
    action::Edit,
    field::{Invalid, Values},
    format,
    report::{Cell, Report, Tone},
};

use super::own_units;
use crate::{
    backpack::Backpack,
    fields::{BONUS, EVENT, count_field, rate_field, target_field},
    names::bare_amount,
    rates::Rates,
    stages::{StageTotal, dispute, points_cell, points_text},
};

pub(super) struct Sheet {
    pub(super) event: Event,
    pub(super) rates: Rates,
    card: Scorecard,
    /// The lines whose count, or whose points, cannot be read.
    invalid: BTreeSet<Line>,
    /// What the entries in the player's own units add to each count.
    added: BTreeMap<Line, Decimal>,
}

impl Sheet {
    pub(super) fn read(values: &Values, report: &mut Report) -> Result<Self, Invalid> {
        let (event, rates) = (values.get(&EVENT)?, Rates::read(values)?);
        let (card, invalid, added) = Default::default();
        let mut sheet = Self { event, rates, card, invalid, added };
        sheet.card.corrections.clone_from(&sheet.rates.valuation.corrections);
        sheet.card.expert = values.get(&BONUS)?;
        for stage in event.stages() {
            sheet.read_stage(values, stage, report);
        }
        Ok(sheet)
    }

    fn read_stage(&mut self, values: &Values, stage: Stage, report: &mut Report) {
        self.card.targets.extend(values.get(&target_field(stage)).map(|target| (stage, target)));
        match own_units::read(values, stage, report) {
            Ok(spending) => self.added.extend(spending.counts_on(stage, self.rates.valuation.camp)),
            Err(Invalid) => self.invalid.extend(stage.rows().map(Line::from)),
        }
        // A promotion is a line only once something has brought it into the form.
        let typed =
            values.entries.named(stage.id()).filter_map(|(key, _)| key.parse::<Line>().ok());
        let added = self.added.keys().copied().filter(|line| line.stage() == stage);
        for line in stage.rows().map(Line::from).chain(typed).chain(added).collect::<BTreeSet<_>>()
        {
            let (field, added) =
                (count_field(line), self.added.get(&line).copied().unwrap_or_default());
            let count = values.get(&field).and_then(|typed| {
                Count::new(typed.get() + added).map_err(|_| {
                    let most = format::count(Count::MAX.get());
                    report.remarks.refuse(
                        &field,
                        &format!("With the entries below, this is more than {most}."),
                    )
                })
            });
            if count.is_err() || !self.rates.cover(line) {
                self.invalid.insert(line);
            }
            self.card.counts.insert(line, count.unwrap_or_default());
        }
    }

    fn is_valid(&self, stage: Stage) -> bool {
        !self.invalid.iter().any(|line| line.stage() == stage)
    }

    pub(super) fn season(&self, season: Season) -> Result<SeasonScore, Invalid> {
        let is_valid = season.stages().all(|stage| self.is_valid(stage));
        is_valid.then(|| self.card.score_season(season)).ok_or(Invalid)
    }

    /// The scores of all the chosen event's stages, for a file.
    pub(super) fn every_stage(values: &Values) -> Result<Vec<StageScore>, Invalid> {
        let sheet = Self::read(values, &mut Report::default())?;
        let scores = || sheet.event.stages().map(|stage| sheet.card.score_stage(stage)).collect();
        sheet.invalid.is_empty().then(scores).ok_or(Invalid)
    }

    /// Puts a stage's points beside its fold and its fields, and returns its total.
    pub(super) fn annotate(
        &self,
        report: &mut Report,
        stage: Stage,
        backpack: Option<&Backpack>,
    ) -> StageTotal {
        let score = self.card.score_stage(stage);
        let standing = self.is_valid(stage).then_some(score.standing);
        let total = StageTotal { standing, ..score.standing.into() };

        let bonus = standing.filter(|_| !score.bonus.is_zero()).map(|_| {
            Cell::text(format!("with {} bonus", points_text(score.bonus))).toned(Tone::Muted)
        });
        let ranks = standing
            .filter(Standing::ranks)
            .map(|_| Cell::text("Enough to be ranked").toned(Tone::Good));
        let summary = [Some(total.named_points()), bonus, ranks, total.progress()];
        report.remarks.annotate(stage.id(), summary.into_iter().flatten().collect());
        for line in score.lines.iter().filter(|line| !self.invalid.contains(&line.line)) {
            let more = standing.and_then(|_| self.card.more_to_target(&score, line));
            let held = backpack.map_or(0, |backpack| backpack.amount(line.line.item()));
            report
                .remarks
                .annotate(count_field(line.line).key(), self.line_cells(line, more, held));
        }
        total
    }

    fn line_cells(&self, score: &LineScore, more: Option<Decimal>, held: u64) -> Vec<Cell> {
        let LineScore { line, points, count, subtotal, .. } = *score;
        let item = line.item();
        let (each, all) = (format::count(points), points_text(subtotal));
        // The count is repeated where it is not what was typed.
        let sum = if self.added.contains_key(&line)
            || (item.kind() == ItemKind::SpeedUp && !count.is_zero())
        {
            format!("{} × {each} = {all}", format::count(count.get()))
        } else if item.kind() == ItemKind::Resource && count.is_zero() {
            format!("{each} for every {}", format::count(self.event.batch_size(item).into()))
        } else {
            format!("× {each} = {all}")
        };
        let tone = if count.is_zero() { Tone::Muted } else { Tone::Plain };
        let mut cells =
            vec![points_cell(subtotal).worded(sum).named(format!("{line}.subtotal")).toned(tone)];
        if let Some(more) = more {
            let text = format!("{} more to the target", self.in_own_units(item, more));
            cells.push(
                Cell::count(more).worded(text).named(format!("{line}.more")).toned(Tone::Muted),
            );
        }
        if held > 0 && matches!(item.kind(), ItemKind::Held | ItemKind::SpeedUp) {
            cells.push(
                Cell::text(format!("{} in your backpack", bare_amount(item, held)))
                    .toned(Tone::Muted),
            );
        }
        let Some(row) = line.row() else { return cells };
        if score.is_corrected() {
            let mut restore = Edit::default().saying("The table's points are back.");
            restore.clear(rate_field(row).key());
            cells.push(Cell::text("Corrected").toned(Tone::Marked));
            cells.push(Cell::button(
                format!("Restore {}", format::count(row.points().into())),
                restore,
            ));
        } else {
            cells.extend(dispute(row).map(|text| Cell::text(text).toned(Tone::Marked)));
        }
        cells
    }

    fn in_own_units(&self, item: Item, units: Decimal) -> String {
        let amount = units * Decimal::from(self.event.batch_size(item));
        u64::try_from(amount)
            .map_or_else(|_| format::count(amount), |amount| bare_amount(item, amount))
    }
}

//! A score's headline and sections, and the points beside each field.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Event, ItemKind, LineScore, Season, Standing};
use wartable_forms::prelude::*;

use super::{
    read::Input,
    solve::{Day, Outcome, Summary},
};
use crate::{
    doubts::{self, dispute, source},
    fields::{count_field, rate_field},
    names::{bare_amount, day_name, item_name, season_name},
    sections,
    stages::{StageTotal, chart_and_table, points_cell, points_text},
};

pub(super) fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
    let mut totals = Vec::new();
    for day in outcome.days.iter().filter(|day| day.score.standing.stage.season() == input.season) {
        totals.push(annotate_day(day, &mut report.remarks));
        for score in day.score.lines.iter().filter(|score| !input.invalid.contains(&score.line)) {
            report
                .remarks
                .annotate(count_field(score.line).key(), line_cells(input, outcome, score));
        }
    }
    report.add(sections::STAGES, "Day by day", chart_and_table(&totals));
    if outcome.season_totals.len() > 1 {
        report.add(
            sections::TOTALS,
            "Both kinds of event",
            [Block::Figures(season_totals(outcome))],
        );
    }
    report.explain([Block::List(method(input.season.event()))]);
    if let Some(summary) = &outcome.summary {
        lead(report, input.season, summary);
    }
    doubts::qualify(report, &outcome.doubts);
    for &(stage, item) in &outcome.unscored {
        let (day, troops) = (day_name(stage), item_name(item));
        report.qualify(format!("{day} does not score {troops}, so they are not counted."));
    }
}

fn lead(report: &mut Report, season: Season, summary: &Summary) {
    let (name, total) = (season_name(season), points_text(summary.total));
    let sentence = match (season.event().points_to_rank(), summary.bonus_percent) {
        (Some(least), _) => format!(
            "{name}: {total} points, with {days} above the {least} needed to be ranked.",
            days = format::quantity(summary.ranked_days, "day", "days"),
            least = format::count(least.into()),
        ),
        (None, 0) => format!("{name}: {total} points."),
        (None, percent) => format!("{name}: {total} points, with a {percent}% bonus."),
    };
    let mut total = points_cell(summary.total);
    if season.name().is_none() {
        total = total.named("event.total");
    }
    let best = match summary.best_day {
        Some(best) => points_cell(best.total).labelled(format!("Best: {}", day_name(best.stage))),
        None => Cell::missing().labelled("Best day"),
    };
    report.lead_with([best, total.labelled("Total")], sentence);
}

fn season_totals(outcome: &Outcome) -> Vec<Figure> {
    let figure = |total: Option<Decimal>, name: String, label: &str| {
        total.map_or(Cell::missing(), points_cell).named(name).labelled(label)
    };
    let seasons = outcome.season_totals.iter().map(|&(season, total)| {
        figure(total, format!("s{}.total", season.number()), season.name().unwrap_or_default())
    });
    seasons
        .chain([figure(outcome.event_total, "event.total".to_owned(), "Both added up")])
        .collect()
}

/// Puts a day's points beside its fold, and returns its total.
fn annotate_day(Day { score, is_valid }: &Day, remarks: &mut Remarks) -> StageTotal {
    let standing = is_valid.then_some(score.standing);
    let total = StageTotal { standing, ..score.standing.into() };
    let bonus = standing
        .filter(|_| !score.bonus.is_zero())
        .map(|_| Cell::text(format!("with {} bonus", points_text(score.bonus))).toned(Tone::Muted));
    let ranks = standing
        .filter(Standing::ranks)
        .map(|_| Cell::text("Enough to be ranked").toned(Tone::Good));
    let cells = [Some(total.named_points()), bonus, ranks, total.progress()];
    remarks.annotate(total.stage.id(), cells.into_iter().flatten().collect());
    total
}

fn line_cells(input: &Input, outcome: &Outcome, score: &LineScore) -> Vec<Cell> {
    let LineScore { line, points, count, subtotal, .. } = *score;
    let item = line.item();
    let batch = || Decimal::from(input.season.event().batch_size(item));
    let (each, all) = (format::count(points), points_text(subtotal));
    // The count is repeated where it is not what was typed.
    let sum = if input.added_to.contains(&line)
        || (item.kind() == ItemKind::SpeedUp && !count.is_zero())
    {
        format!("{} × {each} = {all}", format::count(count.get()))
    } else if item.kind() == ItemKind::Resource && count.is_zero() {
        format!("{each} for every {}", format::count(batch()))
    } else {
        format!("× {each} = {all}")
    };
    let tone = if count.is_zero() { Tone::Muted } else { Tone::Plain };
    let mut cells =
        vec![points_cell(subtotal).worded(sum).named(format!("{line}.subtotal")).toned(tone)];
    if let Some(&more) = outcome.more_to_target.get(&line) {
        let amount = more * batch();
        let amount = u64::try_from(amount)
            .map_or_else(|_| format::count(amount), |amount| bare_amount(item, amount));
        let cell = Cell::count(more).worded(format!("{amount} more to the target"));
        cells.push(cell.named(format!("{line}.more")).toned(Tone::Muted));
    }
    let held = input.backpack.as_ref().map_or(0, |backpack| backpack.amount(item));
    if held > 0 && matches!(item.kind(), ItemKind::Held | ItemKind::SpeedUp) {
        let held = bare_amount(item, held);
        cells.push(Cell::text(format!("{held} in your backpack")).toned(Tone::Muted));
    }
    let Some(row) = line.row() else { return cells };
    if score.is_corrected() {
        let label = format!("Restore {}", format::count(row.points().into()));
        let mut restore =
            Edit::new("Restore the table’s points").saying("The table's points are back.");
        restore.clear(rate_field(row).key());
        cells.extend([Cell::text("Corrected").toned(Tone::Marked), Cell::button(label, restore)]);
    } else {
        cells.extend(dispute(row).map(|text| Cell::text(text).toned(Tone::Marked)));
    }
    cells
}

fn method(event: Event) -> Vec<String> {
    let ranking = event.points_to_rank().map(|points| {
        format!(
            "Each day is ranked on its own, and so is the total. A day needs more than {} points to be ranked. \
             Reward thresholds are not published, so the targets are your own.",
            format::count(points.into())
        )
    });
    let bonus = event.expert().map(|expert| {
        format!(
            "{} adds {}% a level, which is rounded once for each day. Trucks and the SvS battle get no bonus.",
            expert.name, expert.percent_per_level
        )
    });
    let counting = "A row scores its count times its points. Counts may be fractional, and are not rounded. Gathering \
        counts whole batches, and a promotion the difference between its tiers.";
    [Some(counting.to_owned()), ranking, bonus, Some(source(event))].into_iter().flatten().collect()
}

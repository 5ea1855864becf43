//! Score: points from what was done on each stage.

pub(in crate::text) mod files;
mod form;
mod sheet;

use std::sync::LazyLock;

use rust_decimal::Decimal;

use self::sheet::StageSheet;
use super::{
    fields::{SEASON, rate_key, rates_of, read_season},
    helpers::{self, Destination},
    plan,
    stages::{SOURCE, Standing, chart_and_table, points, short_title},
};
use crate::{
    engine::hall_of_chief::{STAGES, Stage},
    text::{
        Edit, Locale, Mode,
        calculation::Solver,
        form::{Inputs, Invalid, Values},
        format,
        mode::Habits,
        report::{Block, Cell, Report},
    },
};

pub(in crate::text) static MODE: Mode = Mode {
    route: "hall-of-chief",
    tab: "Score",
    form: LazyLock::new(form::form),
    solver: Solver::Instant(solve),
    examples: &[
        (
            "A sample week",
            "season=1&s1-1.construction=20000&s1-1.research=8000&target.s1-1=1500000\
             &s1-2.wheel=5&s1-2.epic-shard=20&s1-3.troop-7=1000&s1-5.essence=8",
        ),
        ("Empty Season 1", "season=1"),
        ("Empty Season 2", "season=2"),
    ],
    habits: Habits { personal: true, on_link: show_season_of_first_stage, ..Habits::USUAL },
};

fn show_season_of_first_stage(inputs: &mut Inputs, named: &[&'static str], _: Locale) {
    let mut stages = named.iter().flat_map(|key| key.split('.')).filter_map(Stage::with_id);
    if let (None, Some(stage)) = (inputs.get(SEASON.key), stages.next()) {
        inputs.set(SEASON.key, &stage.season.to_string());
    }
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let season = read_season(values)?;
    // A mistake in a helper is marked there, and does not hold up the totals.
    let _ = helpers::show(values, report, Destination::Stage);
    let mut standings = Vec::new();
    let mut season_totals = [Some(Decimal::ZERO); 2];
    for stage in STAGES {
        let sheet = StageSheet::read(values, stage);
        let sum = &mut season_totals[stage.season - 1];
        *sum = add(*sum, sheet.standing.total);
        if stage.season == season {
            sheet.annotate(report);
            standings.push(sheet.standing);
        }
    }
    let total = |sum: Option<Decimal>, name: &str, label: &str| {
        sum.map_or(Cell::missing(), points).named(name).labelled(label)
    };
    let [first, second] = season_totals;
    let totals = vec![
        total(first, "s1.total", "Season 1"),
        total(second, "s2.total", "Season 2"),
        total(add(first, second), "event.total", "Both seasons"),
    ];
    report.add("stages", "Stage totals", chart_and_table(&standings));
    let mut blocks = vec![Block::Figures(totals), Block::text(SOURCE)];
    blocks.extend(share_corrections(values));
    report.add("totals", "Season totals", blocks);
    report.explain(vec![Block::list(&[
        "A row scores its count times its points. Counts may be fractional, and are not rounded.",
        "Each stage is ranked on its own, and needs more than 50,000 points to rank. So is the \
         season's total. The sum of both seasons is only a sum.",
        "Milestone thresholds are not published, so the targets are your own.",
        "A state's first, five-day event has no published table and is not covered.",
    ])]);
    lead(report, season, &standings, season_totals[season - 1].ok_or(Invalid)?);
    Ok(())
}

/// Offers to take corrected points over to Plan, if there are any.
fn share_corrections(values: &Values) -> Option<Block> {
    let mut edit = Edit::saying("Plan now has your corrected points.");
    edit.mode = Some(&plan::MODE);
    let mut is_corrected = false;
    for stage in STAGES {
        for row in stage.rows {
            let key = rate_key(stage, row);
            is_corrected |= rates_of(values)(stage, row) != Some(row.points.into());
            edit.copy(values, &key, &key);
        }
    }
    is_corrected
        .then(|| Block::Buttons(vec![Cell::button("Use my corrections in Plan", edit.into())]))
}

fn add(one: Option<Decimal>, other: Option<Decimal>) -> Option<Decimal> {
    Some(one? + other?)
}

fn lead(report: &mut Report, season: usize, standings: &[Standing], total: Decimal) {
    let total = points(total);
    let ranked = standings.iter().filter(|standing| standing.ranks()).count();
    let sentence = format!(
        "Season {season}: {} points, with {} above the 50,000 needed to rank.",
        total.text,
        format::quantity(ranked, "stage", "stages"),
    );
    let scoring = standings.iter().filter(|standing| standing.total != Some(Decimal::ZERO));
    let best = scoring.rev().max_by_key(|standing| standing.total);
    let best = best.map_or(Cell::missing().labelled("Best stage"), |best| {
        let cell = best.total.map_or(Cell::missing(), points);
        cell.labelled(&format!("Best: {}", short_title(best.stage)))
    });
    report.lead_with(vec![best, total.labelled(&format!("Season {season} total"))], sentence);
}

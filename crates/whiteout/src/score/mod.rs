//! Score: points from what was done on each day.

pub mod export;
pub mod fields;
pub mod import;
pub mod own_units;
mod sheet;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Event, Row, Season, SeasonScore, Stage, Standing};
use wartable_forms::{
    Mode,
    field::{Entries, Invalid, Values},
    format,
    mode::Example,
    number::DecimalMark,
    report::{Block, Cell, Figure, Report},
};

use self::{fields::SEASON, sheet::Sheet};
use super::{
    account,
    backpack::Backpack,
    fields::{BONUS, EVENT, TARGET, read_season},
    names::{amount_of, day_name, season_name},
    rates::Rates,
    stages::{chart_and_table, points_cell, source, suggest},
};
use crate::{routes, sections};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::SCORE,
    "Score",
    fields::form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    EXAMPLES,
)
.with_sample(is_figure)
.with_account(&account::shared_with(routes::PLAN))
.described_by(inputs)
.after_link(after_link)
.after_edit(account::follow_expert);

const EXAMPLES: &[Example] = &[
    Example {
        label: "A sample week",
        query: "season=1&s1-1.construction=20000&s1-1.research=8000&target.s1-1=1500000\
                &s1-2.wheel=5&s1-2.epic-shard=20&s1-3.troop-7=1000&s1-5.essence=8",
    },
    Example { label: "Empty", query: "season=2" },
];

/// The sample is a Hall of Chief week, so another event ends it as a count or a target does.
fn is_figure(key: &str) -> bool {
    key == EVENT.key()
        || key
            .split_once('.')
            .is_some_and(|(scope, _)| scope == TARGET || scope.parse::<Stage>().is_ok())
}

/// A link that names no season shows that of the first stage that it names.
fn after_link(entries: &mut Entries, keys: &[String], mark: DecimalMark) {
    let is_unsaid = entries.get(SEASON.key()).is_none();
    let stage =
        || keys.iter().flat_map(|key| key.split('.')).find_map(|part| part.parse::<Stage>().ok());
    match is_unsaid.then(stage).flatten() {
        Some(stage) if stage.event() == Event::HALL_OF_CHIEF => {
            entries.set(SEASON.key(), &stage.season().number().to_string());
        }
        Some(stage) if entries.get(EVENT.key()).is_none() => {
            entries.set(EVENT.key(), stage.event().id());
        }
        _ => {}
    }
    account::follow_expert(entries, None, mark);
}

fn inputs(values: &Values) -> Vec<String> {
    let season = read_season(values, &SEASON);
    let scores = Sheet::every_stage(values).unwrap_or_default().into_iter();
    let days =
        scores.filter(|score| Ok(score.standing.stage.season()) == season).filter_map(|score| {
            let done = score.lines.iter().filter(|line| !line.count.is_zero()).map(|line| {
                let (item, event) = (line.line.item(), line.line.stage().event());
                let amount = line.count.get() * Decimal::from(event.batch_size(item));
                match u64::try_from(amount).ok().filter(|_| amount.is_integer()) {
                    Some(amount) => amount_of(item, amount),
                    None => format!(
                        "{} × {}",
                        format::count(line.count.get()),
                        line.line.row().map_or("promotion", Row::action)
                    ),
                }
            });
            let done: Vec<String> = done.collect();
            (!done.is_empty())
                .then(|| format!("{}: {}", day_name(score.standing.stage), done.join(", ")))
        });
    let corrections = || Rates::read(values).ok()?.corrections_in_words(season.ok()?);
    days.chain(corrections()).collect()
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let (season, sheet) = (read_season(values, &SEASON)?, Sheet::read(values, report)?);
    suggest(report, season);
    let backpack = Backpack::read(values).ok();
    if let Some(backpack) = &backpack {
        backpack.annotate(values, report);
    }
    let annotate = |stage| sheet.annotate(report, stage, backpack.as_ref());
    let totals: Vec<_> = season.stages().map(annotate).collect();
    report.add(sections::STAGES, "Day by day", chart_and_table(&totals));

    if sheet.event.seasons().count() > 1 {
        report.add(
            sections::TOTALS,
            "Both kinds of event",
            [Block::Figures(season_totals(&sheet))],
        );
    }
    report.explain([Block::List(method(sheet.event))]);
    let percent = sheet.event.bonus(values.get(&BONUS)?).percent();
    lead(report, season, &sheet.season(season)?, percent);
    Ok(())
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

fn season_totals(sheet: &Sheet) -> Vec<Figure> {
    let figure = |total: Option<Decimal>, name: String, label: &str| {
        total.map_or(Cell::missing(), points_cell).named(name).labelled(label)
    };
    let (mut figures, mut sum) = (Vec::new(), Some(Decimal::ZERO));
    for season in sheet.event.seasons() {
        let total = sheet.season(season).ok().map(|score| score.total);
        figures.push(figure(
            total,
            format!("s{}.total", season.number()),
            season.name().unwrap_or_default(),
        ));
        sum = sum.zip(total).map(|(sum, total)| sum + total);
    }
    figures.push(figure(sum, "event.total".to_owned(), "Both added up"));
    figures
}

fn lead(report: &mut Report, season: Season, score: &SeasonScore, bonus_percent: u32) {
    let (name, mut total) = (season_name(season), points_cell(score.total));
    let ranked = format::quantity(score.standings().filter(Standing::ranks).count(), "day", "days");
    let sentence = match season.event().points_to_rank().map(|points| format::count(points.into()))
    {
        Some(least) => format!(
            "{name}: {} points, with {ranked} above the {least} needed to be ranked.",
            total.text
        ),
        None if bonus_percent > 0 => {
            format!("{name}: {} points, with a {bonus_percent}% bonus.", total.text)
        }
        None => format!("{name}: {} points.", total.text),
    };
    if season.name().is_none() {
        total = total.named("event.total");
    }
    let best = match score.best_stage() {
        Some(best) => points_cell(best.total).labelled(format!("Best: {}", day_name(best.stage))),
        None => Cell::missing().labelled("Best day"),
    };
    report.lead_with([best, total.labelled("Total")], sentence);
}

//! Score: points from what was done on each stage.

pub mod export;
pub mod fields;
pub mod import;
mod sheet;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Season, SeasonScore, Stage, Standing};

use self::{fields::SEASON, sheet::Sheet};
use super::{
    fields::{EVENT, count_field, is_figure, rate_scope},
    helpers::{self, Destination},
    names::short_title,
    stages::{SOURCE, chart_and_table, points_cell},
};
use crate::{
    action::Edit,
    field::{Entries, Invalid, Values},
    format,
    mode::{Example, Mode, Solver},
    modes::inputs,
    number::DecimalMark,
    report::{Block, Cell, Figure, Report, SectionId},
    route::Route,
};

pub(crate) static MODE: Mode = Mode::new(fields::form, Solver::Quick(solve), EXAMPLES)
    .with_sample(is_figure)
    .described_by(inputs)
    .after_link(show_season_of_first_stage);

const EXAMPLES: &[Example] = &[
    Example {
        label: "A sample week",
        query: "season=1&s1-1.construction=20000&s1-1.research=8000&target.s1-1=1500000\
                &s1-2.wheel=5&s1-2.epic-shard=20&s1-3.troop-7=1000&s1-5.essence=8",
    },
    Example { label: "Empty Season 1", query: "season=1" },
    Example { label: "Empty Season 2", query: "season=2" },
];

fn show_season_of_first_stage(entries: &mut Entries, keys: &[String], _: DecimalMark) {
    let stage = keys.iter().flat_map(|key| key.split('.')).find_map(|part| EVENT.stage(part));
    if let (None, Some(stage)) = (entries.get(SEASON.key()), stage) {
        entries.set(SEASON.key(), &stage.season().number().to_string());
    }
}

fn inputs(values: &Values) -> Vec<String> {
    let line = |stage: Stage| {
        let counts: Vec<_> = stage.lines().map(|line| count_field(line).into()).collect();
        inputs::line(&short_title(stage), values, &counts)
    };
    values.get(&SEASON).into_iter().flat_map(Season::stages).filter_map(line).collect()
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let season = values.get(&SEASON)?;
    let sheet = Sheet::read(values);
    helpers::show(values, report, season, &sheet.rates, Destination::Stage);
    let totals: Vec<_> = season.stages().map(|stage| sheet.annotate(report, stage)).collect();
    report.add(SectionId::Stages, "Stage totals", chart_and_table(&totals));

    let mut blocks = vec![Block::Figures(season_totals(&sheet)), Block::text(SOURCE)];
    if !sheet.rates.are_the_tables() {
        let button = Cell::button("Use my corrections in Plan", corrections_to_plan());
        blocks.push(Block::Buttons(vec![button]));
    }
    report.add(SectionId::Totals, "Season totals", blocks);
    report.explain([Block::list(&[
        "A row scores its count times its points. Counts may be fractional, and are not rounded.",
        "Each stage is ranked on its own, and needs more than 50,000 points to rank. So is the \
         season's total. The sum of both seasons is only a sum.",
        "Milestone thresholds are not published, so the targets are your own.",
        "A state's first, five-day event has no published table and is not covered.",
    ])]);
    lead(report, season, &sheet.season(season)?);
    Ok(())
}

fn season_totals(sheet: &Sheet) -> Vec<Figure> {
    let figure = |total: Option<Decimal>, name: String, label: String| {
        total.map_or(Cell::missing(), points_cell).named(name).labelled(label)
    };
    let (mut figures, mut sum) = (Vec::new(), Some(Decimal::ZERO));
    for season in EVENT.seasons() {
        let (number, total) = (season.number(), sheet.season(season).ok().map(|score| score.total));
        figures.push(figure(total, format!("s{number}.total"), format!("Season {number}")));
        sum = sum.zip(total).map(|(sum, total)| sum + total);
    }
    figures.push(figure(sum, "event.total".to_owned(), "Both seasons".to_owned()));
    figures
}

fn corrections_to_plan() -> Edit {
    let mut edit =
        Edit::default().in_mode(Route::Plan).saying("Plan now has your corrected points.");
    for scope in EVENT.stages().map(rate_scope) {
        edit.bring(&scope);
    }
    edit
}

fn lead(report: &mut Report, season: Season, score: &SeasonScore) {
    let (number, total) = (season.number(), points_cell(score.total));
    let ranked = score.standings().filter(Standing::ranks).count();
    let sentence = format!(
        "Season {number}: {} points, with {} above the 50,000 needed to rank.",
        total.text,
        format::quantity(ranked, "stage", "stages"),
    );
    let best = match score.best_stage() {
        Some(best) => {
            points_cell(best.total).labelled(format!("Best: {}", short_title(best.stage)))
        }
        None => Cell::missing().labelled("Best stage"),
    };
    report.lead_with([best, total.labelled(format!("Season {number} total"))], sentence);
}

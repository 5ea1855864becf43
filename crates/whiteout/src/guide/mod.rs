//! Guide: what scores on which day. It comes from the tables alone, so it holds nothing of the player's.

mod grid;

use wartable_engine::whiteout::{Season, Stage};
use wartable_forms::{
    Mode,
    field::{Field, Form, Invalid, Kind, Values},
    mode::Example,
    report::{Block, Cell, Report, Table, TableShape},
};

use super::{
    fields::{EVENT, read_season, season_field},
    names::{day_name, day_title, season_name},
    stages::{dispute, gap, source},
};
use crate::{routes, sections};

pub use self::grid::{Grid, Mark, Row};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::GUIDE,
    "Guide",
    form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    &[Example { label: "Hall of Chief", query: "season=2" }],
)
.described_by(|values| read(values).map(|grid| grid.lines_for_chat()).unwrap_or_default())
.after_edit(|entries, key, _| {
    if key != Some(DAY.key()) {
        entries.clear(DAY.key());
    }
});

pub const SEASON: Field<Season> = season_field("2");
/// The number of the one day to show. Empty for all.
pub const DAY: Field<String> = Field::of_kind("day", "Show", Kind::Pick);

fn form() -> Form {
    Form::default().with(SEASON).with(EVENT).with(DAY)
}

pub fn read(values: &Values) -> Result<Grid, Invalid> {
    let (season, day) = (read_season(values, &SEASON)?, values.get(&DAY)?);
    let only = season.stages().find(|stage| stage.number().to_string() == day);
    (only.is_some() || day.is_empty()).then(|| Grid::new(season, only)).ok_or(Invalid)
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let season = read_season(values, &SEASON)?;
    let days = season
        .stages()
        .map(|stage| (stage.number().to_string(), format!("{} only", day_name(stage))));
    report.remarks.offers.list(
        DAY.key(),
        [(String::new(), "All days".to_owned())].into_iter().chain(days).collect(),
    );
    let grid = read(values).map_err(|_| {
        report.remarks.refuse(&DAY, "This event has no such day. Choose one from the list.")
    })?;

    let label = grid.only.map_or_else(|| "What scores on which day".to_owned(), day_title);
    let sentence = "★ is a best day for it, and ● pays less. Your corrections are left out.";
    report.lead_with([Cell::text(season_name(season)).labelled(label)], sentence.to_owned());
    let doubts: Vec<String> = grid.stages.iter().copied().flat_map(doubts_of).collect();
    if !doubts.is_empty() {
        report.add(sections::DOUBTS, "What is in doubt", [Block::List(doubts)]);
    }
    report.add(
        sections::POINTS,
        "The points for every action",
        season.stages().map(points_on).collect::<Vec<_>>(),
    );
    report.explain([Block::Text(source(season.event()))]);
    Ok(())
}

fn doubts_of(stage: Stage) -> impl Iterator<Item = String> {
    let disputes = stage.rows().filter_map(|row| {
        Some(format!(
            "“{}” is taken as {}. {}.",
            row.action(),
            wartable_forms::format::count(row.points().into()),
            dispute(row)?
        ))
    });
    disputes.chain(gap(stage)).map(move |doubt| format!("{}: {doubt}", day_name(stage)))
}

fn points_on(stage: Stage) -> Block {
    let mut table = Table::new(
        &day_title(stage).replace(':', ","),
        TableShape::Labelled,
        &["Action", "Points"],
    );
    for row in stage.rows() {
        let points = Cell::count(row.points().into()).named(format!("{row}.points"));
        table.add_row(Cell::text(row.action()).detailed(dispute(row)), [points]);
    }
    table.into()
}

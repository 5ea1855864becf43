//! Guide: what scores on which day. It comes from the tables alone, so it holds nothing of the player's.

pub mod fields;
mod grid;
mod hooks;
pub mod words;

use wartable_engine::whiteout::{Season, Stage};
use wartable_forms::prelude::*;

use self::fields::{DAY, SEASON};
use crate::{
    account,
    doubts::{self, dispute, source},
    fields::{EVENT, read_season},
    names::{day_name, day_title, season_name},
    routes, sections,
};

pub use self::grid::Grid;

pub static MODE: Mode = Mode::new::<Guide>(routes::GUIDE, "Guide", EXAMPLES)
    .described_by(|values| grid(values).map(|grid| words::days(&grid)).unwrap_or_default())
    .sharing(account::is_choice)
    .after_opening(hooks::after_opening)
    .after_link(|entries, _, _| account::name_season(entries, &SEASON))
    .after_edit(hooks::after_edit);

const EXAMPLES: &[Example] = &[Example { label: "Hall of Chief", query: "season=2" }];

pub struct Guide;

pub struct Input {
    pub season: Season,
    /// The one day to show. `None` for all.
    pub only: Option<Stage>,
}

impl Calculator for Guide {
    type Library = ();
    type Input<'a> = Input;
    type Outcome<'w> = Grid;

    fn form() -> Form {
        Form::default().with(SEASON).with(EVENT).with(DAY)
    }

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        let season = read_season(values, &SEASON)?;
        let option =
            |stage: Stage| (stage.number().to_string(), format!("{} only", day_name(stage)));
        let all = (String::new(), "All days".to_owned());
        remarks
            .offers
            .list(DAY.key(), [all].into_iter().chain(season.stages().map(option)).collect());

        let day = values.get(&DAY)?;
        let only = season.stages().find(|stage| stage.number().to_string() == day);
        if only.is_none() && !day.is_empty() {
            return Err(
                remarks.refuse(&DAY, "This event has no such day. Choose one from the list.")
            );
        }
        Ok(Input { season, only })
    }

    fn solve(input: &Input, _: &Work) -> Grid {
        Grid::new(input.season, input.only)
    }

    fn present(&Input { season, only }: &Input, grid: &Grid, report: &mut Report) {
        let label = only.map_or_else(|| "What scores on which day".to_owned(), day_title);
        let sentence = "★ is a best day for it, and ● pays less. Your corrections are left out.";
        report.lead_with([Cell::text(season_name(season)).labelled(label)], sentence.to_owned());
        if !grid.doubts.is_empty() {
            let doubts = grid.doubts.iter().map(|doubt| doubt.in_words()).collect();
            report.add(sections::DOUBTS, "What is in doubt", [Block::List(doubts)]);
        }
        doubts::qualify(report, &grid.doubts);
        let tables: Vec<Block> = season.stages().map(points_on).collect();
        report.add(sections::POINTS, "The points for every action", tables);
        report.explain([Block::Text(source(season.event()))]);
    }
}

/// The outcome alone, for the page, which draws the grid itself.
pub fn grid(values: &Values) -> Result<Grid, Invalid> {
    let Input { season, only } = Guide::read(values, &(), &mut Remarks::default())?;
    Ok(Grid::new(season, only))
}

fn points_on(stage: Stage) -> Block {
    let day = day_name(stage);
    let caption = stage.theme().map_or_else(|| day.clone(), |theme| format!("{day}, {theme}"));
    let mut table = Table::new(&caption, TableShape::Labelled, &["Action", "Points"]);
    for row in stage.rows() {
        let points = Cell::count(row.points().into()).named(format!("{row}.points"));
        table.add_row(Cell::text(row.action()).detailed(dispute(row)), [points]);
    }
    table.into()
}

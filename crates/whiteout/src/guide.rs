//! Guide: what scores on which day. It comes from the tables alone, so it holds nothing of the player's.

use wartable_engine::whiteout::{GuideCell, GuideRow};

use crate::{
    account,
    doubts::{self, Doubt, dispute, source},
    fields::{EVENT, read_season, season_field},
    names::{amount_of, day_mark, day_name, day_title, days_in_sentence, season_name},
    prelude::*,
};

pub static MODE: Mode = Mode::new(routes::GUIDE, "Guide", form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<Guide>(&MODE);

const HOOKS: Hooks = Hooks {
    is_shared: account::is_choice,
    after_opening,
    after_link: |entries, _, _| account::name_season(entries, &SEASON),
    after_edit,
    ..Hooks::NONE
};

const EXAMPLES: &[Example] = &[Example { label: "Hall of Chief", query: "season=2" }];

pub const SEASON: Field<Season> = season_field("2");
/// The number of the one day to show. Empty for all.
pub const DAY: Field<String> = Field::of_kind("day", "Show", Kind::Pick).view();

/// Another event or season opens on all its days.
fn after_edit(entries: &mut Entries, key: Option<&str>, _: DecimalMark) {
    if key != Some(DAY.key()) {
        entries.clear(DAY.key());
    }
}

/// So does one that another mode chose, if it has no such day.
fn after_opening(entries: &mut Entries, mark: DecimalMark) {
    let values = Values::new(entries, mark);
    let Ok(season) = read_season(&values, &SEASON) else { return };
    if values.text(&DAY).parse().is_ok_and(|day: usize| day > season.stages().count()) {
        entries.clear(DAY.key());
    }
}

pub struct Guide;

/// The season, and the one day to show if not all.
type Input = (Season, Option<Stage>);

impl Calculator for Guide {
    type Library = ();
    type Input<'a> = Input;
    type Outcome<'w> = Grid;

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        let season = read_season(values, &SEASON)?;
        let option = |day: Stage| (day.number().to_string(), format!("{} only", day_name(day)));
        let all = [(String::new(), "All days".to_owned())].into_iter();
        remarks.offers.list(DAY.key(), all.chain(season.stages().map(option)).collect());

        let day = values.get(&DAY)?;
        let only = season.stages().find(|stage| stage.number().to_string() == day);
        if only.is_none() && !day.is_empty() {
            let message = "This event has no such day. Choose one from the list.";
            return Err(remarks.refuse(&DAY, message));
        }
        Ok((season, only))
    }

    fn solve(&(season, only): &Input, _: &Work) -> Grid {
        Grid::new(season, only)
    }

    fn present(&(season, only): &Input, grid: &Grid, report: &mut Report) {
        let label = only.map_or_else(|| "What scores on which day".to_owned(), day_title);
        let sentence = "★ is a best day for it, and ● pays less. Your corrections are left out.";
        report.lead_with([Cell::text(season_name(season)).labelled(label)], sentence.to_owned());
        if !grid.doubts.is_empty() {
            let doubts = grid.doubts.iter().map(|doubt| doubt.in_words().1).collect();
            report.add(sections::DOUBTS, "What is in doubt", [Block::List(doubts)]);
        }
        doubts::qualify(report, &grid.doubts);
        let tables: Vec<Block> = season.stages().map(points_on).collect();
        report.add(sections::POINTS, "The points for every action", tables);
        report.explain([Block::Text(source(season.event()))]);
    }

    fn inputs(values: &Values) -> Vec<String> {
        Grid::of(values).map(|grid| grid.days()).unwrap_or_default()
    }
}

fn form() -> Form {
    Form::default().with(SEASON).with(EVENT).with(DAY)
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

/// Topics against days.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub season: Season,
    /// The one day on show. `None` for all.
    pub only: Option<Stage>,
    /// The days on show.
    pub stages: Vec<Stage>,
    /// The topics that score on any of them, with a cell for each.
    pub rows: Vec<GuideRow>,
    pub doubts: Vec<Doubt>,
}

impl Grid {
    fn new(season: Season, only: Option<Stage>) -> Self {
        let is_shown = |stage: &Stage| only.is_none_or(|only| only == *stage);
        let narrowed = |mut row: GuideRow| {
            let cells = season.stages().zip(row.cells).filter(|(stage, _)| is_shown(stage));
            row.cells = cells.map(|(_, cell)| cell).collect();
            row.cells.iter().any(Option::is_some).then_some(row)
        };
        let rows = season.guide().into_iter().filter_map(narrowed).collect();
        let stages: Vec<Stage> = season.stages().filter(is_shown).collect();
        let doubts =
            |day: &Stage| day.rows().filter_map(Doubt::of_row).chain(Doubt::of_stage(*day));
        Self { season, only, rows, doubts: stages.iter().flat_map(doubts).collect(), stages }
    }

    /// The outcome alone, for the page, which draws the grid itself.
    pub fn of(values: &Values) -> Result<Self, Invalid> {
        let (season, only) = Guide::read(values, &(), &mut Remarks::default())?;
        Ok(Self::new(season, only))
    }

    /// A line for each day. Each topic has its emoji, for players who do not read English.
    fn days(&self) -> Vec<String> {
        let topics = |day: usize, is_best: bool| {
            let fits = |row: &&GuideRow| row.cells[day].is_some_and(|it| it.is_best == is_best);
            let name = |row: &GuideRow| format!("{}{}", row.topic.emoji, row.topic.name);
            let names: Vec<String> = self.rows.iter().filter(fits).map(name).collect();
            (!names.is_empty()).then(|| format!("{} {}", sign(is_best), names.join(" ")))
        };
        let line = |(day, &stage): (usize, &Stage)| {
            let title = format!("Day {}:", day_mark(stage));
            format::paragraph([Some(title), topics(day, true), topics(day, false)])
        };
        self.stages.iter().enumerate().map(line).collect()
    }

    pub fn for_chat(&self) -> String {
        let footnotes = [self.legend()].into_iter().chain(self.gaps()).collect();
        [vec![season_name(self.season)], self.days(), footnotes].concat().join("\n")
    }

    /// The lines under its picture.
    pub fn footnotes(&self) -> Vec<String> {
        let disputed = if self.any(|cell| cell.is_disputed) { " ? disputed" } else { "" };
        let legend = format!("{}{disputed} · Community figures · Wartable", self.legend());
        self.gaps().into_iter().chain([legend]).collect()
    }

    /// Names the days on show whose lists of rows may be incomplete.
    fn gaps(&self) -> Option<String> {
        let mut stages = self.stages.clone();
        stages.retain(|stage| stage.may_also_score().is_some());
        (!stages.is_empty()).then(|| format!("More may score on {}", days_in_sentence(&stages)))
    }

    /// Explains the signs that are in use.
    fn legend(&self) -> String {
        let best = self.any(|cell| cell.is_best).then(|| "★ best day".to_owned());
        format::paragraph([best, self.any(|cell| !cell.is_best).then(|| "● pays less".to_owned())])
    }

    fn any(&self, test: fn(&GuideCell) -> bool) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).flatten().any(test)
    }
}

pub fn sign(is_best: bool) -> &'static str {
    if is_best { "★" } else { "●" }
}

/// In short, with `?` after them if they are disputed.
pub fn points(cell: GuideCell) -> String {
    let points = cell.points.map(format::rough).unwrap_or_default();
    if cell.is_disputed { format!("{points}?") } else { points }
}

/// What a row's points are for, such as `1 Mythic shard`.
pub fn unit(season: Season, item: Item) -> String {
    match item.kind() {
        ItemKind::SpeedUp => "1 minute".to_owned(),
        ItemKind::Power => "1 power".to_owned(),
        ItemKind::UpgradeScore => "1 score".to_owned(),
        ItemKind::Troop
        | ItemKind::Resource
        | ItemKind::Material
        | ItemKind::Activity
        | ItemKind::Held => amount_of(item, season.event().batch_size(item).into()),
    }
}

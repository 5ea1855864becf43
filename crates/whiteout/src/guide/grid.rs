//! The guide as a grid of topics against days, and as text for a game's chat.

use wartable_engine::whiteout::{GuideCell, GuideRow, Item, ItemKind, Season, Stage, Topic};
use wartable_forms::format;

use crate::names::{amount_of, day_mark, days_in_words, season_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub title: String,
    /// The one day on show, if not all are.
    pub only: Option<Stage>,
    pub stages: Vec<Stage>,
    /// A short name for each of those.
    pub headers: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub topic: Topic,
    /// What the points are for, such as `1 Mythic shard`.
    pub unit: String,
    /// For each day on show, or `None` where nothing of the topic scores.
    pub marks: Vec<Option<Mark>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub is_best: bool,
    /// In short, with `?` after them if they are disputed.
    pub points: String,
}

impl Mark {
    pub fn sign(&self) -> &'static str {
        if self.is_best { "★" } else { "●" }
    }
}

impl Grid {
    pub(super) fn new(season: Season, only: Option<Stage>) -> Self {
        let is_shown = |stage: &Stage| only.is_none_or(|only| only == *stage);
        let mark = |cell: GuideCell| {
            let points = cell.points.map(format::rough).unwrap_or_default();
            Mark {
                is_best: cell.is_best,
                points: if cell.is_disputed { format!("{points}?") } else { points },
            }
        };
        let row = |GuideRow { topic, yardstick, cells, .. }| {
            let cells = season.stages().zip(cells).filter(|(stage, _)| is_shown(stage));
            let marks: Vec<_> = cells.map(|(_, cell)| cell.map(mark)).collect();
            marks.iter().any(Option::is_some).then(|| Row {
                topic,
                unit: unit(season, yardstick),
                marks,
            })
        };
        let stages: Vec<Stage> = season.stages().filter(is_shown).collect();
        Self {
            title: season_name(season),
            only,
            headers: stages.iter().copied().map(day_mark).collect(),
            stages,
            rows: season.guide().into_iter().filter_map(row).collect(),
        }
    }

    /// A line for each day. Every word has its picture, for those who do not read it.
    pub(super) fn lines_for_chat(&self) -> Vec<String> {
        let line = |(day, header): (usize, &String)| {
            let topics = |is_best: bool| {
                let rows = self
                    .rows
                    .iter()
                    .filter(|row| row.marks[day].as_ref().is_some_and(|it| it.is_best == is_best));
                let names: Vec<String> =
                    rows.map(|row| format!("{}{}", row.topic.emoji, row.topic.name)).collect();
                (!names.is_empty())
                    .then(|| format!("{} {}", if is_best { '★' } else { '●' }, names.join(" ")))
            };
            format::paragraph([Some(format!("Day {header}:")), topics(true), topics(false)])
        };
        self.headers.iter().enumerate().map(line).collect()
    }

    pub fn for_chat(&self) -> String {
        let legend = [self.legend()].into_iter().chain(self.gaps()).collect();
        [vec![self.title.clone()], self.lines_for_chat(), legend].concat().join("\n")
    }

    /// Names the days on show whose rows may not be all.
    pub fn gaps(&self) -> Option<String> {
        let stages = self.stages.iter().copied();
        let stages: Vec<Stage> = stages.filter(|stage| stage.may_also_score().is_some()).collect();
        (!stages.is_empty()).then(|| format!("More may score on {}", days_in_words(&stages)))
    }

    /// Explains the signs that are in use.
    pub fn legend(&self) -> String {
        let marks = || self.rows.iter().flat_map(|row| row.marks.iter().flatten());
        let signs = [
            (marks().any(|mark| mark.is_best), "★ best day"),
            (marks().any(|mark| !mark.is_best), "● pays less"),
        ];
        format::paragraph(signs.map(|(is_used, sign)| is_used.then(|| sign.to_owned())))
    }
}

fn unit(season: Season, item: Item) -> String {
    match item.kind() {
        ItemKind::SpeedUp => "1 minute".to_owned(),
        ItemKind::Power => "1 power".to_owned(),
        ItemKind::UpgradeScore => "1 score".to_owned(),
        _ => amount_of(item, season.event().batch_size(item).into()),
    }
}

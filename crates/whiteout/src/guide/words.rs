//! The grid's words, for the page, for its picture and for a game's chat.

use wartable_engine::whiteout::{GuideCell, Item, ItemKind, Season, Stage};
use wartable_forms::format;

use super::grid::Grid;
use crate::names::{amount_of, day_mark, days_in_sentence, season_name};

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

/// A line for each day. Each topic has its emoji, for players who do not read English.
pub(super) fn days(grid: &Grid) -> Vec<String> {
    let line = |(day, &stage): (usize, &Stage)| {
        let topics = |is_best: bool| {
            let rows = grid
                .rows
                .iter()
                .filter(|row| row.cells[day].is_some_and(|it| it.is_best == is_best));
            let names: Vec<String> =
                rows.map(|row| format!("{}{}", row.topic.emoji, row.topic.name)).collect();
            (!names.is_empty()).then(|| format!("{} {}", sign(is_best), names.join(" ")))
        };
        format::paragraph([Some(format!("Day {}:", day_mark(stage))), topics(true), topics(false)])
    };
    grid.stages.iter().enumerate().map(line).collect()
}

pub fn for_chat(grid: &Grid) -> String {
    let footnotes = [legend(grid)].into_iter().chain(gaps(grid)).collect();
    [vec![season_name(grid.season)], days(grid), footnotes].concat().join("\n")
}

/// Names the days on show whose lists of rows may be incomplete.
pub fn gaps(grid: &Grid) -> Option<String> {
    let stages = grid.stages.iter().copied();
    let stages: Vec<Stage> = stages.filter(|stage| stage.may_also_score().is_some()).collect();
    (!stages.is_empty()).then(|| format!("More may score on {}", days_in_sentence(&stages)))
}

/// Explains the signs that are in use.
pub fn legend(grid: &Grid) -> String {
    let signs = [
        (grid.cells().any(|cell| cell.is_best), "★ best day"),
        (grid.cells().any(|cell| !cell.is_best), "● pays less"),
    ];
    format::paragraph(signs.map(|(is_used, sign)| is_used.then(|| sign.to_owned())))
}

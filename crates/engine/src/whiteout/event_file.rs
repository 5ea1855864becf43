//! The event files of `data/`, whose README describes their fields.

use std::{num::NonZeroU32, sync::LazyLock};

use serde::Deserialize;

use super::{item::Item, table::parse_table};

const EVENT_FILES: &[&str] = &[include_str!("../../data/hall-of-chief.json")];

pub(super) static EVENTS: LazyLock<Vec<EventData>> =
    LazyLock::new(|| EVENT_FILES.iter().copied().map(parse_table).collect());

#[derive(Deserialize)]
pub(super) struct EventData {
    pub(super) id: &'static str,
    pub(super) name: &'static str,
    pub(super) points_to_rank: Option<u32>,
    pub(super) stages: Vec<StageData>,
}

#[derive(Deserialize)]
pub(super) struct StageData {
    pub(super) id: &'static str,
    #[serde(default = "one")]
    pub(super) season: NonZeroU32,
    #[serde(rename = "stage")]
    pub(super) number: u32,
    pub(super) name: &'static str,
    pub(super) rows: Vec<RowData>,
}

#[derive(Deserialize)]
pub(super) struct RowData {
    #[serde(rename = "key")]
    pub(super) item: Item,
    pub(super) action: &'static str,
    pub(super) points: u32,
    #[serde(rename = "per", default = "one")]
    pub(super) batch_size: NonZeroU32,
}

fn one() -> NonZeroU32 {
    NonZeroU32::MIN
}

//! The fields of Guide.

use wartable_engine::whiteout::Season;
use wartable_forms::field::{Field, Kind};

use crate::fields::season_field;

pub const SEASON: Field<Season> = season_field("2");
/// The number of the one day to show. Empty for all.
pub const DAY: Field<String> = Field::of_kind("day", "Show", Kind::Pick).view();

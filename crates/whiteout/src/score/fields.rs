//! The fields of Score.

use std::{collections::BTreeMap, sync::LazyLock};

use wartable_engine::{
    Bounded,
    whiteout::{Item, ItemKind, Ladder, Row, Season, Stage},
};
use wartable_forms::prelude::*;

use crate::{
    fields::{
        all_stages, amount_field, batch, buildings, count_field,
        levels::{position_field, read_own},
        season_field, target_field,
    },
    names::item_name,
};

pub const SEASON: Field<Season> = season_field("1");

const MAX_ENTRIES: usize = 12;

/// A kind of entry in the player's own units, of which a day may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upgrade {
    Building,
    Troops,
    Levels(Ladder),
}

pub(super) fn slots_field(ladder: Ladder) -> Field<Bounded<1, 18>> {
    let label = match ladder {
        Ladder::Gear => "Pieces",
        Ladder::Charms => "Charms",
    };
    Field::whole("count", label).optional("1")
}

impl Upgrade {
    const ALL: [Self; 4] =
        [Self::Building, Self::Troops, Self::Levels(Ladder::Gear), Self::Levels(Ladder::Charms)];

    /// The kinds that a stage pays for.
    pub fn on(stage: Stage) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |kind| stage.rows().any(|row| kind.feeds(row.item())))
    }

    fn feeds(self, item: Item) -> bool {
        match self {
            Self::Building => item == Item::CONSTRUCTION_POWER,
            Self::Troops => item.topic() == Item::TROOP_POWER.topic(),
            Self::Levels(ladder) => item == ladder.item(),
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Self::Building => "Add a building",
            Self::Troops => "Add or promote troops",
            Self::Levels(Ladder::Gear) => "Add gear levels",
            Self::Levels(Ladder::Charms) => "Add charm levels",
        }
    }

    pub fn entries(self, stage: Stage) -> Repeated {
        static PREFIXES: LazyLock<BTreeMap<(Stage, Upgrade), String>> = LazyLock::new(|| {
            let mut prefixes = BTreeMap::new();
            for stage in all_stages() {
                for (kind, name) in
                    Upgrade::ALL.into_iter().zip(["building", "batch", "gear", "charm"])
                {
                    prefixes.insert((stage, kind), format!("{stage}.{name}"));
                }
            }
            prefixes
        });
        Repeated::new(PREFIXES.get(&(stage, self)).map_or("", String::as_str), MAX_ENTRIES)
    }

    pub fn fields(self) -> [FieldSpec; 3] {
        match self {
            Self::Building => fields![buildings::KIND, buildings::FROM, buildings::TO],
            Self::Troops => fields![batch::TROOPS, batch::FROM, batch::TO],
            Self::Levels(ladder) => fields![
                slots_field(ladder),
                position_field(ladder, "from", "From"),
                position_field(ladder, "to", "To")
            ],
        }
    }

    /// Levels start at the player's lowest.
    pub fn add(self, values: &Values, stage: Stage) -> Action {
        let Some(scope) = self.entries(stage).vacant(values) else {
            return Action::Refuse(format!("A day takes up to {MAX_ENTRIES} of these."));
        };
        let [first, from, to] = self.fields().map(|field| field.within(&scope));
        let edit = Edit::new(self.prompt()).revealing(first.key());
        match self {
            Self::Building => edit.with(&from, "1"),
            Self::Troops => edit.with(&first, "0"),
            Self::Levels(ladder) => {
                let lowest =
                    read_own(values, ladder).into_iter().flatten().min().unwrap_or_default();
                edit.with(&from, lowest.to_string()).with(&to, lowest.to_string())
            }
        }
        .into()
    }
}

/// The amount gathered, for a row that counts batches.
pub fn gathered_field(row: Row) -> Option<Field<u64>> {
    let item = Some(row.item()).filter(|item| item.kind() == ItemKind::Resource)?;
    let label = format!("{} gathered", item_name(item));
    Some(amount_field(item).for_row(format!("{}.gathered-{item}", row.stage()), label))
}

pub(super) fn add_stage(form: Form, stage: Stage) -> Form {
    let form = form
        .with_all(stage.lines().map(count_field))
        .with_all(stage.rows().filter_map(gathered_field));
    Upgrade::on(stage)
        .fold(form, |form, kind| form.with_repeated(kind.entries(stage), kind.fields().into()))
        .with(target_field(stage))
}

//! The choice of a helper.

use wartable_engine::whiteout::{Item, ItemKind};

use super::{
    amounts::{self, GATHER},
    buildings::{self, BUILDINGS},
    entry::Entry,
    ladders::{CHARMS, GEAR, LadderFields},
    troops::{self, BATCHES},
};
use crate::{
    action::Edit,
    field::{Choice, Field, Form, Invalid, Values, choice},
    fields,
    modes::hall_of_chief::fields::EVENT,
    report::{Cell, Report},
};

/// One way of entering things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    None,
    Resources,
    SpeedUps,
    Troops,
    Gear,
    Charms,
    Buildings,
}

choice!(Helper {
    None => ("none", "Choose what to enter…"),
    Resources => ("resources", "Resources gathered"),
    SpeedUps => ("speed-ups", "Speed-ups"),
    Troops => ("troops", "Troops trained or promoted"),
    Gear => ("gear", "Chief Gear levels"),
    Charms => ("charms", "Charm levels"),
    Buildings => ("buildings", "Building levels"),
});

pub const HELPER: Field<Helper> = Field::menu("helper", "Work out a count from");

impl Helper {
    /// The keys and scopes of its fields.
    pub fn field_names(self) -> Vec<String> {
        let of_ladder = |ladder: LadderFields| {
            ladder.slots().scopes().chain([ladder.scope.to_owned()]).collect()
        };
        match self {
            Self::None => Vec::new(),
            Self::Resources => vec![GATHER.to_owned()],
            Self::SpeedUps => {
                let fields = amounts::speed_up_fields().into_iter().flat_map(|(_, fields)| fields);
                fields.map(|field| field.key().to_owned()).collect()
            }
            Self::Troops => BATCHES.scopes().chain([troops::SPEED.key().to_owned()]).collect(),
            Self::Gear => of_ladder(GEAR),
            Self::Charms => of_ladder(CHARMS),
            Self::Buildings => BUILDINGS.scopes().collect(),
        }
    }

    pub(super) fn read(
        self,
        values: &Values,
        report: &mut Report,
    ) -> Option<Result<Entry, Invalid>> {
        Some(match self {
            Self::None => return None,
            Self::Resources => amounts::read_resources(values),
            Self::SpeedUps => amounts::read_speed_ups(values),
            Self::Troops => troops::read(values, report),
            Self::Gear => GEAR.read(values, report),
            Self::Charms => CHARMS.read(values, report),
            Self::Buildings => buildings::read(values, report),
        })
    }
}

pub(crate) fn add_fields(form: Form) -> Form {
    let form = form
        .with(HELPER)
        .with_all(amounts::resource_fields())
        .with_all(amounts::speed_up_fields().into_iter().flat_map(|(_, fields)| fields))
        .with_repeated(BATCHES, fields![troops::TROOPS, troops::FROM, troops::TO].into())
        .with(troops::SPEED);
    CHARMS
        .add_to(GEAR.add_to(form))
        .with_repeated(BUILDINGS, fields![buildings::KIND, buildings::FROM, buildings::TO].into())
}

/// The button that opens the helper for an item, if it has one.
pub(crate) fn shortcut(item: Item) -> Option<Cell> {
    // Of the troop rows, only the last has a button, which stands for them all.
    let is_last_troop_row =
        matches!(item, Item::Troop(training) if Some(training.tier()) == EVENT.top_tier());
    let (helper, prompt) = match item {
        Item::GEAR_SCORE => (Helper::Gear, "From gear levels…"),
        Item::CHARM_SCORE => (Helper::Charms, "From charm levels…"),
        Item::CONSTRUCTION_POWER => (Helper::Buildings, "From building levels…"),
        _ if item == Item::TROOP_POWER || item.is_promotion() || is_last_troop_row => {
            (Helper::Troops, "From training or promotion…")
        }
        _ if item.kind() == ItemKind::Resource => (Helper::Resources, "From an amount…"),
        _ if item.kind() == ItemKind::SpeedUp => (Helper::SpeedUps, "From days and hours…"),
        _ => return None,
    };
    let open = Edit::default().with(&HELPER, helper.link_value()).revealing(HELPER.key());
    Some(Cell::button(prompt, open))
}

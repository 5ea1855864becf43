//! The choice of a helper.

use super::{
    amounts::{self, GATHER},
    buildings::{self, BUILDINGS},
    entry::Entry,
    ladders::{CHARMS, GEAR, LadderFields},
    troops::{self, BATCHES},
};
use crate::{
    field::{Field, Form, Invalid, Values, choice},
    fields,
    modes::hall_of_chief::{batch, buildings::KIND},
    report::Report,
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
    None => ("none", "None"),
    Resources => ("resources", "Resources gathered"),
    SpeedUps => ("speed-ups", "Speed-ups"),
    Troops => ("troops", "Troops trained or promoted"),
    Gear => ("gear", "Chief Gear levels"),
    Charms => ("charms", "Charm levels"),
    Buildings => ("buildings", "Building levels"),
});

pub const HELPER: Field<Helper> = Field::menu("helper", "Worked out from");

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
            Self::Troops => BATCHES.scopes().collect(),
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
        .with_repeated(BATCHES, fields![batch::TROOPS, batch::FROM, batch::TO].into());
    CHARMS
        .add_to(GEAR.add_to(form))
        .with_repeated(BUILDINGS, fields![KIND, buildings::FROM, buildings::TO].into())
}

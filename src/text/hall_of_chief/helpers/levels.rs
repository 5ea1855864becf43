//! Chief Gear, charms and buildings, from level to level.

use super::{Helper, Yield, growing_list, numbered, scope};
use crate::{
    engine::hall_of_chief::{BUILDINGS, CHARM_LEVELS, GEAR_LEVELS, Item, score_between},
    text::{
        form::{self, Field, Group, Invalid, Kind, Look, Values},
        report::{Cell, Report},
    },
};

pub(super) const GEAR: Helper = Helper {
    id: "gear",
    title: "Chief Gear levels",
    prompt: "From gear levels…",
    feeds: &["gear"],
    fields: || gear().fields(),
    read: |values, report| gear().read(values, report),
};

pub(super) const CHARMS: Helper = Helper {
    id: "charms",
    title: "Charm levels",
    prompt: "From charm levels…",
    feeds: &["charm"],
    fields: || charms().fields(),
    read: |values, report| charms().read(values, report),
};

pub(super) const BUILDING_LEVELS: Helper = Helper {
    id: "buildings",
    title: "Building levels",
    prompt: "From building levels…",
    feeds: &["construction"],
    fields: building_fields,
    read: read_buildings,
};

const FROM: &str = "from";
const TO: &str = "to";
const NO_CHANGE: (&str, &str) = ("", "No change");
const BACKWARDS: &str = "“To” is below “From”. Choose a higher level.";

/// Slots that all climb the same levels, each level by one or more steps.
struct Ladder {
    /// The item's key, and the scope of the fields that set all slots.
    key: &'static str,
    noun: &'static str,
    slots: usize,
    names: fn(usize) -> String,
    steps: Vec<&'static [u16]>,
}

fn gear() -> Ladder {
    let names = |index: usize| format!("{} {}★", GEAR_LEVELS[index].tier, GEAR_LEVELS[index].stars);
    Ladder {
        key: "gear",
        noun: "Piece",
        slots: 6,
        names,
        steps: GEAR_LEVELS.iter().map(|level| level.steps).collect(),
    }
}

fn charms() -> Ladder {
    let names = |index: usize| format!("Lv. {}", CHARM_LEVELS[index].level);
    Ladder {
        key: "charm",
        noun: "Slot",
        slots: 18,
        names,
        steps: CHARM_LEVELS.iter().map(|level| level.steps).collect(),
    }
}

impl Ladder {
    /// An option that leaves the choice to another field, and then one for each step from none up.
    /// A link gives a position as `LEVEL` or `LEVEL-STEPS`, which outlasts an added level.
    fn options(&self) -> Vec<(&'static str, &'static str)> {
        let mut options = vec![NO_CHANGE, ("0", "None")];
        for (index, steps) in self.steps.iter().enumerate() {
            let reached = options[options.len() - 1].1;
            for step in 1..steps.len() {
                options.push((
                    format!("{index}-{step}").leak(),
                    format!("{reached} +{step}/{}", steps.len()).leak(),
                ));
            }
            options.push(((index + 1).to_string().leak(), (self.names)(index).leak()));
        }
        options
    }

    fn fields(&self) -> Vec<form::Item> {
        let all: &[_] = self.options().leak();
        let mut each = all.to_vec();
        each[0].1 = "As set for all";
        let each = Kind::Menu(each.leak());
        let pair = |scope: &str, title: String, from: Field, to: Kind| {
            let fields = Group::of_fields(Look::Pairs, scope, &[&from, &Field::new(TO, "To", to)]);
            form::Item::from(Group::new(Look::Entry, vec![fields.into()]).titled(title.leak()))
        };
        let one_slot = |slot| {
            pair(
                &scope(self.key, slot),
                format!("{} {}", self.noun, slot + 1),
                Field::new(FROM, "From", each),
                each,
            )
        };
        let from_all = Field::new(FROM, "From", Kind::Menu(&all[1..])).default("0");
        vec![
            pair(self.key, format!("Set all {}", self.slots), from_all, Kind::Menu(all)),
            Group::fold("Set one by one", (0..self.slots).map(one_slot).collect()).into(),
        ]
    }

    fn read(&self, values: &Values, report: &mut Report) -> Result<Yield, Invalid> {
        // Counted in steps. The first option of these menus makes no choice.
        let position = |values: &Values, key| Ok(values.chosen_index(key)?.checked_sub(1));
        let all = values.within(self.key);
        let (usual_from, usual_to) = (all.chosen_index(FROM)?, position(&all, TO)?);
        if usual_to.is_some_and(|to| to < usual_from) {
            return Err(report.refuse(all.field(TO)?, BACKWARDS));
        }
        let mut sum = 0;
        for slot in 0..self.slots {
            let scope = scope(self.key, slot);
            let slot = values.within(&scope);
            let from = position(&slot, FROM)?.unwrap_or(usual_from);
            // A slot that is already past the level set for all just stays where it is.
            let to = position(&slot, TO)?.unwrap_or(usual_to.unwrap_or(0).max(from));
            if to < from {
                return Err(report.refuse(slot.field(TO)?, BACKWARDS));
            }
            sum += score_between(&self.steps, from, to);
        }
        Ok(gained(self.key, sum, "Score gained (not event points)"))
    }
}

fn gained(key: &'static str, count: usize, label: &str) -> Yield {
    Yield {
        items: vec![(Item::Action(key), count.into())],
        figures: vec![Cell::whole(count).named("helper.count").labelled(label)],
        ..Yield::default()
    }
}

const BUILDING: &str = "building";
const MOST_BUILDINGS: usize = 10;
const KIND: &str = "kind";

fn building_fields() -> Vec<form::Item> {
    let top = BUILDINGS.iter().map(|building| building.power.len()).max().unwrap_or(0);
    let names: &[_] =
        BUILDINGS.iter().map(|building| (building.id, building.name)).collect::<Vec<_>>().leak();
    let kind = Field::new(KIND, "Building", Kind::Menu(names)).default(BUILDINGS[0].id);
    let from = Field::new(FROM, "From", numbered(&[("0", "Not built")], 1..=top)).default("0");
    let to = Field::new(TO, "To", numbered(&[NO_CHANGE], 1..=top));
    let entry = |scope: &str| {
        vec![
            form::Item::Field(kind.within(scope)),
            Group::of_fields(Look::Pairs, scope, &[&from, &to]).into(),
        ]
    };
    let mut items =
        growing_list(BUILDING, MOST_BUILDINGS, |values| !values.text(TO).is_empty(), &entry);
    items.push(form::Item::Note("Fire Crystal levels are not covered."));
    items
}

fn read_buildings(values: &Values, report: &mut Report) -> Result<Yield, Invalid> {
    let mut power = 0;
    for index in 0..MOST_BUILDINGS {
        let scope = scope(BUILDING, index);
        let values = values.within(&scope);
        let (building, from, to) = (
            &BUILDINGS[values.chosen_index(KIND)?],
            values.chosen_index(FROM)?,
            values.chosen_index(TO)?,
        );
        match (building.power_at(from), building.power_at(to)) {
            _ if to == 0 => {}
            (Some(before), Some(after)) if to >= from => power += after - before,
            (_, Some(_)) => return Err(report.refuse(values.field(TO)?, BACKWARDS)),
            (_, None) => {
                let message =
                    format!("The {} goes up to level {}.", building.name, building.power.len());
                return Err(report.refuse(values.field(TO)?, &message));
            }
        }
    }
    Ok(gained("construction", power, "Power gained (not event points)"))
}

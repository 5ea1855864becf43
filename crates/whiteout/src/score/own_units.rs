//! What was done on a day in the player's own units. Each entry counts on that day as it is typed.

use std::{collections::BTreeMap, sync::LazyLock};

use wartable_engine::{
    Bounded,
    whiteout::{BuildingSpeed, Item, ItemKind, Job, Ladder, Row, Spending, Stage, Units},
};
use wartable_forms::{
    action::{Action, Edit},
    field::{Field, FieldSpec, Form, Invalid, Repeated, Values},
    fields,
    report::{Cell, Report, Tone},
};

use crate::{
    batch,
    buildings::{self, BACKWARDS},
    fields::{CAMP, all_stages, amount_field},
    levels::{position_field, read_own},
    names::{amount_of, item_name},
};

const MAX_ENTRIES: usize = 12;

/// A kind of entry, of which a day may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upgrade {
    Building,
    Troops,
    Levels(Ladder),
}

fn slots_field(ladder: Ladder) -> Field<Bounded<1, 18>> {
    let label = if ladder == Ladder::Gear { "Pieces" } else { "Charms" };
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
            Self::Levels(_) => "Add charm levels",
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
        let edit = Edit::default().revealing(first.key());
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

    fn read(
        self,
        values: &Values,
        scope: &str,
        report: &mut Report,
    ) -> Result<(Item, u32), Invalid> {
        let entry = values.within(scope);
        match self {
            Self::Building => {
                let building = entry.get(&buildings::KIND)?;
                let levels = buildings::read_levels(values, scope, building, report)?;
                let job = buildings::jobs(building, levels, BuildingSpeed::ZERO).reduce(Job::and);
                Ok((Item::CONSTRUCTION_POWER, job.map_or(0, |job| job.power.count() as u32)))
            }
            Self::Troops => {
                let batch = batch::read_batch(values, scope, report)?;
                Ok((Item::Troop(batch.training), batch.troops.count() as u32))
            }
            Self::Levels(ladder) => {
                let (slots, to) =
                    (entry.get(&slots_field(ladder))?.count(), position_field(ladder, "to", ""));
                if slots > ladder.slots() {
                    let message = format!("There are only {}.", ladder.slots());
                    return Err(report
                        .remarks
                        .refuse(&slots_field(ladder).within(scope), &message));
                }
                let gain = ladder.score_between(
                    entry.get(&position_field(ladder, "from", ""))?,
                    entry.get(&to)?,
                );
                let gain = gain.map_err(|_| report.remarks.refuse(&to.within(scope), BACKWARDS))?;
                Ok((ladder.item(), gain * slots as u32))
            }
        }
    }
}

/// The amount gathered, for a row that counts batches.
pub fn gathered_field(row: Row) -> Option<Field<u64>> {
    let item = Some(row.item()).filter(|item| item.kind() == ItemKind::Resource)?;
    let label = format!("{} gathered", item_name(item));
    Some(amount_field(item).for_row(format!("{}.gathered-{item}", row.stage()), label))
}

pub(super) fn add_fields(form: Form, stage: Stage) -> Form {
    let form = form.with_all(stage.rows().filter_map(gathered_field));
    Upgrade::on(stage)
        .fold(form, |form, kind| form.with_repeated(kind.entries(stage), kind.fields().into()))
}

/// Reads every entry of a stage, and says beside each what it comes to.
pub(super) fn read(
    values: &Values,
    stage: Stage,
    report: &mut Report,
) -> Result<Spending, Invalid> {
    let mut items = Vec::new();
    for (row, field) in stage.rows().filter_map(|row| Some((row, gathered_field(row)?))) {
        let units = values
            .get(&field)
            .and_then(|it| stage.event().units_in(row.item(), it).map_err(|_| Invalid));
        items.push(units.map(|units| (row.item(), units)));
    }
    for kind in Upgrade::on(stage) {
        for scope in
            kind.entries(stage).entered(values).into_iter().map(|it| kind.entries(stage).scope(it))
        {
            let entry = kind.read(values, &scope, report);
            let mut remove = Edit::default().saying("Entry removed.");
            remove.clear(&scope);
            let outcome = entry.ok().zip(values.get(&CAMP).ok()).map(|((item, units), camp)| {
                match stage.counted_as(item, camp) {
                    Some((line, times)) => {
                        Cell::text(amount_of(line.item(), u64::from(units) * u64::from(times)))
                    }
                    None => Cell::text("This day does not score that tier.").toned(Tone::Marked),
                }
            });
            report.remarks.annotate(
                &scope,
                outcome.into_iter().chain([Cell::button("Remove", remove)]).collect(),
            );
            items.push(entry.map(|(item, units)| (item, Units::from(units))));
        }
    }
    items.into_iter().collect()
}

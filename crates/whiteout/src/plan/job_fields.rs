//! The fields of the buildings and research to do, from the tables or as the game shows them.

use wartable_engine::whiteout::{Building, BuildingSpeed, JobAmount, Queue};
use wartable_forms::prelude::*;

use crate::fields::{
    buildings::{FROM, NAMES, TO},
    quantity,
};

pub const JOBS: Repeated = Repeated::new("job", 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Tabled(Building),
    /// Its figures are all typed.
    Typed(Queue),
}

impl Subject {
    pub fn queue(self) -> Queue {
        match self {
            Self::Tabled(_) => Queue::Construction,
            Self::Typed(queue) => queue,
        }
    }
}

pub const SUBJECT: Field<Subject> = {
    let typed = &[("research", "Research"), ("other", "Another building")];
    let subject = |id: &str| match id {
        "research" => Some(Subject::Typed(Queue::Research)),
        "other" => Some(Subject::Typed(Queue::Construction)),
        _ => Building::with_id(id).map(Subject::Tabled),
    };
    Field::options("kind", "Job", Kind::Menu(Options::FromData(typed, || &NAMES)), subject)
        .default("other")
};
pub const NAME: Field<String> = Field::name("name", "Name", "");
pub const BUILDING_SPEED: Field<BuildingSpeed> =
    quantity("building-speed", "Construction speed bonus, %", NumberStyle::Percent)
        .hint("It shortens the tables’ times. A time that you type is taken as it is.");

const fn amount(key: &'static str, label: &'static str, style: NumberStyle) -> Field<JobAmount> {
    let rule = NumberRule::decimal(0, JobAmount::MAX.get() as i64, 0, style);
    Field::number(key, label, rule, |number| JobAmount::new(number.try_into().ok()?).ok())
}

pub(super) const TIME: Field<JobAmount> = amount("time", "Time", NumberStyle::Minutes);
pub(super) const POWER: Field<JobAmount> = amount("power", "Power", NumberStyle::Count);
pub(super) const CRYSTALS: Field<JobAmount> =
    amount("crystals", "Fire Crystals", NumberStyle::Count);
pub(super) const REFINED: Field<JobAmount> =
    amount("refined", "Refined crystals", NumberStyle::Count);

/// The figures that can be typed for a job.
pub fn figure_fields(queue: Queue) -> Vec<FieldSpec> {
    match queue {
        Queue::Construction => fields![TIME, POWER, CRYSTALS, REFINED].into(),
        Queue::Research => {
            fields![TIME, POWER, CRYSTALS.for_row("crystals", "Crystal Shards")].into()
        }
    }
}

pub(super) fn add_fields(form: Form) -> Form {
    let fields =
        [&fields![SUBJECT, NAME, FROM, TO][..], &figure_fields(Queue::Construction)].concat();
    form.with_repeated(JOBS, fields).with(BUILDING_SPEED)
}

pub fn add(values: &Values, queue: Queue) -> Action {
    let Some(scope) = JOBS.vacant(values) else {
        return Action::Refuse(format!("The list takes up to {} jobs.", JOBS.max_copies));
    };
    let (step, id) = match queue {
        Queue::Construction => ("Add a building", "furnace"),
        Queue::Research => ("Add research", "research"),
    };
    let field = SUBJECT.within(&scope);
    Edit::new(step).with(&field, id).revealing(field.key()).into()
}

//! The buildings and research to do, from the tables or as the game shows them.

use std::ops::Range;

use wartable_engine::{
    order::sorted_by_key,
    whiteout::{Building, BuildingSpeed, Job, JobAmount, Queue},
};

use crate::{
    buildings::{self, FROM, NAMES, TO},
    fields::quantity,
    names::{amount_of, level_name},
    prelude::*,
};

pub const JOBS: Repeated = Repeated::new("job", 20);
const MAX_AFFORDABLE_LEVELS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Tabled(Building),
    /// Its figures are all typed.
    Typed(Queue),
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
        .empty_as(Decimal::ZERO)
        .hint("It shortens the tables’ times. A time that you type is taken as it is.");

const TIME: Field<JobAmount> = {
    let rule = NumberRule::decimal(0, JobAmount::MAX.get() as i64, 0, NumberStyle::Minutes);
    Field::number("time", "Time", rule, |number| JobAmount::new(number.try_into().ok()?).ok())
};
const POWER: Field<JobAmount> = Field::whole("power", "Power");
const CRYSTALS: Field<JobAmount> = Field::whole("crystals", "Fire Crystals");
const REFINED: Field<JobAmount> = Field::whole("refined", "Refined crystals");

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

/// One of the engine's jobs, with the entry that it comes from.
pub(super) struct Listed {
    pub(super) job: Job,
    /// The index of the entry.
    pub(super) entry: usize,
    /// The player's name for it, which may be empty.
    name: String,
    /// `None`, with no levels, if the figures are all typed.
    building: Option<Building>,
    levels: Range<usize>,
    /// Its entry has no later job.
    is_last: bool,
}

impl Listed {
    /// Takes it off the list.
    pub(super) fn tick_off(&self, edit: &mut Edit) {
        let scope = JOBS.scope(self.entry);
        match self.building.filter(|_| !self.is_last) {
            Some(it) => edit.set(&FROM.within(&scope), &it.levels()[self.levels.end].key),
            None => edit.clear(&scope),
        }
    }
}

/// Names some jobs that follow one another.
pub(super) fn name(jobs: &[Listed]) -> String {
    let (Some(first), Some(last)) = (jobs.first(), jobs.last()) else { return String::new() };
    match first.building {
        Some(building) => {
            let from = level_name(building, first.levels.start);
            format!("{}, {from} to {}", building.name(), building.levels()[last.levels.end].label)
        }
        None if first.name.is_empty() => format!("“Job {}”", first.entry + 1),
        None => first.name.clone(),
    }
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

/// Reads the jobs as lists that go in order: one for each building of the tables, and one for each other job.
pub(super) fn read(values: &Values, remarks: &mut Remarks) -> Result<Vec<Vec<Listed>>, Invalid> {
    let entered = JOBS.entered(values).into_iter();
    let entries: Vec<_> = entered.map(|entry| read_and_annotate(values, entry, remarks)).collect();
    let all = entries.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
    let mut lists = Vec::<Vec<Listed>>::new();
    for job in sorted_by_key(all, |job| job.building.map(|_| job.levels.start)) {
        let is_above = |other: &Listed| other.levels.end <= job.levels.start;
        match lists.iter_mut().find(|it| job.building.is_some() && it[0].building == job.building) {
            None => lists.push(vec![job]),
            Some(list) if list.last().is_some_and(is_above) => list.push(job),
            Some(_) => {
                let message = "Another job has these levels already. For a second one of a kind, choose “Another building”.";
                return Err(remarks.refuse(&FROM.within(&JOBS.scope(job.entry)), message));
            }
        }
    }
    Ok(lists)
}

/// Refuses more levels than a plan can choose among, at the job that has the most.
pub(super) fn check_number(
    goal: &Goal,
    lists: &[Vec<Listed>],
    remarks: &mut Remarks,
) -> Result<(), Invalid> {
    let affordable = || goal.jobs.iter().map(|jobs| goal.affordable(jobs));
    let all: usize = affordable().sum();
    let longest = affordable().zip(lists).max_by_key(|&(levels, _)| levels);
    let Some((_, longest)) = longest.filter(|_| all > MAX_AFFORDABLE_LEVELS) else { return Ok(()) };
    let message = format!(
        "Your backpack puts {all} of the listed levels within reach, and a plan can choose among \
         {MAX_AFFORDABLE_LEVELS}. List only those that you may build in this event."
    );
    Err(remarks.refuse(&TO.within(&JOBS.scope(longest[0].entry)), &message))
}

fn read_and_annotate(
    values: &Values,
    entry: usize,
    remarks: &mut Remarks,
) -> Result<Vec<Listed>, Invalid> {
    let (scope, listed) = (&JOBS.scope(entry), read_entry(values, entry, remarks));
    let whole = listed.iter().flatten().map(|listed| listed.job).reduce(Job::and);
    let figures = whole.map(|job| {
        let time = format::duration(job.minutes.count() as u64);
        let others = job.counts().skip(1).filter(|&(_, units)| units > 0);
        let others = others.map(|(item, units)| amount_of(item, units));
        Cell::text([time].into_iter().chain(others).collect::<Vec<_>>().join(" · "))
    });
    let remove = Edit::new("Remove a job").without(scope).saying("Job removed.");
    remarks.annotate(scope, figures.into_iter().chain([Cell::button("Remove", remove)]).collect());
    listed
}

/// A job for each level, or one for them all if any figure is typed.
fn read_entry(
    values: &Values,
    entry: usize,
    remarks: &mut Remarks,
) -> Result<Vec<Listed>, Invalid> {
    let scope = &JOBS.scope(entry);
    let own = values.within(scope);
    let (queue, building, levels, name) = match own.get(&SUBJECT)? {
        Subject::Tabled(building) => {
            let levels = buildings::read_levels(values, scope, building, remarks)?;
            (Queue::Construction, Some(building), levels, String::new())
        }
        Subject::Typed(queue) => (queue, None, 0..0, own.get(&NAME)?),
    };
    let tabled = match building {
        Some(it) => buildings::jobs(it, levels.clone(), values.get(&BUILDING_SPEED)?).collect(),
        None => Vec::new(),
    };
    let listed = |job, part: Range<usize>| {
        let is_last = part.end == levels.end;
        Listed { job, entry, name: name.clone(), building, levels: part, is_last }
    };

    let typed = |field: Field<_>| (!own.is_blank(&field)).then(|| own.get(&field)).transpose();
    let typed = [typed(TIME)?, typed(POWER)?, typed(CRYSTALS)?, typed(REFINED)?];
    if typed == [None; 4] {
        // An entry with no figures at all gives no job, since a queue with any spends on nothing else.
        let jobs = tabled.into_iter().zip(levels.clone());
        return Ok(jobs.map(|(job, from)| listed(job, from..from + 1)).collect());
    }
    if building.is_none() && typed[0].is_none() {
        let message = "Enter the time that this job takes, or 0 if it needs no speed-ups.";
        return Err(remarks.refuse(&TIME.within(scope), message));
    }
    let mut job = tabled.into_iter().fold(Job::new(queue), Job::and);
    let figures = [&mut job.minutes, &mut job.power, &mut job.crystals, &mut job.refined];
    for (figure, typed) in figures.into_iter().zip(typed) {
        *figure = typed.unwrap_or(*figure);
    }
    Ok(vec![listed(job, levels.clone())])
}

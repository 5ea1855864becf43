//! Buildings and research to do, from the tables or as the game shows them.

use std::ops::Range;

use wartable_engine::{
    order::sorted_by_key,
    whiteout::{Building, BuildingSpeed, Goal, Job, JobAmount, Queue},
};
use wartable_forms::{
    action::{Action, Edit},
    field::{Field, FieldSpec, Form, Invalid, Kind, NumberRule, Options, Repeated, Values},
    fields, format,
    number::NumberStyle,
    report::{Cell, Report},
};

use crate::{
    buildings::{self, FROM, NAMES, TO, level_name},
    fields::quantity,
    names::amount_of,
};

pub const JOBS: Repeated = Repeated::new("job", 20);
const MAX_AFFORDABLE_LEVELS: usize = 100;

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

const TIME: Field<JobAmount> = amount("time", "Time", NumberStyle::Minutes);
const POWER: Field<JobAmount> = amount("power", "Power", NumberStyle::Count);
const CRYSTALS: Field<JobAmount> = amount("crystals", "Fire Crystals", NumberStyle::Count);
const REFINED: Field<JobAmount> = amount("refined", "Refined crystals", NumberStyle::Count);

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
    let (field, id) =
        (SUBJECT.within(&scope), if queue == Queue::Research { "research" } else { "furnace" });
    Edit::default().with(&field, id).revealing(field.key()).into()
}

/// One of the engine's jobs, with the entry that it comes from.
#[derive(Clone)]
pub(super) struct Listed {
    pub(super) job: Job,
    /// The index of the entry.
    pub(super) entry: usize,
    name: String,
    /// The building and its levels, unless the figures are all typed.
    levels: Option<(Building, Range<usize>)>,
    /// Its entry has no later job.
    is_last: bool,
}

/// Reads the jobs as lists that go in order: one for each building of the tables, and one for each other job.
pub(super) fn read(values: &Values, report: &mut Report) -> Result<Vec<Vec<Listed>>, Invalid> {
    let entered = JOBS.entered(values).into_iter();
    let entries: Vec<_> = entered.map(|entry| read_and_annotate(values, entry, report)).collect();
    let all = entries.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
    let mut lists = Vec::<Vec<Listed>>::new();
    for listed in
        sorted_by_key(all, |listed| listed.levels.as_ref().map(|(_, levels)| levels.start))
    {
        let follows = |list: &&mut Vec<Listed>| {
            let building = |it: &Listed| it.levels.as_ref().map(|&(building, _)| building);
            building(&listed).is_some() && building(&list[0]) == building(&listed)
        };
        let Some(list) = lists.iter_mut().find(follows) else {
            lists.push(vec![listed]);
            continue;
        };
        if let Some(((_, before), (_, after))) =
            list.last().and_then(|it| it.levels.as_ref()).zip(listed.levels.as_ref())
            && after.start < before.end
        {
            let message = "Another job has these levels already. For a second one of a kind, choose “Another building”.";
            return Err(report.remarks.refuse(&FROM.within(&JOBS.scope(listed.entry)), message));
        }
        list.push(listed);
    }
    Ok(lists)
}

/// Refuses more levels than a plan can choose among, at the job that has the most.
pub(super) fn check_number(
    goal: &Goal,
    lists: &[Vec<Listed>],
    report: &mut Report,
) -> Result<(), Invalid> {
    let affordable = || goal.jobs.iter().map(|jobs| goal.affordable(jobs));
    let all: usize = affordable().sum();
    let longest = affordable().zip(lists).max_by_key(|&(levels, _)| levels);
    let Some((_, longest)) = longest.filter(|_| all > MAX_AFFORDABLE_LEVELS) else { return Ok(()) };
    let message = format!(
        "Your backpack puts {all} of the listed levels within reach, and a plan can choose among \
         {MAX_AFFORDABLE_LEVELS}. List only those that you may build in this event."
    );
    Err(report.remarks.refuse(&TO.within(&JOBS.scope(longest[0].entry)), &message))
}

fn read_and_annotate(
    values: &Values,
    entry: usize,
    report: &mut Report,
) -> Result<Vec<Listed>, Invalid> {
    let (scope, listed) = (&JOBS.scope(entry), read_entry(values, entry, report));
    let whole = listed.iter().flatten().map(|listed| listed.job).reduce(Job::and);
    let figures = whole.map(|job| {
        let time = format::duration(job.minutes.count() as u64);
        let others = job
            .counts()
            .skip(1)
            .filter(|&(_, units)| units > 0)
            .map(|(item, units)| amount_of(item, units));
        Cell::text([time].into_iter().chain(others).collect::<Vec<_>>().join(" · "))
    });
    let mut remove = Edit::default().saying("Job removed.");
    remove.clear(scope);
    report
        .remarks
        .annotate(scope, figures.into_iter().chain([Cell::button("Remove", remove)]).collect());
    listed
}

/// A job for each level, or one for them all if any figure is typed.
fn read_entry(values: &Values, index: usize, report: &mut Report) -> Result<Vec<Listed>, Invalid> {
    let scope = &JOBS.scope(index);
    let entry = values.within(scope);
    let subject = entry.get(&SUBJECT)?;
    let (name, levels, tabled) = match subject {
        Subject::Tabled(building) => {
            let levels = buildings::read_levels(values, scope, building, report)?;
            let jobs =
                buildings::jobs(building, levels.clone(), values.get(&BUILDING_SPEED)?).collect();
            (building.name().to_owned(), Some((building, levels)), jobs)
        }
        Subject::Typed(_) => (entry.get(&NAME)?, None, Vec::new()),
    };
    let name =
        if name.is_empty() { format!("“{}”", scope.replace("job", "Job ")) } else { name };
    let listed =
        |job, levels, is_last| Listed { job, entry: index, name: name.clone(), levels, is_last };

    let typed =
        |field: &Field<JobAmount>| (!entry.is_blank(field)).then(|| entry.get(field)).transpose();
    let typed = [typed(&TIME)?, typed(&POWER)?, typed(&CRYSTALS)?, typed(&REFINED)?];
    if let Some((building, levels)) = levels.clone().filter(|_| typed == [None; 4]) {
        let one = |(job, from): (Job, usize)| {
            listed(job, Some((building, from..from + 1)), from + 1 == levels.end)
        };
        return Ok(tabled.into_iter().zip(levels.clone()).map(one).collect());
    }
    if let (Subject::Typed(_), [None, others @ ..]) = (subject, typed) {
        // Until it has a figure, it must not stand in the way of its queue's speed-ups.
        if others == [None; 3] {
            return Ok(Vec::new());
        }
        let message = "Enter the time that this job takes, or 0 if it needs no speed-ups.";
        return Err(report.remarks.refuse(&TIME.within(scope), message));
    }
    let mut job = tabled.into_iter().fold(Job::new(subject.queue()), Job::and);
    for (figure, typed) in [&mut job.minutes, &mut job.power, &mut job.crystals, &mut job.refined]
        .into_iter()
        .zip(typed)
    {
        *figure = typed.unwrap_or(*figure);
    }
    Ok(vec![listed(job, levels, true)])
}

/// Names some jobs that follow one another.
pub(super) fn describe(jobs: &[Listed]) -> String {
    let (Some(first), Some(last)) = (jobs.first(), jobs.last()) else { return String::new() };
    match (&first.levels, &last.levels) {
        (Some((building, from)), Some((_, to))) => {
            let (from, to) = (level_name(*building, from.start), level_name(*building, to.end));
            format!("{}, {from} to {}", first.name, to.trim_start_matches("Lv. "))
        }
        _ => first.name.clone(),
    }
}

/// Takes jobs that are done off the list.
pub(super) fn tick_off(edit: &mut Edit, jobs: &[Listed]) {
    for listed in jobs {
        let scope = JOBS.scope(listed.entry);
        match &listed.levels {
            Some((building, levels)) if !listed.is_last => {
                edit.set(&FROM.within(&scope), &building.levels()[levels.end].key);
            }
            _ => edit.clear(&scope),
        }
    }
}

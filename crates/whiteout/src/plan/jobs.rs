//! Reads the buildings and research to do.

use std::ops::Range;

use wartable_engine::{
    order::sorted_by_key,
    whiteout::{Building, Goal, Job, JobAmount},
};
use wartable_forms::prelude::*;

use super::job_fields::{
    BUILDING_SPEED, CRYSTALS, JOBS, NAME, POWER, REFINED, SUBJECT, Subject, TIME,
};
use crate::{
    buildings,
    fields::buildings::{FROM, TO},
    names::amount_of,
};

const MAX_AFFORDABLE_LEVELS: usize = 100;

/// One of the engine's jobs, with the entry that it comes from.
pub struct Listed {
    pub job: Job,
    /// The index of the entry.
    pub entry: usize,
    /// The player's name for it, which may be empty.
    pub name: String,
    /// The building and its levels, unless the figures are all typed.
    pub levels: Option<(Building, Range<usize>)>,
    /// Its entry has no later job.
    pub(super) is_last: bool,
}

/// Reads the jobs as lists that go in order: one for each building of the tables, and one for each other job.
pub(super) fn read(values: &Values, remarks: &mut Remarks) -> Result<Vec<Vec<Listed>>, Invalid> {
    let entered = JOBS.entered(values).into_iter();
    let entries: Vec<_> = entered.map(|entry| read_and_annotate(values, entry, remarks)).collect();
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
            return Err(remarks.refuse(&FROM.within(&JOBS.scope(listed.entry)), message));
        }
        list.push(listed);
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
        let others = job
            .counts()
            .skip(1)
            .filter(|&(_, units)| units > 0)
            .map(|(item, units)| amount_of(item, units));
        Cell::text([time].into_iter().chain(others).collect::<Vec<_>>().join(" · "))
    });
    let mut remove = Edit::new("Remove a job").saying("Job removed.");
    remove.clear(scope);
    remarks.annotate(scope, figures.into_iter().chain([Cell::button("Remove", remove)]).collect());
    listed
}

/// A job for each level, or one for them all if any figure is typed.
fn read_entry(
    values: &Values,
    index: usize,
    remarks: &mut Remarks,
) -> Result<Vec<Listed>, Invalid> {
    let scope = &JOBS.scope(index);
    let entry = values.within(scope);
    let subject = entry.get(&SUBJECT)?;
    let (name, levels, tabled) = match subject {
        Subject::Tabled(building) => {
            let levels = buildings::read_levels(values, scope, building, remarks)?;
            let jobs =
                buildings::jobs(building, levels.clone(), values.get(&BUILDING_SPEED)?).collect();
            (String::new(), Some((building, levels)), jobs)
        }
        Subject::Typed(_) => (entry.get(&NAME)?, None, Vec::new()),
    };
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
        // A job with no figures is left out, since a queue with any job spends on nothing else.
        if others == [None; 3] {
            return Ok(Vec::new());
        }
        let message = "Enter the time that this job takes, or 0 if it needs no speed-ups.";
        return Err(remarks.refuse(&TIME.within(scope), message));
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

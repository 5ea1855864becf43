//! Takes the event, the start and the minimums of an alliance's Guide into a member's own plan.

use crate::{
    clock::{Clock, Dates},
    fields::{START, choice_of, target_field},
    guide,
    names::season_name,
    plan::{
        fields::SEASON,
        progress::{self, Progress},
    },
    prelude::*,
};

/// What an alliance asks of its members.
pub struct Call(guide::Input);

impl Call {
    /// From the Guide's entries.
    pub fn read(values: &Values, clock: Clock) -> Result<Self, Invalid> {
        guide::Input::of(values, clock).map(Self)
    }

    /// Whether it has a start or any minimum.
    pub fn asks_anything(&self) -> bool {
        self.0.dates.is_some() || !self.0.minimums.is_empty()
    }

    /// The edit of a member's entries in Plan.
    pub fn adopt(&self, plan: &Setup, clock: Clock) -> Edit {
        let (guide::Input { season, dates, minimums, .. }, mut new) = (&self.0, plan.clone());
        for (field, text) in choice_of(*season, &SEASON) {
            new.enter(field.key(), &text);
        }
        let mut has_restarted = false;
        if let Some(dates) = *dates {
            let earlier = Dates::read(&new.values(), *season, clock).ok().flatten();
            let own = Progress::read(&new.values(), *season, clock);
            let days_apart =
                |it: Dates| (it.schedule.start - dates.schedule.start).whole_days().abs();
            let is_another_run =
                earlier.is_some_and(|it| days_apart(it) >= season.stages().count() as i64);
            has_restarted = is_another_run || own.is_ok_and(|it| it.with_dates(dates).is_ahead());
            if has_restarted {
                new = new.edited(&progress::restart(*season));
            }
            new.enter(START.key(), &date::plain(dates.schedule.start));
        }
        for &(stage, points) in minimums {
            new.enter(target_field(stage).key(), &format::count(points));
        }
        let name = season_name(*season);
        let message = if minimums.is_empty() {
            t!("Your plan is now for {name}.", name)
        } else {
            t!("Your plan is now for {name}, with the minimums as its targets.", name)
        };
        let cleared =
            has_restarted.then(|| t!("The points of your earlier event are cleared.").to_owned());
        let message = format::paragraph([Some(message), cleared]);
        let mut edit =
            Edit::between(t!("Plan for the alliance"), &plan.entries, &new.entries).saying(message);
        if plan.shows_example_figures() && !minimums.is_empty() {
            // The example gives way to these targets, and must not come back with them.
            let is_made_up = |key: &&str| {
                (plan.mode.hooks.is_figure)(key)
                    && !minimums.iter().any(|it| target_field(it.0).key() == *key)
            };
            plan.entries.keys().filter(is_made_up).for_each(|key| edit.clear(key));
        }
        edit
    }
}

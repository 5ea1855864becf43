//! Finishing a day, starting the event again, and handing a plan to Score.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{PlannedStage, Season, StepKind};

use super::{
    Planned,
    fields::{FINAL, SEASON, TODAY, TROOP_CAP, done_field, scored_field},
    jobs,
};
use crate::{
    action::{Action, Edit},
    field::{Entries, Invalid, Values},
    format,
    modes::hall_of_chief::{
        account,
        fields::{CAMP, EVENT, count_field, rate_scope, read_season, target_field},
        levels::own_field,
        names::day_name,
    },
    number::DecimalMark,
    report::{Cell, Report},
    route::Route,
};

/// The ids of the annotations that hold the buttons.
pub const FINISH: &str = "finish";
pub const RESTART: &str = "restart";

/// Each event opens on its first day that is not finished.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    account::follow_expert(entries, key, mark);
    let values = Values::new(entries, mark);
    let (Some(key), Ok(season)) = (key, read_season(&values, &SEASON)) else { return };
    if key == EVENT.key() || key == SEASON.key() {
        let finished =
            season.stages().take_while(|&stage| values.get(&done_field(stage)) == Ok(true)).count();
        entries.set(TODAY.key(), &(finished + 1).to_string());
    } else if let (true, Ok(today)) = (key == TODAY.key(), values.get(&TODAY)) {
        for stage in season.stages() {
            entries.set(done_field(stage).key(), if stage.number() < today { "1" } else { "0" });
        }
    } else {
        return;
    }
    entries.clear(FINAL.key());
}

/// Names the options of `today`, and offers to close ticked days or to start again.
pub(super) fn offer_days(values: &Values, report: &mut Report, season: Season) {
    let last = season.stages().count() as u32;
    for stage in season.stages() {
        report.offers.relabel(TODAY.key(), &stage.number().to_string(), day_name(stage));
    }
    report.offers.relabel(TODAY.key(), &(last + 1).to_string(), "It is over".to_owned());
    for number in last + 2..=last + 3 {
        report.offers.withhold(TODAY.key(), &number.to_string());
    }

    let Ok(today) = values.get(&TODAY) else { return };
    let ticked = season.stages().filter(|&stage| values.get(&done_field(stage)) == Ok(true)).last();
    let close = ticked.filter(|stage| stage.number() >= today).map(|stage| {
        let edit = Edit::default().with(&TODAY, (stage.number() + 1).to_string());
        let label =
            format!("You ticked off {}: close the days up to it", day_name(stage).to_lowercase());
        Cell::button(
            label,
            edit.saying("Closed. Check that your backpack holds only what is left."),
        )
    });
    let restart = (today > 1).then(|| {
        let mut edit = Edit::default().saying("Back on day 1, with your backpack and targets.");
        edit.clear(TODAY.key());
        edit.clear(FINAL.key());
        for stage in season.stages() {
            edit.clear(scored_field(stage).key());
            edit.clear(done_field(stage).key());
        }
        Cell::button("Start the next event", edit)
    });
    report.annotate(RESTART, close.into_iter().chain(restart).collect());
}

impl Planned<'_> {
    pub(super) fn offer_finish(&self, report: &mut Report) {
        let Some(day) = self.today() else { return };
        let refusal =
            |Invalid| Action::Refuse("Correct the points at the end of the day first.".to_owned());
        let button = |label: String, edit: Result<Edit, Invalid>| {
            Cell::button(label, edit.map_or_else(refusal, Action::from))
        };
        let name = day_name(day.standing.stage).to_lowercase();
        let as_planned = self.closing(day, day.standing.total).map(|edit| self.spending(day, edit));
        let mut buttons = vec![button(format!("Finish {name}"), as_planned)];
        if !day.steps.is_empty() {
            buttons.push(button("I spent nothing".to_owned(), self.closing(day, day.scored)));
        }
        report.annotate(FINISH, buttons);
    }

    /// Closes a day on the points that were typed for its end, or else on `expected`.
    fn closing(&self, day: &PlannedStage, expected: Decimal) -> Result<Edit, Invalid> {
        let is_typed = !self.values.text(&FINAL).trim().is_empty();
        let points =
            format::count(if is_typed { self.values.get(&FINAL)?.get() } else { expected.floor() });
        let stage = day.standing.stage;
        let mut edit = Edit::default()
            .building_on_figures()
            .saying(format!("{} is finished on {points} points.", day_name(stage)))
            .with(&scored_field(stage), points)
            .with(&TODAY, (stage.number() + 1).to_string());
        for earlier in self.goal.season.stages().take(stage.number() as usize) {
            edit.set(&done_field(earlier), "1");
        }
        edit.clear(FINAL.key());
        Ok(edit)
    }

    /// Takes a day's steps out of the backpack, and into the levels, the jobs and the cap on troops.
    fn spending(&self, day: &PlannedStage, mut edit: Edit) -> Edit {
        for (item, units) in day.takes() {
            self.backpack.take(
                &mut edit,
                item,
                units * u64::from(self.goal.season.event().batch_size(item)),
            );
        }
        for step in &day.steps {
            match &step.kind {
                StepKind::Upgrade { ladder, slots, to, .. } => {
                    slots
                        .iter()
                        .for_each(|&slot| edit.set(&own_field(*ladder, slot), to.to_string()));
                }
                StepKind::Work { list, jobs } => {
                    jobs::tick_off(&mut edit, &self.jobs[*list][jobs.clone()])
                }
                StepKind::Train { troops, .. } => {
                    if let Ok(cap) = self.values.get(&TROOP_CAP) {
                        edit.set(&TROOP_CAP, format::count(cap.get() - Decimal::from(*troops)));
                    }
                }
                StepKind::Spend | StepKind::Spin => {}
            }
        }
        edit
    }

    /// Fills the open days in Score, with the plan's targets and corrections. Score keeps any others.
    pub(super) fn sending_to_score(&self) -> Edit {
        let season = self.goal.season;
        let mut edit =
            Edit::default().in_mode(Route::Score).saying("The plan’s steps are now in Score.");
        account::choose_event(&mut edit, season.event());
        if season.name().is_some() {
            edit.set(&SEASON, season.number().to_string());
        }
        edit.bring(CAMP.key());
        for day in self.plan.stages.iter().filter(|day| day.is_open) {
            let stage = day.standing.stage;
            edit.clear(stage.id());
            for (line, count) in day.spending().counts_on(stage, self.goal.valuation.camp) {
                let field = count_field(line);
                edit.set(&field, field.text_from_link(&format::plain(count)));
            }
            edit.bring(&rate_scope(stage));
            edit.bring(target_field(stage).key());
        }
        edit
    }
}

//! Moving between days and events, and handing a plan to Score.

use wartable_engine::whiteout::Season;
use wartable_forms::{
    action::Edit,
    field::{Entries, Values},
    format,
    number::DecimalMark,
    report::{Cell, Report},
};

use super::{
    Planned,
    fields::{
        DID, FINAL, KEEP_FOR, SEASON, TODAY, done_field, keeping_field, scored_field, trained_field,
    },
};
use crate::{
    account,
    fields::{CAMP, EVENT, count_field, rate_scope, read_season, target_field},
    names::day_name,
    routes,
};

/// The id of the annotation that holds the button.
pub const RESTART: &str = "restart";

/// Each event opens on its first day that is not finished, with what was chosen for it.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    account::follow_expert(entries, key, mark);
    account::follow_event(entries, key, mark, &KEEP_FOR, |event| Some(keeping_field(event)));
    let values = Values::new(entries, mark);
    let Ok(season) = read_season(&values, &SEASON) else { return };
    if key == Some(EVENT.key()) || key == Some(SEASON.key()) {
        let finished =
            season.stages().take_while(|&stage| values.get(&done_field(stage)) == Ok(true)).count();
        entries.set(TODAY.key(), &(finished + 1).to_string());
    } else if let Ok(today) = values.get(&TODAY) {
        for stage in season.stages() {
            if stage.number() < today {
                entries.set(done_field(stage).key(), "1");
            } else if key == Some(TODAY.key()) {
                entries.clear(done_field(stage).key());
            }
        }
    }
    if key.is_some_and(|key| [EVENT.key(), SEASON.key(), TODAY.key()].contains(&key)) {
        entries.clear(FINAL.key());
        entries.clear(DID);
    }
}

/// Clears what was entered to finish a day, in an edit that moves to another.
pub(super) fn forget_today(edit: &mut Edit) {
    edit.clear(FINAL.key());
    edit.clear(DID);
}

/// Names the options of `today`, and offers to start again.
pub(super) fn offer_days(values: &Values, report: &mut Report, season: Season) {
    let last = season.stages().count() as u32;
    for stage in season.stages() {
        report.remarks.offers.relabel(TODAY.key(), &stage.number().to_string(), day_name(stage));
    }
    report.remarks.offers.relabel(TODAY.key(), &(last + 1).to_string(), "It is over".to_owned());
    for number in last + 2..=last + 3 {
        report.remarks.offers.withhold(TODAY.key(), &number.to_string());
    }

    let Ok(today) = values.get(&TODAY) else { return };
    let has_trained = season.stages().any(|stage| values.entered(&trained_field(stage)).is_some());
    let restart = (today > 1 || has_trained).then(|| {
        let mut edit = Edit::default().saying(
            "Back on day 1. The days’ points are cleared, and your backpack and targets stay.",
        );
        edit.clear(TODAY.key());
        forget_today(&mut edit);
        for stage in season.stages() {
            edit.clear(scored_field(stage).key());
            edit.clear(done_field(stage).key());
            edit.clear(trained_field(stage).key());
        }
        Cell::button("Start the next event", edit)
    });
    report.remarks.annotate(RESTART, restart.into_iter().collect());
}

impl Planned<'_> {
    /// Fills the open days in Score, with the plan's targets and corrections. Score keeps any others.
    pub(super) fn sending_to_score(&self) -> Edit {
        let season = self.goal.season;
        let mut edit =
            Edit::default().in_mode(routes::SCORE).saying("The plan’s steps have replaced Score’s counts for the days that are left. Points that you had already are not among them.");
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
            // Score cannot hold points already made, without which the target would seem missed.
            if day.scored.is_zero() {
                edit.bring(target_field(stage).key());
            }
        }
        edit
    }
}

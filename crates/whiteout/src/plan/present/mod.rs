//! A plan's sections, in their order.

mod days;
mod finish;
mod headline;
mod leftovers;
mod to_score;

use wartable_engine::whiteout::{Goal, WheelPrices};
use wartable_forms::prelude::*;

use super::{read::Input, solve::Outcome};
use crate::{
    doubts::{self, source},
    sections,
    stages::{StageTotal, chart_and_table, points_cell},
};

pub use self::finish::{FINISH, TODAY_CARD};

pub(super) fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
    let (goal, plan) = (&input.goal, outcome.plan);
    report.lead_with(headline::figures(plan), headline::sentence(goal.season, plan));
    if let Some(today) = &outcome.today {
        days::show_today(input, outcome, today.day, report);
        finish::offer(input, today, report);
    } else {
        report.add(sections::TODAY, "The event is over", [Block::text("Every day is finished.")]);
    }
    days::show_others(input, outcome, report);
    leftovers::show_purchases(input, plan, &mut report.remarks);
    leftovers::show(input, outcome, report);
    let totals: Vec<StageTotal> = plan.standings().map(StageTotal::from).collect();
    report.add(sections::STAGES, "Points and targets", chart_and_table(&totals));
    if plan.targets_set() > 0 && plan.kept.is_none() {
        let cost = points_cell(plan.cost_of_targets()).named("targets-cost");
        let free = points_cell(plan.total_without_targets).named("free-total");
        let figures =
            vec![cost.labelled("Points given up"), free.labelled("Best total with no targets")];
        report.add(sections::COST, "What the targets cost", [Block::Figures(figures)]);
    }
    if !goal.stock.is_empty() {
        report.add(sections::ITEMS, "Where each item scores", [leftovers::offers(goal, outcome)]);
    }
    report.explain([Block::List(method(goal))]);
    for &caveat in &outcome.caveats {
        report.qualify(headline::caveat(caveat));
    }
    doubts::qualify(report, &outcome.doubts);
}

fn method(goal: &Goal) -> Vec<String> {
    let aim = if goal.keep_for.is_some() {
        "The plan meets as many targets as can be met together. Among such plans, it leaves what would score most in \
         the other event, with no bonus, and then scores the fewest points now. Gathering cannot be kept."
    } else {
        "The plan meets as many targets as can be met together and, among such plans, has the highest total."
    };
    let wheel = WheelPrices::published();
    let [one, ten, most] = [wheel.gems_for_one, wheel.gems_for_ten, wheel.spins_a_day]
        .map(|it| format::count(it.into()));
    let spins = format!(
        "Gems buy Lucky Wheel spins at {one} each or {ten} for ten, up to {most} a day. Free spins and the wheel’s prizes are not counted."
    );
    let rules = [
        aim,
        "Each unit is spent once, whole, on one open day. A general speed-up scores as the construction, research or \
         training that it is spent on.",
        "Training speed-ups train whole troops of your tier, which score as troops or as power where the day pays for \
         them. Only those count toward your limit.",
        "A listed job is done whole on one day, with speed-ups for all its time. A queue with no jobs is taken to have \
         room for all its speed-ups and crystals, and adds no power.",
        "Materials buy the steps that add the most score, unless other steps meet more targets or leave more to keep. They are not exchanged.",
        "Assumed: you have the resources, queues and prerequisites for it all. An expert’s bonus is rounded each day, \
         and the plan does not chase that last point.",
    ];
    rules.into_iter().map(str::to_owned).chain([spins, source(goal.season.event())]).collect()
}

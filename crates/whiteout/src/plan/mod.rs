//! Plan: what to do on which day.

mod closing;
mod days;
pub mod fields;
mod hooks;
pub mod jobs;
mod leftovers;
pub mod plain;
mod read;
mod solve;
mod steps;

use wartable_engine::whiteout::WheelPrices;

use crate::{
    account,
    doubts::{self, source},
    fields::EVENT,
    prelude::*,
    stages::{chart_and_table, points_cell},
    tasks::PlanSeason,
};

pub use self::{
    closing::{FINISH, TODAY_CARD},
    read::{Caveat, Input},
    solve::Outcome,
};

pub static MODE: Mode = Mode::new(routes::PLAN, "Plan", fields::form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<Plan>(&MODE);

const HOOKS: Hooks = Hooks {
    is_shared: account::is_shared,
    is_figure: hooks::is_figure,
    cleared_with_example: Some(hooks::FINISHING),
    relevance: hooks::relevance,
    empty: Some(hooks::empty),
    // Another mode may have chosen another event.
    after_opening: |entries, mark| hooks::after_edit(entries, Some(EVENT.key()), mark),
    after_link: hooks::after_link,
    after_edit: hooks::after_edit,
    ..Hooks::NONE
};

const EXAMPLES: &[Example] = &[Example {
    label: "An example backpack",
    query: "season=2&have.speedup-general=4320&have.speedup-training=13140&have.speedup-construction=2880\
                &have.epic-shard=40&have.mythic-shard=15&have.gem=15000&have.essence=10&have.alloy=9000&have.polish=100\
                &own.gear1=1&own.gear2=1&own.gear3=1&own.gear4=1&own.gear5=2&own.gear6=2\
                &train=9&training-speed=80&target.s2-1=1500000&target.s2-5=2500000&target.s2-7=1000000",
}];

pub struct Plan;

impl Calculator for Plan {
    const JOBS: &'static [JobKind] = &[JobKind::of::<PlanSeason>()];

    type Library = ();
    type Input<'a> = Input;
    type Outcome<'w> = Result<Outcome<'w>, Waiting>;

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        read::read(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Self::Outcome<'w> {
        work.output(&PlanSeason(input.goal.clone())).map(|plan| Outcome::new(input, plan))
    }

    fn present(input: &Input, outcome: &Self::Outcome<'_>, report: &mut Report) {
        let Ok(outcome) = outcome else { return };
        let (goal, plan) = (&input.goal, outcome.plan);
        days::show(input, outcome, report);
        leftovers::show(input, plan, report);
        let days: Vec<_> = plan.standings().collect();
        report.add(sections::STAGES, "Points and targets", chart_and_table(&days, |_| true));
        if plan.targets_set() > 0 && plan.kept.is_none() {
            let cost = points_cell(plan.cost_of_targets()).named("targets-cost");
            let free = points_cell(plan.total_without_targets).named("free-total");
            let figures =
                vec![cost.labelled("Points given up"), free.labelled("Best total with no targets")];
            report.add(sections::COST, "What the targets cost", [Block::Figures(figures)]);
        }
        if !goal.stock.is_empty() {
            report.add(sections::ITEMS, "Where each item scores", [leftovers::offers(input, plan)]);
        }
        report.explain([Block::List(method(goal))]);
        for &caveat in &outcome.caveats {
            report.qualify(days::caveat_text(caveat));
        }
        doubts::qualify(report, &outcome.doubts);
    }

    fn inputs(values: &Values) -> Vec<String> {
        hooks::inputs(values)
    }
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

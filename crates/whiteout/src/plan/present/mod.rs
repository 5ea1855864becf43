//! A plan's headline, and the order of its sections.

use wartable_engine::whiteout::WheelPrices;
use wartable_forms::{
    format,
    report::{Block, Cell, Report},
};

use super::Planned;
use crate::{
    names::season_name,
    sections,
    stages::{StageTotal, chart_and_table, points_cell, points_text, source},
};

pub(super) const UNPROVEN: &str = "The search was cut short, so this plan may not be the best.";

pub(super) fn show(planned: &Planned, report: &mut Report) {
    planned.show(report);
}

impl Planned<'_> {
    fn show(&self, report: &mut Report) {
        let plan = self.plan;
        let (set, met) = (plan.targets_set(), plan.targets_met());
        let targets = if set == 0 { "None set".to_owned() } else { format!("{met} of {set}") };
        let mut figures = vec![
            points_cell(plan.total).named("total").labelled("Event total"),
            Cell::whole(met).worded(targets).named("targets-met").labelled("Targets met"),
        ];
        figures.extend(plan.kept.iter().map(|kept| {
            points_cell(kept.total)
                .named("kept-total")
                .labelled(format!("Later, in {}", kept.event.name()))
        }));
        report.lead_with(figures, self.sentence());

        self.show_today(report);
        self.offer_finish(report);
        self.show_week(report);
        self.show_purchases(report);
        self.show_leftovers(report);
        let totals: Vec<StageTotal> = plan.standings().map(StageTotal::from).collect();
        report.add(sections::STAGES, "Points and targets", chart_and_table(&totals));
        if set > 0 && plan.kept.is_none() {
            let cost = points_cell(plan.cost_of_targets())
                .named("targets-cost")
                .labelled("Points given up");
            let free = points_cell(plan.total_without_targets)
                .named("free-total")
                .labelled("Best total with no targets");
            report.add(sections::COST, "What the targets cost", [Block::Figures(vec![cost, free])]);
        }
        if !self.goal.stock.is_empty() {
            report.add(
                sections::ITEMS,
                "Where each item scores",
                [self.where_items_score().into()],
            );
        }
        report.explain([Block::List(self.method())]);
    }

    pub(super) fn sentence(&self) -> String {
        let (name, total) = (season_name(self.goal.season), points_text(self.plan.total));
        let summary = match (self.plan.targets_met(), self.plan.targets_set()) {
            (_, 0) => format!("{name}: this plan scores {total} points."),
            (1, 1) => format!("{name}: this plan scores {total} points, and meets the target."),
            (_, 1) => format!("{name}: this plan scores {total} points, and misses the target."),
            (met, set) => format!(
                "{name}: this plan scores {total} points, and meets {met} of {set} targets."
            ),
        };
        let kept = self.plan.kept.as_ref().map(|kept| {
            format!(
                "What is left would score {} in {}.",
                points_text(kept.total),
                kept.event.name()
            )
        });
        format::paragraph([
            Some(summary),
            kept,
            (!self.plan.is_proven).then(|| UNPROVEN.to_owned()),
        ])
    }

    fn method(&self) -> Vec<String> {
        let aim = if self.goal.keep_for.is_some() {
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
        rules
            .into_iter()
            .map(str::to_owned)
            .chain([spins, source(self.goal.season.event())])
            .collect()
    }
}

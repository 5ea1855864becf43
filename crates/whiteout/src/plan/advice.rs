//! What stands beside a plan: what it takes in all, the cheapest way to the targets, and exchanges.

use wartable_engine::whiteout::{Exchange, Plan, Trade};

use super::{
    causes::why_short,
    days::{status, steps_of},
    fields::{KEEP_FOR, hold_field},
    leftovers::held_back_by_jobs,
    read::Input,
    solve::Outcome,
    steps::shown_steps,
};
use crate::{
    backpack::stock_field,
    names::{amount_of, cost_in_words, day_name, day_title, item_name, position_name, season_name},
    prelude::*,
    stages::points_text,
};

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let plan = outcome.plan;
    // Today and tomorrow say it themselves.
    let later = plan.stages.iter().filter(|day| day.is_open).skip(2);
    let missed = later.filter_map(|day| {
        let (name, points) = (day_name(day.standing.stage), points_text(day.standing.missing()?));
        Some(Block::Callout(t!(
            "{name} is {points} short. {reason}",
            name,
            points,
            reason = why_short(input, outcome, day)?
        )))
    });
    let mut blocks: Vec<Block> = missed.collect();
    blocks.extend(held_back_by_jobs(input, plan));
    blocks.extend(needs(input, plan));
    let beside = |(side, points): (Stage, Decimal)| {
        t!("{points} in {event}", points = points_text(points), event = season_name(side.season()))
    };
    let steps = plan.stages.iter().flat_map(|day| shown_steps(plan, day));
    let earned: Tally<_, _> = steps.flat_map(|step| step.beside.iter().copied()).collect();
    let beside: Vec<String> = Vec::from(earned).into_iter().map(beside).collect();
    blocks.extend(
        (!beside.is_empty())
            .then(|| Block::Text(t!("It also earns {points}.", points = format::listed(&beside)))),
    );
    blocks.extend(outcome.exchanges.iter().flat_map(|it| exchange(input, it)));
    if input.goal.keep_for.is_some() {
        let label = t!("Spend everything");
        let edit = Edit::new(label).with(&KEEP_FOR, KEEP_FOR.default);
        blocks.extend(
            (plan.total < plan.total_without_targets)
                .then(|| Block::Buttons(vec![Cell::button(label, edit)])),
        );
    }
    report.add(sections::ADVICE, "", blocks);
    if let Some(cheapest) = outcome.cheapest {
        show_cheapest(input, plan, cheapest, report);
    }
}

/// The resources of the whole plan. Each step has its own.
fn needs(Input { goal, .. }: &Input, plan: &Plan) -> Vec<Block> {
    let cost = plan.cost();
    if cost.amounts().next().is_none() {
        return Vec::new();
    }
    let text = Block::Text(t!(
        "The whole plan takes {resources}.",
        resources = format::listed(&cost_in_words(cost))
    ));
    let unlimited = cost.amounts().find(|_| goal.funds.is_empty());
    let ask = unlimited.map(|(resource, _)| Action::Reveal(hold_field(resource).key().to_owned()));
    [text]
        .into_iter()
        .chain(ask.map(|it| Block::Buttons(vec![Cell::button(t!("Keep within what I have"), it)])))
        .collect()
}

fn exchange(
    Input { goal, backpack, .. }: &Input,
    Exchange { ladder, trades, gain, .. }: &Exchange,
) -> [Block; 2] {
    let open = goal.season.stages().filter(|stage| stage.number() >= goal.today);
    let worth = open
        .filter_map(|stage| stage.worth(ladder.item(), &goal.valuation))
        .max()
        .unwrap_or_default();
    let words = |&(Trade { from, give, to, get, .. }, times): &(Trade, u32)| {
        t!(
            "{given} for {received}",
            given = amount_of(from, (give * times).into()),
            received = amount_of(to, (get * times).into())
        )
    };
    let is_closed = |opens: &Position| {
        goal.levels.get(ladder).is_some_and(|own| own.iter().all(|it| it < opens))
    };
    let text = format::paragraph([
        Some(t!(
            "Exchange {trades}, and your {score} earns {points} more points.",
            trades = trades
                .iter()
                .map(words)
                .reduce(|first, next| t!("{first}, then {next}", first, next))
                .unwrap_or_default(),
            score = item_name(ladder.item()),
            points = points_text(worth * Decimal::from(*gain))
        )),
        ladder.exchange_opens().filter(is_closed).map(|it| {
            t!(
                "One source says that the exchange opens only at {level}.",
                level = position_name(*ladder, it)
            )
        }),
    ]);
    let mut edit = Edit::new(t!("Exchange materials"))
        .building_on_figures()
        .saying(t!("Your backpack has the new amounts."));
    for &item in ladder.materials() {
        let units =
            |of: Item, each: u32, times: u32| if of == item { u64::from(each * times) } else { 0 };
        let got: u64 = trades.iter().map(|&(it, times)| units(it.to, it.get, times)).sum();
        let given: u64 = trades.iter().map(|&(it, times)| units(it.from, it.give, times)).sum();
        if got != given {
            edit.set(
                &stock_field(item),
                format::count((backpack.amount(item) + got).saturating_sub(given).into()),
            );
        }
    }
    [Block::Text(text), Block::Buttons(vec![Cell::button(t!("I made this exchange"), edit)])]
}

fn show_cheapest(input: &Input, plan: &Plan, cheapest: &Plan, report: &mut Report) {
    let spent = |plan: &Plan| plan.steps().map(|step| step.points).sum::<Decimal>();
    let saves_much = spent(cheapest) + spent(cheapest) / Decimal::TEN < spent(plan);
    let Some(kept) = cheapest.kept.as_ref().filter(|_| saves_much) else { return };
    let event = translate(kept.event.name());
    let mut blocks = Vec::new();
    // A preview's short search may not have found a way to them all.
    let is_whole = cheapest.targets_met() == plan.targets_met();
    for day in
        cheapest.stages.iter().filter(|day| is_whole && !shown_steps(cheapest, day).is_empty())
    {
        blocks.push(Block::Heading(day_title(day.standing.stage), status(day)));
        blocks.extend(steps_of(input, cheapest, day));
    }
    let rest = t!(
        "What is left would score {points} in {event}.",
        points = points_text(kept.total),
        event
    );
    blocks.extend(is_whole.then_some(Block::Text(rest)));
    let edit = Edit::new(t!("Keep the rest for {event}", event)).with(&KEEP_FOR, kept.event.id());
    let edit = edit.saying(t!(
        "The plan now spends only what your targets need, and keeps the rest for {event}.",
        event
    ));
    blocks.push(Block::Buttons(vec![Cell::button(t!("Spend only what my targets need"), edit)]));
    let [few, all] = [cheapest, plan].map(|it| format::rough(it.total));
    let title = if is_whole {
        t!("Cheapest way: {few}, not {all}", few, all)
    } else {
        t!("The cheapest way").to_owned()
    };
    report.add(sections::CHEAPEST, &title, blocks);
}

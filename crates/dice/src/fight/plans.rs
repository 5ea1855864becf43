//! How a plan stands to the form and to the other plans.

use wartable_engine::mesbg::{Attack, Plan, PricedPlay};

use super::{
    attacks,
    fields::{ACCEPTS, CAN, CHOSEN, HEROIC, WEAPON, scope},
    write,
};
use crate::prelude::*;

/// A gap that shows in whole percents.
const VISIBLE: f64 = 0.01;

/// The action that the advised lead calls in the end, at once or in answer.
pub(super) fn call_of(plan: &Plan) -> HeroicAction {
    let choice = plan.choice;
    if choice.own.call == HeroicAction::None { choice.late_call } else { choice.own.call }
}

pub(super) fn calls_anything(plan: &Plan) -> bool {
    call_of(plan) != HeroicAction::None || plan.helper_call.is_some()
}

/// The advised side, once it has declared what the plan says to declare now.
fn declaring(contest: &Contest, plan: &Plan) -> Force {
    let (mut force, choice) = (contest.fight.sides[contest.side].clone(), plan.choice);
    force.wield(choice.own.weapon);
    (force.heroic, force.attack) = (choice.own.call, choice.first_turn[contest.side].attack);
    if let Some((slot, call)) = plan.helper_call {
        force.helpers[slot.count()].heroic = call;
    }
    force
}

/// Whether the form already holds all that the plan says to declare.
pub(super) fn is_in_force(contest: &Contest, plan: &Plan) -> bool {
    declaring(contest, plan) == contest.fight.sides[contest.side]
}

/// The fight once both sides have declared as the plan expects.
pub(super) fn as_declared(contest: &Contest, plan: &Plan) -> Fight {
    let (mut fight, side, choice) = (contest.fight.clone(), contest.side, plan.choice);
    let (own, enemy) = (declaring(contest, plan), &mut fight.sides[side.other()]);
    enemy.wield(choice.answer.weapon);
    (enemy.heroic, enemy.accepts_challenge) = (choice.answer.call, choice.answer.accepts_challenge);
    enemy.attack = choice.first_turn[side.other()].attack;
    fight.sides[side] = own;
    fight.sides[side].heroic = call_of(plan);
    fight.sides[side].accepts_challenge |= choice.own.accepts_challenge;
    fight
}

/// Enters all that the plan says to declare, and has the headline follow it.
pub(super) fn applying(contest: &Contest, plan: &Plan, label: &str) -> Edit {
    let (side, force) = (contest.side, declaring(contest, plan));
    let mut edit = Edit::new(format!("Apply “{label}”")).saying(format!("Applied: {label}."));
    // A weapon that was only entered must stay on offer once another is.
    let entered = contest.fight.sides[side].lead.model.weapon;
    let put_down = match entered {
        Weapon::Hand => None,
        Weapon::TwoHanded => Some(Ability::TwoHanded),
        Weapon::Shielding => Some(Ability::Shielding),
    };
    let mut can = contest.abilities[side];
    if let Some(ability) =
        put_down.filter(|&it| force.lead.model.weapon != entered && !can.contains(it))
    {
        can.insert(ability);
        edit.set(&CAN.within(SCOPES[side]), write::abilities(can));
    }
    let accepts = ACCEPTS.within(SCOPES[side.other()]);
    if plan.helper_call.is_some_and(|(_, call)| call == HeroicAction::Challenge) {
        edit.fill([accepts.switched(true)]);
    } else if force.heroic == HeroicAction::Challenge {
        edit.fill([accepts.switched(plan.choice.answer.accepts_challenge)]);
    }
    for group in force.groups() {
        let (scope, call) = match group {
            Group::Lead => (scope(side, group), force.heroic),
            Group::Helpers(slot) => (scope(side, group), force.helpers[slot.count()].heroic),
        };
        let weapon = WEAPON.within(&scope).holding(force.model(group).weapon.link_value());
        edit.fill([HEROIC.within(&scope).holding(call.link_value()), weapon]);
    }
    attacks::clear_switches(&mut edit, side);
    edit.fill(attacks::switch_of(force.attack).map(|it| it.within(SCOPES[side]).switched(true)));
    edit.with(&CHOSEN, "1")
}

/// Undoes what the advised side has declared, if that leaves the advice fewer choices.
pub(super) fn taking_back(contest: &Contest, is_chosen: bool) -> Option<Edit> {
    let (side, force) = (contest.side, &contest.fight.sides[contest.side]);
    let has_helper_call = force.helpers.iter().any(|it| it.heroic != HeroicAction::None);
    let has_declared =
        force.heroic != HeroicAction::None || force.attack != Attack::Strikes || has_helper_call;
    let mut edit = Edit::new("Take back my choice").without(CHOSEN.key());
    for group in force.groups() {
        edit.clear(HEROIC.within(&scope(side, group)).key());
    }
    edit.clear(ACCEPTS.within(SCOPES[side.other()]).key());
    attacks::clear_switches(&mut edit, side);
    (has_declared || is_chosen).then_some(edit)
}

/// Why the first plan is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason<'a> {
    /// It does better than its nearest rival by this measure.
    Beats {
        rival: &'a Plan,
        by: Measure,
        /// Its figure, and then the rival's.
        figures: [Chance; 2],
        /// The same of being slain, if that is the price of it.
        dies_more: Option<[Chance; 2]>,
    },
    /// Its Heroic Combat succeeds this often.
    GoesOn(Chance),
    /// This action would add no more than this to the value.
    NotWorthIt(HeroicAction, f64),
    /// Its Might does more on the dice than in this action.
    DiceAreBetter(HeroicAction),
    /// One more point of Might would add only this.
    PointAdds(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    WinsTheDuel,
    Slays,
    IsSlain,
}

/// The plan that the best one is compared with: the best without a heroic action, or else the next best.
fn rival(play: &PricedPlay) -> Option<&Plan> {
    let others = || play.plans.iter().skip(1);
    others().find(|it| !calls_anything(it)).or_else(|| others().find(|it| it.sequel.is_none()))
}

/// What the Might that the best plan keeps would add, if the hero will probably be slain with it.
pub(super) fn gain_in_a_last_stand(play: &PricedPlay) -> Option<f64> {
    let (best, &(_, with_all)) = (play.plans.first()?, play.ladder.last()?);
    let &(_, as_planned) = play.ladder.iter().find(|(might, _)| *might == best.budget)?;
    let gain = with_all - as_planned;
    (best.choice.stakes.dies.value() > 0.5 && gain >= VISIBLE).then_some(gain)
}

pub(super) fn reason(side: Side, play: &PricedPlay) -> Option<Reason<'_>> {
    let (best, others) = play.plans.split_first()?;
    let value = |plan: &Plan| plan.choice.stakes.value;
    if let Some(sequel) = best.sequel {
        return Some(Reason::GoesOn(sequel.succeeds));
    }
    let dearer = others
        .iter()
        .find(|it| it.sequel.is_none() && calls_anything(it) && value(it) > value(best));
    if let Some(dearer) = dearer.filter(|_| !calls_anything(best)) {
        let call = dearer.helper_call.map_or(call_of(dearer), |(_, call)| call);
        return Some(Reason::NotWorthIt(call, value(dearer) - value(best)));
    }
    let rival = rival(play);
    let outdone = rival.filter(|it| !calls_anything(best) && call_of(it) != HeroicAction::None);
    if let Some(rival) = outdone.filter(|_| best.budget.get() > 0) {
        return Some(Reason::DiceAreBetter(call_of(rival)));
    }
    let next_point = || {
        let rungs = play.ladder.windows(2).find(|rungs| rungs[0].0 == best.budget)?;
        Some(Reason::PointAdds(rungs[1].1 - rungs[0].1))
    };
    rival.and_then(|rival| edge_over(side, best, rival)).or_else(next_point)
}

/// The most telling measure by which `best` beats `rival`, if the gap can be seen.
fn edge_over<'a>(side: Side, best: &Plan, rival: &'a Plan) -> Option<Reason<'a>> {
    const TELLING: f64 = 0.05;
    let wins = [best, rival].map(|it| it.choice.first_turn[side].wins);
    let kills = [best, rival].map(|it| it.choice.stakes.kills);
    let dies = [best, rival].map(|it| it.choice.stakes.dies);
    let gap = |[own, theirs]: [Chance; 2]| own.value() - theirs.value();
    let (by, figures) = if gap(wins) >= TELLING {
        (Measure::WinsTheDuel, wins)
    } else if gap(kills) >= (-gap(dies)).max(VISIBLE) {
        (Measure::Slays, kills)
    } else if -gap(dies) >= VISIBLE {
        (Measure::IsSlain, dies)
    } else {
        return None;
    };
    Some(Reason::Beats { rival, by, figures, dies_more: (gap(dies) >= TELLING).then_some(dies) })
}

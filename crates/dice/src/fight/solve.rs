//! What a fight comes to: this turn, the best play, and what each advantage would be worth.

use wartable_engine::mesbg::{
    self, Advantage, Attack, ChargeOdds, Plan, PricedContest, PricedPlay, StrikeAt, Turns, Unsolved,
};

use super::{Input, plans};
use crate::{
    picker::differ,
    prelude::*,
    tasks::{ResolveFight, ResolveVariants, SolveCharge, SolveContest, WeighAdvantages},
};

pub struct Outcome<'w> {
    /// This turn as it is entered. `None` while it waits for long work.
    pub turn: Option<Result<&'w Sides<mesbg::Outcome>, RuleViolation>>,
    /// The names of the rules that change this turn, each with its model. Empty while it waits.
    pub telling_rules: Vec<(Side, Group, String)>,
    /// `None` while it waits, or if the input cannot be advised on.
    pub advice: Option<Result<Advice<'w>, Unsolved>>,
}

pub struct Advice<'w> {
    pub play: &'w PricedPlay,
    /// The plan that the headline follows: the best, unless the player has chosen another.
    pub shown: &'w Plan,
    pub simplifications: Vec<Simplification>,
    /// `None` while it waits, or if the input has no charge.
    pub charge: Option<Result<ChargeOdds, Unsolved>>,
    /// `None` while it waits. One has no plan if it is too much work.
    pub advantages: Option<&'w [(Advantage, Option<Plan>)]>,
}

/// A way in which the advice is for a simpler fight than the one entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simplification {
    /// A side has several leads that are more than plain warriors, so only the first of the turns that were asked for is judged.
    FirstTurnOnly,
    /// The turns that were asked for are too much work. [`PricedPlay::turns`] says how many are judged.
    FewerTurns,
    /// Strikes that are aimed at a mount go at its rider.
    StrikesAtRider,
    /// A second hero's heroic action counts for one turn, and its Might not at all on the dice.
    SecondHero,
    /// This side may make this attack, of which only the hits on the lead models count.
    HitsOnly(Side, Attack),
}

/// The work is asked for in the order in which the page needs it.
pub(super) fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
    let play =
        || input.can_advise.then(|| work.output(&SolveContest(input.priced.clone())).ok())?;
    let odds = || work.output(&ResolveFight(input.contest().fight.clone())).ok();
    // Several turns take far longer than one, so they go first and run while the form is drawn.
    let (play, odds) = if input.contest().turns > Turns::MIN {
        (play(), odds())
    } else {
        let odds = odds();
        (play(), odds)
    };
    let turn = odds.map(|odds| odds.as_ref().map_err(|&it| it));
    let mut advice = play.and_then(|play| advice(input, play, work));
    let telling_rules = turn.and_then(|odds| telling_rules(input, odds.ok()?, work));
    if let Some(Ok(advice)) = &mut advice {
        let weighed = work.output(&WeighAdvantages(as_judged(&input.priced, advice.play.turns)));
        advice.advantages = weighed.ok().map(Vec::as_slice);
    }
    Outcome { turn, telling_rules: telling_rules.unwrap_or_default(), advice }
}

/// Whether this turn as it is entered says all there is to say, as nobody has a choice or Might.
pub(super) fn is_plain(contest: &Contest) -> bool {
    let has_choice = |side: Side| {
        contest.fight.sides[side].has_might() || contest.abilities[side].iter().next().is_some()
    };
    contest.turns == Turns::MIN && !Side::BOTH.into_iter().any(has_choice)
}

/// Works the turn out without each rule. `None` while it waits.
fn telling_rules(
    input: &Input,
    odds: &Sides<mesbg::Outcome>,
    work: &Work,
) -> Option<Vec<(Side, Group, String)>> {
    let figures = |it: &mesbg::Outcome| {
        let [wins, kills, dismounts] = [it.wins, it.kills_all, it.dismounts].map(Chance::value);
        [wins, kills, dismounts, it.slain.mean(), it.wounds.mean(), it.might_spent]
    };
    let is_other = |other: &Sides<mesbg::Outcome>| {
        Side::BOTH.into_iter().any(|side| differ(&figures(&odds[side]), &figures(&other[side])))
    };
    let (mut rules, mut variants) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        for (group, model) in &input.identities[side] {
            for (name, traits) in model.without_each_rule() {
                let mut fight = input.contest().fight.clone();
                *fight.sides[side].traits_mut(*group) = traits;
                variants.push(fight);
                rules.push((side, *group, name));
            }
        }
    }
    if !rules.is_empty() {
        let mut others = work.output(&ResolveVariants(variants)).ok()?.iter();
        rules.retain(|_| others.next().is_some_and(|it| it.as_ref().ok().is_none_or(is_other)));
    }
    Some(rules)
}

fn advice<'w>(
    input: &Input,
    play: &'w Result<PricedPlay, Unsolved>,
    work: &Work<'w>,
) -> Option<Result<Advice<'w>, Unsolved>> {
    let play = match play {
        Ok(play) => play,
        Err(unsolved) => return Some(Err(*unsolved)),
    };
    let entered = play.plans.iter().find(|plan| plans::is_in_force(input.contest(), plan));
    let charge = input.charge.clone().and_then(|mut charge| {
        charge.contest = as_judged(&charge.contest, play.turns);
        work.output(&SolveCharge(charge)).ok().copied()
    });
    Some(Ok(Advice {
        play,
        shown: entered.filter(|_| input.is_chosen).or(play.plans.first())?,
        simplifications: simplifications(input.contest(), play),
        charge,
        advantages: None,
    }))
}

/// For a variant of which only the best plan is wanted.
fn as_judged(priced: &PricedContest, turns: Turns) -> PricedContest {
    let mut priced = priced.clone();
    priced.contest.turns = turns;
    priced.next.take_if(|next| !next.is_in_reach);
    priced
}

fn simplifications(contest: &Contest, play: &PricedPlay) -> Vec<Simplification> {
    let sides = &contest.fight.sides;
    let aims_at_mount = |side: Side| {
        sides[side].strike_at == StrikeAt::Mount && sides[side.other()].mount.is_some()
    };
    let has_second_hero = |side: Side| sides[side].helpers.iter().any(|it| it.might.get() > 0);
    let cut_short =
        if contest.can_last() { Simplification::FewerTurns } else { Simplification::FirstTurnOnly };
    let all = [
        (play.turns < contest.turns).then_some(cut_short),
        Side::BOTH.into_iter().any(aims_at_mount).then_some(Simplification::StrikesAtRider),
        Side::BOTH.into_iter().any(has_second_hero).then_some(Simplification::SecondHero),
    ];
    let mut all: Vec<_> = all.into_iter().flatten().filter(|_| !is_plain(contest)).collect();
    for side in Side::BOTH {
        let attacks = contest.abilities[side].attacks(&contest.fight, side).into_iter();
        // The headline says as much of an attack that is set, but for what becomes of later turns.
        let is_news = |&attack: &Attack| match attack {
            Attack::Strikes | Attack::Rend => false,
            Attack::Hurl => sides[side].attack != attack || play.turns.get() > 1,
            Attack::Special => sides[side].attack != attack,
        };
        all.extend(attacks.filter(is_news).map(|attack| Simplification::HitsOnly(side, attack)));
    }
    all
}

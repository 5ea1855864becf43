//! What a fight comes to: this turn, the best play, and what each advantage would be worth.

use wartable_engine::mesbg::{self, Advantage, Attack, BestPlay, Stakes, StrikeAt, Unsolved};

use super::Input;
use crate::{
    picker::differ,
    prelude::*,
    tasks::{ResolveVariants, SolveContest, WeighAdvantages},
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
    pub play: &'w BestPlay,
    /// The chance that a Heroic Combat succeeds, if there can be one.
    pub heroic_combat: Option<Chance>,
    pub simplifications: Vec<Simplification>,
    /// `None` while it waits. One has no stakes if it is too much work.
    pub advantages: Option<&'w [(Advantage, Option<Stakes>)]>,
}

/// A way in which the advice is for a simpler fight than the one entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simplification {
    /// A side has several leads, so only the first of the turns that were asked for is judged.
    FirstTurnOnly,
    /// The turns that were asked for are too much work. [`BestPlay::turns`] says how many are judged.
    FewerTurns,
    /// Strikes that are aimed at a mount go at its rider.
    StrikesAtRider,
    /// A second hero's heroic action counts for one turn, and its Might not at all on the dice.
    SecondHero,
    /// This side may make this attack, of which only the hits on the lead models count.
    HitsOnly(Side, Attack),
}

/// Works the turn out without each rule. `None` while it waits.
pub(super) fn telling_rules(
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
                let mut fight = input.contest.fight.clone();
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

pub(super) fn advice<'w>(
    contest: &Contest,
    work: &Work<'w>,
) -> Option<Result<Advice<'w>, Unsolved>> {
    let (play, heroic_combat) = match work.output(&SolveContest(contest.clone())).ok()? {
        Ok(solved) => solved,
        Err(unsolved) => return Some(Err(*unsolved)),
    };
    let mut as_judged = contest.clone();
    as_judged.turns = play.turns;
    Some(Ok(Advice {
        play,
        heroic_combat: *heroic_combat,
        simplifications: simplifications(contest, play),
        advantages: work.output(&WeighAdvantages(as_judged)).ok().map(Vec::as_slice),
    }))
}

fn simplifications(contest: &Contest, play: &BestPlay) -> Vec<Simplification> {
    let sides = &contest.fight.sides;
    let aims_at_mount = |side: Side| {
        sides[side].strike_at == StrikeAt::Mount && sides[side.other()].mount.is_some()
    };
    let has_second_hero = |side: Side| sides[side].helpers.iter().any(|it| it.might.get() > 0);
    let cut_short = if contest.is_one_on_one() {
        Simplification::FewerTurns
    } else {
        Simplification::FirstTurnOnly
    };
    let all = [
        (play.turns < contest.turns).then_some(cut_short),
        Side::BOTH.into_iter().any(aims_at_mount).then_some(Simplification::StrikesAtRider),
        Side::BOTH.into_iter().any(has_second_hero).then_some(Simplification::SecondHero),
    ];
    let mut all: Vec<_> = all.into_iter().flatten().collect();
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

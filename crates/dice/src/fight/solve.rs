//! Works out this turn, then the best play, and then what each advantage would be worth.

use wartable_engine::{
    Side, Sides,
    mesbg::{
        self, Ability, Advantage, BestPlay, Choice, Contest, Doubt, Fight, FirstTurn, Rank,
        RuleViolation, Stakes, Stat, StrikeAt, Unsolved, Weapon, WoundDice,
    },
    probability::Chance,
};
use wartable_forms::work::Work;

use super::read::Input;
use crate::tasks::{ResolveFight, SolveContest, WeighAdvantages};

pub struct Outcome<'w> {
    pub notes: Vec<(Side, Note)>,
    /// `None` while it waits for long work.
    pub turn: Option<Result<Turn<'w>, RuleViolation>>,
    /// `None` while it waits, or if the input cannot be advised on.
    pub advice: Option<Result<Advice<'w>, Unsolved>>,
}

/// Something about a side that is counted otherwise than its player may expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Doubt(Doubt),
    /// It may Challenge, and its enemy has several Wounds but does not count as a hero.
    EnemyMayBeHero,
    /// It fights two-handed, so its Defence is 1 lower.
    ShieldLost,
    /// It fights two-handed and has a shield, which its Defence may still include.
    ShieldMayBeCounted,
}

/// This turn as it is entered.
pub struct Turn<'w> {
    pub odds: &'w Sides<mesbg::Outcome>,
    pub dice: Sides<Dice>,
}

/// What a side rolls.
pub struct Dice {
    pub duel: usize,
    /// With Heroic Strike there are several.
    pub fight_values: Vec<Stat>,
    /// For each group that has models, the lead first.
    pub to_wound: Vec<WoundDice>,
}

pub struct Advice<'w> {
    pub play: &'w BestPlay,
    /// `None` if there is nothing to choose.
    pub verdict: Option<Verdict<'w>>,
    /// The chance that a Heroic Combat succeeds, if there can be one.
    pub heroic_combat: Option<Chance>,
    pub simplifications: Vec<Simplification>,
    /// `None` while it waits. One has no stakes if it is too much work.
    pub advantages: Option<&'w [(Advantage, Option<Stakes>)]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict<'w> {
    Best(&'w Choice),
    /// Every choice has the same value.
    Indifferent,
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
}

pub(super) fn outcome<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
    let Input { contest, can_advise, .. } = input;
    let notes =
        Side::BOTH.into_iter().flat_map(|side| notes(contest, side).map(move |note| (side, note)));
    let turn = turn(&contest.fight, work);
    let advice =
        if *can_advise && matches!(turn, Some(Ok(_))) { advice(contest, work) } else { None };
    Outcome { notes: notes.collect(), turn, advice }
}

fn notes(contest: &Contest, side: Side) -> impl Iterator<Item = Note> {
    let Contest { fight, abilities, .. } = contest;
    let (own, enemy, can) = (&fight.sides[side], &fight.sides[side.other()], abilities[side]);
    let may_be_hero = enemy.rank == Rank::ByWounds && enemy.wounds.get() > 1 && !enemy.is_hero();
    let is_two_handed = own.lead.model.weapon == Weapon::TwoHanded;
    let others = [
        (can.contains(Ability::Challenge) && may_be_hero).then_some(Note::EnemyMayBeHero),
        (is_two_handed && own.shield).then_some(Note::ShieldLost),
        (is_two_handed && !own.shield && can.contains(Ability::Shielding))
            .then_some(Note::ShieldMayBeCounted),
    ];
    fight.doubts(side).into_iter().map(Note::Doubt).chain(others.into_iter().flatten())
}

fn turn<'w>(fight: &Fight, work: &Work<'w>) -> Option<Result<Turn<'w>, RuleViolation>> {
    let dice = |side| Dice {
        duel: fight.duel_dice(side),
        fight_values: fight.fight_values(side),
        to_wound: fight.sides[side].groups().map(|group| fight.wound_dice(side, group)).collect(),
    };
    Some(match work.output(&ResolveFight(fight.clone())).ok()? {
        Ok(odds) => Ok(Turn { odds, dice: Sides::from_fn(dice) }),
        Err(violation) => Err(*violation),
    })
}

fn advice<'w>(contest: &Contest, work: &Work<'w>) -> Option<Result<Advice<'w>, Unsolved>> {
    let (play, heroic_combat) = match work.output(&SolveContest(contest.clone())).ok()? {
        Ok(solved) => solved,
        Err(unsolved) => return Some(Err(*unsolved)),
    };
    let mut as_judged = contest.clone();
    as_judged.turns = play.turns;
    Some(Ok(Advice {
        play,
        verdict: verdict(play, contest.side),
        heroic_combat: *heroic_combat,
        simplifications: simplifications(contest, play),
        advantages: work.output(&WeighAdvantages(as_judged)).ok().map(Vec::as_slice),
    }))
}

fn verdict(play: &BestPlay, side: Side) -> Option<Verdict<'_>> {
    let (best, worst) = (play.recommended()?, play.choices.last()?);
    if play.choices.len() == 1 {
        mostly_rends(best.first_turn[side]).then_some(Verdict::Best(best))
    } else if best.stakes.value - worst.stakes.value < 1e-12 {
        Some(Verdict::Indifferent)
    } else {
        Some(Verdict::Best(best))
    }
}

/// Whether a side rends after more than half of the duels that it wins.
pub(super) fn mostly_rends(turn: FirstTurn) -> bool {
    turn.rends > turn.wins.value() / 2.0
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
    all.into_iter().flatten().collect()
}

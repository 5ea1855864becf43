//! Where each node of the game leads under best play, and what it scores.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    attack_scores::AttackScores,
    calls::Call,
    contest::{Contest, Goal, Turns},
    declaring::Favourites,
    might_duel::{MightDuel, Terms},
    node::{Branches, Moment, Node},
    position::{Condition, Position, prefers, worth_to},
    rounds::{DuelPlan, Rounds},
};
use crate::{
    Side, Sides,
    mesbg::fight::wounding::{JointRoll, WoundSolver},
    progress::Progress,
};

/// About how many steps any node takes.
const NODE_WORK: usize = 60;

/// The work bound was reached.
pub(super) struct OutOfWork;

/// What the fight after a Heroic Combat comes to.
#[derive(Clone, Copy, Default)]
pub(super) struct FollowUp {
    /// To the advised side, in the terms of its goal.
    pub(super) worth: f64,
    pub(super) kills: f64,
}

pub(super) struct Game<'a> {
    pub(super) contest: &'a Contest,
    /// In the first turn, and in later ones.
    calls: [Sides<Vec<Call>>; 2],
    /// The Wounds of each lead's mount, if everything goes at that first.
    pub(super) shields: Sides<usize>,
    /// By the Might that the advised side has left for it.
    pub(super) follow_ups: Vec<FollowUp>,
    /// More than one turn is asked for, and can be played.
    pub(super) lasts: bool,
    pub(super) rounds: Rounds,
    pub(super) favourites: Favourites,
    pub(super) work_left: u64,
    /// Of all nodes but attacks, by the keys of their position and moment. Those of one position are
    /// read together, and so are quicker to find in a small table of their own.
    scores: FxHashMap<u64, FxHashMap<u32, f64>>,
    attack_scores: AttackScores,
    /// By the indices of their hands.
    might_duels: FxHashMap<(Sides<usize>, Terms), Rc<MightDuel>>,
    pub(super) wounds: WoundSolver,
    /// By the index of their strikes, and the lead's Might.
    pub(super) joint_rolls: FxHashMap<(u16, usize), Rc<JointRoll>>,
}

impl<'a> Game<'a> {
    pub(super) fn new(contest: &'a Contest, work_left: u64) -> Self {
        let (first, mut later) = (&contest.fight, contest.fight.clone());
        for side in Side::BOTH {
            later.sides[side].begin_later_turn();
        }
        let shield = |side: Side| {
            let mount = first.facing(side.other()).shielding_mount();
            mount
                .filter(|_| first.sides[side].lead.count.get() == 1)
                .map_or(0, |it| it.wounds.count())
        };
        Self {
            contest,
            calls: [first, &later].map(|turn| Sides::from_fn(|side| contest.calls(side, turn))),
            shields: Sides::from_fn(shield),
            follow_ups: Vec::new(),
            lasts: contest.turns > Turns::MIN && contest.can_last(),
            rounds: Rounds::default(),
            favourites: Favourites::new(),
            work_left,
            scores: FxHashMap::default(),
            attack_scores: AttackScores::new(&contest.fight.sides),
            might_duels: FxHashMap::default(),
            wounds: WoundSolver::default(),
            joint_rolls: FxHashMap::default(),
        }
    }

    pub(super) fn start(&self, turns: Turns) -> Position {
        let sides = Sides::from_fn(|side| Condition::fresh(self.contest.fight.facing(side)));
        Position { turns_left: turns.get() as u8, sides, has_sequel: false }
    }

    /// Iterative deepening: has `solve` take one more turn at a time, until the work bound is reached.
    pub(super) fn deepen<T>(
        &mut self,
        progress: &mut Progress,
        solve: fn(&mut Self, Position) -> Result<T, OutOfWork>,
    ) -> Result<(Turns, T), OutOfWork> {
        let wanted = if self.contest.can_last() { self.contest.turns } else { Turns::MIN };
        let mut deepest = None;
        for turns in Turns::all().take(wanted.count()) {
            progress.report(f64::from(turns.get() - 1) / f64::from(wanted.get()));
            let Ok(solved) = solve(self, self.start(turns)) else { break };
            deepest = Some((turns, solved));
        }
        deepest.ok_or(OutOfWork)
    }

    /// The figure that the goal names, for a score.
    pub(super) fn value_of(&self, score: f64) -> f64 {
        f64::from(self.contest.goal == Goal::Survive) + worth_to(self.contest.side, score)
    }

    /// That of a whole fight from `at`.
    pub(super) fn value_from(&mut self, at: Position) -> Result<f64, OutOfWork> {
        let duels = self.begin_turn(at, true)?;
        self.average(&duels).map(|score| self.value_of(score))
    }

    /// What follows a game that is over at this position.
    pub(super) fn follow_up(&self, at: Position) -> FollowUp {
        let side = self.contest.side;
        let succeeds = at.has_sequel && self.fallen(at) == Some(side.other());
        let follow_up = self.follow_ups.get(at.sides[side].might()).filter(|_| succeeds);
        follow_up.copied().unwrap_or_default()
    }

    pub(super) fn charge(&mut self, steps: usize) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(steps as u64).ok_or(OutOfWork)?;
        Ok(())
    }

    pub(super) fn fallen(&self, at: Position) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wounds_left(at, side) == 0)
    }

    /// Of all the lead models of a side.
    pub(super) fn wounds_left(&self, at: Position, side: Side) -> usize {
        let force = &self.contest.fight.sides[side];
        let all = force.lead.count.count() * force.wounds.count() + self.shields[side];
        all.saturating_sub(at.sides[side].wounds_lost.into())
    }

    pub(super) fn calls(&self, side: Side, is_first_turn: bool) -> &[Call] {
        &self.calls[usize::from(!is_first_turn)][side]
    }

    pub(super) fn is_over(&self, node: Node) -> bool {
        matches!(node.moment, Moment::EndOfTurn)
            && (node.at.turns_left == 1 || self.fallen(node.at).is_some())
    }

    /// What the node is worth to side A.
    pub(super) fn score(&mut self, node: Node) -> Result<f64, OutOfWork> {
        if self.is_over(node) {
            let score = |fallen| {
                self.score_of_a_fall(fallen)
                    + worth_to(self.contest.side, self.follow_up(node.at).worth)
            };
            return Ok(self.fallen(node.at).map_or(0.0, score));
        }
        let node = node.without_what_cannot_matter();
        let (at, moment) = (node.at.key(), node.moment.key());
        if let Some(&score) = self.scores.get(&at).and_then(|scores| scores.get(&moment)) {
            return Ok(score);
        }
        let score = self.work_out(node)?;
        self.scores.entry(at).or_default().insert(moment, score);
        Ok(score)
    }

    fn work_out(&mut self, node: Node) -> Result<f64, OutOfWork> {
        self.charge(NODE_WORK)?;
        match node.moment {
            // Most nodes are duels, whose score takes far less work than their branches.
            Moment::Duel { plan, first } => {
                let plan = self.rounds.duels[usize::from(plan)];
                let (duel, scores) = self.duel(node.at, plan, first)?;
                Ok(duel.score(self.rounds.hands_at(plan.hands), &scores))
            }
            Moment::EndOfTurn => self.score_of_turn(node.at.next_turn(&self.contest.fight.sides)),
            Moment::Attack { .. } | Moment::WoundDice { .. } | Moment::Fate { .. } => {
                let branches = self.branches(node)?;
                self.average(&branches)
            }
        }
    }

    fn score_of_a_fall(&self, fallen: Side) -> f64 {
        let counts = match self.contest.goal {
            Goal::Edge => true,
            Goal::Kill => fallen != self.contest.side,
            Goal::Survive => fallen == self.contest.side,
        };
        if counts { worth_to(fallen, -1.0) } else { 0.0 }
    }

    pub(super) fn average(&mut self, branches: &[(Node, f64)]) -> Result<f64, OutOfWork> {
        branches.iter().map(|&(node, chance)| Ok(chance * self.score(node)?)).sum()
    }

    /// The game must not be over.
    pub(super) fn branches(&mut self, Node { at, moment }: Node) -> Result<Branches, OutOfWork> {
        match moment {
            Moment::Duel { plan, first } => self.duel_branches(at, plan.into(), first),
            Moment::Attack { winner, attacks } => self.attack(at, winner, attacks.into()),
            Moment::WoundDice { winner, strikes, .. } => self.wound_dice(at, winner, strikes),
            Moment::Fate { victim, by_lead, by_helpers, damage } => {
                self.fate(at, victim, (by_lead, by_helpers), damage)
            }
            Moment::EndOfTurn => self.begin_turn(at.next_turn(&self.contest.fight.sides), false),
        }
    }

    /// The bidding, and the score of each of its ends.
    fn duel(
        &mut self,
        at: Position,
        plan: DuelPlan,
        first: Side,
    ) -> Result<(Rc<MightDuel>, Vec<f64>), OutOfWork> {
        let DuelPlan { hands, ties_to_a, .. } = plan;
        let terms =
            Terms { ties_to_a, first, might: Sides::from_fn(|side| at.sides[side].might()) };
        let lay_out = || Rc::new(MightDuel::new(self.rounds.hands_at(hands), terms));
        let duel = Rc::clone(self.might_duels.entry((hands, terms)).or_insert_with(lay_out));
        self.charge(duel.size(self.rounds.hands_at(hands)))?;

        let tables = Sides::from_fn(|winner| {
            let node = Node { at, moment: plan.won_by(winner) };
            self.attack_scores.table(node.without_what_cannot_matter())
        });
        let (place, mut scores) =
            (self.attack_scores.places(at), Vec::with_capacity(duel.ends.len()));
        for end in &duel.ends {
            let cell = tables[end.winner] + place(end.spent);
            let score = match self.attack_scores.cells[cell] {
                Some(score) => score,
                None => self.work_out(end.node(at, &plan).without_what_cannot_matter())?,
            };
            self.attack_scores.cells[cell] = Some(score);
            scores.push(score);
        }
        Ok((duel, scores))
    }

    fn duel_branches(
        &mut self,
        at: Position,
        plan: usize,
        first: Side,
    ) -> Result<Branches, OutOfWork> {
        let plan = self.rounds.duels[plan];
        let (duel, scores) = self.duel(at, plan, first)?;
        let ends = duel.ends.iter().zip(duel.chances(self.rounds.hands_at(plan.hands), &scores));
        let reached = ends.filter(|&(_, chance)| chance > 0.0);
        Ok(reached.map(|(end, chance)| (end.node(at, &plan), chance)).collect())
    }

    pub(super) fn scores_of(&mut self, branches: &[(Node, f64)]) -> Result<Vec<f64>, OutOfWork> {
        let mut scores = Vec::with_capacity(branches.len());
        for &(node, _) in branches {
            scores.push(self.score(node)?);
        }
        Ok(scores)
    }

    fn attack(
        &mut self,
        at: Position,
        winner: Side,
        attacks: usize,
    ) -> Result<Branches, OutOfWork> {
        let mut best: Option<(Branches, f64)> = None;
        for attack in Rc::clone(&self.rounds.attacks[attacks]).iter() {
            let chance = 1.0 / attack.strikes.len() as f64;
            let dice = |&strikes: &usize| {
                let moment =
                    Moment::WoundDice { winner, strikes: strikes as u16, attack: attack.kind };
                (Node { at, moment }, chance)
            };
            let branches: Branches = attack.strikes.iter().map(dice).collect();
            let score = self.average(&branches)?;
            if best.as_ref().is_none_or(|&(_, best)| prefers(winner, score, best)) {
                best = Some((branches, score));
            }
        }
        Ok(best.unwrap_or_default().0)
    }
}

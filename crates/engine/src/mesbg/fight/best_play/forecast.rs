//! Follows the best choices through the game, to find the chances of each ending.

use std::{iter, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    answer::{BestPlay, Choice, Declaration, FirstTurn, Stakes},
    contest::{Goal, Turns},
    game::{Game, OutOfWork},
    node::{Moment, Node},
    openings::Opening,
    position::prefers,
};
use crate::{
    Side, Sides,
    mesbg::fight::{attack::Attack, model::HeroicAction},
    order::sorted_by_key,
    probability::Chance,
    progress::Progress,
};

/// What becomes of one side from some node on.
#[derive(Clone, Copy, Default)]
struct Fortunes {
    /// The chance to fall in each turn.
    falls: [f64; Turns::MAX.count()],
    /// The chance to survive. It is summed separately, so that it is 0 only if survival is impossible.
    stands: f64,
    // The next four are of the first turn alone.
    wins: f64,
    /// The chance to win and make each of [`Attack::ALL`].
    attacks: [f64; Attack::ALL.len()],
    wounds_lost: f64,
    might_left: f64,
    /// What it keeps of its store when the fight is over.
    store_left: f64,
    /// The chance to go on from a Heroic Combat, and slay again.
    slays_again: f64,
}

impl Fortunes {
    fn mix(&mut self, other: &Self, chance: f64) {
        iter::zip(&mut self.falls, other.falls).for_each(|(sum, falls)| *sum += chance * falls);
        self.stands += chance * other.stands;
        self.wins += chance * other.wins;
        iter::zip(&mut self.attacks, other.attacks).for_each(|(sum, made)| *sum += chance * made);
        self.wounds_lost += chance * other.wounds_lost;
        self.might_left += chance * other.might_left;
        self.store_left += chance * other.store_left;
        self.slays_again += chance * other.slays_again;
    }

    fn likeliest_attack(&self) -> Attack {
        let chance = |attack: Attack| self.attacks[attack as usize];
        let likelier = |best, next| if chance(next) > chance(best) { next } else { best };
        Attack::ALL.into_iter().fold(Attack::Strikes, likelier)
    }

    fn is_alive_after(&self, turns: usize) -> Chance {
        let (by_then, later) = self.falls.split_at(turns);
        Chance::odds(self.stands + later.iter().sum::<f64>(), by_then.iter().sum())
    }
}

type Forecast = Sides<Fortunes>;

/// All that follows from one opening.
pub(super) struct Prospects {
    pub(super) choice: Choice,
    /// After each turn.
    pub(super) alive: Vec<Sides<Chance>>,
    /// What the advised side spends of its store, on average.
    pub(super) might_spent: f64,
    pub(super) slays_again: f64,
}

impl Game<'_> {
    pub(super) fn best_play(mut self, progress: &mut Progress) -> Result<BestPlay, OutOfWork> {
        let side = self.contest.side;
        let (turns, (duels, openings)) = self.deepen(progress, |game, start| {
            Ok((game.begin_turn(start, true)?, game.openings(start, &|_| true)?))
        })?;
        let mut forecaster = Forecaster::new(&mut self, turns);
        let mut choices = Vec::new();
        for opening in &openings {
            let better = openings.iter().filter(|rival| prefers(side, rival.score, opening.score));
            choices.push((better.count(), forecaster.prospects(opening)?.choice));
        }
        let choices = sorted_by_key(choices, |&(better, _)| better);
        let whole = forecaster.average(&duels)?;
        Ok(BestPlay {
            turns,
            stakes: forecaster.stakes(&whole),
            alive: forecaster.alive(&whole),
            choices: choices.into_iter().map(|(_, choice)| choice).collect(),
        })
    }
}

pub(super) struct Forecaster<'g, 'a> {
    game: &'g mut Game<'a>,
    turns: Turns,
    /// By [`Node::key`].
    known: FxHashMap<u64, Rc<Forecast>>,
}

impl<'g, 'a> Forecaster<'g, 'a> {
    pub(super) fn new(game: &'g mut Game<'a>, turns: Turns) -> Self {
        // It only retraces some of the steps that were taken.
        game.work_left = u64::MAX;
        Self { game, turns, known: FxHashMap::default() }
    }

    pub(super) fn prospects(&mut self, opening: &Opening) -> Result<Prospects, OutOfWork> {
        let &Opening { at, call, line, .. } = opening;
        let duels: Vec<_> = self.game.duels(line).collect();
        let (forecast, side) = (self.average(&duels)?, self.game.contest.side);
        let declared = Sides::from_fn(|side| self.game.declaration(&line, side));
        let spent = |had: usize, left: f64| Some(had as f64 - left).filter(|&it| it > 1e-12);
        let first_turn = |side: Side| {
            let (own, other) = (&forecast[side], &forecast[side.other()]);
            FirstTurn {
                wins: Chance::odds(own.wins, other.wins),
                attack: own.likeliest_attack(),
                wounds: other.wounds_lost,
                might_spent: spent(at.sides[side].might(), own.might_left).unwrap_or(0.0),
            }
        };
        let has_waited = call == HeroicAction::None;
        Ok(Prospects {
            choice: Choice {
                own: Declaration { call, ..declared[side] },
                answer: declared[side.other()],
                late_call: if has_waited { declared[side].call } else { HeroicAction::None },
                stakes: self.stakes(&forecast),
                first_turn: Sides::from_fn(first_turn),
            },
            alive: self.alive(&forecast),
            might_spent: spent(at.sides[side].store(), forecast[side].store_left).unwrap_or(0.0),
            slays_again: forecast[side].slays_again,
        })
    }

    fn alive(&self, forecast: &Forecast) -> Vec<Sides<Chance>> {
        let after = |turn| Sides::from_fn(|side| forecast[side].is_alive_after(turn));
        (1..=self.turns.count()).map(after).collect()
    }

    fn stakes(&self, forecast: &Forecast) -> Stakes {
        let falls = |side: Side| !forecast[side].is_alive_after(Turns::MAX.count());
        let contest = self.game.contest;
        let (kills, dies) = (falls(contest.side.other()), falls(contest.side));
        let value = match contest.goal {
            Goal::Edge => kills.value() - dies.value(),
            Goal::Kill => kills.value(),
            Goal::Survive => (!dies).value(),
        };
        Stakes { value, kills, dies }
    }

    fn average(&mut self, branches: &[(Node, f64)]) -> Result<Forecast, OutOfWork> {
        let mut average = Forecast::default();
        for &(node, chance) in branches {
            let forecast = self.forecast(node)?;
            average.a.mix(&forecast.a, chance);
            average.b.mix(&forecast.b, chance);
        }
        Ok(average)
    }

    fn forecast(&mut self, node: Node) -> Result<Rc<Forecast>, OutOfWork> {
        if let Some(known) = self.known.get(&node.key()) {
            return Ok(Rc::clone(known));
        }
        let turn = self.turns.count() - usize::from(node.at.turns_left);
        let mut forecast = if self.game.is_over(node) {
            let (fallen, slays_again) =
                (self.game.fallen(node.at), self.game.follow_up(node.at).kills);
            Sides::from_fn(|side| {
                let store_left = node.at.sides[side].store() as f64;
                let mut end = Fortunes { store_left, slays_again, ..Fortunes::default() };
                *if fallen == Some(side) { &mut end.falls[turn] } else { &mut end.stands } = 1.0;
                end
            })
        } else {
            let branches = self.game.branches(node)?;
            self.average(&branches)?
        };
        if turn == 0 {
            self.note_first_turn(node, &mut forecast)?;
        }
        let forecast = Rc::new(forecast);
        self.known.insert(node.key(), Rc::clone(&forecast));
        Ok(forecast)
    }

    fn note_first_turn(
        &mut self,
        Node { at, moment }: Node,
        forecast: &mut Forecast,
    ) -> Result<(), OutOfWork> {
        match moment {
            Moment::WoundDice { winner, strikes, attack } => {
                let own = &mut forecast[winner];
                (own.wins, own.attacks[attack as usize]) = (1.0, 1.0);
                let has_several =
                    self.game.contest.fight.sides[winner.other()].lead.count.get() > 1;
                if has_several && !self.game.goes_on(at, winner) {
                    let had = at.sides[winner];
                    let spent = self.game.against_several(strikes, had.might())?.striker_might;
                    own.might_left -= spent;
                    own.store_left -= (spent - f64::from(had.has_free_might)).max(0.0);
                }
            }
            Moment::EndOfTurn => {
                for side in Side::BOTH {
                    let lost = usize::from(at.sides[side].wounds_lost);
                    forecast[side].wounds_lost =
                        lost.saturating_sub(self.game.shields[side]) as f64;
                    forecast[side].might_left = at.sides[side].might() as f64;
                }
            }
            Moment::Duel { .. } | Moment::Attack { .. } | Moment::Fate { .. } => {}
        }
        Ok(())
    }
}

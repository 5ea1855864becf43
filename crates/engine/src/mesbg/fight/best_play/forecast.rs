//! Follows the best choices through the game, to find the chances of each ending.

use std::iter;

use rustc_hash::FxHashMap;

use super::{
    answer::{BestPlay, Choice, Declaration, FirstTurn, Stakes},
    contest::{Goal, Turns},
    game::{Game, OutOfWork},
    node::{Moment, Node},
    openings::Opening,
    position::{Condition, Position, prefers},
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
    // These are of the first turn alone.
    wins: f64,
    /// The chance to win and make each of [`Attack::ALL`].
    attacks: [f64; Attack::ALL.len()],
    wounds_lost: f64,
    might_spent: f64,
}

impl Fortunes {
    fn mix(&mut self, other: &Self, chance: f64) {
        iter::zip(&mut self.falls, other.falls).for_each(|(sum, falls)| *sum += chance * falls);
        self.stands += chance * other.stands;
        self.wins += chance * other.wins;
        iter::zip(&mut self.attacks, other.attacks).for_each(|(sum, made)| *sum += chance * made);
        self.wounds_lost += chance * other.wounds_lost;
        self.might_spent += chance * other.might_spent;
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

impl Game<'_> {
    /// Iterative deepening: solves one more turn at a time, until the work bound is reached.
    pub(super) fn best_play(mut self, progress: &mut Progress) -> Result<BestPlay, OutOfWork> {
        let contest = self.contest;
        let wanted = if contest.is_one_on_one() { contest.turns } else { Turns::MIN };
        let sides = Sides::from_fn(|side| Condition::fresh(contest.fight.facing(side)));
        let mut solved = None;
        for turns in Turns::all().take(wanted.count()) {
            progress.report(f64::from(turns.get() - 1) / f64::from(wanted.get()));
            let start = Position { turns_left: turns.get() as u8, sides };
            let (Ok(duels), Ok(openings)) = (self.begin_turn(start, true), self.openings(start))
            else {
                break;
            };
            solved = Some((turns, start, duels, openings));
        }
        let (turns, start, duels, openings) = solved.ok_or(OutOfWork)?;

        // What is left to do only retraces some of the steps that were taken.
        self.work_left = u64::MAX;
        let mut forecaster = Forecaster { game: self, start, known: FxHashMap::default() };
        let mut choices = Vec::new();
        for opening in &openings {
            let choice = forecaster.choice(opening)?;
            let better =
                openings.iter().filter(|rival| prefers(contest.side, rival.score, opening.score));
            choices.push((better.count(), choice));
        }
        let choices = sorted_by_key(choices, |&(better, _)| better);

        let whole = forecaster.average(&duels)?;
        let alive = |turn| Sides::from_fn(|side| whole[side].is_alive_after(turn));
        Ok(BestPlay {
            turns,
            stakes: forecaster.stakes(&whole),
            alive: (1..=turns.count()).map(alive).collect(),
            choices: choices.into_iter().map(|(_, choice)| choice).collect(),
        })
    }
}

struct Forecaster<'a> {
    game: Game<'a>,
    start: Position,
    /// By [`Node::key`].
    known: FxHashMap<u64, Forecast>,
}

impl Forecaster<'_> {
    fn choice(&mut self, &Opening { call, line, .. }: &Opening) -> Result<Choice, OutOfWork> {
        let duels: Vec<_> = self.game.duels(line).collect();
        let (forecast, side) = (self.average(&duels)?, self.game.contest.side);
        let declared = Sides::from_fn(|side| self.game.declaration(&line, side));
        let first_turn = |side: Side| {
            let (own, other) = (&forecast[side], &forecast[side.other()]);
            FirstTurn {
                wins: Chance::odds(own.wins, other.wins),
                attack: own.likeliest_attack(),
                wounds: other.wounds_lost,
                might_spent: own.might_spent,
            }
        };
        Ok(Choice {
            own: Declaration { call, ..declared[side] },
            answer: declared[side.other()],
            late_call: if call == HeroicAction::None {
                declared[side].call
            } else {
                HeroicAction::None
            },
            stakes: self.stakes(&forecast),
            first_turn: Sides::from_fn(first_turn),
        })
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

    fn forecast(&mut self, node: Node) -> Result<Forecast, OutOfWork> {
        if let Some(&known) = self.known.get(&node.key()) {
            return Ok(known);
        }
        let turn = usize::from(self.start.turns_left - node.at.turns_left);
        let mut forecast = if self.game.is_over(node) {
            let fallen = self.game.fallen(node.at);
            Sides::from_fn(|side| {
                let mut end = Fortunes::default();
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
        self.known.insert(node.key(), forecast);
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
                let wounding = self.game.against_several(at, winner, strikes)?;
                own.might_spent += wounding.map_or(0.0, |wounding| wounding.striker_might);
            }
            Moment::EndOfTurn => {
                for side in Side::BOTH {
                    let lost = usize::from(at.sides[side].wounds_lost);
                    forecast[side].wounds_lost =
                        lost.saturating_sub(self.game.shields[side]) as f64;
                    forecast[side].might_spent =
                        (self.start.sides[side].might() - at.sides[side].might()) as f64;
                }
            }
            Moment::Duel { .. } | Moment::Attack { .. } | Moment::Fate { .. } => {}
        }
        Ok(())
    }
}

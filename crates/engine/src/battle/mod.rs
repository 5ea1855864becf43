//! A fight between two sets of stats, in any game.
//!
//! | Question | Call |
//! |---|---|
//! | Who hits harder? | [`Advantage::of`] |
//! | Who wins? | [`Matchup::fight`] |
//! | What value of a stat gives a wanted chance to win? | [`Matchup::balance`] |
//! | Which stat matters most? | [`Matchup::one_step_more`] |
//! | Which of many units is best? | [`Roster::play`] |
//!
//! Neither fighter affects the other's damage except by killing it. So each has a time to kill of
//! its own, and a fight is a race between the two.
//!
//! Chances are built from sums and products alone. A tiny one keeps its relative accuracy until it
//! nears 10⁻¹⁴⁰, and only what cannot occur has a chance of zero.

mod advantage;
mod balance;
mod damage;
mod fight;
mod fighter;
mod harmful_hit;
mod matchup;
mod offense;
mod one_step;
mod race;
mod roster;
mod rules;
mod runs;
mod strikes_to_kill;
mod sweep;
mod timeline;
mod totals;
mod tournament;
mod trials;
mod work;

pub use advantage::{Advantage, AttackDefense, Lead, Rating};
pub use balance::{Balance, BalancePoint, BalanceVerdict, Percent};
pub use fight::{DamageSummary, FightOutcome, Upset};
pub use fighter::{Fighter, Stat};
pub use matchup::Matchup;
pub use one_step::StatStep;
pub use race::FightChances;
pub use roster::{MAX_UNITS, Roster, RosterTooLarge, TooManyUnits};
pub use rules::{ArmorConstant, Formula, MinDamage, Rounds, Rules};
pub use strikes_to_kill::StrikesToKill;
pub use tournament::{Cycles, Standing, Tournament};
pub use work::TooMuchWork;

/// Chances closer than this count as equal.
const SAME_CHANCE: f64 = 1e-9;

#[cfg(test)]
mod tests;

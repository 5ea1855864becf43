//! A fight over several turns as a game of two players, solved exactly.
//!
//! Each moment of a turn is a node, and leads by chance or by the best choice to others. A node's
//! *score* decides the choices; its *forecast* then follows only those that are made.

mod abilities;
mod answer;
mod attack_scores;
mod calls;
mod contest;
mod declaring;
mod forecast;
mod game;
mod might_duel;
mod minimax;
mod node;
mod openings;
mod planning;
mod position;
mod priced;
mod rounds;
mod wounds;

pub use abilities::{Abilities, Ability};
pub use answer::{BestPlay, ByFight, Choice, Declaration, FirstTurn, Stakes};
pub use contest::{Advantage, Contest, Goal, Turns, Unsolved};
pub use priced::{NextEnemy, Plan, PricedContest, PricedPlay, Sequel};

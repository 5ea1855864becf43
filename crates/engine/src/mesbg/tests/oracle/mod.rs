//! A slow fight that rolls every die and tries every choice. It shares no logic with the engine.

mod attacks;
mod duel;
mod game_tree;
mod hits;
mod strikes;
mod whole_fight;
mod wound_dice;

pub(super) use game_tree::best_value;
pub(super) use whole_fight::enumerate;

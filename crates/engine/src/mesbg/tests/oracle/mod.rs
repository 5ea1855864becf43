//! A slow fight that rolls every die and tries every choice. It shares no logic with the engine.

mod attacks;
mod duel;
mod strikes;
mod whole_fight;

pub(super) use whole_fight::enumerate;

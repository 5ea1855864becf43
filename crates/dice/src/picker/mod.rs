//! Picking a model by name and ticking its wargear, which fills a form's numbers.
//!
//! The numbers are all that a calculation reads. The profile's name and the ticks are kept beside
//! them only so that the ticks can be changed.

pub mod fields;
mod slot;
mod ticks;

pub use slot::Slot;
pub use ticks::Tick;
pub(crate) use ticks::ticks_for;

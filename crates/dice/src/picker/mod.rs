//! Picking a model by name and ticking its wargear, which fills a form's numbers.
//!
//! The numbers are all that a calculation reads. The profile's name and the ticks are kept beside
//! them only so that the ticks can be changed.

mod edits;
pub mod fields;
mod identity;
mod picked;
mod slot;

pub use edits::Tick;
pub use identity::Identity;
pub(crate) use identity::uncounted_notes;
pub(crate) use picked::{Picked, ticks_for};
pub use slot::Slot;

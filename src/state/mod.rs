//! What the app knows: the form, its answer, where it is stored, and what was last said.
//!
//! Each part is a `Copy` handle that lasts as long as the app. Components take them from the
//! context, and read them through a [`scoped_memo`].

mod answer;
mod feedback;
mod form;
mod runner;
mod saved;
mod scoped;
mod workspace;

pub use answer::{Answer, Shown};
pub use feedback::{Feedback, Message};
pub use saved::SavedSetups;
pub use scoped::scoped_memo;
pub use workspace::Workspace;

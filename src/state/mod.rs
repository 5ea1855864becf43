//! What the app knows: the form, its answer, where it is stored, and what was last said.
//!
//! Each part is a `Copy` handle that lasts as long as the app. Components take them from the
//! context, and read them through a [`scoped_memo`].

mod feedback;
mod form;
mod live_report;
mod models;
mod runner;
mod scoped;
mod workspace;

pub use feedback::Message;
pub use live_report::{LiveReport, Shown};
pub use models::{Models, note_recent_model, recent_models};
pub use scoped::{scoped_memo, scoped_memo_with_last};
pub use workspace::{Overlay, Workspace};

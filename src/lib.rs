//! Exact, live calculators: Middle-earth dice odds, battle outcomes, and Hall of Chief points.
//!
//! The crate is mostly a web app, [`app`]. Its calculations are open to other programs through
//! [`calculate_link`], which answers any link that the site can show, and
//! [`calculate_hall_of_chief`]. For typed inputs and results, see the crate `wartable-engine`.
//!
//! ```
//! let answer = wartable::calculate_link("#/dice?dice=3&target=3&reroll=failed")?;
//! let all_three = answer.number("all").unwrap_or_default();
//! assert!((all_three - 512.0 / 729.0).abs() < 1e-12);
//! # Ok::<(), wartable::LinkError>(())
//! ```
#![warn(missing_docs, clippy::missing_errors_doc, clippy::must_use_candidate)]

mod app;
mod browser;
mod components;
mod pages;
mod prelude;
mod state;

pub use app::app;
#[doc(hidden)]
pub use app::{load_first_part, serve_if_worker};
pub use wartable_calculators::answer::{LinkError, calculate_link};
pub use wartable_engine::whiteout::usage::{
    DayScore, EventScore, Score, ScoreError, ScoreLine, Usage, calculate_hall_of_chief,
};
pub use wartable_forms::Answer;

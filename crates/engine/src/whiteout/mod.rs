//! Points and plans for Whiteout Survival events, in decimal arithmetic.
//!
//! An [`Event`] has [`Season`]s of daily [`Stage`]s, and each [`Row`] of a stage pays for one
//! [`Item`]. All of them come from the tables in `data/`. They are `Copy` handles which print,
//! parse and serialise as their keys.
//!
//! | To find | Use |
//! |---|---|
//! | The points for what was done | [`Scorecard`] |
//! | What to spend on which day | [`Goal::plan`] |
//! | Where an item scores best | [`Season::offers`] |
//! | What an upgrade or a batch of troops comes to | [`LadderUpgrade`], [`Building`], [`Batch`], [`SpeedUps`] |
//! | What that earns on a stage | [`Spending`] |
//! | Scores in the shape of whiteout-survival-data's functions | [`usage`] |

mod building;
mod event;
mod event_file;
mod item;
mod key;
mod ladder;
mod line;
mod plan;
mod quantity;
mod score;
mod speed_ups;
mod spending;
mod standing;
mod table;
mod troops;
pub mod usage;
mod worth;

pub use building::{Building, BuildingError};
pub use event::{Event, Row, Season, Stage};
pub use item::{Action, Item, ItemKind};
pub use key::UnknownKey;
pub use ladder::{Ladder, LadderError, LadderUpgrade, Level, Position, SlotUpgrade};
pub use line::{Corrections, Line};
pub use plan::{Goal, Plan, PlannedStage, Shortfall, Spend};
pub use quantity::{Count, Points, Target, Units};
pub use score::{LineScore, Scorecard, SeasonScore, StageScore};
pub use speed_ups::{SpeedUps, TimeCount};
pub use spending::{Earnings, Spending};
pub use standing::Standing;
pub use troops::{Batch, NotAPromotion, Tier, Training, TrainingSpeed, TroopCount};
pub use worth::Offer;

#[cfg(test)]
mod tests;

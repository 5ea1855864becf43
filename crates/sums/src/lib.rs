//! The hot loops over slices of chances.
//!
//! **This crate is internal** to `wartable-engine`. It is a crate of its own because Cargo sets the
//! optimisation level by crate: these loops are compiled for speed, and all else for size.

mod bidding;
mod grid;
mod mixture;
mod party;
mod ramp_sum;
mod rerolls;
#[cfg(test)]
mod testing;
mod timeline;
mod totals;
mod weights;
mod window_sum;

pub use bidding::{Bid, Bidding, Raise};
pub use mixture::{Mixture, Row, sorted_rows};
pub use party::{Blow, BlowDie, Party, pick};
pub use ramp_sum::SlidingRamp;
pub use rerolls::{Hand, RerollGame, SURE, Standing, Throw, outweighs};
pub use timeline::{Falls, Timeline, mix_in_misses, race};
pub use totals::{Reach, Run, Totals};
pub use weights::{FLOOR, accumulate, add_scaled, dot, dot_before, floored, sum};
pub use window_sum::{MAX_DIRECT_COUNT, SlidingSum, add_window_sums};

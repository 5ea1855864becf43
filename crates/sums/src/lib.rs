//! The hot loops over slices of chances.
//!
//! **This crate is internal** to `wartable-engine`. It is a crate of its own because Cargo sets the
//! optimisation level by crate: these loops are compiled for speed, and all else for size.

mod bidding;
mod grid;
mod ramp_sum;
mod rerolls;
#[cfg(test)]
mod testing;
mod weights;
mod window_sum;

pub use bidding::{Bid, Bidding};
pub use ramp_sum::{SlidingRamp, add_ramp_sums};
pub use rerolls::{Hand, RerollGame, SURE, Standing, Throw, outweighs};
pub use weights::{accumulate, add_four_shifted, add_scaled, dot, floor_and_sum, floored, sum};
pub use window_sum::{MAX_DIRECT_COUNT, SlidingSum, add_window_sums};

//! Every unit against every other, and what a designer can learn from that.

mod cycles;
mod estimate;
mod pick_rates;
mod play;
mod pricing;
mod simplex;
mod tournament;

pub use cycles::Cycles;
pub use estimate::RosterRefusal;
pub use pick_rates::{Payoffs, PickRange};
pub use play::{MAX_UNITS, Roster, TooManyUnits};
pub use pricing::{Price, PriceLine};
pub use tournament::{Pairing, Standing, Tournament};

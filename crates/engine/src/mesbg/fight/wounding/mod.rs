//! The strikes that the winner of a duel makes.

mod fate;
mod merit;
mod several;
mod single;
mod strikes;
mod volley;

pub(super) use strikes::{Strikes, Wounding};

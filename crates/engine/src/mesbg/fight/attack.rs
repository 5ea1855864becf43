//! What a monster may do in place of its strikes.

use serde::{Deserialize, Serialize};

use crate::{
    Bounded,
    mesbg::rules::{DieTarget, Stat},
};

/// How a side's lead does harm when it wins. All but strikes are brutal power attacks, which only a
/// monster makes, and for which nothing that changes strikes counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Attack {
    /// One strike for each of its Attacks.
    #[default]
    Strikes,
    /// A roll for each of its Attacks, all against the Strength of one model.
    Rend,
    /// Two Strength 6 hits on one model of lower Strength. Nobody strikes after it.
    Hurl,
    /// Its [`SpecialAttack`].
    Special,
}

impl Attack {
    pub(super) const ALL: [Self; 4] = [Self::Strikes, Self::Rend, Self::Hurl, Self::Special];
}

/// How many hits a [`SpecialAttack`] makes on a model at a time.
pub type HitCount = Bounded<1, 3>;

/// What a hit needs to wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Hit {
    /// What the chart gives for this Strength.
    Strength(Stat),
    /// This, whatever the Defence. It is no roll to wound, so Might does not help.
    Roll(DieTarget),
}

/// Whom a [`SpecialAttack`] hits, and whether it repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Spread {
    /// One model, once.
    One,
    /// One model, again and again until a roll to wound fails. A saved wound does not stop it.
    OneWhileItWounds,
    /// Every opponent, once.
    Every,
    /// One model, which is no monster, is swung at a second, and both are hit. It goes on to another
    /// while each is slain.
    OneAgainstOthers,
}

/// A brutal power attack of a monster's own that is just hits.
///
/// Hits that have a Strength and do not repeat fall on both a rider and its mount, and any others on
/// the rider. Of several lead models, one makes the attack and the rest strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpecialAttack {
    /// What each hit needs.
    pub hit: Hit,
    /// How many a model takes at a time.
    pub hits: HitCount,
    /// Who takes them.
    pub spread: Spread,
    /// Whether a wound that is not saved slays.
    pub slays_outright: bool,
    /// Whether it is only for a model on a small base, which no monster or cavalry is.
    pub needs_small_target: bool,
}

impl SpecialAttack {
    /// One hit, which does one wound to any kind of model.
    #[must_use]
    pub const fn new(hit: Hit, spread: Spread) -> Self {
        Self { hit, hits: HitCount::MIN, spread, slays_outright: false, needs_small_target: false }
    }
}

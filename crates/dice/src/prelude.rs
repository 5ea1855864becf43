//! The vocabulary of forms and the game, which nearly every file here uses.

pub(crate) use wartable_engine::{
    Side, Sides,
    mesbg::{
        Ability, Contest, DieTarget, Edition, Fight, Force, Group, HeroicAction, Rank, Reroll,
        Role, RuleViolation, Stat, Weapon,
        profiles::{Combatant, Loadout, Name},
    },
    probability::Chance,
};
pub(crate) use wartable_forms::prelude::*;

pub(crate) use crate::{phrases, routes, sections};

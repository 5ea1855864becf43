//! What nearly every file of this crate uses.

pub(crate) use wartable_engine::{Side, Sides, probability::Chance};
pub(crate) use wartable_forms::prelude::*;

pub(crate) use crate::{phrases, routes, sections};

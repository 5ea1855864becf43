//! Picking a model by name and ticking its wargear, which fills a form's numbers.
//!
//! The numbers are all that a calculation reads. The profile's name and the ticks are kept beside
//! them only so that the ticks can be changed.

mod edits;
pub mod fields;
mod picked;

pub use self::edits::Tick;
pub(crate) use self::picked::{Picked, SHIELDWALL, hatred_tick};

use wartable_engine::mesbg::{HelperSlot, effects::Occasion};

use self::fields::{GEAR, NAME, PROFILE, SEPARATOR, UNCOUNTED, name_in};
use crate::{
    armies::fields::recruit_scope,
    courage::fields::Tester,
    fields::{Filling, scoped},
    fight::{
        fields::{BANNER, scope},
        write,
    },
    library::{Known, Library, Suggestion, split_id},
    prelude::*,
    shoot::fields::{SHOOTERS, TARGETS, shooters_filling, targets_filling},
};

/// A place in a form where a model can be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Lead(Side),
    Helpers(Side, HelperSlot),
    Shooters,
    Targets,
    Tester(Tester),
    /// The next line of an army list.
    Recruit(Side),
}

impl Slot {
    /// The scope of the fields that name its model.
    pub fn scope(self) -> String {
        match self {
            Self::Lead(side) => scope(side, Group::Lead),
            Self::Helpers(side, slot) => scope(side, Group::Helpers(slot)),
            Self::Shooters => SHOOTERS.to_owned(),
            Self::Targets => TARGETS.to_owned(),
            Self::Tester(tester) => tester.scope(),
            Self::Recruit(side) => recruit_scope(side),
        }
    }

    /// The numbers that `model` gives here, and what they leave out.
    pub(crate) fn filling(self, model: &Combatant) -> Filling {
        let scope = self.scope();
        let mut filling: Filling = match self {
            Self::Lead(_) => scoped(&scope, write::lead(model)),
            Self::Helpers(..) => scoped(&scope, write::helper(model)),
            Self::Shooters => shooters_filling(model),
            Self::Targets => targets_filling(model),
            Self::Tester(tester) => tester.filling(model),
            Self::Recruit(_) => return Filling::new(),
        };
        let mut uncounted = model.uncounted_in(match self {
            Self::Shooters => &[Occasion::Shooting],
            Self::Targets => &[Occasion::Target],
            Self::Tester(_) => &[Occasion::Courage],
            _ => &[Occasion::Fight, Occasion::LaterTurns],
        });
        if let Self::Helpers(side, _) = self {
            uncounted.extend(write::uncounted_for_helper(model));
            // A banner serves the whole side.
            let banner = BANNER.within(&Self::Lead(side).scope());
            filling.extend(model.force.banner.then(|| banner.switched(true)));
        }
        filling.push(UNCOUNTED.within(&scope).holding(uncounted.join(SEPARATOR)));
        filling
    }

    /// The name, the profile and the ticks.
    pub(crate) fn naming(self, name: &str, id: &str, ticked: &[String]) -> Filling {
        let gear = ticked.join(SEPARATOR);
        scoped(&self.scope(), vec![NAME.holding(name), PROFILE.holding(id), GEAR.holding(gear)])
    }

    /// `None` if nothing was picked, or the visitor lacks that profile.
    pub(crate) fn picked<'a>(self, values: &Values, library: &'a Library) -> Option<Picked<'a>> {
        Picked::read(&values.within(&self.scope()), library)
    }

    pub fn has_pick(self, values: &Values, library: &Library) -> bool {
        self.picked(values, library).is_some()
    }

    /// The models to offer for `typed`. Only a hero can call Stand Fast.
    pub fn suggestions(self, library: &Library, typed: &str, recent: &[String]) -> Vec<Suggestion> {
        let is_hero = |known: Known| {
            known.equip(&Loadout::default()).is_some_and(|model| model.force.is_hero())
        };
        let needs_hero = matches!(self, Self::Tester(Tester::Hero(_)));
        library.suggestions(typed, recent, &|known| !needs_hero || is_hero(known))
    }

    /// A warning if the numbers here may not be what the name suggests.
    pub fn caution(self, values: &Values, library: &Library) -> Option<String> {
        let scope = self.scope();
        let own = values.within(&scope);
        let (name, (profile, _)) = (name_in(&own)?, split_id(own.text(&PROFILE)));
        let model = self.picked(values, library).and_then(|picked| picked.model());
        match self {
            Self::Recruit(_) => None,
            _ if profile.is_empty() => {
                Some("No profile is picked, so set the numbers yourself.".to_owned())
            }
            _ if Name::new(profile) != Name::new(&name) => {
                Some(format!("The numbers came from {profile}."))
            }
            Self::Shooters if model.as_ref()?.bow.is_none() => {
                Some("It has no bow, so check its Shoot value and set the Strength yourself.".to_owned())
            }
            Self::Lead(_) if model.is_some_and(|it| it.force.banner && !it.force.is_hero()) => Some(
                "Each of these models carries a banner, for −1 in the duel. For one that is only nearby, tick Banner in the table instead.".to_owned(),
            ),
            _ => None,
        }
    }
}

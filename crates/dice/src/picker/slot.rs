//! The places in the forms where a model can be picked, and what a pick does there.

use wartable_engine::{
    Side,
    mesbg::{
        Group, HelperSlot,
        profiles::{Combatant, Loadout, Name},
    },
};
use wartable_forms::{
    action::{Action, Edit},
    field::Values,
};

use super::{
    fields::{GEAR, NAME, PROFILE, SEPARATOR, UNCOUNTED, name_in},
    ticks::Picked,
};
use crate::{
    armies, courage,
    fields::Filling,
    fight,
    library::{Known, Library, Suggestion, split_id},
    shoot,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Lead(Side),
    Helpers(Side, HelperSlot),
    Shooters,
    Targets,
    /// A group that tests Courage, counted from 0.
    Testers(usize),
    /// A hero who may call Stand Fast, counted from 0.
    Hero(usize),
    /// The next line of an army list.
    Recruit(Side),
}

impl Slot {
    /// Of the fields that name its model.
    pub fn scope(self) -> String {
        match self {
            Self::Lead(side) => fight::fields::scope(side, Group::Lead),
            Self::Helpers(side, slot) => fight::fields::scope(side, Group::Helpers(slot)),
            Self::Shooters => shoot::fields::SHOOTERS.to_owned(),
            Self::Targets => shoot::fields::TARGETS.to_owned(),
            Self::Testers(index) => courage::fields::group_scope(index),
            Self::Hero(index) => courage::fields::HEROES.scope(index),
            Self::Recruit(side) => armies::fields::recruit_scope(side),
        }
    }

    /// The numbers that `model` gives here, and what they leave out.
    pub(crate) fn filling(self, model: &Combatant) -> Filling {
        let scope = self.scope();
        let scoped = |filling: Filling| {
            filling.into_iter().map(|(field, text)| (field.within(&scope), text)).collect()
        };
        let mut filling: Filling = match self {
            Self::Lead(_) => scoped(fight::write::lead(model)),
            Self::Helpers(..) => scoped(fight::write::helper(model)),
            Self::Shooters => shoot::fields::shooters_filling(model),
            Self::Targets => shoot::fields::targets_filling(model),
            Self::Testers(_) | Self::Hero(_) => courage::fields::filling(model, &scope),
            Self::Recruit(_) => return Filling::new(),
        };
        let mut uncounted = model.uncounted.clone();
        if let Self::Helpers(side, _) = self {
            uncounted.extend(fight::write::uncounted_for_helper(model));
            // A banner serves the whole side.
            let banner = fight::fields::BANNER.within(&Self::Lead(side).scope());
            filling.extend(model.force.banner.then(|| banner.switched(true)));
        }
        filling.push(UNCOUNTED.within(&scope).holding(uncounted.join(SEPARATOR)));
        filling
    }

    /// The name, the profile and the ticks.
    pub(crate) fn naming(self, name: &str, id: &str, ticked: &[String]) -> Filling {
        let scope = self.scope();
        vec![
            NAME.within(&scope).holding(name),
            PROFILE.within(&scope).holding(id),
            GEAR.within(&scope).holding(ticked.join(SEPARATOR)),
        ]
    }

    /// The models to offer for `typed`. Only a hero can call Stand Fast.
    pub fn suggestions(self, library: &Library, typed: &str, recent: &[String]) -> Vec<Suggestion> {
        let is_hero = |known: Known| {
            known.equip(&Loadout::default()).is_some_and(|model| model.force.is_hero())
        };
        library
            .suggestions(typed, recent, &|known| !matches!(self, Self::Hero(_)) || is_hero(known))
    }

    /// Says so when the numbers here are not those of the name.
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

    /// Puts the model with this id here, in place of whatever was.
    pub fn pick(self, values: &Values, library: &Library, id: &str) -> Action {
        let Some(mut picked) = library.find(id).map(Picked::bare) else {
            return Action::Refuse("That model is no longer in the catalogue.".to_owned());
        };
        let mut edit = Edit::default();
        match self {
            Self::Lead(side) => picked.mind_hatreds(side, values, library, &mut edit),
            Self::Shooters => picked.take_a_bow(),
            _ => {}
        }
        let Some(model) = picked.model() else {
            return Action::Refuse("That profile has no Fight value or no Attacks.".to_owned());
        };
        fight::edits::lower_banner(&mut edit, values, library, self);
        edit.fill(self.naming(&picked.known.profile.name, id, &picked.ticked));
        if self == Self::Shooters {
            edit.fill(shoot::fields::bowless_filling(picked.known.profile));
        }
        edit.fill(self.filling(&model));
        match self {
            Self::Lead(side) => {
                fight::edits::make_way_for_lead(&mut edit, values, side, &model);
                fight::edits::replace_supporters(
                    &mut edit,
                    values,
                    side,
                    &picked.known.profile.name,
                    &model,
                );
                fight::edits::keep_legal(&mut edit, values);
            }
            Self::Helpers(side, slot) => {
                fight::edits::make_way_for_helper(&mut edit, side, slot, &model);
                fight::edits::fight_if_unable_to_support(&mut edit, values, side, slot);
                fight::edits::keep_legal(&mut edit, values);
            }
            Self::Shooters if model.force.is_hero() => edit.clear(shoot::fields::SHOTS.key()),
            Self::Testers(0) if model.force.is_hero() => edit.clear(courage::fields::MODELS.key()),
            Self::Targets if model.force.is_hero() => edit.clear(shoot::fields::TARGET_COUNT.key()),
            _ => {}
        }
        edit.into()
    }
}

//! What picking a model, or ticking its wargear, does to a form.

use super::{
    Slot,
    fields::{GEAR, SEPARATOR},
    picked::{Picked, SHIELDWALL, hatred_tick},
};
use crate::{
    courage::fields::{MODELS, Tester},
    fields::Filling,
    fight::follow,
    library::Library,
    prelude::*,
    shoot::fields::{SHOTS, TARGET_COUNT, bowless_filling},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick {
    /// As a link's `gear` spells it.
    pub name: String,
    pub is_on: bool,
}

impl Slot {
    /// Puts the model with this id here, in place of any other.
    pub fn pick(self, values: &Values, library: &Library, id: &str) -> Action {
        let Some(mut picked) = library.find(id).map(Picked::bare) else {
            return Action::Refuse("That model is no longer in the catalogue.".to_owned());
        };
        let name = &picked.known.profile.name;
        let mut edit = Edit::new(format!("Pick {name}"));
        if let Self::Lead(side) = self {
            update_hatreds(&mut edit, values, library, side, &mut picked);
        } else if self == Self::Shooters {
            picked.take_a_bow();
            edit.fill(bowless_filling(picked.known.profile));
        }
        let Some(model) = picked.model() else {
            return Action::Refuse("That profile has no Fight value or no Attacks.".to_owned());
        };
        self.lower_banner(&mut edit, values, library);
        edit.fill(self.naming(name, id, &picked.ticked));
        edit.fill(self.filling(&model));
        match self {
            Self::Lead(side) => follow::new_lead(&mut edit, values, side, name, &model),
            Self::Helpers(side, slot) => follow::new_helper(&mut edit, values, side, slot, &model),
            Self::Shooters if model.force.is_hero() => edit.clear(SHOTS.key()),
            Self::Tester(Tester::Group(0)) if model.force.is_hero() => edit.clear(MODELS.key()),
            Self::Targets if model.force.is_hero() => edit.clear(TARGET_COUNT.key()),
            _ => {}
        }
        edit.into()
    }

    /// Leaves out what makes no difference here, such as a bow in a Courage test.
    pub fn ticks(self, values: &Values, library: &Library) -> Vec<Tick> {
        let Some(picked) = self.picked(values, library) else { return Vec::new() };
        let is_recruit = matches!(self, Self::Recruit(_));
        let mut names: Vec<String> = picked.upgrades().map(|(_, it)| it.name.clone()).collect();
        if let Some(model) = picked.model().filter(|_| !is_recruit) {
            names.extend(model.can_form_shieldwall.then(|| SHIELDWALL.to_owned()));
            names.extend(hatred_tick(&model));
        }
        let matters = |tick: &Tick| {
            is_recruit
                || tick.is_on
                || !self.changes(&picked, &picked.switched(&tick.name, true)).is_empty()
        };
        let ticks = names.into_iter().map(|name| Tick { is_on: picked.has(&name), name });
        ticks.filter(matters).collect()
    }

    /// Changes only the numbers that the tick bears on, so that other edits stay.
    pub fn tick(self, values: &Values, library: &Library, Tick { name, is_on }: &Tick) -> Edit {
        let step = if *is_on { format!("Tick {name}") } else { format!("Untick {name}") };
        let mut edit = Edit::new(step);
        let Some(picked) = self.picked(values, library) else { return edit };
        let ticked = picked.switched(name, *is_on);
        self.retick(&picked, &ticked, &mut edit);
        let Some((old, new)) = picked.model().zip(ticked.model()) else { return edit };
        if !new.force.banner {
            self.lower_banner(&mut edit, values, library);
        }
        if let Self::Lead(side) = self {
            if hatred_tick(&new).as_ref() == Some(name) {
                follow::hatred(&mut edit, values, side, &new);
            }
            follow::wargear(&mut edit, values, side, &old, &new);
        } else if let Self::Helpers(side, slot) = self {
            follow::helper(&mut edit, values, side, slot, &new);
        }
        edit
    }

    fn lower_banner(self, edit: &mut Edit, values: &Values, library: &Library) {
        let (side, bearer) = match self {
            Self::Lead(side) => (side, Group::Lead),
            Self::Helpers(side, slot) => (side, Group::Helpers(slot)),
            _ => return,
        };
        follow::banner(edit, values, library, side, bearer);
    }

    fn retick(self, old: &Picked, new: &Picked, edit: &mut Edit) {
        edit.fill([GEAR.within(&self.scope()).holding(new.ticked.join(SEPARATOR))]);
        edit.fill(self.changes(old, new));
    }

    /// The fields that `new` fills otherwise than `old`.
    fn changes(self, old: &Picked, new: &Picked) -> Filling {
        let [old, mut new] = [old, new]
            .map(|picked| picked.model().map(|model| self.filling(&model)).unwrap_or_default());
        let is_gone = |field: &FieldSpec| new.iter().all(|(other, _)| other.key() != field.key());
        let gone = old.iter().map(|(field, _)| field).filter(|field| is_gone(field));
        let gone: Filling = gone.map(|field| field.holding(field.default)).collect();
        new.retain(|(field, text)| {
            !old.iter().any(|(other, before)| other.key() == field.key() && before == text)
        });
        [new, gone].concat()
    }
}

/// Ticks a new lead's Hatred if it applies, and ticks or unticks the enemy's Hatred of it.
fn update_hatreds(
    edit: &mut Edit,
    values: &Values,
    library: &Library,
    side: Side,
    lead: &mut Picked,
) {
    let other = Slot::Lead(side.other());
    let Some((enemy, own)) = other.picked(values, library).zip(lead.model()) else { return };
    let Some(theirs) = enemy.model() else { return };
    lead.ticked.extend(hatred_tick(&own).filter(|_| own.hates(&theirs)));
    if let Some(tick) = hatred_tick(&theirs) {
        let switched = enemy.switched(&tick, theirs.hates(&own));
        other.retick(&enemy, &switched, edit);
        if let Some(theirs) = switched.model().filter(|new| *new != theirs) {
            follow::hatred(edit, values, side.other(), &theirs);
        }
    }
}

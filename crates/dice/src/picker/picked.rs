//! A picked model, with the wargear and circumstances that are ticked for it.

use wartable_engine::mesbg::profiles::Upgrade;

use super::{
    Slot, Subject,
    fields::{GEAR, MISSILE, PROFILE, SEPARATOR, SHIELDWALL, TICKS, list_in},
};
use crate::{
    fields::{Filling, scoped},
    library::{Known, Library},
    prelude::*,
};

#[derive(Clone)]
pub(crate) struct Picked<'a> {
    pub(crate) known: Known<'a>,
    /// As a link's `gear` spells them.
    pub(crate) ticked: Vec<String>,
    /// The keys of its rules' ticks.
    pub(super) circumstances: Vec<String>,
    /// Empty for the one that it would shoot with anyway.
    missile: String,
}

/// The item of `gear` by which an older link says that Hatred is in its figures.
pub(crate) fn hatred_tick(model: &Combatant) -> Option<String> {
    (!model.hatreds.is_empty()).then(|| format!("Hatred: fighting {}", model.hatreds.join(" or ")))
}

impl<'a> Picked<'a> {
    pub(super) fn bare(known: Known<'a>) -> Self {
        Self { known, ticked: Vec::new(), circumstances: Vec::new(), missile: String::new() }
    }

    /// The model that is picked in the scope of `values`, if the visitor has its profile.
    pub(crate) fn read(values: &Values, library: &'a Library) -> Option<Self> {
        let id = Some(values.text(&PROFILE)).filter(|id| !id.is_empty())?;
        Some(Self {
            known: library.find(id)?,
            ticked: list_in(values, &GEAR),
            circumstances: list_in(values, &TICKS),
            missile: values.text(&MISSILE).to_owned(),
        })
    }

    /// The reverse of [`Self::read`]. Only shooters have a field for the missile.
    pub(super) fn choices(&self, slot: Slot) -> Filling {
        let mut filling = vec![
            GEAR.holding(self.ticked.join(SEPARATOR)),
            TICKS.holding(self.circumstances.join(SEPARATOR)),
        ];
        filling.extend((slot == Slot::Shooters).then(|| MISSILE.holding(&self.missile)));
        scoped(&slot.scope(), filling)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.ticked.iter().any(|ticked| Name::new(ticked) == Name::new(name))
    }

    /// The upgrades with their places, without any that repeats an earlier name.
    pub(super) fn upgrades(&self) -> impl Iterator<Item = (usize, &'a Upgrade)> + use<'a> {
        let all = &self.known.profile.upgrades;
        let is_first = move |&(place, it): &(usize, &Upgrade)| {
            all[..place].iter().all(|other| Name::new(&other.name) != Name::new(&it.name))
        };
        all.iter().enumerate().filter(is_first)
    }

    /// With the missile that it shoots first.
    pub(crate) fn model(&self) -> Option<Combatant> {
        let mut model = self.equipped()?;
        if let Some(place) = model.missiles.iter().position(|it| it.name == self.missile) {
            model.missiles.swap(0, place);
        }
        Some(model)
    }

    /// The names of all that it can shoot with, in an order that no choice changes.
    pub(super) fn missiles(&self) -> Vec<String> {
        self.equipped().into_iter().flat_map(|it| it.missiles).map(|it| it.name).collect()
    }

    fn equipped(&self) -> Option<Combatant> {
        let bought = self.upgrades().filter(|(_, upgrade)| self.has(&upgrade.name));
        let mut loadout = Loadout::new(bought.map(|(place, _)| place).collect());
        loadout.in_shieldwall = self.has(SHIELDWALL);
        loadout.ticks.clone_from(&self.circumstances);
        let mut model = self.known.equip(&loadout)?;
        if hatred_tick(&model).is_some_and(|name| self.has(&name)) {
            model.apply_hatred();
        }
        Some(model)
    }

    /// It shoots with any missile that the tick gives it.
    pub(super) fn switched(&self, subject: &Subject, is_on: bool) -> Self {
        let mut new = self.clone();
        match subject {
            Subject::Gear(name) => new.ticked = self.gear_after(name, is_on),
            Subject::Circumstance(key) => new.circumstances = self.circumstances_after(key, is_on),
            Subject::Missile(name) if is_on => new.missile.clone_from(name),
            Subject::Missile(name) => {
                new.missile = self.missiles().into_iter().find(|it| it != name).unwrap_or_default();
            }
            Subject::Keyword(_) => {}
        }
        let (before, after) = (self.missiles(), new.missiles());
        let gained = after.iter().find(|it| !before.contains(it));
        let chosen = gained.or_else(|| after.iter().find(|it| **it == new.missile));
        new.missile = chosen.filter(|&it| Some(it) != after.first()).cloned().unwrap_or_default();
        new
    }

    fn circumstances_after(&self, key: &str, is_on: bool) -> Vec<String> {
        let all = self.equipped().map(|model| model.ticks).unwrap_or_default();
        let choice_of =
            |key: &str| all.iter().find(|it| it.key == key && it.is_exclusive).map(|it| &it.rule);
        let is_rival = |other: &str| choice_of(key).is_some() && choice_of(other) == choice_of(key);
        let others = self.circumstances.iter().filter(|it| *it != key && !is_rival(it));
        others.cloned().chain(is_on.then(|| key.to_owned())).collect()
    }

    fn gear_after(&self, name: &str, is_on: bool) -> Vec<String> {
        let upgrade = |name: &str| {
            self.upgrades().map(|(_, it)| it).find(|it| Name::new(&it.name) == Name::new(name))
        };
        let clash = |(one, other)| self.known.library.catalogue().clash(one, other);
        let clashes = |other: &str| upgrade(name).zip(upgrade(other)).is_some_and(clash);
        let stays =
            |other: &&String| Name::new(other) != Name::new(name) && !(is_on && clashes(other));
        self.ticked.iter().filter(stays).cloned().chain(is_on.then(|| name.to_owned())).collect()
    }

    /// Buys the cheapest bow unless the model has one, and failing that any other missile.
    pub(super) fn take_a_missile(&mut self) {
        let kinds: [fn(Combatant) -> bool; 2] =
            [|model| model.bow.is_some(), |model| !model.missiles.is_empty()];
        for is_armed in kinds {
            let shoots = |upgrades| self.known.equip(&Loadout::new(upgrades)).is_some_and(is_armed);
            if shoots(Vec::new()) {
                return;
            }
            let weapons = self.upgrades().filter(|&(place, _)| shoots(vec![place]));
            if let Some((_, cheapest)) = weapons.min_by_key(|(_, it)| it.points) {
                return self.ticked.push(cheapest.name.clone());
            }
        }
    }
}

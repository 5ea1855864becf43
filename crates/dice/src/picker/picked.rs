//! A picked model, with the wargear and circumstances that are ticked for it.
//!
//! A tick goes by its name, which is how a link's `gear` spells it.

use wartable_engine::mesbg::profiles::Upgrade;

use super::fields::{GEAR, PROFILE, list_in};
use crate::{
    library::{Known, Library},
    prelude::*,
};

pub(crate) const SHIELDWALL: &str = "In Shieldwall";

/// A model, and the names of its ticks.
#[derive(Clone)]
pub(crate) struct Picked<'a> {
    pub(crate) known: Known<'a>,
    pub(crate) ticked: Vec<String>,
}

pub(crate) fn hatred_tick(model: &Combatant) -> Option<String> {
    (!model.hatreds.is_empty()).then(|| format!("Hatred: fighting {}", model.hatreds.join(" or ")))
}

impl<'a> Picked<'a> {
    pub(super) fn bare(known: Known<'a>) -> Self {
        Self { known, ticked: Vec::new() }
    }

    /// The model that is picked in the scope of `values`, if the visitor has its profile.
    pub(crate) fn read(values: &Values, library: &'a Library) -> Option<Self> {
        let id = Some(values.text(&PROFILE)).filter(|id| !id.is_empty())?;
        Some(Self { known: library.find(id)?, ticked: list_in(values, &GEAR) })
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

    pub(crate) fn model(&self) -> Option<Combatant> {
        let bought = self.upgrades().filter(|(_, upgrade)| self.has(&upgrade.name));
        let mut loadout = Loadout::new(bought.map(|(place, _)| place).collect());
        loadout.in_shieldwall = self.has(SHIELDWALL);
        let mut model = self.known.equip(&loadout)?;
        if hatred_tick(&model).is_some_and(|name| self.has(&name)) {
            model.apply_hatred();
        }
        Some(model)
    }

    pub(super) fn switched(&self, name: &str, is_on: bool) -> Self {
        let upgrade = |name: &str| {
            self.upgrades().map(|(_, it)| it).find(|it| Name::new(&it.name) == Name::new(name))
        };
        let clash = |(one, other)| self.known.library.catalogue().clash(one, other);
        let clashes = |other: &str| upgrade(name).zip(upgrade(other)).is_some_and(clash);
        let stays =
            |other: &&String| Name::new(other) != Name::new(name) && !(is_on && clashes(other));
        let ticked =
            self.ticked.iter().filter(stays).cloned().chain(is_on.then(|| name.to_owned()));
        Self { known: self.known, ticked: ticked.collect() }
    }

    /// Buys the cheapest bow, unless the model has one.
    pub(super) fn take_a_bow(&mut self) {
        let shoots = |upgrades| {
            self.known.equip(&Loadout::new(upgrades)).is_some_and(|model| model.bow.is_some())
        };
        if !shoots(Vec::new()) {
            let bows = self.upgrades().filter(|&(place, _)| shoots(vec![place]));
            let cheapest = bows.map(|(_, bow)| bow).min_by_key(|bow| bow.points);
            self.ticked.extend(cheapest.map(|bow| bow.name.clone()));
        }
    }
}

//! The wargear and circumstances that can be ticked for a picked model.

use wartable_engine::{
    Side,
    mesbg::profiles::{Combatant, Loadout, Name, Upgrade},
};
use wartable_forms::{action::Edit, field::Values};

use super::{
    fields::{GEAR, PROFILE, SEPARATOR, list_in},
    slot::Slot,
};
use crate::{
    fields::Filling,
    fight::edits::{
        fight_if_unable_to_support, follow_hatred, follow_mount, follow_shield, keep_legal,
        lower_banner,
    },
    library::{Known, Library},
};

const SHIELDWALL: &str = "In Shieldwall";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick {
    pub label: String,
    pub is_on: bool,
}

/// A model, and the labels that are ticked for it.
#[derive(Clone)]
pub(crate) struct Picked<'a> {
    pub(crate) known: Known<'a>,
    pub(crate) ticked: Vec<String>,
}

fn hatred_label(model: &Combatant) -> Option<String> {
    (!model.hatreds.is_empty()).then(|| format!("Hatred: fighting {}", model.hatreds.join(" or ")))
}

/// The ticks that come to `model`, which has this loadout, in a fight against `enemy`.
pub(crate) fn ticks_for(
    known: Known,
    loadout: &Loadout,
    model: &Combatant,
    enemy: Option<&Combatant>,
) -> Vec<String> {
    let upgrades = loadout.upgrades.iter().filter_map(|&place| known.profile.upgrades.get(place));
    let shieldwall =
        (loadout.in_shieldwall && model.can_form_shieldwall).then(|| SHIELDWALL.to_owned());
    let hatred = hatred_label(model).filter(|_| enemy.is_some_and(|enemy| model.hates(enemy)));
    upgrades.map(|upgrade| upgrade.name.clone()).chain(shieldwall).chain(hatred).collect()
}

impl<'a> Picked<'a> {
    pub(super) fn bare(known: Known<'a>) -> Self {
        Self { known, ticked: Vec::new() }
    }

    fn has(&self, label: &str) -> bool {
        self.ticked.iter().any(|ticked| Name::new(ticked) == Name::new(label))
    }

    /// Of upgrades with one name, the first.
    fn upgrades(&self) -> impl Iterator<Item = (usize, &'a Upgrade)> + use<'a> {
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
        if hatred_label(&model).is_some_and(|label| self.has(&label)) {
            model.apply_hatred();
        }
        Some(model)
    }

    fn switched(&self, label: &str, is_on: bool, library: &Library) -> Self {
        let upgrade = |label: &str| {
            self.upgrades().map(|(_, it)| it).find(|it| Name::new(&it.name) == Name::new(label))
        };
        let clashes = |other: &str| {
            upgrade(label)
                .zip(upgrade(other))
                .is_some_and(|(one, other)| library.catalogue().clash(one, other))
        };
        let stays =
            |other: &&String| Name::new(other) != Name::new(label) && !(is_on && clashes(other));
        let ticked =
            self.ticked.iter().filter(stays).cloned().chain(is_on.then(|| label.to_owned()));
        Self { known: self.known, ticked: ticked.collect() }
    }

    /// Buys the cheapest bow, unless the model has one.
    pub(super) fn take_a_bow(&mut self) {
        let shoots = |upgrades| {
            self.known.equip(&Loadout::new(upgrades)).is_some_and(|model| model.bow.is_some())
        };
        if !shoots(Vec::new()) {
            let bows = self.upgrades().filter(|&(place, _)| shoots(vec![place]));
            self.ticked
                .extend(bows.min_by_key(|(_, bow)| bow.points).map(|(_, bow)| bow.name.clone()));
        }
    }

    /// Ticks this new lead's Hatred if it applies, and sets that of the enemy's lead by it.
    pub(super) fn mind_hatreds(
        &mut self,
        side: Side,
        values: &Values,
        library: &Library,
        edit: &mut Edit,
    ) {
        let other = Slot::Lead(side.other());
        let Some((enemy, own)) = other.picked(values, library).zip(self.model()) else { return };
        let Some(theirs) = enemy.model() else { return };
        self.ticked.extend(hatred_label(&own).filter(|_| own.hates(&theirs)));
        if let Some(label) = hatred_label(&theirs) {
            let switched = enemy.switched(&label, theirs.hates(&own), library);
            other.retick(&enemy, &switched, edit);
            if let Some(theirs) = switched.model().filter(|new| *new != theirs) {
                follow_hatred(edit, values, side.other(), &theirs);
            }
        }
    }
}

impl Slot {
    /// `None` if nothing was picked, or the visitor lacks that profile.
    pub(crate) fn picked<'a>(self, values: &Values, library: &'a Library) -> Option<Picked<'a>> {
        let scope = self.scope();
        let values = values.within(&scope);
        let id = Some(values.text(&PROFILE)).filter(|id| !id.is_empty())?;
        Some(Picked { known: library.find(id)?, ticked: list_in(&values, &GEAR) })
    }

    pub fn has_pick(self, values: &Values, library: &Library) -> bool {
        self.picked(values, library).is_some()
    }

    /// Leaves out what makes no difference here, such as a bow in a Courage test.
    pub fn ticks(self, values: &Values, library: &Library) -> Vec<Tick> {
        let Some(picked) = self.picked(values, library) else { return Vec::new() };
        let mut labels: Vec<String> =
            picked.upgrades().map(|(_, upgrade)| upgrade.name.clone()).collect();
        if let (Some(model), false) = (picked.model(), matches!(self, Self::Recruit(_))) {
            labels.extend(model.can_form_shieldwall.then(|| SHIELDWALL.to_owned()));
            labels.extend(hatred_label(&model));
        }
        let takes_all = matches!(self, Self::Recruit(_));
        let matters = |tick: &Tick| {
            takes_all
                || tick.is_on
                || !self.changes(&picked, &picked.switched(&tick.label, true, library)).is_empty()
        };
        labels
            .into_iter()
            .map(|label| Tick { is_on: picked.has(&label), label })
            .filter(matters)
            .collect()
    }

    /// Changes only the numbers that the tick bears on, so that other edits stay.
    pub fn tick(self, values: &Values, library: &Library, tick: &Tick) -> Edit {
        let mut edit = Edit::default();
        if let Some(picked) = self.picked(values, library) {
            let ticked = picked.switched(&tick.label, tick.is_on, library);
            self.retick(&picked, &ticked, &mut edit);
            let Some((old, new)) = picked.model().zip(ticked.model()) else { return edit };
            if !new.force.banner {
                lower_banner(&mut edit, values, library, self);
            }
            if let Self::Lead(side) = self {
                if old.force.mount.is_some() != new.force.mount.is_some() {
                    follow_mount(&mut edit, values, side, &new);
                }
                if old.abilities != new.abilities {
                    follow_shield(&mut edit, values, side, &new);
                }
                if hatred_label(&new).as_ref() == Some(&tick.label) {
                    follow_hatred(&mut edit, values, side, &new);
                }
                keep_legal(&mut edit, values);
            } else if let Self::Helpers(side, slot) = self {
                fight_if_unable_to_support(&mut edit, values, side, slot);
            }
        }
        edit
    }

    fn retick(self, old: &Picked, new: &Picked, edit: &mut Edit) {
        edit.fill([GEAR.within(&self.scope()).holding(new.ticked.join(SEPARATOR))]);
        edit.fill(self.changes(old, new));
    }

    fn changes(self, old: &Picked, new: &Picked) -> Filling {
        let [old, mut new] = [old, new]
            .map(|picked| picked.model().map(|model| self.filling(&model)).unwrap_or_default());
        let gone =
            old.iter().filter(|(field, _)| new.iter().all(|(other, _)| other.key() != field.key()));
        let gone: Vec<_> = gone.map(|(field, _)| field.holding(field.default)).collect();
        new.retain(|(field, text)| {
            !old.iter().any(|(other, before)| other.key() == field.key() && before == text)
        });
        new.extend(gone);
        new
    }
}

//! A model of the visitor's own, which is stored as the link to a fight in which it leads side A.

use std::sync::LazyLock;

use wartable_engine::mesbg::Modifier;
use wartable_forms::link::{self, NamedLink};

use super::unlinked::Unlinked;
use crate::{
    fields::Filling,
    fight::{fields::form, read::combatant},
    picker::{Picked, hatred_tick},
    prelude::*,
};

static FORM: LazyLock<Form> = LazyLock::new(form);

/// Gives a model that was read from a fight all else that the `picked` one has, and takes away what
/// held for that fight alone.
pub(crate) fn complete(model: &mut Combatant, picked: Option<Picked>) {
    (model.force.banner, model.force.charged) = (false, false);
    let Some((mut picked, fighting)) = picked.and_then(|it| Some((it.clone(), it.model()?))) else {
        return;
    };
    let hatred = hatred_tick(&fighting).map(|tick| Name::new(&tick));
    picked.ticked.retain(|tick| Some(Name::new(tick)) != hatred);
    let Some(source) = picked.model() else { return };
    let modifier = |it: &Combatant| it.force.lead.model.wound_modifier.get();
    let without_hatred = modifier(model) - modifier(&fighting) + modifier(&source);
    model.force.lead.model.wound_modifier = Modifier::clamped(without_hatred);
    // In a stored model, these say that it bears a banner, and that it has the rule.
    model.force.banner = source.force.banner;
    model.has_monstrous_charge |= source.has_monstrous_charge;
    Unlinked::of(&source).add_to(model);
}

pub(crate) fn write(name: String, filling: Filling, model: &Combatant) -> NamedLink {
    let mut entries = Entries::default();
    for (field, text) in filling {
        entries.set(field.key(), &text);
    }
    let values = Values::new(&entries, DecimalMark::Point);
    let details = serde_json::to_string(&Unlinked::of(model)).unwrap_or_default();
    NamedLink { details, ..NamedLink::new(name, link::write_form(routes::FIGHT, &FORM, &values)) }
}

pub(crate) fn read(record: &NamedLink) -> Option<Combatant> {
    let entries = link::read_form(&FORM, record.link.split_once('?')?.1);
    let mut model = combatant(&Values::new(&entries, DecimalMark::Point), Side::A).ok()?;
    // Without readable details, it still has all that its link holds.
    serde_json::from_str::<Unlinked>(&record.details).unwrap_or_default().add_to(&mut model);
    *model.force.traits_mut(Group::Lead) = model.traits();
    // A model can be saved with these, but no fight allows them.
    if !model.force.monster {
        model.abilities = model.abilities.without_brutal_attacks();
    }
    if model.force.rank == Rank::Warrior && model.force.has_might() {
        model.force.rank = Rank::ByWounds;
    }
    Some(model)
}

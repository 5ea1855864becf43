//! A model of the visitor's own, which is stored as the link to a fight in which it leads side A.

use std::sync::LazyLock;

use wartable_forms::link::{self, NamedLink};

use crate::{
    fields::Filling,
    fight::{fields::form, read::combatant},
    prelude::*,
};

static FORM: LazyLock<Form> = LazyLock::new(form);

pub(crate) fn write(name: String, filling: Filling) -> NamedLink {
    let mut entries = Entries::default();
    for (field, text) in filling {
        entries.set(field.key(), &text);
    }
    let values = Values::new(&entries, DecimalMark::Point);
    NamedLink { name, link: link::write_form(routes::FIGHT, &FORM, &values) }
}

pub(crate) fn read(record: &NamedLink) -> Option<Combatant> {
    let entries = link::read_form(&FORM, record.link.split_once('?')?.1);
    let mut model = combatant(&Values::new(&entries, DecimalMark::Point), Side::A).ok()?;
    // A model can be saved with these, but no fight allows them.
    if !model.force.monster {
        model.abilities = model.abilities.without_brutal_attacks();
    }
    if model.force.rank == Rank::Warrior && model.force.has_might() {
        model.force.rank = Rank::ByWounds;
    }
    Some(model)
}

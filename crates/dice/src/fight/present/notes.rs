//! What a player must know of the answer.

use wartable_engine::{Side, Sides, mesbg::Doubt};

use crate::{
    fight::{fields::RANK, read::Input, solve::Note},
    picker::uncounted_notes,
};

pub(super) fn notes(input: &Input, notes: &[(Side, Note)], names: &Sides<String>) -> Vec<String> {
    let models = Side::BOTH.into_iter().flat_map(|side| {
        input.identities[side].iter().map(move |(_, model)| (model, names[side].as_str()))
    });
    let notes = notes.iter().map(|&(side, note)| explain(note, &names[side], &names[side.other()]));
    notes.chain(uncounted_notes(models)).collect()
}

fn explain(note: Note, name: &str, enemy: &str) -> String {
    match note {
        Note::Doubt(Doubt::ChargeAtCavalry) => format!(
            "{enemy} is mounted, so {name} gets no extra Attack or knock-down from a cavalry charge."
        ),
        Note::Doubt(Doubt::SupportNeedsPikes) => {
            format!("A model takes one spear, so the support behind {name} must be pikes.")
        }
        Note::Doubt(Doubt::RendAtMount) => {
            format!("{name} rends, which is counted against the rider and not the mount.")
        }
        Note::EnemyMayBeHero => format!(
            "{name} can Challenge only a hero. If {enemy} is one, say so under “{field}”.",
            field = RANK.label()
        ),
        Note::ShieldLost => format!(
            "{name} fights two-handed, so its shield adds nothing, and its Defence counts as 1 lower."
        ),
        Note::ShieldMayBeCounted => format!(
            "{name} fights two-handed, when a shield adds nothing. Its Defence is counted as entered."
        ),
    }
}

//! Rules that reach other models than their bearer.

use super::{
    combatant::Combatant,
    row::{Row, Served},
    table::Entry,
};
use crate::mesbg::effects::SpecialRule;

/// What one model's rule does to others, as when Hobbits near it have +1 to wound.
///
/// To count it, add its [`Self::rule`] to the other model's rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Aura {
    /// As in [`Combatant::auras`]. It never changes.
    pub key: &'static str,
    /// A few words from the rule table, on when it reaches a model.
    pub label: &'static str,
    /// What it does to a model that it reaches.
    pub rule: SpecialRule,
    /// Whether it reaches its bearer's enemies, and not its friends.
    pub is_hostile: bool,
    row: &'static Row,
}

impl Aura {
    /// All that the rule table has.
    #[must_use]
    pub fn all() -> Vec<Self> {
        let mut auras = Vec::new();
        for entry in Entry::all() {
            // Any other bonus is a rule of each model in its army.
            for row in entry.rows().into_iter().filter(|row| row.hostile || !entry.is_army_bonus) {
                auras.extend(row.aura().map(|(key, label)| {
                    let rule = SpecialRule::new(entry.name.clone(), entry.all_effects(row));
                    Self { key, label, rule, is_hostile: row.hostile, row }
                }));
            }
        }
        auras
    }

    /// Those that these `friends` and `enemies` could give to a model, which goes by `name`. One that
    /// it has from a rule of its own is left out.
    #[must_use]
    pub fn offered(
        name: &str,
        model: &Combatant,
        friends: &[&Combatant],
        enemies: &[&Combatant],
    ) -> Vec<Self> {
        let mut auras = Self::all();
        auras.retain(|aura| {
            let gives = |bearer: &Combatant| bearer.auras.iter().any(|key| key == aura.key);
            let bearers = if aura.is_hostile { enemies } else { friends };
            let has_it = gives(model) && !aura.is_hostile && !aura.row.others;
            bearers.iter().any(|bearer| gives(bearer)) && !has_it && aura.serves(name, model)
        });
        auras
    }

    /// Whether it is meant for a model, which goes by `name`.
    #[must_use]
    pub fn serves(&self, name: &str, model: &Combatant) -> bool {
        let force = &model.force;
        self.row.serves(&Served::new(name, &model.keywords, force.is_hero(), force.mount.is_some()))
    }
}

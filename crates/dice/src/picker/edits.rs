//! What picking a model, or a tick under it, does to a form.

use super::{
    Slot, Subject, Tick,
    fields::{EFFECTS, KEYWORDS, OWN_EFFECTS, PROFILE, UNCOUNTED},
    identity::write_keywords,
    picked::{Picked, hatred_tick},
};
use crate::{
    courage::fields::{MODELS, Tester, WAR_HORN},
    fields::{Filling, entries_after},
    fight::{fields::BANNER, follow},
    game::PieceId,
    library::Library,
    lines::{self, fields::Place},
    magic,
    prelude::*,
    shoot::fields::{SHOTS, TARGET_COUNT, bowless_filling},
};

impl Slot {
    /// Puts the model with this id here. A hero is as the game has left it.
    pub fn pick(self, values: &Values, library: &Library, id: &str) -> Action {
        let Some(mut picked) = library.find(id).map(Picked::bare) else {
            return Action::Refuse("That model is no longer in the catalogue.".to_owned());
        };
        let Some(model) = picked.fresh() else {
            return Action::Refuse("That profile has no Fight value or no Attacks.".to_owned());
        };
        if let (Some(&side), true) = (self.armies(values).first(), model.force.is_hero()) {
            picked.piece = Some(PieceId::new(side, picked.known.name, 1));
            picked = picked.in_game(values);
        }
        if self == Self::Shooters {
            picked.take_a_missile();
        }
        let mut edit = Edit::new(format!("Pick {}", picked.known.profile.name));
        if let Self::Troops(place) = self {
            let _ = place.is_spears && picked.arm(|model| model.can_support);
            lines::edits::man_the_rank(&mut edit, values, place);
            if lines::edits::leads_its_spears(values, place) {
                let mut spears = picked.clone();
                if spears.arm(|model| model.can_support) {
                    Self::Troops(Place::spears(place.line)).put(&mut edit, values, &spears);
                }
            }
        }
        self.put(&mut edit, values, &picked);
        edit.into()
    }

    /// Puts a model here, in place of any other and all that came with it.
    pub(crate) fn put(self, edit: &mut Edit, values: &Values, picked: &Picked) {
        let (Some(model), library) = (picked.model(), picked.known.library) else { return };
        if let Self::Lead(side) = self {
            Self::Lead(side.other()).end_ticked_hatred(edit, values, library);
        } else if self == Self::Shooters {
            edit.fill(bowless_filling(picked.known.profile));
        }
        let scope = self.scope();
        edit.fill(self.naming(picked));
        edit.fill(self.filling(&model));
        // What was typed before any pick was meant for this model.
        let replaces = !values.is_blank(&PROFILE.within(&scope));
        if replaces {
            edit.clear(OWN_EFFECTS.within(&scope).key());
        }
        let is_single = model.force.is_hero() || model.force.monster;
        match self {
            Self::Lead(side) => follow::new_lead(edit, values, side, &model, replaces),
            Self::Helpers(side, slot) => {
                follow::new_helper(edit, values, side, slot, &model, replaces);
            }
            Self::Caster => magic::edits::new_caster(edit, values, &model),
            Self::Shooters if is_single => edit.clear(SHOTS.key()),
            Self::Tester(Tester::Group(0)) if is_single => edit.clear(MODELS.key()),
            Self::Targets if is_single => edit.clear(TARGET_COUNT.key()),
            _ => {}
        }
        self.put_down_what_was_borne(edit, values, library);
    }

    /// Changes only the numbers that the tick bears on, so that other edits stay.
    pub fn tick(self, values: &Values, library: &Library, tick: &Tick) -> Edit {
        let Tick { subject, label, is_on } = tick;
        let mut edit = Edit::new(format!("{} {label}", if *is_on { "Tick" } else { "Untick" }));
        if let Subject::Keyword(keyword) = subject {
            let mut keywords = self.identity(values).keywords;
            keywords.retain(|it| !it.is(keyword.as_str()));
            keywords.extend(is_on.then(|| keyword.clone()));
            edit.fill([KEYWORDS.within(&self.scope()).holding(write_keywords(&keywords))]);
            return edit;
        }
        let Some(picked) = self.picked(values, library) else { return edit };
        let ticked = picked.switched(subject, *is_on);
        // The lines are a trial, and no part of the game.
        if !matches!(self, Self::Troops(_)) {
            ticked.remember(&mut edit);
        }
        self.change(&mut edit, values, &picked, &ticked);
        edit
    }

    /// Takes the model here from how it was to how it is now.
    pub(crate) fn change(self, edit: &mut Edit, values: &Values, was: &Picked, is: &Picked) {
        self.retick(was, is, edit);
        let Some((old, new)) = was.model().zip(is.model()) else { return };
        if let Self::Lead(side) = self {
            follow::wargear(edit, values, side, &old, &new);
        } else if let Self::Helpers(side, slot) = self {
            follow::helper(edit, values, side, slot, &new);
        }
        self.put_down_what_was_borne(edit, values, is.known.library);
    }

    /// A banner or a war horn serves all of a model's friends. When `edit` takes one from its
    /// bearer, or takes the bearer away, they keep it only if another of them bears one.
    pub(crate) fn put_down_what_was_borne(
        self,
        edit: &mut Edit,
        values: &Values,
        library: &Library,
    ) {
        let (switch, bears): (_, fn(&Combatant) -> bool) = match self {
            Self::Lead(side) | Self::Helpers(side, _) => {
                (BANNER.within(SCOPES[side]), |model| model.force.banner)
            }
            Self::Tester(_) => (WAR_HORN, |model| model.has_war_horn),
            Self::Next
            | Self::Troops(_)
            | Self::Shooters
            | Self::Targets
            | Self::Caster
            | Self::Resister
            | Self::Recruit(_) => return,
        };
        let bearers = |values: &Values| {
            let models = self.with_friends(values).into_iter();
            models.filter_map(|it| it.picked(values, library)?.model()).filter(bears).count()
        };
        let left = bearers(&Values::new(&entries_after(edit, values), values.decimal_mark));
        if left < bearers(values) {
            edit.fill([switch.switched(left > 0)]);
        }
    }

    /// An older link has Hatred in its figures, which was for the enemy that is now replaced.
    fn end_ticked_hatred(self, edit: &mut Edit, values: &Values, library: &Library) {
        let Some(picked) = self.picked(values, library) else { return };
        if let Some(tick) = picked.model().and_then(|it| hatred_tick(&it))
            && picked.has(&tick)
        {
            self.retick(&picked, &picked.switched(&Subject::Gear(tick), false), edit);
        }
    }

    fn retick(self, old: &Picked, new: &Picked, edit: &mut Edit) {
        edit.fill(new.choices(self));
        edit.fill(self.changes(old, new));
    }

    /// The fields that `new` fills otherwise than `old`, and its rules, which an older link lacks.
    fn changes(self, old: &Picked, new: &Picked) -> Filling {
        let [old, mut new] = [old, new]
            .map(|picked| picked.model().map(|model| self.filling(&model)).unwrap_or_default());
        let is_gone = |field: &FieldSpec| new.iter().all(|(other, _)| other.key() != field.key());
        let gone = old.iter().map(|(field, _)| field).filter(|field| is_gone(field));
        let gone: Filling = gone.map(|field| field.holding(field.default)).collect();
        let of_rules = [EFFECTS, KEYWORDS, UNCOUNTED].map(|field| field.within(&self.scope()));
        new.retain(|(field, text)| {
            of_rules.iter().any(|it| it.key() == field.key())
                || !old.iter().any(|(other, before)| other.key() == field.key() && before == text)
        });
        [new, gone].concat()
    }
}

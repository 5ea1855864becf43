//! Chief Gear and charms, from level to level.

use wartable_engine::whiteout::{Ladder, LadderError, LadderUpgrade, Position, SlotUpgrade};

use super::entry::{Entry, NO_CHANGE};
use crate::{
    field::{Field, Form, Invalid, Repeated, Values},
    fields,
    modes::hall_of_chief::{buildings::BACKWARDS, levels::position_menu},
    report::Report,
};

/// The fields of one ladder.
#[derive(Clone, Copy)]
pub struct LadderFields {
    ladder: Ladder,
    /// The scope of the fields that set all slots.
    pub scope: &'static str,
    pub slot_noun: &'static str,
}

pub const GEAR: LadderFields =
    LadderFields { ladder: Ladder::Gear, scope: "gear", slot_noun: "Piece" };
pub const CHARMS: LadderFields =
    LadderFields { ladder: Ladder::Charms, scope: "charm", slot_noun: "Slot" };

impl LadderFields {
    pub fn slots(self) -> Repeated {
        Repeated::new(self.scope, self.ladder.slots())
    }

    /// A menu that reads as `None` at the option, if any, that stands before the positions.
    fn menu(
        self,
        key: &'static str,
        label: &'static str,
        first: &'static [(&'static str, &'static str)],
    ) -> Field<Option<Position>> {
        let kind = position_menu(self.ladder, first);
        Field::options(key, label, kind, |value| Some(value.parse().ok()))
    }

    /// "From" and "To" for all slots.
    pub fn for_all(self) -> [Field<Option<Position>>; 2] {
        [self.menu("from", "From", &[]).default("0"), self.menu("to", "To", &[NO_CHANGE])]
    }

    /// "From" and "To" for one slot.
    pub fn for_slot(self) -> [Field<Option<Position>>; 2] {
        let follow = &[("", "As set for all")];
        [self.menu("from", "From", follow), self.menu("to", "To", follow)]
    }

    pub(super) fn add_to(self, form: Form) -> Form {
        let ([from, to], [slot_from, slot_to]) = (self.for_all(), self.for_slot());
        form.with_scope(self.scope, &fields![from, to])
            .with_repeated(self.slots(), fields![slot_from, slot_to].into())
    }

    pub(super) fn read(self, values: &Values, report: &mut Report) -> Result<Entry, Invalid> {
        let ([from, to], [slot_from, slot_to]) = (self.for_all(), self.for_slot());
        let mut upgrade = LadderUpgrade::new(self.ladder);
        upgrade.from = values.within(self.scope).get(&from)?.unwrap_or_default();
        upgrade.to = values.within(self.scope).get(&to)?;
        for scope in self.slots().scopes() {
            let slot = values.within(&scope);
            upgrade.slots.push(SlotUpgrade::new(slot.get(&slot_from)?, slot.get(&slot_to)?));
        }
        let score = upgrade.score().map_err(|error| {
            let scope = match error {
                LadderError::Backwards { slot: Some(slot) } => self.slots().scope(slot),
                _ => self.scope.to_owned(),
            };
            report.refuse(&to.within(&scope), BACKWARDS)
        })?;
        Ok(Entry::gain(self.ladder.item(), score, "Score gained (not event points)"))
    }
}

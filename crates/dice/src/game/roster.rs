//! One army as it stands on the table.

use wartable_engine::mesbg::{BreakPoint, BrokenArmy};

use super::piece::{PieceId, SLAIN};
use crate::{
    armies::{Army, labels},
    library::Library,
    picker::Picked,
    prelude::*,
};

/// More like models than this are counted together, whatever they are.
const MAX_SINGLES: usize = 9;

/// Reading a list takes far longer than an edit should, so a page keeps this until the list changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// In the order of the list.
    pub pieces: Vec<Piece>,
    /// With those that cannot fight, or are not matched with a profile.
    pub models: usize,
    pub(crate) break_point: BreakPoint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    /// As short as tells it from the rest of its army.
    pub label: String,
    /// What tells it from its namesakes.
    pub detail: Option<String>,
    pub count: usize,
    /// It has more to keep count of than whether it lives.
    pub is_single: bool,
    /// At the start.
    pub model: Combatant,
    /// Its place among its army's kinds of model.
    pub(crate) unit: usize,
    profile: String,
    gear: Vec<String>,
    army: String,
}

/// How near an army is to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub models: usize,
    pub lost: usize,
    /// How many more it must lose to break. It is 0 once it has.
    pub to_break: usize,
    /// Likewise, to be down to a quarter.
    pub to_quarter: usize,
}

pub(crate) fn has_reserves(model: &Combatant) -> bool {
    model.force.is_hero() || model.force.wounds.get() > 1
}

impl Roster {
    /// It is empty if the list cannot be read.
    pub fn read(text: &str, library: &Library, side: Side) -> Self {
        Army::read(text, library, false).map(|army| Self::of(&army, side)).unwrap_or_default()
    }

    pub(crate) fn of(army: &Army, side: Side) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        for (unit, (fighters, label)) in army.fighters.iter().zip(labels::of(army)).enumerate() {
            let is_single = has_reserves(&fighters.combatant) && fighters.count <= MAX_SINGLES;
            let (name, gear) = (fighters.known.name, fighters.ticks());
            let copies = if is_single { fighters.count } else { 1 };
            for copy in 1..=copies {
                let mut ids = (1..).map(|number| PieceId::new(side, name, number));
                let Some(id) = ids.find(|id| pieces.iter().all(|other| other.id != *id)) else {
                    break;
                };
                pieces.push(Piece {
                    id,
                    label: if copies > 1 {
                        format!("{} {copy}", label.short)
                    } else {
                        label.short.clone()
                    },
                    detail: label.distinction.clone(),
                    count: fighters.count / copies,
                    is_single,
                    model: fighters.combatant.clone(),
                    unit,
                    profile: fighters.id.clone(),
                    gear: gear.clone(),
                    army: fighters.army(),
                });
            }
        }
        Self { pieces, models: army.models(), break_point: army.break_point }
    }

    pub fn standing(&self, values: &Values, side: Side) -> Standing {
        let of_pieces: usize = self.pieces.iter().map(|it| it.count - it.alive(values)).sum();
        let others = PieceId::army(side).number(values, SLAIN).unwrap_or(0);
        let (models, lost) = (self.models, self.models.min(of_pieces + usize::from(others)));
        Standing {
            models,
            lost,
            to_break: self.break_point.losses(models).saturating_sub(lost),
            to_quarter: (models - lost).saturating_sub(BrokenArmy::quarter_of(models)),
        }
    }

    /// The most numerous of the warriors that `suit`, and of two such the first.
    pub(crate) fn commonest(
        &self,
        values: &Values,
        suit: &dyn Fn(&Piece) -> bool,
    ) -> Option<&Piece> {
        let warriors = self
            .pieces
            .iter()
            .filter(|it| !it.model.force.is_hero() && it.alive(values) > 0 && suit(it));
        warriors.rev().max_by_key(|it| self.alive_like(values, it))
    }

    /// Of its whole kind, though they be followed one by one.
    pub(crate) fn alive_like(&self, values: &Values, piece: &Piece) -> usize {
        self.pieces.iter().filter(|it| it.unit == piece.unit).map(|it| it.alive(values)).sum()
    }
}

impl Piece {
    pub fn alive(&self, values: &Values) -> usize {
        if self.is_single {
            return usize::from(!self.id.has_fallen(values));
        }
        self.count.saturating_sub(self.id.number(values, SLAIN).unwrap_or(0).into())
    }

    /// As the list has it.
    pub(crate) fn as_listed<'a>(&self, library: &'a Library) -> Option<Picked<'a>> {
        let mut picked = Picked::bare(library.find(&self.profile)?);
        (picked.ticked, picked.army) = (self.gear.clone(), self.army.clone());
        picked.piece = Some(self.id.clone());
        Some(picked)
    }

    /// As it stands now.
    pub(crate) fn picked<'a>(&self, values: &Values, library: &'a Library) -> Option<Picked<'a>> {
        Some(self.as_listed(library)?.in_game(values))
    }
}

impl Standing {
    pub fn is_broken(self) -> bool {
        self.to_break == 0
    }

    pub fn in_words(self) -> String {
        let left = format!("{} of {} left", self.models - self.lost, self.models);
        match (self.to_break, self.to_quarter) {
            (_, 0) => format!("{left} · down to a quarter"),
            (0, more) => format!("{left} · broken, {more} from a quarter"),
            (more, _) => format!("{left} · {more} from breaking"),
        }
    }
}

//! What a model or an army has left, to be counted down with a tap.

use wartable_engine::mesbg::profiles::Reserve;

use super::{
    Game, PieceId,
    piece::{SLAIN, key_of},
    roster::has_reserves,
};
use crate::{
    fight::fields::{CHOSEN, HEROIC},
    picker::{Slot, fields::short_name},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tallied {
    Reserve(Reserve),
    /// The models that live.
    Models,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub tallied: Tallied,
    pub left: usize,
    pub full: usize,
    id: PieceId,
    name: String,
    /// How many can be given back here.
    gone: usize,
    /// Where it is on show.
    slot: Option<Slot>,
    /// Its model has called a heroic action in the fight on show.
    has_called: bool,
}

impl Tallied {
    pub fn label(self) -> &'static str {
        match self {
            Self::Reserve(Reserve::Wounds) => "Wounds",
            Self::Reserve(Reserve::Might) => "Might",
            Self::Reserve(Reserve::Will) => "Will",
            Self::Reserve(Reserve::Fate) => "Fate",
            Self::Models => "Alive",
        }
    }
}

impl Slot {
    /// None unless its model is one of the game's.
    pub fn gauges(self, values: &Values, game: Game) -> Vec<Gauge> {
        let picked = self.picked(values, game.library).filter(|_| !matches!(self, Self::Troops(_)));
        let Some((id, model, picked)) =
            picked.and_then(|it| Some((it.piece.clone()?, it.fresh()?, it)))
        else {
            return Vec::new();
        };
        let name = short_name(&picked.known.profile.name);
        let has_called =
            values.get(&HEROIC.within(&self.scope())).is_ok_and(|it| it != HeroicAction::None);
        let gauge = |tallied, left: usize, full: usize| Gauge {
            tallied,
            left,
            full: full.max(left),
            id: id.clone(),
            name: name.to_owned(),
            gone: full.saturating_sub(left),
            slot: Some(self),
            has_called,
        };
        if let Some(kind) = game.piece(&id).filter(|it| !it.is_single) {
            return vec![gauge(Tallied::Models, kind.alive(values), kind.count)];
        }
        let of_reserve = |reserve| {
            let full = model.reserves()[reserve];
            let left = id.number(values, key_of(reserve)).unwrap_or(full);
            gauge(Tallied::Reserve(reserve), left.into(), full.into())
        };
        let gauges = Reserve::ALL.into_iter().map(of_reserve);
        gauges.filter(|gauge| gauge.full > 0 && has_reserves(&model)).collect()
    }
}

impl Game<'_> {
    /// A whole army's models. A tap on it counts a loss that belongs to no chip.
    pub fn gauge(&self, values: &Values, side: Side) -> Option<Gauge> {
        let (standing, id) = (self.rosters[side].standing(values, side), PieceId::army(side));
        (standing.models > 0).then(|| Gauge {
            tallied: Tallied::Models,
            left: standing.models - standing.lost,
            full: standing.models,
            gone: id.number(values, SLAIN).unwrap_or(0).into(),
            id,
            name: "Another model".to_owned(),
            slot: None,
            has_called: false,
        })
    }
}

impl Gauge {
    pub fn can_step(&self, gives_back: bool) -> bool {
        if gives_back { self.gone > 0 } else { self.left > 0 }
    }

    /// Takes one off, or gives one back.
    pub fn step(&self, gives_back: bool) -> Action {
        let (name, label) = (&self.name, self.tallied.label());
        if !self.can_step(gives_back) {
            let reason = if gives_back {
                "There is nothing to give back here."
            } else {
                "None is left. Tap + to give one back."
            };
            return Action::Refuse(reason.to_owned());
        }
        let stepped = |number: usize, is_up| if is_up { number + 1 } else { number - 1 };
        let (step, what, number) = match (self.tallied, gives_back) {
            (Tallied::Models, true) => {
                (format!("{name} is back"), SLAIN, stepped(self.gone, false))
            }
            (Tallied::Models, false) => {
                (format!("{name} is slain"), SLAIN, stepped(self.gone, true))
            }
            (Tallied::Reserve(reserve), _) => {
                let sign = if gives_back { '+' } else { '−' };
                (
                    format!("{name}: {label} {sign}1"),
                    key_of(reserve),
                    stepped(self.left, gives_back),
                )
            }
        };
        let mut edit = Edit::new(step);
        edit.set_key(&self.id.entry(what), number.min(u8::MAX.into()).to_string());
        // The Might of a fight includes that of a called action, which would otherwise be paid for twice.
        if let (
            Some(slot @ (Slot::Lead(_) | Slot::Helpers(..))),
            Tallied::Reserve(Reserve::Might),
            false,
        ) = (self.slot, self.tallied, gives_back)
        {
            edit.clear(HEROIC.within(&slot.scope()).key());
            edit.clear(CHOSEN.key());
            if self.has_called {
                edit = edit.saying(format!(
                    "The call is paid for, so the advice is now for {name}’s next fight."
                ));
            }
        }
        edit.into()
    }
}

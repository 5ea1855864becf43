//! Which model of the game a place in a form stands for, and the entries that say how it has fared.
//!
//! None of these is a field of a form, so no link holds them.

use std::fmt;

use wartable_engine::mesbg::profiles::Reserve;

use crate::{fields::GAME, prelude::*};

/// In the scope of a model: its [`PieceId`].
pub(crate) const PIECE: Field<String> = Field::text("piece", "", "");

/// A model that is followed by itself, or all the warriors of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PieceId {
    pub side: Side,
    key: String,
}

impl PieceId {
    /// The first of its name has the number 1. Its wargear may change during a game, and so is no part of this.
    pub(crate) fn new(side: Side, name: &Name, number: usize) -> Self {
        Self { side, key: format!("{}-{number}", name.key()) }
    }

    /// Stands for the losses that are not counted under any model.
    pub(crate) fn army(side: Side) -> Self {
        Self { side, key: "army".to_owned() }
    }

    /// The one in the scope of `values`.
    pub(crate) fn read(values: &Values) -> Option<Self> {
        let (scope, key) = values.text(&PIECE).split_once('.')?;
        let side = Side::BOTH.into_iter().find(|&side| SCOPES[side] == scope)?;
        Some(Self { side, key: key.to_owned() })
    }

    /// The key of the entry for one thing about it. Without that entry, the thing is as at the start.
    pub(crate) fn entry(&self, what: &str) -> String {
        format!("{GAME}.{self}.{what}")
    }

    pub(crate) fn text<'a>(&self, values: &Values<'a>, what: &str) -> Option<&'a str> {
        values.entries.get(&self.entry(what))
    }

    pub(crate) fn number(&self, values: &Values, what: &str) -> Option<u8> {
        self.text(values, what)?.parse().ok()
    }

    /// Whether it is followed by itself, and has lost its last Wound.
    pub(crate) fn has_fallen(&self, values: &Values) -> bool {
        self.number(values, key_of(Reserve::Wounds)) == Some(0)
    }
}

impl fmt::Display for PieceId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", SCOPES[self.side], self.key)
    }
}

/// The entry that counts the slain of a kind, or of an army.
pub(crate) const SLAIN: &str = "slain";

/// Of the entry for what is left of it, and of its field in a fight.
pub(crate) fn key_of(reserve: Reserve) -> &'static str {
    match reserve {
        Reserve::Wounds => "wounds",
        Reserve::Might => "might",
        Reserve::Will => "will",
        Reserve::Fate => "fate",
    }
}

/// Has the game follow a number that was typed for the model in `scope`.
pub(crate) fn note_typed(edit: &mut Edit, values: &Values, scope: &str, field: &FieldSpec) {
    let own = values.within(scope);
    let typed = field.number(own.text(field), values.decimal_mark);
    if let (Some(id), Ok(typed)) = (PieceId::read(&own), typed) {
        edit.set_key(&id.entry(field.key()), format::plain(typed.value));
    }
}

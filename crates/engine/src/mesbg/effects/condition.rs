//! What must hold for an effect to apply.

use std::{fmt, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use super::{
    argument::BadEffect,
    keyword::Keyword,
    situation::{Occasion, Party, Reason, Situation},
};
use crate::mesbg::fight::Weapon;

/// Something that is true or false of a model. It is written as its name, such as `two-handed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    /// It charged this turn. A model was charged if its enemy did.
    Charged,
    /// It moved before it shoots.
    Moved,
    /// It rides.
    Mounted,
    /// It counts as trapped.
    Trapped,
    /// It lies prone.
    Prone,
    /// The other side has more models in the fight. Supporters do not count.
    Outnumbered,
    /// Its side has no other model in the fight, and no supporter.
    Alone,
    /// It supports.
    Supporting,
    /// Its side has a supporter.
    Supported,
    /// It fights with two hands.
    TwoHanded,
    /// It shields.
    Shielding,
    /// It strikes or shoots with an Elven weapon.
    Elven,
    /// The model with the effect is not Transfixed.
    Active,
    /// This is the turn at hand, and not a later one that best play looks ahead to.
    FirstTurn,
    /// This is a fight, and not a shot or a Courage test.
    InFight,
    /// This is a Courage test against Terror.
    Terror,
    /// This is a Courage test for a broken army.
    Broken,
}

/// What a [`Condition`] asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Test {
    /// Of the model itself: `charged`.
    Own(Fact),
    /// Of its enemy: `enemy-trapped`.
    Enemy(Fact),
    /// Whether the enemy has any of these keywords: `vs:orc/goblin`.
    Against(Vec<Keyword>),
}

/// A test, or with `not-` before it the opposite.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Condition {
    /// What is asked.
    pub test: Test,
    /// The answer under which the effect applies.
    pub wanted: bool,
}

impl Condition {
    /// That `test` comes out as `wanted`.
    #[must_use]
    pub const fn new(test: Test, wanted: bool) -> Self {
        Self { test, wanted }
    }

    pub(super) fn holds(&self, situation: &Situation, is_active: bool) -> bool {
        let is_true = |fact: Fact, of: &Party, other: &Party| match fact {
            Fact::Charged => of.charged,
            Fact::Moved => of.moved,
            Fact::Mounted => of.is_mounted,
            Fact::Trapped => of.is_trapped,
            Fact::Prone => of.is_prone,
            Fact::Outnumbered => other.comrades > of.comrades,
            Fact::Alone => of.comrades == 0 && !of.is_supported,
            Fact::Supporting => of.is_supporting,
            Fact::Supported => of.is_supported,
            Fact::TwoHanded => of.weapon == Weapon::TwoHanded,
            Fact::Shielding => of.weapon == Weapon::Shielding,
            Fact::Elven => of.is_elven,
            Fact::Active => is_active,
            Fact::FirstTurn => !situation.is_later_turn,
            Fact::InFight => matches!(situation.occasion, Occasion::Fight | Occasion::LaterTurns),
            Fact::Terror => situation.reason == Reason::Terror,
            Fact::Broken => situation.reason == Reason::Broken,
        };
        let Situation { own, enemy, .. } = situation;
        self.wanted
            == match &self.test {
                Test::Own(fact) => is_true(*fact, own, enemy),
                Test::Enemy(fact) => is_true(*fact, enemy, own),
                Test::Against(keywords) => keywords.iter().any(|keyword| enemy.is(keyword)),
            }
    }
}

impl Fact {
    /// Every fact.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// As the text form spells it.
    #[must_use]
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Condition {
    type Err = BadEffect;

    fn from_str(text: &str) -> Result<Self, BadEffect> {
        let text = text.trim();
        let fact = |key: &str| {
            let known = Fact::ALL.iter().find(|fact| fact.key() == key);
            known.copied().ok_or_else(|| BadEffect::UnknownCondition(text.to_owned()))
        };
        let (key, wanted) = text.strip_prefix("not-").map_or((text, true), |key| (key, false));
        let asked = match (key.strip_prefix("vs:"), key.strip_prefix("enemy-")) {
            (Some(list), _) => {
                Test::Against(list.split('/').map(str::parse).collect::<Result<_, _>>()?)
            }
            (_, Some(key)) => Test::Enemy(fact(key)?),
            (None, None) => Test::Own(fact(key)?),
        };
        Ok(Self::new(asked, wanted))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.wanted { "" } else { "not-" })?;
        match &self.test {
            Test::Own(fact) => f.write_str(fact.key()),
            Test::Enemy(fact) => write!(f, "enemy-{}", fact.key()),
            Test::Against(keywords) => {
                let words: Vec<&str> = keywords.iter().map(Keyword::as_str).collect();
                write!(f, "vs:{}", words.join("/"))
            }
        }
    }
}

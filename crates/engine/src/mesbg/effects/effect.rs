//! Changes under their conditions, alone, in lists and under a rule's name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    argument::BadEffect,
    change::Change,
    condition::Condition,
    in_force::InForce,
    keyword::Keyword,
    situation::{Occasion, Situation},
};

/// A change that applies while all its conditions hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub change: Change,
    /// With none, it always applies.
    pub conditions: Vec<Condition>,
}

impl From<Change> for Effect {
    fn from(change: Change) -> Self {
        Self { change, conditions: Vec::new() }
    }
}

/// The effects of one model or rule. Their order makes no difference to the dice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    /// Whether there are none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The changes whose conditions hold.
    #[must_use]
    pub fn in_force(&self, situation: &Situation) -> InForce {
        let holds = |effect: &Effect, is_active| {
            effect.conditions.iter().all(|condition| condition.holds(situation, is_active))
        };
        let is_active = !self.0.iter().any(|it| it.change == Change::Transfixed && holds(it, true));
        let changes = self.0.iter().filter(|it| holds(it, is_active)).map(|it| it.change);
        InForce::new(changes.collect(), situation.enemy.comrades)
    }

    /// Those that could change an answer of this kind.
    #[must_use]
    pub fn bearing_on(&self, occasion: Occasion) -> Self {
        Self(self.0.iter().filter(|it| it.change.bears_on(occasion)).cloned().collect())
    }

    /// Each, under one more condition.
    #[must_use]
    pub fn under(mut self, condition: &Condition) -> Self {
        for effect in self.0.iter_mut().filter(|it| !it.conditions.contains(condition)) {
            effect.conditions.push(condition.clone());
        }
        self
    }

    /// Adds those of `other`.
    pub fn add(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }
}

/// Effects under the name of the rule or the wargear that they come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpecialRule {
    /// It is empty for effects that a player adds without one.
    pub name: String,
    /// What it does.
    pub effects: Effects,
}

impl SpecialRule {
    /// `effects` under `name`.
    #[must_use]
    pub const fn new(name: String, effects: Effects) -> Self {
        Self { name, effects }
    }
}

/// What a model brings to the dice beyond its figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Traits {
    /// What its enemies' conditions ask about.
    pub keywords: Vec<Keyword>,
    /// What its rules do.
    pub effects: Effects,
}

impl Traits {
    /// Of a model with these keywords and rules.
    #[must_use]
    pub fn new(keywords: Vec<Keyword>, rules: &[SpecialRule]) -> Self {
        let mut effects = Effects::default();
        for rule in rules {
            effects.add(&rule.effects);
        }
        Self { keywords, effects }
    }
}

impl FromStr for Effect {
    type Err = BadEffect;

    fn from_str(text: &str) -> Result<Self, BadEffect> {
        let mut parts = text.split('@');
        let change = parts.next().unwrap_or_default().parse()?;
        Ok(Self { change, conditions: parts.map(str::parse).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.change)?;
        self.conditions.iter().try_for_each(|condition| write!(f, "@{condition}"))
    }
}

impl FromStr for Effects {
    type Err = BadEffect;

    fn from_str(text: &str) -> Result<Self, BadEffect> {
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        parts.map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, effect)| {
            write!(f, "{}{effect}", if place == 0 { "" } else { "," })
        })
    }
}

impl TryFrom<String> for Effects {
    type Error = BadEffect;

    fn try_from(text: String) -> Result<Self, BadEffect> {
        text.parse()
    }
}

impl From<Effects> for String {
    fn from(effects: Effects) -> Self {
        effects.to_string()
    }
}

impl FromStr for SpecialRule {
    type Err = BadEffect;

    fn from_str(text: &str) -> Result<Self, BadEffect> {
        let (name, effects) = text.rsplit_once('=').unwrap_or(("", text));
        Ok(Self::new(name.trim().to_owned(), effects.parse()?))
    }
}

impl fmt::Display for SpecialRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, effects } = self;
        write!(f, "{name}{}{effects}", if name.is_empty() { "" } else { "=" })
    }
}

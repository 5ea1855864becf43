//! Who a model is beyond its numbers: its name, keywords and rules, as a form holds them.

use wartable_engine::mesbg::{
    effects::{BadEffect, Effect, Keyword, Occasion, SpecialRule, Test, Traits},
    profiles::could_change,
};
use wartable_forms::field::members;

use super::fields::{
    EFFECTS, KEYWORDS, OWN_EFFECTS, SEPARATOR, UNCOUNTED, list_in, name_in, short_name,
};
use crate::{game::PieceId, prelude::*};

/// The most effects, or keywords, that one field holds.
const MAX_ITEMS: usize = 60;

/// Two answers that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub name: Option<String>,
    pub keywords: Vec<Keyword>,
    /// Those that came with the model, and then the player's own.
    pub rules: Vec<SpecialRule>,
    /// The names of its rules that the numbers leave out.
    pub uncounted: Vec<String>,
}

/// A field whose text cannot be read, and why.
pub(crate) struct Unreadable(Box<FieldSpec>, String);

impl Unreadable {
    pub(crate) fn mark(self, remarks: &mut Remarks) -> Invalid {
        remarks.refuse(&self.0, &self.1)
    }
}

impl Identity {
    pub(crate) fn read(values: &Values, scope: &str) -> Result<Self, Unreadable> {
        let own = values.within(scope);
        let text = |field: &Field<String>| {
            let error = field.error(own.text(field), own.decimal_mark);
            error.map_or(Ok(own.text(field)), Err)
        };
        let at = |field: &Field<String>| {
            let field = Box::new(field.within(scope).into());
            move |cause| Unreadable(field, cause)
        };
        let keywords = text(&KEYWORDS).and_then(read_keywords).map_err(at(&KEYWORDS))?;
        let mut rules = Vec::new();
        for field in [&EFFECTS, &OWN_EFFECTS] {
            for rule in text(field).and_then(read_rules).map_err(at(field))? {
                // No rule counts twice.
                if rule.name.is_empty() || !rules.contains(&rule) {
                    rules.push(rule);
                }
            }
        }
        Ok(Self { name: name_in(&own), keywords, rules, uncounted: list_in(&own, &UNCOUNTED) })
    }

    /// Keeps only the uncounted rules that could change an answer of these kinds.
    pub(crate) fn narrow_to(&mut self, occasions: &[Occasion]) {
        self.uncounted.retain(|name| could_change(name, occasions));
    }

    /// Marks any field that cannot be read.
    pub(crate) fn read_for(
        occasion: Occasion,
        values: &Values,
        scope: &str,
        remarks: &mut Remarks,
    ) -> Result<Self, Invalid> {
        let mut identity = Self::read(values, scope).map_err(|it| it.mark(remarks))?;
        identity.narrow_to(&[occasion]);
        Ok(identity)
    }

    /// Declines to answer for a model of the game that has lost its last Wound.
    pub(crate) fn check_alive(
        &self,
        values: &Values,
        scope: &str,
        remarks: &mut Remarks,
    ) -> Result<(), Invalid> {
        if PieceId::read(&values.within(scope)).is_some_and(|it| it.has_fallen(values)) {
            let name = self.short_name().unwrap_or("This model");
            return Err(remarks
                .decline(&format!("{name} is slain. Tap another model, or give a Wound back.")));
        }
        Ok(())
    }

    pub(crate) fn short_name(&self) -> Option<&str> {
        self.name.as_deref().map(short_name)
    }

    pub(crate) fn traits(&self) -> Traits {
        Traits::new(self.keywords.clone(), &self.rules)
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.rules.iter().flat_map(|rule| &rule.effects.0)
    }

    /// What the conditions of its effects ask.
    pub(crate) fn tests(&self) -> impl Iterator<Item = &Test> {
        self.effects().flat_map(|effect| &effect.conditions).map(|condition| &condition.test)
    }

    /// The name of each rule, with the traits that the model would have without it.
    pub(crate) fn without_each_rule(&self) -> Vec<(String, Traits)> {
        let without = |(place, rule)| {
            let mut others = self.rules.clone();
            others.remove(place);
            (rule_label(rule), Traits::new(self.keywords.clone(), &others))
        };
        self.rules.iter().enumerate().map(without).collect()
    }

    /// The rules without which `answer` would be another.
    pub(crate) fn telling_rules(&self, answer: &dyn Fn(&Traits) -> Vec<f64>) -> Vec<String> {
        if self.rules.is_empty() {
            return Vec::new();
        }
        let with_all = answer(&self.traits());
        let rules = self.without_each_rule().into_iter();
        rules.filter(|(_, rest)| differ(&answer(rest), &with_all)).map(|(name, _)| name).collect()
    }

    /// Names the rules that changed the answer, and those that are left out of it.
    pub(crate) fn notes(&self, unnamed: &str, telling: &[String]) -> Vec<String> {
        self.telling_note(unnamed, telling)
            .into_iter()
            .chain(self.uncounted_note(unnamed))
            .collect()
    }

    pub(crate) fn telling_note(&self, unnamed: &str, telling: &[String]) -> Option<String> {
        self.note("Changes the odds", unnamed, telling)
    }

    pub(crate) fn uncounted_note(&self, unnamed: &str) -> Option<String> {
        self.note("Not counted", unnamed, &self.uncounted)
    }

    fn note(&self, what: &str, unnamed: &str, rules: &[String]) -> Option<String> {
        // The name of a rule may be a sentence of its own.
        let stop = if rules.last()?.ends_with(['.', '!', '?']) { "" } else { "." };
        Some(format!(
            "{what} for {}: {}{stop}",
            self.short_name().unwrap_or(unnamed),
            rules.join("; ")
        ))
    }
}

pub(crate) fn differ(figures: &[f64], others: &[f64]) -> bool {
    figures.iter().zip(others).any(|(one, other)| (one - other).abs() > ROUNDING)
}

/// Its name, or else its effects as they were typed.
pub(super) fn rule_label(rule: &SpecialRule) -> String {
    if rule.name.is_empty() { rule.effects.to_string() } else { rule.name.clone() }
}

pub(super) fn write_rules(rules: &[SpecialRule]) -> String {
    let texts = rules.iter().map(|rule| rule.to_string().replace(SEPARATOR, "/"));
    texts.collect::<Vec<_>>().join(SEPARATOR)
}

pub(super) fn write_keywords(keywords: &[Keyword]) -> String {
    keywords.iter().map(Keyword::as_str).collect::<Vec<_>>().join(",")
}

pub(super) fn read_rules(text: &str) -> Result<Vec<SpecialRule>, String> {
    let parts = text.split(SEPARATOR).filter(|part| !part.trim().is_empty());
    let read = |part: &str| match part.parse::<SpecialRule>() {
        Ok(rule) if rule.effects.is_empty() => {
            Err(format!("{} has no effect. Give it one, such as wound:1.", format::quoted(part)))
        }
        Ok(rule) => Ok(rule),
        Err(cause) => Err(format!("In {}, {cause}.", format::quoted(part.trim()))),
    };
    let rules: Vec<SpecialRule> = parts.map(read).collect::<Result<_, _>>()?;
    within_limit(rules.iter().map(|rule| rule.effects.0.len()).sum(), "effects")?;
    Ok(rules)
}

fn read_keywords(text: &str) -> Result<Vec<Keyword>, String> {
    within_limit(members(text).count(), "keywords")?;
    let explain = |cause: BadEffect| format!("{cause}. List short words, such as orc,mordor.");
    members(text).map(|word| word.parse().map_err(explain)).collect()
}

fn within_limit(count: usize, items: &str) -> Result<(), String> {
    if count > MAX_ITEMS {
        return Err(format!("That is {count} {items}. Use at most {MAX_ITEMS}."));
    }
    Ok(())
}

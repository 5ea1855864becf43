//! The one declaration of a field, which drives its control, its messages, links and storage.

use rust_decimal::Decimal;

use super::problem::Problem;
use crate::text::{
    format,
    number::{Locale, NumberError, Style, Typed, parse_plain, parse_typed},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// The link key, and the control's `name`.
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) kind: Kind,
    /// The text when a link leaves the key out. Part of the link format.
    pub(crate) default: &'static str,
    /// What an empty field stands for. `None` if it must be filled in.
    pub(crate) blank: Option<&'static str>,
}

/// A choice's link value and its label.
pub(crate) type Options = &'static [(&'static str, &'static str)];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Number(Number),
    /// A few options, all on show.
    Segments(Options),
    /// Many options, or long ones.
    Menu(Options),
    Switch,
    Name,
    /// Pasted text that feeds other fields, and is not kept in links.
    Paste,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    pub(crate) min: i64,
    pub(crate) max: i64,
    /// The most decimal places.
    pub(crate) places: u32,
    pub(crate) style: Style,
    /// Small enough for − and + buttons to help.
    pub(crate) stepper: bool,
    /// A negative number counts as 0 and is no error.
    pub(crate) lifts_negatives: bool,
}

impl Number {
    pub(crate) const fn whole(min: i64, max: i64) -> Self {
        Self { min, max, places: 0, style: Style::Count, stepper: false, lifts_negatives: false }
    }

    pub(crate) const fn decimal(min: i64, max: i64, places: u32, style: Style) -> Self {
        Self { places, style, ..Self::whole(min, max) }
    }

    fn check(&self, value: Decimal) -> Result<Decimal, Problem> {
        if self.lifts_negatives && value.is_sign_negative() {
            Ok(Decimal::ZERO)
        } else if value < self.min.into() {
            Err(Problem::TooSmall)
        } else if value > self.max.into() {
            Err(Problem::Number(NumberError::TooLarge))
        } else if value.scale() > self.places {
            Err(Problem::Number(NumberError::TooPrecise))
        } else {
            Ok(value)
        }
    }
}

impl Field {
    pub(crate) const LONGEST_NAME: usize = 80;

    pub(crate) const fn new(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { key, label, hint: "", kind, default: "", blank: None }
    }

    pub(crate) const fn number(key: &'static str, label: &'static str, rule: Number) -> Self {
        Self::new(key, label, Kind::Number(rule))
    }

    pub(crate) const fn stepper(
        key: &'static str,
        label: &'static str,
        min: i64,
        max: i64,
    ) -> Self {
        let mut rule = Number::whole(min, max);
        rule.stepper = true;
        Self::number(key, label, rule)
    }

    pub(crate) const fn segments<T: Choice>(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Segments(T::OPTIONS)).default(T::OPTIONS[0].0)
    }

    pub(crate) const fn menu<T: Choice>(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Menu(T::OPTIONS)).default(T::OPTIONS[0].0)
    }

    pub(crate) const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Switch).default("0")
    }

    pub(crate) const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    /// Has this default, which also applies when the field is emptied.
    pub(crate) const fn optional(self, default: &'static str) -> Self {
        self.default(default).blank(default)
    }

    pub(crate) const fn blank(self, meaning: &'static str) -> Self {
        Self { blank: Some(meaning), ..self }
    }

    pub(crate) const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// This field under the key `SCOPE.KEY`. Leaks the key: use it only to build a form.
    pub(crate) fn within(self, scope: &str) -> Self {
        let key = format!("{scope}.{}", self.key).leak();
        Self { key, ..self }
    }

    /// The options of a choice. Other fields have none.
    pub(crate) fn options(&self) -> Options {
        match self.kind {
            Kind::Segments(options) | Kind::Menu(options) => options,
            _ => &[],
        }
    }

    /// The number in `text`, after the field's limits.
    pub(crate) fn read(&self, text: &str, locale: Locale) -> Result<Typed, Problem> {
        let Kind::Number(rule) = &self.kind else {
            return Err(Problem::Number(NumberError::NotANumber));
        };
        let typed = match (parse_typed(text, rule.style, locale), self.blank) {
            (Err(NumberError::Empty), Some(blank)) => parse_typed(blank, rule.style, locale),
            (typed, _) => typed,
        };
        let Typed { value, guessed } = typed.map_err(Problem::Number)?;
        let value = rule.check(value)?;
        Ok(Typed { value, guessed })
    }

    /// What is wrong with `text`, as a sentence.
    pub(crate) fn error(&self, text: &str, locale: Locale) -> Option<String> {
        let problem = match self.kind {
            Kind::Number(_) => self.read(text, locale).err(),
            Kind::Segments(options) | Kind::Menu(options) => {
                let known = options.iter().any(|&(value, _)| value == text);
                (!known).then_some(Problem::NotAnOption)
            }
            Kind::Switch => (text != "0" && text != "1").then_some(Problem::NotAnOption),
            Kind::Name => (text.chars().count() > Self::LONGEST_NAME).then_some(Problem::TooLong),
            Kind::Paste => None,
        };
        problem.map(|problem| problem.explain(self, text))
    }

    /// How `text` was read, where that might surprise.
    pub(crate) fn note(&self, text: &str, locale: Locale) -> Option<String> {
        let Kind::Number(rule) = self.kind else {
            return None;
        };
        let typed = parse_typed(text, rule.style, locale).ok()?;
        if rule.lifts_negatives && typed.value.is_sign_negative() {
            return Some("A negative stat counts as 0.".to_owned());
        }
        let reading = || format!("Read as {}.", format::stat(typed.value));
        typed.guessed.then(reading)
    }

    /// The text to show for a link's value.
    pub(crate) fn text_from_link(&self, value: &str) -> String {
        match (self.kind, parse_plain(value)) {
            // Five digits or more are hard to read without their thousands set off.
            (Kind::Number(Number { style: Style::Count, .. }), Ok(number))
                if number >= 10_000.into() =>
            {
                format::count(number)
            }
            (Kind::Number(_), Ok(number)) => format::stat(number),
            (Kind::Paste, _) => value.to_owned(),
            _ => value.replace(['\r', '\n'], " "),
        }
    }

    /// The link's value for typed text. What is no number goes in as it is, to show its error.
    pub(crate) fn text_for_link(&self, text: &str, locale: Locale) -> String {
        let Kind::Number(rule) = self.kind else {
            return text.to_owned();
        };
        parse_typed(text, rule.style, locale)
            .map_or_else(|_| text.to_owned(), |typed| format::plain(typed.value))
    }

    /// The text after a tap on − or +.
    pub(crate) fn stepped(&self, text: &str, step: i64, locale: Locale) -> String {
        let Kind::Number(rule) = self.kind else {
            return text.to_owned();
        };
        let Ok(typed) = parse_typed(text, rule.style, locale) else {
            return self.default.to_owned();
        };
        let next = typed.value.trunc().mantissa() + i128::from(step);
        (next.clamp(rule.min.into(), rule.max.into()) as i64).to_string()
    }

    /// Names this field's setting for a folded group, unless it is the default.
    pub(crate) fn setting(&self, text: &str) -> Option<String> {
        if text == self.default || text.is_empty() || Some(text) == self.blank {
            return None;
        }
        let shown = match self.kind {
            Kind::Switch => return Some(self.label.to_owned()),
            Kind::Segments(options) | Kind::Menu(options) => {
                let option = options.iter().find(|&&(value, _)| value == text);
                option.map_or(text, |&(_, label)| label)
            }
            _ => text,
        };
        Some(format!("{}: {shown}", self.label))
    }
}

/// A type whose values a field offers. The first is the default. Implement it with [`choice`].
pub(crate) trait Choice: Copy + 'static {
    const OPTIONS: Options;
    const VALUES: &[Self];
}

/// Gives each variant of an enum its link value and its label.
macro_rules! choice {
    ($type:ident { $($variant:ident => $value:literal $label:literal),+ $(,)? }) => {
        impl $crate::text::form::Choice for $type {
            const OPTIONS: &[(&str, &str)] = &[$(($value, $label)),+];
            const VALUES: &[Self] = &[$(Self::$variant),+];
        }
    };
}
pub(crate) use choice;

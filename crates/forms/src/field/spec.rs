//! All that can be known of a field without its Rust type: enough to draw, check and link it.

use std::{borrow::Cow, fmt::Display};

use rust_decimal::Decimal;

use super::{
    kind::{Kind, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, NumberRule, Options, Syntax, members},
    problem::{FieldMessage, Problem, Severity},
};
use crate::{
    date, format,
    language::{self, translate},
    number::{DecimalMark, NumberError, NumberStyle, TypedNumber, parse_plain, parse_typed},
    t,
};

#[derive(Clone, Debug)]
pub struct FieldSpec {
    pub(super) key: Cow<'static, str>,
    /// A borrowed one is a message, still to be translated.
    pub(super) label: Cow<'static, str>,
    pub(super) hint: &'static str,
    pub kind: Kind,
    /// The text when a link leaves the key out. Part of the link format.
    pub default: &'static str,
    pub(super) blank: Blank,
    /// It seldom bears on the answer, so a closed fold does not list it.
    pub is_incidental: bool,
    /// It chooses what to look at, such as an order or an event, and says nothing of the game.
    pub is_view: bool,
}

/// What an empty number field stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Blank {
    Error,
    Default,
    Number(Decimal),
}

const SWITCH: Options = Options::Fixed(&[("0", "Off"), ("1", "On")]);

impl FieldSpec {
    /// The link key, and the control's `name`.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn label(&self) -> &str {
        match &self.label {
            Cow::Borrowed(phrase) => translate(phrase),
            Cow::Owned(label) => label,
        }
    }

    pub fn hint(&self) -> &'static str {
        translate(self.hint)
    }

    /// This field under the key `SCOPE.KEY`. The empty scope is the form itself.
    pub fn within(&self, scope: &str) -> Self {
        match scope {
            "" => self.clone(),
            _ => Self { key: format!("{scope}.{}", self.key).into(), ..self.clone() },
        }
    }

    /// This field under another label.
    pub fn relabelled(self, label: String) -> Self {
        Self { label: label.into(), ..self }
    }

    /// A field whose key ends in `*`, with a name in its place.
    pub fn called(&self, name: &str) -> Self {
        let key = self.key.replace('*', name).into();
        Self { key, label: name.to_owned().into(), ..self.clone() }
    }

    /// This field, with the text for a number or a link value.
    pub fn holding(&self, value: impl Display) -> (Self, String) {
        (self.clone(), format!("{value}"))
    }

    /// This switch, with its text.
    pub fn switched(&self, is_on: bool) -> (Self, String) {
        self.holding(u8::from(is_on))
    }

    /// What to show in the field while it is empty.
    pub fn placeholder(&self) -> Option<String> {
        match self.kind {
            Kind::Name { placeholder }
            | Kind::Text { placeholder }
            | Kind::Formula { placeholder, .. }
            | Kind::Paste { placeholder } => {
                (!placeholder.is_empty()).then(|| placeholder.to_owned())
            }
            _ => self.blank_number().map(format::plain),
        }
    }

    fn blank_number(&self) -> Option<Decimal> {
        match self.blank {
            Blank::Error => None,
            Blank::Default => parse_plain(self.default).ok(),
            Blank::Number(number) => Some(number),
        }
    }

    /// The number in `text`, within the field's limits.
    pub fn number(&self, text: &str, mark: DecimalMark) -> Result<TypedNumber, Problem> {
        let Kind::Number(rule) = self.kind else {
            return Err(Problem::Number(NumberError::NotANumber));
        };
        let typed = match (parse_typed(text, rule.style, mark), self.blank_number()) {
            (Err(NumberError::Empty), Some(value)) => value.into(),
            (typed, _) => typed.map_err(Problem::Number)?,
        };
        Ok(TypedNumber { value: check(rule, typed)?, ..typed })
    }

    fn options(&self) -> Options {
        match self.kind {
            Kind::Segments(options) | Kind::Menu(options) | Kind::Set(options) => options,
            Kind::Switch => SWITCH,
            _ => Options::Fixed(&[]),
        }
    }

    fn option_label(&self, value: &str) -> Option<&'static str> {
        self.options().iter().find(|&(other, _)| other == value).map(|(_, label)| label)
    }

    fn syntax(&self) -> Option<&'static dyn Syntax> {
        match self.kind {
            Kind::Number(rule) => rule.syntax,
            Kind::Formula { syntax, .. } => Some(syntax),
            _ => None,
        }
    }

    /// Checks a formula. `None` if the text is not meant as one, such as a number or an empty one.
    pub fn formula(&self, text: &str, mark: DecimalMark) -> Option<Result<(), Problem>> {
        Some(self.syntax()?.check(text, mark)?.map_err(Problem::Formula))
    }

    pub fn problem(&self, text: &str, mark: DecimalMark) -> Option<Problem> {
        if let Some(formula) = self.formula(text, mark) {
            return formula.err();
        }
        match self.kind {
            // With no default, it is for the calculation to say whether it needs the number.
            Kind::Number(_) if self.default.is_empty() && text.trim().is_empty() => None,
            Kind::Number(_) => self.number(text, mark).err(),
            Kind::Segments(_) | Kind::Menu(_) | Kind::Switch => {
                self.option_label(text).is_none().then_some(Problem::NotAnOption)
            }
            Kind::Date => {
                (!text.is_empty() && date::parse(text).is_none()).then_some(Problem::NotADate)
            }
            Kind::Name { .. } | Kind::Pick => {
                text.chars().nth(MAX_NAME_LENGTH).map(|_| Problem::TooLong)
            }
            Kind::Text { .. } => text.chars().nth(MAX_TEXT_LENGTH).map(|_| Problem::TooLong),
            Kind::Set(_) => members(text)
                .any(|it| self.option_label(it).is_none())
                .then_some(Problem::NotAnOption),
            Kind::Formula { .. } | Kind::Data | Kind::Paste { .. } => None,
        }
    }

    /// What is wrong with `text`, in sentences.
    pub fn error(&self, text: &str, mark: DecimalMark) -> Option<String> {
        self.problem(text, mark).map(|problem| problem.explain(self.kind, text))
    }

    /// How `text` was read, where that might surprise.
    pub fn note(&self, text: &str, mark: DecimalMark) -> Option<String> {
        if let Some(note) = self.syntax().and_then(|syntax| syntax.note(text, mark)) {
            return Some(note);
        }
        let Kind::Number(rule) = self.kind else { return None };
        let typed = parse_typed(text, rule.style, mark).ok()?;
        if rule.lifts_negatives && typed.value.is_sign_negative() {
            return Some("A negative stat counts as 0.".to_owned());
        }
        let shown = |value| match rule.style {
            NumberStyle::Minutes | NumberStyle::Count => self.text_from_link(&format::plain(value)),
            NumberStyle::Stat | NumberStyle::Percent => format::stat(value),
        };
        if typed.is_sum {
            let value = check(rule, typed).ok()?;
            return Some(format!(
                "{} {}",
                if value == typed.value { '=' } else { '≈' },
                shown(value)
            ));
        }
        typed.is_guess.then(|| t!("Read as {number}.", number = shown(typed.value)))
    }

    pub fn message(&self, severity: Severity, text: impl Into<String>) -> FieldMessage {
        FieldMessage { key: self.key().to_owned(), text: text.into(), severity }
    }

    /// The text to show for a link's value.
    pub fn text_from_link(&self, value: &str) -> String {
        // A link means the same in every language, even if it is not plain, as in `1,5b` or `30s`.
        let in_english = || match (self.kind, language::current()) {
            (Kind::Number(rule), Some(_)) => {
                language::in_english(|| parse_typed(value, rule.style, DecimalMark::Point))
                    .map(|it| it.value)
            }
            _ => Err(NumberError::NotANumber),
        };
        match (self.kind, parse_plain(value).or_else(|_| in_english())) {
            (Kind::Number(NumberRule { style: NumberStyle::Minutes, .. }), Ok(number))
                if number.is_integer() && (60.into()..=u64::MAX.into()).contains(&number) =>
            {
                format::duration(number.as_i128() as u64)
            }
            (Kind::Number(NumberRule { style: NumberStyle::Count, .. }), Ok(number))
                if number >= 1000.into() =>
            {
                format::count(number)
            }
            (Kind::Number(_), Ok(number)) => format::stat(number),
            (Kind::Date, _) if let Some(date) = date::parse(value) => date::plain(date),
            (Kind::Text { .. } | Kind::Data | Kind::Paste { .. }, _) => value.to_owned(),
            _ => value.replace(['\r', '\n'], " "),
        }
    }

    /// The link's value for typed text. What is no number goes in as it is, to show its error.
    pub fn text_for_link(&self, text: &str, mark: DecimalMark) -> String {
        /// A long paste into the wrong field must not make the whole link too long to open.
        const MAX_BAD_CHARACTERS: usize = 200;
        if let Some(value) = self.syntax().and_then(|syntax| syntax.text_for_link(text, mark)) {
            return value;
        }
        let kept = match self.kind {
            Kind::Number(rule) => match parse_typed(text, rule.style, mark) {
                Ok(typed) if typed.is_sum => {
                    return format::plain(check(rule, typed).unwrap_or(typed.value));
                }
                Ok(typed) => return format::plain(typed.value),
                Err(_) if self.formula(text, mark).is_some() => MAX_TEXT_LENGTH,
                Err(_) => MAX_BAD_CHARACTERS,
            },
            Kind::Text { .. } | Kind::Formula { .. } => MAX_TEXT_LENGTH,
            _ => MAX_BAD_CHARACTERS,
        };
        match text.char_indices().nth(kept) {
            Some((end, _)) if self.problem(text, mark).is_some() => format!("{}…", &text[..end]),
            _ => text.to_owned(),
        }
    }

    /// The text after a tap on − or +.
    pub fn stepped(&self, text: &str, step: i64, mark: DecimalMark) -> String {
        let Kind::Number(rule) = self.kind else { return text.to_owned() };
        let Ok(typed) = parse_typed(text, rule.style, mark) else {
            return self.default.to_owned();
        };
        let next = typed.value.trunc().saturating_add(step.into());
        format::plain(next.clamp(rule.min.into(), rule.max.into()))
    }

    /// The text of a set after a tap on one of its options. What is no option goes.
    pub fn toggled(&self, text: &str, option: &str) -> String {
        let is_on =
            |value: &&str| members(text).any(|member| member == *value) != (*value == option);
        self.options().iter().map(|(value, _)| value).filter(is_on).collect::<Vec<_>>().join(",")
    }

    /// What the control shows for `text`.
    pub fn shown(&self, text: &str) -> String {
        let blank = self.placeholder().filter(|_| text.trim().is_empty());
        blank.unwrap_or_else(|| self.option_label(text).unwrap_or(text).to_owned())
    }

    /// Names this field's setting for a folded group, unless it is the default.
    pub fn setting(&self, text: &str) -> Option<String> {
        if text == self.default || text.is_empty() || self.placeholder().as_deref() == Some(text) {
            return None;
        }
        if matches!(self.kind, Kind::Switch) {
            return Some(self.label().to_owned());
        }
        if matches!(self.kind, Kind::Set(_)) {
            let labels: Vec<&str> = members(text).filter_map(|it| self.option_label(it)).collect();
            return (!labels.is_empty())
                .then(|| format::labelled(self.label(), &format::joined(&labels)));
        }
        Some(format::labelled(self.label(), self.option_label(text).unwrap_or(text)))
    }
}

fn check(rule: NumberRule, typed: TypedNumber) -> Result<Decimal, Problem> {
    let value = match rule.max_decimals {
        1.. if typed.is_sum => typed.value.round_dp(rule.max_decimals).normalize(),
        // As for any other formula.
        0 if typed.is_sum && rule.syntax.is_some() => typed.value.floor(),
        _ => typed.value,
    };
    if rule.lifts_negatives && value.is_sign_negative() {
        Ok(Decimal::ZERO)
    } else if value < rule.min.into() {
        Err(Problem::TooSmall)
    } else if value > rule.max.into() {
        Err(Problem::Number(NumberError::TooLarge))
    } else if value.scale() > rule.max_decimals {
        Err(Problem::Number(NumberError::TooPrecise))
    } else {
        Ok(value)
    }
}

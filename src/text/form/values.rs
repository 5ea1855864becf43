//! Reads bounded values from a form's text.

use rust_decimal::Decimal;

use super::{Choice, Field, Form, Inputs};
use crate::text::Locale;

/// A field that the calculation needs has an error. The report's remarks say which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Invalid;

/// A message at a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) key: &'static str,
    pub(crate) message: String,
    /// Otherwise it is a note, and the value is used.
    pub(crate) is_error: bool,
}

/// A view of a form's inputs, in which keys may be relative to a scope such as `a`.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    pub(crate) form: &'static Form,
    pub(crate) inputs: &'a Inputs,
    pub(crate) locale: Locale,
    scope: &'a str,
}

impl<'a> Values<'a> {
    pub(crate) fn new(form: &'static Form, inputs: &'a Inputs, locale: Locale) -> Self {
        Self { form, inputs, locale, scope: "" }
    }

    pub(crate) fn within(&self, scope: &'a str) -> Self {
        Self { scope, ..*self }
    }

    pub(crate) fn field(&self, key: &str) -> Result<&'static Field, Invalid> {
        let field = match self.scope {
            "" => self.form.field(key),
            scope => self.form.field(&[scope, ".", key].concat()),
        };
        field.ok_or(Invalid)
    }

    /// The text as typed, valid or not.
    pub(crate) fn text(&self, key: &str) -> &'a str {
        self.field(key).map_or("", |field| self.inputs.text(field))
    }

    pub(crate) fn valid_text(&self, key: &str) -> Result<&'a str, Invalid> {
        let field = self.field(key)?;
        let text = self.inputs.text(field);
        field.error(text, self.locale).map_or(Ok(text), |_| Err(Invalid))
    }

    pub(crate) fn decimal(&self, key: &str) -> Result<Decimal, Invalid> {
        let field = self.field(key)?;
        let typed = field.read(self.inputs.text(field), self.locale);
        typed.map(|typed| typed.value).map_err(|_| Invalid)
    }

    pub(crate) fn whole(&self, key: &str) -> Result<usize, Invalid> {
        usize::try_from(self.decimal(key)?.mantissa()).map_err(|_| Invalid)
    }

    pub(crate) fn signed(&self, key: &str) -> Result<i32, Invalid> {
        i32::try_from(self.decimal(key)?.mantissa()).map_err(|_| Invalid)
    }

    pub(crate) fn switch(&self, key: &str) -> Result<bool, Invalid> {
        Ok(self.valid_text(key)? == "1")
    }

    /// A choice whose link values are numbers.
    pub(crate) fn chosen_number(&self, key: &str) -> Result<usize, Invalid> {
        self.valid_text(key)?.parse().map_err(|_| Invalid)
    }

    /// Which option of a choice is chosen, counted from 0.
    pub(crate) fn chosen_index(&self, key: &str) -> Result<usize, Invalid> {
        let text = self.text(key);
        let mut options = self.field(key)?.options().iter();
        options.position(|&(value, _)| value == text).ok_or(Invalid)
    }

    pub(crate) fn choice<T: Choice>(&self, key: &str) -> Result<T, Invalid> {
        (T::VALUES.get(self.chosen_index(key)?).copied()).ok_or(Invalid)
    }

    /// The errors and notes that each field's own text earns.
    pub(crate) fn remarks(&self) -> Vec<Remark> {
        let remark = |(key, text)| {
            let field = self.form.field(key)?;
            let error = field.error(text, self.locale);
            Some(Remark {
                key: field.key,
                is_error: error.is_some(),
                message: error.or_else(|| field.note(text, self.locale))?,
            })
        };
        self.inputs.iter().filter_map(remark).collect()
    }
}

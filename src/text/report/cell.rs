//! One result: how it prints, and what it is worth unrounded.

use rust_decimal::Decimal;

use super::Figure;
use crate::{
    engine::{Chance, Side},
    text::{Action, format},
};

/// What a colour and its mark mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    A,
    B,
    Muted,
    Good,
    Bad,
    /// Picked out from its neighbours.
    Marked,
}

impl From<Side> for Tone {
    fn from(side: Side) -> Self {
        match side {
            Side::A => Self::A,
            Side::B => Self::B,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    None,
    Float(f64),
    Exact(Decimal),
    Word(&'static str),
}

impl Value {
    pub(crate) fn unrounded(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Float(value) => format::unrounded(value),
            Self::Exact(value) => format::plain(value),
            Self::Word(word) => word.to_owned(),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Cell {
    pub(crate) text: String,
    pub(crate) value: Value,
    /// The public result name, or empty.
    pub(crate) name: String,
    pub(crate) tone: Tone,
    /// From 0 to 1: a bar's length, or the heat in a grid.
    pub(crate) fill: Option<f64>,
    /// Makes the cell a button.
    pub(crate) action: Option<Action>,
}

impl Cell {
    fn new(text: String, value: Value) -> Self {
        Self { text, value, ..Self::default() }
    }

    pub(crate) fn text(text: &str) -> Self {
        Self::new(text.to_owned(), Value::None)
    }

    /// Stands for a result that an invalid field has taken away.
    pub(crate) fn missing() -> Self {
        Self::text("–")
    }

    pub(crate) fn word(text: &str, word: &'static str) -> Self {
        Self::new(text.to_owned(), Value::Word(word))
    }

    pub(crate) fn chance(chance: Chance) -> Self {
        Self::new(format::percent(chance), Value::Float(chance.value()))
    }

    pub(crate) fn mean(value: f64) -> Self {
        Self::new(format::mean(value), Value::Float(value))
    }

    pub(crate) fn stat(value: Decimal) -> Self {
        Self::new(format::stat(value), Value::Exact(value))
    }

    pub(crate) fn count(value: Decimal) -> Self {
        Self::new(format::count(value), Value::Exact(value))
    }

    pub(crate) fn whole(value: usize) -> Self {
        Self::count(value.into())
    }

    /// A difference between two chances. `benefit` is positive if it is welcome.
    pub(crate) fn change(difference: f64, benefit: f64) -> Self {
        let tone = match benefit {
            0.000_05.. => Tone::Good,
            ..=-0.000_05 => Tone::Bad,
            _ => Tone::Muted,
        };
        Self::new(format::change(difference), Value::Float(difference)).toned(tone)
    }

    pub(crate) fn button(label: &str, action: Action) -> Self {
        Self::text(label).pressed(action)
    }

    pub(crate) fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.name);
        self
    }

    pub(crate) fn toned(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    pub(crate) fn marked_if(self, marked: bool) -> Self {
        if marked { self.toned(Tone::Marked) } else { self }
    }

    pub(crate) fn filled(mut self, fill: f64) -> Self {
        self.fill = Some(if fill > 0.0 { fill.min(1.0) } else { 0.0 });
        self
    }

    pub(crate) fn pressed(mut self, action: Action) -> Self {
        self.action = Some(action);
        self
    }

    pub(crate) fn labelled(self, label: &str) -> Figure {
        Figure { label: label.to_owned(), cell: self }
    }

    /// The value as a height in a chart.
    pub(crate) fn height(&self) -> f64 {
        match self.value {
            Value::Float(value) => value,
            Value::Exact(value) => format::approximate(value),
            Value::None | Value::Word(_) => 0.0,
        }
    }
}

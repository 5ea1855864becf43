//! Enums that a field offers as options.

/// Implement it with the `choice!` macro. The first value is the default.
pub trait Choice: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    /// The link value and the label of each of [`Self::VALUES`].
    const OPTIONS: &[(&str, &str)];

    fn from_link_value(value: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|choice| choice.link_value() == value)
    }

    fn link_value(self) -> &'static str {
        option_of(self).0
    }

    fn label(self) -> &'static str {
        option_of(self).1
    }
}

fn option_of<T: Choice>(value: T) -> (&'static str, &'static str) {
    let mut options = T::VALUES.iter().zip(T::OPTIONS);
    options.find(|(other, _)| **other == value).map_or(("", ""), |(_, option)| *option)
}

/// Gives each variant of an enum its link value and its label.
macro_rules! choice {
    ($type:ident { $($variant:ident => ($value:expr, $label:expr)),+ $(,)? }) => {
        impl $crate::field::Choice for $type {
            const VALUES: &[Self] = &[$(Self::$variant),+];
            const OPTIONS: &[(&str, &str)] = &[$(($value, $label)),+];
        }
    };
}
pub(crate) use choice;

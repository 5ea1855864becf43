//! Enums that a field offers as options.

/// Implement it with [`choice!`](crate::choice). The first value is the default.
///
/// `Local` is a type of the implementing crate, without which it could not give options to an enum
/// of the engine. It is always inferred.
pub trait Choice<Local>: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    /// The link value and the label of each of [`Self::VALUES`].
    const OPTIONS: &[(&str, &str)];

    fn from_link_value(value: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|choice| choice.link_value() == value)
    }

    /// Its link value and its label.
    fn option(self) -> (&'static str, &'static str);

    fn link_value(self) -> &'static str {
        self.option().0
    }

    fn label(self) -> &'static str {
        self.option().1
    }
}

/// Gives each variant of an enum its link value and its label.
#[macro_export]
macro_rules! choice {
    ($type:ident { $($variant:ident => ($value:expr, $label:expr)),+ $(,)? }) => {
        const _: () = {
            pub enum Local {}

            impl $crate::field::Choice<Local> for $type {
                const VALUES: &[Self] = &[$(Self::$variant),+];
                const OPTIONS: &[(&str, &str)] = &[$(($value, $label)),+];

                fn option(self) -> (&'static str, &'static str) {
                    match self {
                        $(Self::$variant => ($value, $label)),+
                    }
                }
            }
        };
    };
}

//! The hook through which a field takes formulas, whose language only its game knows.

use std::fmt::Debug;

use crate::number::DecimalMark;

pub trait Syntax: Debug + Sync {
    /// `None` if the text is not meant as a formula. An error says what is wrong, in sentences.
    fn check(&self, text: &str, mark: DecimalMark) -> Option<Result<(), String>>;

    /// How the text was read, where that might surprise.
    fn note(&self, _text: &str, _mark: DecimalMark) -> Option<String> {
        None
    }

    /// The link's value, for text that depends on the decimal mark.
    fn text_for_link(&self, _text: &str, _mark: DecimalMark) -> Option<String> {
        None
    }

    /// What a number field with these limits takes, if there is more to name than a number.
    fn remedy(&self, _min: &str, _max: &str) -> Option<String> {
        None
    }
}

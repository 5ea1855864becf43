//! A race, a faction or a unit type.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::argument::BadEffect;

/// A keyword as a link spells it, such as `uruk-hai` or `iron-hills`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keyword(String);

impl Keyword {
    const MAX_BYTES: usize = 60;

    /// Whether it is this one, whatever the hyphens and any plural. `other` is spelt as in a link.
    #[must_use]
    pub fn is(&self, other: &str) -> bool {
        fn letters(word: &str) -> impl Iterator<Item = u8> {
            word.trim_end_matches('s').bytes().filter(|&letter| letter != b'-')
        }
        letters(&self.0).eq(letters(other))
    }

    /// As a link spells it.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Takes any spelling, and drops accents, case, punctuation and "the".
impl FromStr for Keyword {
    type Err = BadEffect;

    fn from_str(text: &str) -> Result<Self, BadEffect> {
        let letters = text.chars().filter(|c| !matches!(c, '\'' | '’' | '\u{300}'..='\u{36f}'));
        let plain: String = letters.map(secular::lower_lay_char).collect();
        let words = plain.split(|c: char| !c.is_alphanumeric());
        let word = words.filter(|word| !["", "the"].contains(word)).collect::<Vec<_>>().join("-");
        if word.is_empty() || word.len() > Self::MAX_BYTES {
            return Err(BadEffect::Keyword(text.to_owned()));
        }
        Ok(Self(word))
    }
}

impl fmt::Display for Keyword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Keyword {
    type Error = BadEffect;

    fn try_from(text: String) -> Result<Self, BadEffect> {
        text.parse()
    }
}

impl From<Keyword> for String {
    fn from(keyword: Keyword) -> Self {
        keyword.0
    }
}

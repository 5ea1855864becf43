//! What a change takes as arguments, and their words in the text form.

use serde::{Deserialize, Serialize};

use crate::{
    Bounded,
    mesbg::{die::Reroll, fight::HeroicAction},
};

/// What a die must reach, where 1 is no roll at all.
pub type Face = Bounded<1, 6>;

/// Points that can be spent as Fate.
pub type ExtraFate = Bounded<0, 30>;

/// Why some text is not an effect.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum BadEffect {
    /// No change has this key.
    #[error("there is no effect “{0}”")]
    UnknownChange(String),
    /// No condition has this key.
    #[error("there is no condition “{0}”")]
    UnknownCondition(String),
    /// It is empty, or too long.
    #[error("“{0}” is not a keyword")]
    Keyword(String),
    /// An argument is missing, or is not one that the change takes.
    #[error("“{change}” takes one of {}, and not “{found}”", .allowed.join(", "))]
    Argument {
        /// The change's key.
        change: &'static str,
        /// Empty if the argument is missing.
        found: String,
        /// What it could have been.
        allowed: Vec<String>,
    },
    /// The change with this key has an argument too many.
    #[error("“{0}” has too many arguments")]
    ExtraArgument(&'static str),
}

pub(super) trait Argument: Copy {
    /// Those that are worth offering.
    fn words() -> Vec<String>;
    fn read(word: &str) -> Option<Self>;
    fn word(self) -> String;

    fn take(change: &'static str, word: Option<&str>) -> Result<Self, BadEffect> {
        let word = word.unwrap_or_default().trim();
        Self::read(word).ok_or_else(|| refusal(change, word, Self::words()))
    }
}

#[inline(never)]
fn refusal(change: &'static str, found: &str, allowed: Vec<String>) -> BadEffect {
    BadEffect::Argument { change, found: found.to_owned(), allowed }
}

impl<const MIN: i32, const MAX: i32> Argument for Bounded<MIN, MAX> {
    fn words() -> Vec<String> {
        numbers(MIN, MAX)
    }

    fn read(word: &str) -> Option<Self> {
        Self::new(word.parse().ok()?).ok()
    }

    fn word(self) -> String {
        self.get().to_string()
    }
}

#[inline(never)]
fn numbers(least: i32, most: i32) -> Vec<String> {
    (least..=most).map(|number| number.to_string()).collect()
}

#[inline(never)]
fn other_than_none(words: &[&str]) -> Vec<String> {
    words.iter().filter(|&&word| word != "none").map(|&word| word.to_owned()).collect()
}

macro_rules! words {
    ($kind:ident { $($variant:ident = $word:literal),+ }) => {
        impl Argument for $kind {
            fn words() -> Vec<String> {
                other_than_none(&[$($word),+])
            }

            fn read(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn word(self) -> String {
                match self { $(Self::$variant => $word),+ }.to_owned()
            }
        }
    };
}

macro_rules! argument {
    ($(#[$doc:meta])* $kind:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
        pub enum $kind {
            $($(#[$about])* #[doc = concat!(" Written `", $word, "`.")] $variant,)+
        }

        words!($kind { $($variant = $word),+ });
    };
}

words!(Reroll { None = "none", Ones = "ones", Failed = "failed" });
words!(HeroicAction {
    None = "none",
    Strike = "strike",
    Defence = "defence",
    Strength = "strength",
    Combat = "combat",
    Challenge = "challenge"
});

argument! {
    /// A figure that an effect can change. For cavalry it is the better of rider's and mount's.
    Characteristic {
        /// The Fight value, before any Heroic Strike.
        Fight = "fight",
        /// For everything: strikes, Rend by it and against it, Hurl and being knocked down.
        Strength = "strength",
        /// For strikes alone. It starts from the changed Strength, and Heroic Strength comes after.
        StrikeStrength = "strike-strength",
        /// Before a charge or a Challenge adds to them. Rend has them; a supporter still has one.
        Attacks = "attacks",
        /// The rider's, against everything.
        Defence = "defence",
        /// The target of 2024, so that lower is braver. Blades of the Dead go by it too.
        Courage = "courage",
    }
}

argument! {
    /// The Wounds that an unsaved roll takes. Of several, the last here counts.
    Severity {
        /// Two.
        Two = "2",
        /// From one to three.
        D3 = "d3",
        /// All that the rider or the mount has left.
        All = "all",
    }
}

argument! {
    /// Whom a winner knocks prone before it strikes.
    Knocks {
        /// As a cavalry charge does: infantry below Strength 6 that are no monsters.
        AsCavalry = "as-cavalry",
        /// Infantry and cavalry that are no monsters. A rider is Knocked Flying.
        NonMonsters = "non-monsters",
        /// Any model of its Strength or less. A rider is Knocked Flying.
        NoStronger = "no-stronger",
    }
}

argument! {
    /// Where the hits of a monster's own attack go.
    Spread {
        /// At one model.
        One = "one",
        /// At every enemy lead model.
        Each = "each",
        /// At one model, again after each roll that wounds, saved or not.
        Repeating = "repeating",
        /// At one model that is picked up and at another, and again with a new other while each is
        /// slain. It needs two enemies, and cannot pick up a monster, a chariot or a war beast.
        Bludgeon = "bludgeon",
    }
}

argument! {
    /// How many shots a model has in a turn. Of several, the first here counts.
    Volley {
        /// One.
        One = "1",
        /// Two.
        Two = "2",
        /// Three.
        Three = "3",
        /// As many as a die shows.
        D6 = "d6",
        /// One, and another after each hit, up to three.
        WhileHitting = "while-hitting",
    }
}

argument! {
    /// Which dice of a Courage test are rolled again.
    CourageReroll {
        /// Any that shows a 1.
        Ones = "ones",
        /// Both, if even Will and Might would not pass the test.
        Failed = "failed",
        /// Both, if the test fails before Will and Might.
        Forced = "forced",
    }
}

//! The special rules that are counted, going by their names.

use super::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpecialRule<'a> {
    Backstabbers,
    BladesOfTheDead,
    Burly,
    /// With the keyword of its foes.
    Hatred(&'a str),
    MightyBlow,
    MightyHero,
    MonstrousCharge,
    /// Re-rolls 1s to wound.
    Poison(Poisoned),
    Sharpshooter,
    Shieldwall,
    Unarmed,
    /// Re-rolls failures to wound.
    Venom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Poisoned {
    Everything,
    Shots,
    Strikes,
}

impl<'a> SpecialRule<'a> {
    /// `None` for a rule that is not counted.
    pub(super) fn named(name: &'a str) -> Option<Self> {
        let (rule, detail) = name.split_once('(').unwrap_or((name, ""));
        let detail = detail.trim_end_matches([')', ' ']);
        // Folding drops "of", "the" and a final s.
        Some(match Name::new(rule).words().as_str() {
            "backstabber" => Self::Backstabbers,
            "blade dead" => Self::BladesOfTheDead,
            "burly" => Self::Burly,
            "hatred" if !detail.is_empty() => Self::Hatred(detail),
            "mighty blow" => Self::MightyBlow,
            "mighty hero" => Self::MightyHero,
            "monstrou charge" => Self::MonstrousCharge,
            "poisoned attack" => Self::Poison(match Name::new(detail).words().as_str() {
                "" => Poisoned::Everything,
                weapon if weapon.ends_with("bow") => Poisoned::Shots,
                "fang" => Poisoned::Strikes,
                _ => return None,
            }),
            "sharpshooter" => Self::Sharpshooter,
            "shieldwall" => Self::Shieldwall,
            "unarmed" => Self::Unarmed,
            "bane king" | "venom" => Self::Venom,
            _ => return None,
        })
    }
}

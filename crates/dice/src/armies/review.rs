//! Sizes up one list.

use super::{
    army::{Army, Line},
    matcher::Found,
    queries::{Query, queries},
};

/// The size of one army, and what is in doubt or left out.
pub struct Review {
    pub models: usize,
    /// If some points are unknown, the error is the known part.
    pub points: Result<usize, usize>,
    pub bows: usize,
    /// The names that match no profile, as the list spells them.
    pub unmatched: Vec<String>,
    /// For each line.
    pub queries: Vec<Vec<Query>>,
    /// Each with the name of its profile.
    pub notes: Vec<(String, Note)>,
}

impl Review {
    pub(super) fn of(army: &Army) -> Self {
        let unmatched = army.lines.iter().filter(|line| line.found.is_err());
        let mut unmatched: Vec<String> = unmatched.map(|line| line.entry.name.to_owned()).collect();
        unmatched.dedup();
        Self {
            models: army.models(),
            points: army.points(),
            bows: army
                .fighters
                .iter()
                .filter(|it| it.combatant.bow.is_some())
                .map(|it| it.count)
                .sum(),
            unmatched,
            queries: army.lines.iter().map(queries).collect(),
            notes: army.lines.iter().flat_map(|line| notes(army, line)).collect(),
        }
    }
}

/// A way in which a matched line is not counted as a player might think.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It counts in the totals, but not in the grid.
    CannotFight,
    OtherPoints {
        stated: u32,
        counted: usize,
    },
    /// Its options do not go together, and all are paid for.
    OptionsClash,
    LooksLikeHeading,
    /// It is an own model that was saved without points.
    Free,
    /// What the upgrade costs depends on the army, which the list does not name.
    PriceInDoubt {
        upgrade: String,
        counted: u16,
    },
    /// Another line pays for it.
    CountedWithGroup,
    /// The list lacks the line that would pay for it.
    GroupMissing {
        group: String,
        points: u16,
    },
}

/// Each comes with the name of the line's profile.
fn notes(army: &Army, line: &Line) -> Vec<(String, Note)> {
    let Ok(found) = &line.found else { return Vec::new() };
    let (known, points) = (found.known, line.entry.points.zip(line.counted_points()));
    let notes = [
        known.equip(&found.loadout).is_none().then_some(Note::CannotFight),
        points
            .filter(|&(stated, counted)| stated as usize != counted)
            .map(|(stated, counted)| Note::OtherPoints { stated, counted }),
        (!known.can_have(&found.loadout)).then_some(Note::OptionsClash),
        line.entry.is_heading.then_some(Note::LooksLikeHeading),
        (known.is_own() && known.profile.points == 0).then_some(Note::Free),
        doubtful_price(found),
        known.group().map(|group| {
            if army.has_group_of(known) {
                Note::CountedWithGroup
            } else {
                Note::GroupMissing { group: group.name.clone(), points: group.points }
            }
        }),
    ];
    notes.into_iter().flatten().map(|note| (known.profile.name.clone(), note)).collect()
}

fn doubtful_price(found: &Found) -> Option<Note> {
    let (profile, mut places) = (found.known.profile, found.loadout.upgrades.iter().copied());
    let place = places.find(|&place| profile.is_price_in_doubt(place, &found.army))?;
    let upgrade = profile.upgrades.get(place)?;
    Some(Note::PriceInDoubt { upgrade: upgrade.name.clone(), counted: upgrade.points })
}

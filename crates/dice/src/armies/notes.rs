//! Finds the lines that are matched, but are not counted as a player might think.

use super::{
    army::{Army, Line},
    matcher::Found,
};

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
pub(super) fn notes(army: &Army, line: &Line) -> Vec<(String, Note)> {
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

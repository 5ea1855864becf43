//! What a player should know of a line that is matched, but is not counted as they might think.

use super::{
    army::{Army, Line},
    matcher::Found,
};

pub(super) fn notes(army: &Army, line: &Line) -> Vec<String> {
    let Ok(found) = &line.found else { return Vec::new() };
    let name = &found.known.profile.name;
    let points = line.entry.points.zip(line.counted_points());
    let notes = [
        found.known.equip(&found.loadout).is_none().then(|| {
            format!("{name} has no Fight value or no Attacks in its profile. It counts in the totals, and is left out of the grid.")
        }),
        points.filter(|&(stated, counted)| stated as usize != counted).map(|(stated, counted)| {
            format!("The list has {stated} points for {name}, but its profile comes to {counted}, which is counted.")
        }),
        (!found.known.can_have(&found.loadout))
            .then(|| format!("The options of {name} do not go together, or one needs another. All of them are paid for.")),
        line.entry.is_heading.then(|| format!("{name} is counted, although its line looks like a heading.")),
        (found.known.is_own() && found.known.profile.points == 0)
            .then(|| format!("{name} was saved without points, so it counts as free. Give it Points in Fight, and save it again.")),
        doubtful_price(found),
        membership(army, found),
    ];
    notes.into_iter().flatten().collect()
}

fn doubtful_price(found: &Found) -> Option<String> {
    let profile = found.known.profile;
    let place = found
        .loadout
        .upgrades
        .iter()
        .find(|&&place| profile.is_price_in_doubt(place, &found.army))?;
    let upgrade = profile.upgrades.get(*place)?;
    Some(format!(
        "What {} costs {} depends on the army, and {} points are counted. Add a line “Army: …” to settle it.",
        upgrade.name, profile.name, upgrade.points
    ))
}

fn membership(army: &Army, found: &Found) -> Option<String> {
    let (name, group) = (&found.known.profile.name, found.known.group()?);
    Some(if army.has_group_of(found.known) {
        format!(
            "{name} is already counted with its group. In the grid it has an equal share of the group’s points."
        )
    } else {
        format!(
            "{name} has no points of its own, so the total is short: it comes with {}, for {} points. Add that line to count them.",
            group.name, group.points
        )
    })
}

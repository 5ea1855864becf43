//! How a fight's results are shown.

use wartable_engine::{
    Side, Sides,
    mesbg::{Fight, Group, Outcome, Role, WoundRoll},
};
use wartable_forms::{
    field::{Choice, Values},
    report::{Block, Cell, CountSeries, Counts, Report, SectionId, Table, TableShape},
    sides::result_name,
};

use super::fields::{ADVISED, COUNTED, Counted, SIDE_NAMES, TURNS, scope};
use crate::{
    phrases,
    picker::fields::{name_in, short_name},
    sections,
};

pub(super) fn show(
    values: &Values,
    report: &mut Report,
    fight: &Fight,
    outcomes: &Sides<Outcome>,
    names: &Sides<String>,
) {
    lead(values, report, fight, outcomes, names);
    let tables =
        [summary(fight, outcomes, names).into(), rolls_to_wound(values, fight, names).into()];
    report.add(sections::OUTCOME, "This turn", tables);

    let counted = values.get(&COUNTED).unwrap_or_default();
    let series = |side: Side| CountSeries {
        name: Some(&names[side]),
        tone: side.into(),
        distribution: match counted {
            Counted::Wounds => &outcomes[side].wounds,
            Counted::Slain => &outcomes[side].slain,
        },
    };
    let mut blocks = vec![Block::control(&COUNTED)];
    blocks.extend(Counts::new(counted.label(), Side::BOTH.map(series).into()).blocks(values));
    report.add(SectionId::COUNTS, "Wounds and models slain", blocks);
}

fn lead(
    values: &Values,
    report: &mut Report,
    fight: &Fight,
    outcomes: &Sides<Outcome>,
    names: &Sides<String>,
) {
    let wins = Sides::from_fn(|side| Cell::chance(outcomes[side].wins).toned(side));
    let kills = Sides::from_fn(|side| {
        Cell::chance(outcomes[side].kills_all).named(result_name(side, "kills-all")).toned(side)
    });
    let helpers = |side: Side| fight.sides[side].helpers.iter().filter(|it| it.count.get() > 0);
    // Helpers are never struck, so they are not among the slain.
    let meets_helpers = |side: Side| helpers(side.other()).any(|it| it.role == Role::Fighter);
    let slays = |side: Side| match fight.sides[side.other()].lead.count.get() {
        1 if meets_helpers(side) => "slays the lead".to_owned(),
        _ if meets_helpers(side) => "slays the leads".to_owned(),
        1 => "slays".to_owned(),
        2 => "slays both".to_owned(),
        3 => "slays all three".to_owned(),
        _ => "slays them all".to_owned(),
    };
    let has_might = Side::BOTH.into_iter().any(|side| {
        fight.sides[side].might.get() > 0 || helpers(side).any(|it| it.might.get() > 0)
    });
    let when = if has_might { "This turn, with no Might held back" } else { "This turn" };
    let sentence = format!(
        "{when}, {} wins the duel {} of the time and {} {} of the time; {} wins {} and {} {}.",
        names.a,
        wins.a.text,
        slays(Side::A),
        kills.a.text,
        names.b,
        wins.b.text,
        slays(Side::B),
        kills.b.text
    );
    // The advice beside these figures may look further ahead.
    let looks_ahead = values.get(&TURNS).is_ok_and(|turns| turns.get() > 1);
    let slays = |side| match slays(side) {
        verb if verb == "slays" && looks_ahead => verb + " now",
        verb => verb.replace(" the ", " "),
    };
    // There is no room on a phone for a name, so the labels then speak of the advised side.
    let own = values.get(&ADVISED).unwrap_or(Side::A);
    let foe = own.other();
    let labels = if names.a == SIDE_NAMES.a && names.b == SIDE_NAMES.b {
        let letter = Sides { a: 'A', b: 'B' };
        [
            format!("{} wins duel", letter[own]),
            format!("{} {}", letter[own], slays(own)),
            format!("{} {}", letter[foe], slays(foe)),
        ]
    } else {
        [
            if has_might { "Duel, all Might" } else { "Wins duel" }.to_owned(),
            slays(own).replacen('s', "S", 1),
            format!("Foe {}", slays(foe)),
        ]
    };
    let figures = [&wins[own], &kills[own], &kills[foe]].into_iter().zip(labels);
    let figures: Vec<_> = figures.map(|(cell, label)| cell.clone().labelled(label)).collect();
    report.lead_with(figures, sentence);
}

fn summary(fight: &Fight, outcomes: &Sides<Outcome>, names: &Sides<String>) -> Table {
    let caption = "What each side can expect: all the Might entered may go in this turn";
    let mut table = Table::new(caption, TableShape::Labelled, &["Result", &names.a, &names.b]);
    let mut add = |label, name, cell: fn(&Outcome) -> Cell| {
        table.add_sides(label, Some(name), |side| cell(&outcomes[side]));
    };
    add("Wins the duel", "wins", |own| Cell::chance(own.wins));
    add("Slays at least one", "kills", |own| Cell::chance(own.kills()));
    if fight.sides.a.mount.or(fight.sides.b.mount).is_some() {
        add("Slays a mount", "unhorses", |own| Cell::chance(own.unhorses));
    }
    add("Average slain", "slain-mean", |own| Cell::mean(own.slain.mean()));
    add("Average wounds", "wounds-mean", |own| Cell::mean(own.wounds.mean()));
    add("Average Might spent", "might-mean", |own| Cell::mean(own.might_spent));
    add("Kills per death", "ratio", |own| match own.kills_per_death {
        None => Cell::text("No deaths"),
        Some(ratio) if ratio > 1e6 => Cell::text("Almost no deaths"),
        Some(ratio) => Cell::mean(ratio),
    });
    table
}

fn rolls_to_wound(values: &Values, fight: &Fight, names: &Sides<String>) -> Table {
    let mut table = Table::new("Rolls to wound", TableShape::Prose, &["Who", "Dice", "Needs"]);
    for side in Side::BOTH {
        let force = &fight.sides[side];
        for group in force.groups() {
            let who = match (group, name_in(&values.within(&scope(side, group)))) {
                (Group::Lead, _) => names[side].clone(),
                (Group::Helpers(slot), _) if force.helpers[slot.count()].role == Role::Support => {
                    "Spear or pike".to_owned()
                }
                (Group::Helpers(_), name) => {
                    name.as_deref().map_or("Helpers", short_name).to_owned()
                }
            };
            let dice = fight.wound_dice(side, group);
            let needs = match (needs(&dice.rolls), dice.rolls_at_mount.as_slice()) {
                _ if dice.dice == 0 => "does not strike".to_owned(),
                (needs, []) if group == Group::Lead && force.rend => format!("{needs}, to Rend"),
                (needs, []) => needs,
                (rider, mount) => format!("{} at the mount; {rider} at the rider", needs(mount)),
            };
            table.add_row(Cell::text(who).toned(side), [Cell::whole(dice.dice), Cell::text(needs)]);
        }
    }
    table
}

fn needs(rolls: &[WoundRoll]) -> String {
    if let [roll] = rolls {
        return phrases::wound_roll(*roll);
    }
    let faces = phrases::any_of(rolls.iter().copied().map(phrases::faces_to_wound));
    phrases::roll(&faces, 0, rolls.first().map(|roll| roll.reroll).unwrap_or_default())
}

//! Each army's size, and what its comparison leaves out.

use wartable_engine::{
    Side, Sides,
    mesbg::{BrokenArmy, Edition},
};
use wartable_forms::{
    format,
    report::{Block, Cell, Figure, Report, SectionId, Table, TableShape},
};

use super::{army::Army, fields::ARMY_NAMES};
use crate::{picker::fields::short_name, sections};

pub(super) fn show(report: &mut Report, armies: &Sides<Army>, edition: Edition) {
    let mut table = Table::new(
        "The size of each army",
        TableShape::Labelled,
        &["Count", ARMY_NAMES.a, ARMY_NAMES.b],
    );
    let models = Sides::from_fn(|side| armies[side].models());
    table.add_sides("Models", Some("models"), |side| Cell::whole(models[side]));
    table.add_sides("Points", Some("points"), |side| points(&armies[side]));
    table.add_sides("Bows", None, |side| {
        Cell::whole(
            armies[side]
                .fighters()
                .filter(|it| it.combatant.bow.is_some())
                .map(|it| it.count)
                .sum(),
        )
    });
    let if_any = |side: Side, count: fn(usize) -> usize| {
        if models[side] == 0 { Cell::missing() } else { Cell::whole(count(models[side])) }
    };
    table.add_sides("Broken after losing", Some("break-point"), |side| {
        if_any(side, BrokenArmy::losses_to_break)
    });
    table.add_sides("A quarter left at", None, |side| if_any(side, BrokenArmy::quarter_of));
    report.add(SectionId::TABLE, "The armies", [table.into()]);

    let unmatched = |side: Side| {
        let mut names: Vec<String> = armies[side]
            .lines
            .iter()
            .filter(|line| line.found.is_err())
            .map(|line| format::quoted(line.entry.name))
            .collect();
        names.dedup();
        (!names.is_empty()).then(|| {
            format!(
                "{}: not matched yet, and so not in the grid: {}.",
                ARMY_NAMES[side],
                format::listed(&names)
            )
        })
    };
    let old_rules = (edition == Edition::E2018)
        .then(|| "The profiles are those of 2024, played here by the rules of 2018.".to_owned());
    report.call_out(Side::BOTH.into_iter().filter_map(unmatched).chain(old_rules));

    let mut uncounted: Vec<String> = Vec::new();
    for it in armies
        .a
        .fighters()
        .chain(armies.b.fighters())
        .filter(|it| !it.combatant.uncounted.is_empty())
    {
        let line = format!(
            "{}: {}",
            short_name(&it.known.profile.name),
            it.combatant.uncounted.join("; ")
        );
        if !uncounted.contains(&line) {
            uncounted.push(line);
        }
    }
    if !uncounted.is_empty() {
        report.add(sections::UNCOUNTED, "Rules that are not counted", [Block::List(uncounted)]);
    }
}

/// Has no value unless all of them are known.
fn points(army: &Army) -> Cell {
    army.points().map_or_else(|known| Cell::text(format!("{}+", format::whole(known))), Cell::whole)
}

pub(super) fn size_figure(side: Side, army: &Army) -> Figure {
    points(army).toned(side).labelled(if side == Side::A { "My points" } else { "Their points" })
}

pub(super) fn size_in_words(army: &Army) -> String {
    format!(
        "{} for {} points",
        format::quantity(army.models(), "model", "models"),
        points(army).text
    )
}

pub(super) fn lead_without_a_grid(report: &mut Report, armies: &Sides<Army>) {
    if armies.a.lines.is_empty() && armies.b.lines.is_empty() {
        report.lead_with_refusal("Paste, open or build your list and theirs.");
        return;
    }
    let sentence = format!(
        "My army has {}, and theirs has {}. The grid needs a matched model in each.",
        size_in_words(&armies.a),
        size_in_words(&armies.b)
    );
    report.lead_with(Side::BOTH.map(|side| size_figure(side, &armies[side])), sentence);
}

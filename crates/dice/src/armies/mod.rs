//! Armies: two lists, and each model of one against each of the other.

mod army;
mod builder_json;
pub mod edits;
pub mod fields;
mod grid;
mod list;
mod matcher;
mod notes;
mod queries;
mod summary;
mod trimming;
mod worth;

use wartable_engine::{Side, Sides, mesbg::profiles::Matchups};
use wartable_forms::{
    Mode,
    field::Values,
    mode::Example,
    report::{Block, Report},
    work::{Halt, JobKind, Work},
};

use self::{
    army::Army,
    fields::{CHARGING, SAVES_MIGHT, SHIELDWALL, list_field},
    grid::Comparison,
};
use super::fields::{EDITION, SHARED_KEYS};
use crate::{library::Library, routes, tasks::MatchArmies};

pub static MODE: Mode = Mode::unsplit::<Library>(
    routes::ARMIES,
    "Armies",
    fields::form,
    |values, library, work, report| {
        _ = solve(values, library.downcast_ref().unwrap_or(&Library::default()), work, report);
    },
    &[JobKind::of::<MatchArmies>()],
    EXAMPLES,
)
.sharing(SHARED_KEYS)
.described_by(fields::inputs)
.with_sample(fields::is_list_key)
.after_link(|entries, _, _| edits::json_to_text(entries))
.after_edit(|entries, _, _| edits::json_to_text(entries));

const EXAMPLES: &[Example] = &[
    Example {
        label: "Gondor against Mordor",
        query: "a.list=Faramir, Captain of Gondor: Horse\n3x Knight of Minas Tirith\n8x Warrior of Minas Tirith: Shield and spear\n\
                5x Ranger of Gondor\
                &b.list=Morannon Orc Captain: Shield\n12x Morannon Orc Warrior: Shield\n6x Mordor Orc Warrior: Orc bow\nMordor Troll",
    },
    Example { label: "Empty", query: "edition=2024" },
];

fn solve(values: &Values, library: &Library, work: &Work, report: &mut Report) -> Result<(), Halt> {
    let in_shieldwall = values.get(&SHIELDWALL)?;
    let read = Sides::from_fn(|side| {
        let field = list_field(side);
        let army =
            Army::read(values.get(&field).map(|_| values.text(&field))?, library, in_shieldwall);
        army.map_err(|reason| report.remarks.refuse(&field, &reason))
    });
    for side in Side::BOTH {
        if let Ok(army) = &read[side] {
            queries::show(report, side, army, library);
        }
    }
    let armies = Sides { a: read.a?, b: read.b? };
    summary::show(report, &armies, values.get(&EDITION)?);
    report.explain([Block::text(METHOD), Block::list(ASSUMPTIONS)]);

    let mut matchups = Matchups::new(Sides::from_fn(|side| armies[side].units()));
    matchups.edition = values.get(&EDITION)?;
    matchups.charging = values.get(&CHARGING)?;
    matchups.saves_might = values.get(&SAVES_MIGHT)?;
    if matchups.armies.a.is_empty() || matchups.armies.b.is_empty() {
        summary::lead_without_a_grid(report, &armies);
        return Ok(());
    }
    let results = work.output(&MatchArmies(matchups.clone()))?.as_ref().map_err(|violation| {
        report.remarks.refuse(
            &list_field(violation.side),
            &format!("A model in this list breaks a rule: {}.", violation.rule),
        )
    })?;
    let fighters = Sides::from_fn(|side| armies[side].fighters().collect());
    Comparison { matchups: &matchups, results, fighters }.show(values, report, &armies)?;
    Ok(())
}

const METHOD: &str = "Each cell is one turn of one model against one, worked out as in Fight. The points \
    traded are the share of the enemy’s Wounds taken times its points, less the same for your own model.";

const ASSUMPTIONS: &[&str] = &[
    "Nobody has support, is trapped or calls a heroic action, and only a bearer has a banner. Open a cell to add those.",
    "Heroes spend Fate, and Might wherever it helps unless you have them keep it. A Mighty Hero always has its free point.",
    "Strikes go at the rider. A monster rends where that does more wounds. A weapon that may be used in one hand \
     or two is used in one, unless its bearer is Burly and has no shield.",
    "A model’s worth is the points that it trades in a turn against an enemy model picked at random. It has paid \
     back when those add up to its cost.",
    "Shooters stand still, all shoot at one model, and have nothing in the way.",
    "An army is broken once it has lost more than half of its models. Mounts do not count as models.",
];

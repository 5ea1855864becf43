//! What players who pick well would pick.

use wartable_engine::battle::{Cycles, Payoffs, PickRange, Tournament};

use super::{read::SLACK, solve::Picks};
use crate::{prelude::*, present::share_cell, units::Lineup};

const METHOD: &str = "Each player picks one unit, blind. A mix of picks is sound if no unit’s chance to beat it, less its chance to lose, \
    is above the edge that players put up with. The table has each unit’s least and greatest share of any sound mix (Alex Jaffe, GDC 2015). A must-pick has \
    a quarter or more of every one, and a dead unit at most 5% of any. Costs are not counted.";
const NOT_FOUND: &str =
    "Rounding kept the pick rates from being found. Try a slightly larger edge.";

pub(super) fn show(lineup: &Lineup, tournament: &Tournament, picks: Picks, report: &mut Report) {
    let best = tournament.beats_all().map(|it| lineup.name(it));
    let best = best.map(|name| format!("{name} beats all the others, so it has no counter."));
    let worst = tournament.loses_to_all().map(|it| lineup.name(it));
    let worst = worst.map(|name| format!("{name} loses to all the others."));
    let mut patterns: Vec<String> = best.into_iter().chain(worst).collect();

    let result = match picks {
        Picks::Found { ranges, cycles } => {
            patterns.splice(..0, verdicts(lineup, tournament, ranges));
            patterns.extend(cycles_in_words(lineup, cycles));
            Some(rates(lineup, tournament, ranges).into())
        }
        Picks::NotFound => Some(report.caveat(NOT_FOUND)),
        Picks::TooManyUnits => {
            let most = Payoffs::MAX_UNITS;
            let limit =
                format!("Pick rates are for up to {most} units. Filter the roster to see them.");
            Some(report.caveat(limit))
        }
        Picks::InvalidSlack => None,
    };
    // The control comes first, so that it stays in place while its text is invalid.
    let mut blocks = vec![Block::List(patterns), Block::controls(&[SLACK.into()])];
    blocks.extend(result.into_iter().chain([Block::text(METHOD)]));
    report.add(sections::PICKS, "Must-picks and dead units", blocks);
}

fn verdicts(lineup: &Lineup, tournament: &Tournament, ranges: &[PickRange]) -> [String; 2] {
    let names = |holds: fn(PickRange) -> bool| {
        let standings = tournament.ranking().iter().filter(|it| holds(ranges[it.unit]));
        let names: Vec<String> = standings.map(|it| lineup.name(it.unit).to_owned()).collect();
        (!names.is_empty()).then(|| format::listed(&names))
    };
    let must_picks =
        names(PickRange::is_must_pick).map(|it| format!("Good players must pick {it}."));
    let dead = names(PickRange::is_dead)
        .map(|it| format!("Hardly ever worth picking, if all cost the same: {it}."));
    [
        must_picks.unwrap_or_else(|| "No unit is a must-pick.".to_owned()),
        dead.unwrap_or_else(|| "No unit is dead: each has a place.".to_owned()),
    ]
}

fn cycles_in_words(lineup: &Lineup, cycles: &Cycles) -> Vec<String> {
    const MAX_LISTED: usize = 3;
    let cycle = |cycle: &[usize; 3]| {
        let [first, second, third] = cycle.map(|entrant| lineup.name(entrant));
        format!(
            "Rock-paper-scissors: {first} beats {second}, who beats {third}, who beats {first}."
        )
    };
    let more = (cycles.count > MAX_LISTED).then(|| {
        format!("These are the clearest of {} such triples.", format::whole(cycles.count))
    });
    cycles.clearest.iter().take(MAX_LISTED).map(cycle).chain(more).collect()
}

fn rates(lineup: &Lineup, tournament: &Tournament, ranges: &[PickRange]) -> Table {
    let caption = "How often good players can pick each unit";
    let mut table = Table::new(caption, TableShape::Labelled, &["Unit", "At least", "At most"]);
    for standing in tournament.ranking() {
        let (entrant, range) = (standing.unit, ranges[standing.unit]);
        let share =
            |share, name| share_cell(share).named(format!("{}.{name}", lineup.number(entrant)));
        let verdict = range.is_must_pick().then_some("Must-pick.");
        let verdict = verdict.or(range.is_dead().then_some("Dead.")).map(str::to_owned);
        let counter = standing.counter.map(|it| format!("Best countered by {}.", lineup.name(it)));
        let has_detail = verdict.is_some() || counter.is_some();
        let detail = has_detail.then(|| format::paragraph([verdict, counter]));
        let cells = [share(range.least, "pick-min"), share(range.most, "pick-max")];
        table.add_row(Cell::text(lineup.name(entrant)).detailed(detail), cells);
    }
    table
}

//! What a designer should look at first.

use wartable_engine::battle::{Price, Standing};

use super::{
    read::Input,
    solve::{Played, is_harmless},
};
use crate::{
    prelude::*,
    present::{NEGLIGIBLE, Time},
    units::Lineup,
    wanted::WantedRange,
};

/// A unit whose strength is further than this from a half is named.
const LOPSIDED: f64 = 0.25;
/// What a fight that cannot end counts as, in an average.
const STALEMATE_ROUNDS: f64 = 100.0;
const MAX_NAMED: usize = 3;

pub(super) fn show(
    Input { lineup, wanted_rounds, .. }: &Input,
    played: &Played,
    report: &mut Report,
) {
    let ranking = played.tournament.ranking();
    let wins = |it: &Standing| {
        if is_harmless(played.tournament, it.unit) {
            return (it.unit, "can hurt nobody".to_owned());
        }
        (it.unit, format!("wins {}", format::whole_percent(it.mean_wins())))
    };
    let strong = ranking.iter().filter(|it| it.strength() > 0.5 + LOPSIDED).map(wins);
    let weak = ranking.iter().rev().filter(|it| it.strength() < 0.5 - LOPSIDED).map(wins);
    let mut lines = vec![
        line(lineup, "Too strong, one on one", strong.collect()),
        line(lineup, "Too weak, one on one", weak.collect()),
    ];

    let lengths: Vec<_> = ranking
        .iter()
        .map(|it| (it.unit, it.mean.mean_rounds, it.mean.chances.both_stand()))
        .collect();
    lines.extend(on_lengths(lineup, *wanted_rounds, &lengths));
    for (verdict, label) in [(Price::TooLow, "Too cheap"), (Price::TooHigh, "Too dear")] {
        let units = played.market.iter().flat_map(|market| market.judged(verdict));
        let change = units.map(|(it, cost)| {
            (it.entrant, format!("{} → {}", format::stat(cost), format::stat(it.suggested)))
        });
        lines.push(line(lineup, label, change.collect()));
    }
    add(lines.into_iter().flatten().collect(), report);
}

pub(super) fn add(lines: Vec<String>, report: &mut Report) {
    report.add(
        sections::ACTIONS,
        "What to act on",
        Vec::from_iter((!lines.is_empty()).then_some(Block::List(lines))),
    );
}

/// Each entrant comes with the average length of its fights, and the share of them in which both stay standing.
pub(super) fn on_lengths(
    lineup: &Lineup,
    wanted: Option<WantedRange>,
    fights: &[(usize, f64, Chance)],
) -> [Option<String>; 2] {
    let unit = Time::of(&lineup.entrants[0].fighter).in_sentence;
    // At a round limit, a fight is cut short and does count as that long.
    let stalled =
        |both_stand: Chance| if lineup.rules.limit().is_some() { 0.0 } else { both_stand.value() };
    let ended = fights.iter().filter(|it| stalled(it.2) < 1.0 - NEGLIGIBLE).map(
        |&(entrant, length, both_stand)| {
            (
                entrant,
                (length - STALEMATE_ROUNDS * stalled(both_stand)) / (1.0 - stalled(both_stand)),
            )
        },
    );
    let long = sorted_by_key(
        ended.filter(|it| wanted.is_some_and(|wanted| wanted.is_too_high(it.1))),
        |it| -it.1,
    );
    let stuck =
        sorted_by_key(fights.iter().filter(|it| stalled(it.2) >= NEGLIGIBLE), |it| -it.2.value());
    [
        line(
            lineup,
            "Fights too long",
            long.into_iter()
                .map(|(entrant, length)| (entrant, format!("{length:.0} {unit}")))
                .collect(),
        ),
        line(
            lineup,
            "Fights in which nobody can be hurt",
            stuck.into_iter().map(|it| (it.0, format::whole_percent(it.2))).collect(),
        ),
    ]
}

/// Each entrant comes with its figure. `None` if there is none.
pub(super) fn line(
    lineup: &Lineup,
    label: &str,
    mut entrants: Vec<(usize, String)>,
) -> Option<String> {
    let more = entrants.split_off(entrants.len().min(MAX_NAMED)).len();
    let named = entrants
        .into_iter()
        .map(|(entrant, figure)| format!("{} ({figure})", lineup.name(entrant)));
    let all: Vec<String> =
        named.chain((more > 0).then(|| format!("{} more", format::whole(more)))).collect();
    (!all.is_empty()).then(|| format!("{label}: {}.", format::listed(&all)))
}

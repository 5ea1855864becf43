//! How a full fight's results are shown.

use super::Named;
use crate::{
    engine::{
        Side, Sides,
        battle::{Advantage, Bout, Outcome, Stat, Stats, StrikesToKill},
    },
    text::{
        battle::fields::RULES_IN_WORDS,
        form::SCOPES,
        format,
        report::{Axis, Block, Cell, Chart, Plot, Report, Shape, Table, Tone},
    },
};

/// Rounds in which less than this is decided are left out at the start and the end.
const NEGLIGIBLE: f64 = 5e-5;
/// A longer fight is shown every few rounds.
const MOST_ROWS: usize = 100;

pub(super) fn lead(report: &mut Report, fight: &Named, outcome: &Outcome) {
    let (end, names) = (&outcome.end, &fight.names);
    let wins = |side: Side| Cell::chance(end.wins(side)).toned(side.into());
    let mut parts =
        Vec::from(Side::BOTH.map(|side| format!("{} wins {}", names[side], wins(side).text)));
    for (chance, verb) in [(end.both_fall(), "fall"), (end.both_stand(), "still stand")] {
        if chance.value() >= NEGLIGIBLE {
            parts.push(format!("both {verb} {}", format::percent(chance)));
        }
    }
    let sentence = format!(
        "{} of the time, after {} rounds on average.",
        format::listed(&parts),
        format::mean(outcome.mean_rounds)
    );
    report.lead_with(
        Side::BOTH.map(|side| wins(side).labelled(&format!("{} wins", names[side]))).into(),
        sentence,
    );

    let meter = |cell: Cell, name: &str, label: &str| {
        let share = cell.height();
        cell.named(name).filled(share).labelled(label)
    };
    let won = |side: Side| {
        meter(wins(side), &format!("{}.wins", SCOPES[side]), &format!("{} wins", names[side]))
    };
    let mut blocks = vec![Block::Meters(vec![
        won(Side::A),
        won(Side::B),
        meter(Cell::chance(end.both_fall()), "both-fall", "Both fall"),
        meter(Cell::chance(end.both_stand()), "both-stand", "Both stand at the round limit"),
    ])];
    blocks.extend(upset(fight, outcome).map(Block::Callout));
    report.add("outcomes", "Outcomes", blocks);
}

/// Points it out when the harder hitter is the likelier loser.
fn upset(fight: &Named, outcome: &Outcome) -> Option<String> {
    let fighters = &fight.matchup.fighters;
    let stats = Sides::from_fn(|side| Stats {
        attack: fighters[side][Stat::Attack],
        defense: fighters[side][Stat::Defense],
    });
    let advantage = Advantage::of(&stats);
    let side = advantage.lead?.side;
    let is_upset = outcome.end.wins(side).value() < outcome.end.wins(side.other()).value() - 1e-9;
    is_upset.then(|| {
        format!(
            "{} has the higher effective attack ({} against {}), yet is the likelier loser.",
            fight.names[side],
            format::stat(advantage.effective[side]),
            format::stat(advantage.effective[side.other()]),
        )
    })
}

pub(super) fn detail(
    report: &mut Report,
    fight: &Named,
    bout: &Bout,
    outcome: &Outcome,
    to_kill: Sides<Option<StrikesToKill>>,
) {
    let length =
        Cell::mean(outcome.mean_rounds).named("rounds-mean").labelled("Average length, in rounds");
    let mut blocks = by_round(fight, outcome);
    blocks.insert(0, Block::Figures(vec![length]));
    report.add("rounds", "Round by round", blocks);

    let headers = ["Result", &fight.names.a, &fight.names.b];
    let mut table = Table::new(
        "Strikes to kill leave out poison and the round limit",
        Shape::Labelled,
        &headers,
    );
    let mut add = |label: &str, name: &str, cell: &dyn Fn(Side) -> Option<Cell>| {
        table.add_sides(label, name, &|side| cell(side).unwrap_or_else(|| Cell::text("never")));
    };
    let range = |least: u64, most: u64| {
        let [least, most] = [least, most].map(|end| format::count(end.into()));
        Cell::text(&if least == most { least } else { format!("{least} to {most}") })
    };
    add("Damage per hit", "", &|side| {
        let (least, most) = bout.assaults[side].damage_range();
        Some(range(least, most))
    });
    add("Average per strike", "damage-mean", &|side| {
        Some(Cell::mean(bout.assaults[side].mean_damage()))
    });
    add("Strikes to kill", "", &|side| {
        let StrikesToKill { fewest, most, .. } = to_kill[side]?;
        Some(most.map_or(Cell::text(&format!("{} or more", format::whole(fewest))), |most| {
            range(fewest as u64, most as u64)
        }))
    });
    add("Average strikes to kill", "strikes-mean", &|side| Some(Cell::mean(to_kill[side]?.mean)));
    add("Average health after a win", "health-mean", &|side| {
        outcome.winner_health(side).map(Cell::mean)
    });
    report.add("strikes", "Damage and strikes", vec![table.into()]);

    let race = format!(
        "Each side's time to kill is worked out on its own, and the fight is a race between the two. \
         Here {} needs {} damage at {} a strike on average, and {} needs {} at {}.",
        fight.names.a,
        format::count(fight.matchup.fighters.b[Stat::Health]),
        format::mean(bout.assaults.a.mean_damage()),
        fight.names.b,
        format::count(fight.matchup.fighters.a[Stat::Health]),
        format::mean(bout.assaults.b.mean_damage()),
    );
    report.explain(vec![Block::Text(race), Block::list(RULES_IN_WORDS)]);
}

fn by_round(fight: &Named, outcome: &Outcome) -> Vec<Block> {
    let tallies = &outcome.by_round;
    let undecided = |round: &usize| tallies[*round].both_stand().value();
    let last = (0..tallies.len())
        .find(|round| undecided(round) - outcome.end.both_stand().value() < NEGLIGIBLE);
    let last = last.unwrap_or(0).max(4).min(tallies.len() - 1);
    let first = (0..=last)
        .rfind(|round| undecided(round) > 1.0 - NEGLIGIBLE)
        .unwrap_or(0)
        .min(last.saturating_sub(9));
    let stride = (last - first) / MOST_ROWS + 1;

    let (names, title) = (&fight.names, "Chance to have won by the end of each round");
    let mut chart = Chart::new(title, "Round", Plot::Steps, Axis::Chance);
    let mut table =
        Table::new(title, Shape::Even, &["Round", &names.a, &names.b, "Both fell", "Both stand"]);
    for round in (first + (last - first) % stride..=last).step_by(stride) {
        let tally = &tallies[round];
        chart.slots.push((round + 1).to_string());
        let chances =
            [tally.wins(Side::A), tally.wins(Side::B), tally.both_fall(), tally.both_stand()];
        table
            .rows
            .push([Cell::whole(round + 1)].into_iter().chain(chances.map(Cell::chance)).collect());
    }
    for (column, side) in (1..).zip(Side::BOTH) {
        chart.add(&names[side], Tone::from(side), table.column(column));
    }
    vec![chart.into(), table.into()]
}

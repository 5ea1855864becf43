//! How a fight of teams is shown. An estimate never passes for an exact figure.

use wartable_engine::battle::{MAX_TEAM_SIZE, TeamOutcome, Teams, Threshold};

use super::{
    read::{Parties, TEAM_NAMES, count_field},
    solve::{EqualCost, Scaling},
};
use crate::{
    prelude::*,
    present::{NEGLIGIBLE, short_mean},
    sections,
    units::{Lineup, fields::UNITS},
};

/// The teams, with the units that their squads stand for.
pub(super) struct Fought<'a> {
    pub(super) lineup: &'a Lineup<'a>,
    pub(super) parties: &'a Parties,
}

/// The teams at other sizes, and why they are listed.
struct Resized<'a> {
    teams: &'a Teams,
    fight: &'a TeamOutcome,
    reason: String,
}

fn chance_cell(outcome: &TeamOutcome, chance: Chance) -> Cell {
    let cell = Cell::chance(chance);
    match outcome.sample {
        Some(sample) => cell
            .worded(format!("≈{:.1}%", chance.value() * 100.0))
            .detailed(Some(format!("± {:.1}", (sample.margin(chance) * 1000.0).ceil() / 10.0))),
        None => cell,
    }
}

fn mean_cell(mean: f64, margin: Option<f64>) -> Cell {
    match margin {
        Some(margin) => Cell::mean(mean)
            .worded(format!("≈{}", format::mean(mean)))
            .detailed(Some(format!("± {}", format::mean(margin)))),
        None => Cell::mean(mean),
    }
}

impl Fought<'_> {
    /// `1 × Knight and 2 × Archer`.
    fn in_words(&self, teams: &Teams, side: Side) -> String {
        let squads = teams.parties[side].iter().zip(&self.parties.members[side]);
        let squads = squads
            .map(|(squad, &entrant)| format!("{} × {}", squad.count, self.lineup.name(entrant)));
        format::listed(&squads.collect::<Vec<_>>())
    }

    pub(super) fn show_outcome(
        &self,
        report: &mut Report,
        outcome: &TeamOutcome,
        costs: Option<Sides<f64>>,
    ) {
        let teams = &self.parties.teams;
        let (chances, sample) = (outcome.ending.chances, outcome.sample);
        let wins = Sides::from_fn(|side| chance_cell(outcome, chances.wins(side)).toned(side));
        let (draw, rounds) = (
            chance_cell(outcome, chances.draw()),
            mean_cell(outcome.ending.mean_rounds, sample.map(|it| it.rounds_margin)),
        );
        let has_draws = chances.draw().value() >= NEGLIGIBLE;
        let sentence = format::paragraph([
            Some(format!(
                "Team A ({a}) wins {a_wins} and Team B ({b}) wins {b_wins} of the time, after {rounds} rounds on average.",
                a = self.in_words(teams, Side::A),
                a_wins = wins.a.text,
                b = self.in_words(teams, Side::B),
                b_wins = wins.b.text,
                rounds = rounds.text
            )),
            has_draws.then(|| format!("{} are draws.", draw.text)),
        ]);
        let mut figures = Side::BOTH
            .map(|side| wins[side].clone().labelled(format!("{} wins", TEAM_NAMES[side])))
            .to_vec();
        figures.extend(has_draws.then(|| draw.labelled("Draw")));
        report.lead_with(figures, sentence);
        if let Some(sample) = sample {
            let margin = Side::BOTH
                .into_iter()
                .map(|side| sample.margin(chances.wins(side)))
                .fold(0.0, f64::max);
            report
                .recommend(format!("An estimate, ± {:.1} points", (margin * 1000.0).ceil() / 10.0));
            report.call_out([format!(
                "This fight is too large to count exactly, so these figures are an estimate from {} sampled fights. Each ± is a 95% margin.",
                format::whole(sample.fights)
            )]);
        }

        let mut sides =
            Table::new("Each team", TableShape::Labelled, &["Result", TEAM_NAMES.a, TEAM_NAMES.b]);
        sides.add_sides("Wins", Some("wins"), |side| wins[side].clone());
        sides.add_sides("Units", None, |side| Cell::whole(teams.size(side)));
        sides.add_sides("Survivors, on average", Some("survivors-mean"), |side| {
            mean_cell(outcome.survivors[side], sample.map(|it| it.survivors_margin[side]))
        });
        if let Some(costs) = costs {
            sides.add_sides("Cost", None, |side| short_mean(costs[side]));
        }
        let mut both = Table::new("The fight", TableShape::Labelled, &["Result", "Value"]);
        both.add_row(Cell::text("Rounds, on average"), [rounds.named("rounds-mean")]);
        both.add_row(
            Cell::text("Draw: all fall"),
            [chance_cell(outcome, chances.both_fall()).named("both-fall")],
        );
        both.add_row(
            Cell::text("Draw: both teams stand at the round limit"),
            [chance_cell(outcome, chances.both_stand()).named("both-stand")],
        );
        report.add(sections::OUTCOMES, "Outcome", [sides.into(), both.into()]);
    }

    pub(super) fn show_how_many(&self, report: &mut Report, scaling: &Scaling) {
        let (mut verdicts, mut rows) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            let (Threshold { too_few, enough, .. }, name) =
                (&scaling.thresholds[side], TEAM_NAMES[side]);
            let Some((teams, _)) = enough.as_ref().or(too_few.as_ref()) else { continue };
            let (own, other) = (self.in_words(teams, side), self.in_words(teams, side.other()));
            let mut verdict = match enough {
                Some(_) => format!("{name} needs {own} to beat {other}."),
                None => {
                    format!("No team like {name} of up to {MAX_TEAM_SIZE} units beats {other}.")
                }
            };
            if scaling.is_in_doubt[side] {
                verdict += " The estimate is too close to be sure.";
                report.qualify(&verdict);
            }
            verdicts.push(verdict);
            for (found, reason) in
                [(too_few, format!("Too few for {name}.")), (enough, format!("Enough for {name}."))]
            {
                rows.extend(found.as_ref().map(|(teams, fight)| Resized { teams, fight, reason }));
            }
        }
        match &scaling.at_equal_cost {
            Some(EqualCost { teams, costs, fight }) => {
                let [a, b] = Side::BOTH.map(|side| short_mean(costs[side]).text);
                let reason = format!("Nearest to equal cost: {a} against {b}.");
                rows.push(Resized { teams, fight, reason });
            }
            None => verdicts.push(
                "To compare the teams at equal cost, give each unit in them a cost.".to_owned(),
            ),
        }
        let blocks = [Block::List(verdicts), self.sizes(&rows).into()];
        report.add(sections::HOW_MANY, "How many does it take?", blocks);
    }

    /// Teams of the same sizes share a row.
    fn sizes(&self, rows: &[Resized]) -> Table {
        let mut table = Table::new(
            "To beat is to be likelier to win. A team keeps its mix of units: tap a row to apply it",
            TableShape::Labelled,
            &["Teams", TEAM_NAMES.a, TEAM_NAMES.b, "Draw"],
        );
        let sizes = |row: &Resized| Side::BOTH.map(|side| row.teams.size(side));
        for (index, row) in rows.iter().enumerate() {
            let is_alike = |other: &&Resized| sizes(other) == sizes(row);
            if rows[..index].iter().any(|earlier| is_alike(&earlier)) {
                continue;
            }
            let reasons = rows.iter().filter(is_alike).map(|alike| Some(alike.reason.clone()));
            let ([a, b], chances) = (sizes(row), row.fight.ending.chances);
            let button = Cell::button(format!("{a} against {b}"), self.resizing(row.teams));
            let [a_wins, b_wins] =
                Side::BOTH.map(|side| chance_cell(row.fight, chances.wins(side)).toned(side));
            table.add_row(
                button.detailed(Some(format::paragraph(reasons))),
                [a_wins, b_wins, chance_cell(row.fight, chances.draw())],
            );
        }
        table
    }

    fn resizing(&self, teams: &Teams) -> Edit {
        let mut edit = Edit::new("Resize the teams");
        for side in Side::BOTH {
            for (squad, &entrant) in teams.parties[side].iter().zip(&self.parties.members[side]) {
                let scope = UNITS.scope(self.lineup.entrants[entrant].unit);
                edit.set(&count_field(side).within(&scope), squad.count.to_string());
            }
        }
        edit
    }
}

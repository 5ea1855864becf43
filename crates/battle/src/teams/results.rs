//! How a fight of teams is shown. An estimate never passes for an exact figure.

use wartable_engine::{
    Side, Sides,
    battle::{MAX_TEAM_SIZE, TeamOutcome, Teams, Threshold},
    probability::Chance,
};
use wartable_forms::{
    action::Edit,
    format,
    report::{Block, Cell, Report, Table, TableShape},
};

use super::{TEAM_NAMES, count_field};
use crate::{
    sections,
    units::{Entrant, Lineup, Units, fields::UNITS},
};

pub(super) struct Parties<'a> {
    /// The entrant behind each squad.
    pub(super) members: Sides<Vec<&'a Entrant>>,
    /// Of one unit of each squad, if all have one.
    pub(super) prices: Option<Sides<Vec<f64>>>,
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

impl<'a> Parties<'a> {
    pub(super) fn new(units: &Units, lineup: &Lineup, members: Sides<Vec<&'a Entrant>>) -> Self {
        let cost = |entrant: &&Entrant| {
            Some(units.number(entrant.unit, &lineup.cost_heading(units)?.key)?.as_f64())
        };
        let prices = Sides::try_from_fn(|side| {
            members[side].iter().map(cost).collect::<Option<_>>().ok_or(())
        })
        .ok();
        Self { members, prices }
    }

    fn costs(&self, teams: &Teams) -> Option<Sides<f64>> {
        let prices = self.prices.as_ref()?;
        Some(Sides::from_fn(|side| teams.cost(side, &prices[side])))
    }

    /// `1 × Knight and 2 × Archer`.
    fn in_words(&self, teams: &Teams, side: Side) -> String {
        let squads = teams.parties[side].iter().zip(&self.members[side]);
        format::listed(
            &squads
                .map(|(squad, entrant)| format!("{} × {}", squad.count, entrant.name))
                .collect::<Vec<_>>(),
        )
    }

    pub(super) fn show_outcome(&self, report: &mut Report, teams: &Teams, outcome: &TeamOutcome) {
        let (chances, sample) = (outcome.ending.chances, outcome.sample);
        let wins = Sides::from_fn(|side| chance_cell(outcome, chances.wins(side)).toned(side));
        let (draw, rounds) = (
            chance_cell(outcome, chances.draw()),
            mean_cell(outcome.ending.mean_rounds, sample.map(|it| it.rounds_margin)),
        );
        let has_draws = chances.draw().value() >= 5e-5;
        let sentence = format::paragraph([
            Some(format!(
                "Team A ({}) wins {} and Team B ({}) wins {} of the time, after {} rounds on average.",
                self.in_words(teams, Side::A),
                wins.a.text,
                self.in_words(teams, Side::B),
                wins.b.text,
                rounds.text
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
        if let Some(costs) = self.costs(teams) {
            sides.add_sides("Cost", None, |side| cost_cell(costs[side]));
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

    pub(super) fn show_how_many(
        &self,
        report: &mut Report,
        thresholds: &Sides<Threshold>,
        at_equal_cost: Option<(&Teams, &TeamOutcome)>,
    ) {
        let mut table = Table::new(
            "To beat is to be likelier to win. A team keeps its mix of units: tap a row to apply it",
            TableShape::Labelled,
            &["Teams", TEAM_NAMES.a, TEAM_NAMES.b, "Draw"],
        );
        let mut verdicts = Vec::new();
        for side in Side::BOTH {
            let (Threshold { too_few, enough, .. }, name) = (&thresholds[side], TEAM_NAMES[side]);
            let Some((teams, _)) = enough.as_ref().or(too_few.as_ref()) else { continue };
            let (own, other) = (self.in_words(teams, side), self.in_words(teams, side.other()));
            let is_close = |(_, outcome): &(Teams, TeamOutcome)| {
                let chances = outcome.ending.chances;
                outcome.sample.is_some_and(|sample| {
                    chances.lead(side).abs() < 2.0 * sample.margin(chances.wins(side))
                })
            };
            let doubt = enough
                .iter()
                .chain(too_few)
                .any(is_close)
                .then(|| "The estimate is too close to be sure.".to_owned());
            let verdict = match enough {
                Some(_) => {
                    format!("{name} needs {own} to beat {other}.")
                }
                None => {
                    format!("No team like {name} of up to {MAX_TEAM_SIZE} units beats {other}.")
                }
            };
            verdicts.push(format::paragraph([Some(verdict), doubt]));
            for ((teams, outcome), detail) in [(too_few, "Too few"), (enough, "Enough")]
                .into_iter()
                .filter_map(|(found, detail)| Some((found.as_ref()?, detail)))
            {
                self.add_row(&mut table, teams, outcome, format!("{detail} for {name}."));
            }
        }
        let costs = at_equal_cost.and_then(|(teams, _)| self.costs(teams));
        match at_equal_cost.zip(costs) {
            Some(((teams, outcome), costs)) => {
                self.add_row(
                    &mut table,
                    teams,
                    outcome,
                    format!(
                        "Nearest to equal cost: {} against {}.",
                        cost_cell(costs.a).text,
                        cost_cell(costs.b).text
                    ),
                );
            }
            None => verdicts.push(
                "To compare the teams at equal cost, give each unit in them a cost.".to_owned(),
            ),
        }
        report.add(
            sections::HOW_MANY,
            "How many does it take?",
            [Block::List(verdicts), table.into()],
        );
    }

    fn add_row(&self, table: &mut Table, teams: &Teams, outcome: &TeamOutcome, detail: String) {
        let label = format!("{} against {}", teams.size(Side::A), teams.size(Side::B));
        if let Some(earlier) = table
            .rows
            .iter_mut()
            .filter_map(|row| row.first_mut())
            .find(|header| header.text == label)
        {
            earlier.detail = Some(format::paragraph([earlier.detail.take(), Some(detail)]));
            return;
        }
        let (mut edit, chances) = (Edit::default(), outcome.ending.chances);
        for side in Side::BOTH {
            for (squad, entrant) in teams.parties[side].iter().zip(&self.members[side]) {
                edit.set(
                    &count_field(side).within(&UNITS.scope(entrant.unit)),
                    squad.count.to_string(),
                );
            }
        }
        let [a, b] = Side::BOTH.map(|side| chance_cell(outcome, chances.wins(side)).toned(side));
        table.add_row(
            Cell::button(label, edit).detailed(Some(detail)),
            [a, b, chance_cell(outcome, chances.draw())],
        );
    }
}

fn cost_cell(cost: f64) -> Cell {
    let cell = Cell::mean(cost);
    let text = cell.text.trim_end_matches(".00").to_owned();
    cell.worded(text)
}

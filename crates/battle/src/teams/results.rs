//! How a fight of teams is shown. An estimate never passes for an exact figure.

use wartable_engine::battle::{
    MAX_TEAM_SIZE, Order, Run, TeamError, TeamOutcome, Teams, Threshold,
};

use super::{
    members::{TEAM_NAMES, count_of},
    read::Parties,
};
use crate::{
    prelude::*,
    present::{NEGLIGIBLE, Time, short_mean},
    rules::{ROUNDS, refuse_formula},
    tasks::Scaling,
    units::Lineup,
};

/// The teams, with the units that their squads stand for.
pub(super) struct Fought<'a> {
    pub(super) lineup: &'a Lineup<'a>,
    pub(super) parties: &'a Parties,
}

/// The teams at other sizes with their fight, and why they are listed.
type Resized<'a> = (&'a (Teams, TeamOutcome), String);

/// A margin in percentage points, rounded up to a tenth.
fn in_points(margin: f64) -> f64 {
    (margin * 1000.0).ceil() / 10.0
}

pub(super) fn chance_cell(outcome: &TeamOutcome, chance: Chance) -> Cell {
    let Some(sample) = outcome.sample else { return Cell::chance(chance) };
    let cell = Cell::chance(chance).worded(format!("≈{:.1}%", chance.value() * 100.0));
    cell.detailed(Some(format!("± {:.1}", in_points(sample.margin(chance)))))
}

fn mean_cell(mean: f64, margin: Option<f64>) -> Cell {
    let Some(margin) = margin else { return Cell::mean(mean) };
    let cell = Cell::mean(mean).worded(format!("≈{}", format::mean(mean)));
    cell.detailed(Some(format!("± {}", format::mean(margin))))
}

impl Fought<'_> {
    /// `1 × Knight and 2 × Archer`.
    fn in_words(&self, teams: &Teams, side: Side) -> String {
        let squads = teams.parties[side].iter().zip(&self.parties.members[side]);
        let squads = squads
            .filter(|(squad, _)| squad.count.get() > 0)
            .map(|(squad, &entrant)| format!("{} × {}", squad.count, self.lineup.name(entrant)));
        format::listed(&squads.collect::<Vec<_>>())
    }

    pub(super) fn refuse(&self, report: &mut Report, error: &TeamError) {
        let (squads, refusal) = match error {
            TeamError::Pair { squads, refusal } => (squads, refusal),
            // Reading has checked the sizes.
            TeamError::Size(_) => return,
            TeamError::TooLong => {
                let message = "This fight is too long to follow to its end, which is no draw. Set a round limit, or lower health.";
                report.remarks.refuse(&ROUNDS, message);
                return report.lead_with_refusal(message);
            }
        };
        let name = |side| self.lineup.name(self.parties.members[side][squads[side]]);
        if refuse_formula(&self.lineup.rules, &mut report.remarks, refusal, name).is_none() {
            let Sides { a, b } = Sides::from_fn(name);
            report.lead_with_refusal(&format!(
                "The strikes of {a} and {b} have too many different damages. Lower their spread or dice."
            ));
        }
    }

    pub(super) fn show_outcome(&self, report: &mut Report, outcome: &TeamOutcome) {
        let teams = &self.parties.teams;
        let (chances, sample) = (outcome.ending.chances, outcome.sample);
        let wins = Sides::from_fn(|side| chance_cell(outcome, chances.wins(side)).toned(side));
        let draw = chance_cell(outcome, chances.draw());
        let rounds = mean_cell(outcome.ending.mean_rounds, sample.map(|it| it.rounds_margin));
        let time = Time::of(&teams.parties.a[0].fighter);
        let has_draws = chances.draw().value() >= NEGLIGIBLE;
        let [a, b] = Side::BOTH.map(|side| self.in_words(teams, side));
        let result = format!(
            "Team A ({a}) wins {a_wins} and Team B ({b}) wins {b_wins} of the time, after {rounds} {unit} on average.",
            unit = time.in_sentence,
            a_wins = wins.a.text,
            b_wins = wins.b.text,
            rounds = rounds.text
        );
        let draws = has_draws.then(|| format!("{} are draws.", draw.text));
        let figure = |side| wins[side].clone().labelled(format!("{} wins", TEAM_NAMES[side]));
        let mut figures = Side::BOTH.map(figure).to_vec();
        figures.extend(has_draws.then(|| draw.labelled("Draw")));
        report.lead_with(figures, format::paragraph([Some(result), draws]));
        if let Some(sample) = sample {
            let [a, b] = Side::BOTH.map(|side| sample.margin(chances.wins(side)));
            report.recommend(format!("An estimate, ± {:.1} points", in_points(a.max(b))));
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
        if let Some(costs) = self.parties.costs(teams) {
            sides.add_sides("Cost", None, |side| short_mean(costs[side]));
        }
        let stand = if teams.rules.limit().is_some() {
            "Draw: both teams stand at the limit"
        } else {
            "Draw: nobody can be hurt"
        };
        let mut rest =
            vec![rounds.named(time.mean).labelled(format!("{}, on average", time.heading))];
        for (chance, name, label) in [
            (chances.both_fall(), "both-fall", "Draw: all fall"),
            (chances.both_stand(), "both-stand", stand),
        ] {
            if chance.is_possible() || sample.is_some() {
                rest.push(chance_cell(outcome, chance).named(name).labelled(label));
            } else {
                rest[0].cell.unseen.push((name.to_owned(), 0.0));
            }
        }
        report.add(sections::OUTCOMES, "Outcome", [sides.into(), Block::Figures(rest)]);
    }

    pub(super) fn show_run(&self, report: &mut Report, Run { outcome, through, .. }: &Run) {
        let Parties { teams, members, .. } = self.parties;
        if teams.order != Order::InARow {
            return;
        }
        let title = "Chance that Team A has come through each fight";
        let mut table = Table::new(title, TableShape::Labelled, &["Fight", "Still standing"]);
        let mut chart = Chart::new(title, "Fight", Plot::Bars, Axis::Chance);
        let enemies = teams
            .parties
            .b
            .iter()
            .zip(&members.b)
            .flat_map(|(squad, &entrant)| vec![entrant; squad.count.count()]);
        for ((number, entrant), &chance) in (1..).zip(enemies).zip(through) {
            let cell = chance_cell(outcome, chance).named(format!("fight-{number}.through"));
            table.add_row(Cell::text(format!("{number}. {}", self.lineup.name(entrant))), [cell]);
            chart.slots.push(number.to_string());
        }
        chart.add(TEAM_NAMES.a, Side::A, table.column(1));
        report.add(
            sections::RUN,
            "Fight by fight",
            [chart.into(), Block::FoldedTable(table.into())],
        );
    }

    pub(super) fn show_how_many(&self, report: &mut Report, scaling: &Scaling) {
        let (mut verdicts, mut rows) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            let Threshold { too_few, enough, .. } = &scaling.thresholds[side];
            let name = TEAM_NAMES[side];
            let Some((teams, _)) = enough.as_ref().or(too_few.as_ref()) else { continue };
            let (own, other) = (self.in_words(teams, side), self.in_words(teams, side.other()));
            let mut verdict = match enough {
                Some(_) if self.is_as_entered(teams) => format!("{name} is just enough as it is."),
                Some(_) => format!("{name} needs {own} to beat {other}."),
                None => {
                    format!("No team like {name} of up to {MAX_TEAM_SIZE} units beats {other}.")
                }
            };
            if scaling.is_in_doubt(side) {
                verdict += " The estimate is too close to be sure.";
                report.qualify(&verdict);
            }
            verdicts.push(verdict);
            rows.extend(too_few.as_ref().map(|found| (found, format!("Too few for {name}."))));
            rows.extend(enough.as_ref().map(|found| (found, format!("Enough for {name}."))));
        }
        if let Some(found) = &scaling.at_equal_cost
            && let Some(costs) = self.parties.costs(&found.0)
        {
            let [a, b] = Side::BOTH.map(|side| short_mean(costs[side]).text);
            rows.push((found, format!("Nearest to equal cost: {a} against {b}.")));
        } else {
            verdicts
                .push("To compare the teams at equal cost, give each unit in them a cost.".into());
        }
        let blocks = [Block::List(verdicts), self.sizes(&rows).into()];
        report.add(sections::HOW_MANY, "How many does it take?", blocks);
    }

    /// Teams of the same sizes share a row.
    fn sizes(&self, rows: &[Resized]) -> Table {
        let caption = "To beat is to be likelier to win. A team keeps its mix of units";
        let has_draws =
            rows.iter().any(|((_, fight), _)| fight.ending.chances.draw().value() >= NEGLIGIBLE);
        let headers = &["Teams", TEAM_NAMES.a, TEAM_NAMES.b, "Draw"][..3 + usize::from(has_draws)];
        let mut table =
            Table::new(caption, TableShape::Labelled, headers).with_hint("tap a row to apply it");
        let sizes = |teams: &Teams| Side::BOTH.map(|side| teams.size(side));
        for (index, ((teams, fight), _)) in rows.iter().enumerate() {
            let is_alike = |((other, _), _): &&Resized| sizes(other) == sizes(teams);
            if rows[..index].iter().any(|earlier| is_alike(&earlier)) {
                continue;
            }
            let reasons = rows.iter().filter(is_alike).map(|(_, reason)| Some(reason.clone()));
            let ([a, b], chances) = (sizes(teams), fight.ending.chances);
            let label = format!("{a} against {b}");
            let header = if self.is_as_entered(teams) {
                Cell::text(format!("{label}, as now"))
            } else {
                Cell::button(label, self.resizing(teams))
            };
            let wins = |side| chance_cell(fight, chances.wins(side)).toned(side);
            let cells = Side::BOTH
                .map(wins)
                .into_iter()
                .chain(has_draws.then(|| chance_cell(fight, chances.draw())));
            table.add_row(header.detailed(Some(format::paragraph(reasons))), cells);
        }
        table
    }

    fn is_as_entered(&self, teams: &Teams) -> bool {
        Side::BOTH.into_iter().all(|side| teams.size(side) == self.parties.teams.size(side))
    }

    fn resizing(&self, teams: &Teams) -> Edit {
        let mut edit = Edit::new("Resize the teams");
        for side in Side::BOTH {
            for (squad, &entrant) in teams.parties[side].iter().zip(&self.parties.members[side]) {
                let field = count_of(self.lineup.entrants[entrant].place, side);
                edit.set(&field, squad.count.to_string());
            }
        }
        edit
    }
}

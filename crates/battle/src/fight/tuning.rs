//! "Balance it" and "What matters most".

use wartable_engine::battle::{Aim, BalancePoint, BalanceVerdict, Closest, Curve, StatStep};

use super::{
    Outcome,
    growth::regrown,
    read::{ADJUSTMENT, AIM_ROUNDS, AIM_WINS, Adjustment, Goal, Input, SIDE, STAT},
};
use crate::{
    fields::side_stat,
    fighter::{Reading, moved},
    prelude::*,
    present::{NEGLIGIBLE, Time, ending_cells},
};

const TOO_LARGE: &str =
    "This fight is too large to sweep. Set a round limit, or lower health or spread.";
const UNTRIED: &str = "Some values were not tried, because their fights are too large or a formula has no value there.";

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let Outcome { balance, curve, steps, .. } = *outcome;
    for side in Side::BOTH {
        report.remarks.offers.relabel(SIDE.key(), SCOPES[side], input.names[side].clone());
    }
    let idle: &[Stat] = if input.matchup.fighters.a.has_interval() {
        &[Stat::Speed]
    } else {
        &[Stat::Interval, Stat::Delay]
    };
    for stat in idle {
        report.remarks.offers.withhold(STAT.key(), stat.link_value());
    }
    let mut controls =
        vec![Block::control(&SIDE), Block::controls(&fields![STAT, AIM_WINS, AIM_ROUNDS])];
    controls.extend(input.levels.is_some().then(|| Block::control(&ADJUSTMENT)));
    report.add(sections::BALANCE, "Balance it", controls);
    let Some(side) = input.tuned else { return };
    let tuned = Tuned { input, side };

    match input.goal.as_ref().zip(balance) {
        Some((goal, Ok(balance))) => {
            tuned.show_balance(goal, balance, report);
            if let Some(curve) = curve {
                let mut blocks = Vec::from(tuned.curve(goal.stat, curve));
                if curve.is_partial && !balance.is_partial {
                    report.qualify(UNTRIED);
                    blocks.push(Block::Text(UNTRIED.to_owned()));
                }
                let title = format!("The fight by {}", goal.stat.label());
                report.add(sections::BALANCE_CHART, &title, blocks);
            }
        }
        Some((_, Err(_))) => {
            let callout = report.caveat(TOO_LARGE);
            report.add(sections::BALANCE_RESULT, "", [callout]);
        }
        None => {}
    }
    if let Some(steps @ [_, ..]) = steps {
        report.add(sections::MATTERS, "What matters most", [tuned.what_matters(steps).into()]);
    }
}

/// The fighter that is being changed.
struct Tuned<'a> {
    input: &'a Input<'a>,
    side: Side,
}

impl Tuned<'_> {
    fn fighter(&self) -> &Fighter {
        &self.input.matchup.fighters[self.side]
    }

    fn name(&self) -> &str {
        &self.input.names[self.side]
    }

    /// The text that gives a stat's field this value.
    fn text(&self, stat: Stat, value: Decimal) -> String {
        let values = &self.input.values;
        let text = values.text(&side_stat(self.side, stat));
        let shifted = || moved(stat, text, values.decimal_mark, [self.fighter().get(stat), value]);
        self.regrown(stat, value)
            .filter(|_| value != self.fighter().get(stat))
            .unwrap_or_else(shifted)
    }

    fn scales_growth(&self) -> bool {
        self.input.levels.is_some() && self.input.values.get(&ADJUSTMENT) == Ok(Adjustment::Growth)
    }

    fn regrown(&self, stat: Stat, value: Decimal) -> Option<String> {
        let Input { values, matchup, .. } = self.input;
        let reading = Reading { mark: values.decimal_mark, level: matchup.rules.level, words: &[] };
        self.scales_growth()
            .then(|| regrown(stat, values.text(&side_stat(self.side, stat)), reading, value))?
    }

    fn setting(&self, stat: Stat, value: Decimal) -> Edit {
        let (label, name, text) = (stat.label(), self.name(), self.text(stat, value));
        Edit::new(format!("Set {label} of {name} to {text}"))
            .saying(format!("{label} of {name} is now {text}."))
            .with(&side_stat(self.side, stat), text)
    }

    fn show_balance(&self, goal: &Goal, balance: &Closest, report: &mut Report) {
        let (stat, names) = (goal.stat, &self.input.names);
        let caption = format!("The closest {} for {}", stat.label(), self.name());
        let has_draws = balance
            .points
            .iter()
            .any(|(point, _)| point.ending.chances.draw().value() >= NEGLIGIBLE);
        let mut headers = vec!["Aim", &names.a, &names.b];
        headers.extend(has_draws.then_some("Draw"));
        headers.push(Time::of(self.fighter()).heading);
        let mut table =
            Table::new(&caption, TableShape::Labelled, &headers).with_hint("tap one to apply it");
        let mut caveats = Vec::new();
        // With few draws, an even fight and 50% wins have one answer, and then share a row.
        let share_a_row = matches!(
            &balance.points[..],
            [(even, of_even), (wins, of_wins), ..] if even.value == wins.value && of_even == of_wins
        );
        let rows = goal.aims.iter().zip(&balance.points).skip(share_a_row.into());
        for (&aim, &(BalancePoint { value, ending, .. }, verdict)) in rows {
            let (mut purpose, name) = match aim {
                Aim::Wins(wins) => (format!("For {wins}% wins"), "balance-value"),
                Aim::Rounds(rounds) => (
                    format!("For {rounds} {}", Time::of(self.fighter()).in_sentence),
                    "rounds-value",
                ),
                Aim::Even => ("For an even fight".to_owned(), "even-value"),
            };
            let (header, text) = (Cell::stat(value).named(name), self.text(stat, value));
            let header = if value == self.fighter().get(stat) {
                header.worded(format!("Keep {text}"))
            } else {
                header.worded(format!("Set to {text}")).on_press(self.setting(stat, value))
            };
            let [a, b, draw, length] = ending_cells(ending);
            let mut cells = vec![a, b];
            cells.extend(has_draws.then_some(draw).into_iter().chain([length]));
            if matches!(aim, Aim::Wins(_)) {
                let wins = &mut cells[self.side as usize];
                wins.name = Some("balance-wins".to_owned());
                if share_a_row {
                    wins.unseen.push(("even-value".to_owned(), value.as_f64()));
                    purpose += " and an even fight";
                }
            }

            if let Some(reason) = why_not_near(verdict) {
                let shortfall = format!("{purpose}, {reason}");
                // With any other verdict, the value is known to be the closest.
                if verdict == BalanceVerdict::NotFound {
                    report.qualify(&shortfall);
                }
                caveats.push(shortfall);
                purpose += ", as near as it gets";
            }
            table.add_row(header.detailed(Some(purpose)), cells);
        }
        if self.input.levels.is_some() {
            let level = self.input.matchup.rules.level;
            let effect = match (self.scales_growth(), self.regrown(stat, self.fighter().get(stat)))
            {
                (true, Some(_)) => "Level 1 stays as it is.",
                (true, None) => {
                    "This stat has dice or has not grown by then, so a change moves it at every level."
                }
                (false, _) => "A change moves the stat at every level.",
            };
            caveats.push(format!("These aims are met at level {level} only. {effect}"));
        }
        if balance.is_partial {
            report.qualify(UNTRIED);
            caveats.push(UNTRIED.to_owned());
        }
        let blocks = [table.into()].into_iter().chain(caveats.into_iter().map(Block::Text));
        report.add(sections::BALANCE_RESULT, "", blocks.collect::<Vec<_>>());
    }

    fn curve(&self, stat: Stat, curve: &Curve) -> [Block; 2] {
        let (label, names) = (stat.label(), &self.input.names);
        let title = format!("Who wins as the {label} of {} changes", self.name());
        let is_rolled = stat == Stat::Attack && self.fighter().attack_roll().is_some();
        let label = if is_rolled { "Lowest attack roll" } else { label };
        let headers = [label, &names.a, &names.b, "Draw", Time::of(self.fighter()).heading];
        let mut chart = Chart::new(&title, label, Plot::Steps, Axis::Chance);
        let mut table = Table::new(&title, TableShape::Even, &headers);
        let present = self.fighter().get(stat);
        for point in &curve.points {
            chart.slots.push(format::stat(point.value));
            let header = Cell::stat(point.value).marked_if(point.value == present);
            table.add_row(header, ending_cells(point.ending));
        }
        chart.add(&names.a, Side::A, table.column(1));
        chart.add(&names.b, Side::B, table.column(2));
        if curve.points.iter().any(|point| point.ending.chances.draw().value() >= 0.005) {
            chart.add("Draw", Tone::Muted, table.column(3));
        }
        chart.marked_slot = curve.points.iter().position(|point| point.value >= present);
        [chart.into(), Block::FoldedTable(table.into())]
    }

    fn what_matters(&self, steps: &[StatStep]) -> Table {
        let caption = format!("One step more for {}", self.name());
        let headers = ["Tap to apply", "Wins", "Change"];
        let in_file = ["Step", "Wins (1 = 100%)", "Change (1 = 100%)"];
        let table = Table::new(&caption, TableShape::Labelled, &headers).headed_in_file(&in_file);
        let mut table = table.with_hint("change in percentage points");
        for &StatStep { stat, value, wins, change, .. } in steps {
            let label = format!("{} → {}", stat.label(), self.text(stat, value));
            let apply = Cell::button(label, self.setting(stat, value));
            table.add_row(apply, [Cell::chance(wins), Cell::change(change, change)]);
        }
        table
    }
}

fn why_not_near(verdict: BalanceVerdict) -> Option<&'static str> {
    Some(match verdict {
        BalanceVerdict::Near => return None,
        BalanceVerdict::JumpsPast => {
            "the result jumps straight past the aim. More spread in the damage would smooth that."
        }
        BalanceVerdict::OutOfReach => "no value of this stat is enough. Try another stat.",
        BalanceVerdict::NotFound => {
            "none of the values that were tried comes near. Not every value was tried."
        }
    })
}
